import type { Step, StepEvent } from "astar-wasm";
import { html, nothing, type TemplateResult } from "lit";
import { counted, EXPANSIONS, number } from "../../common/russian";
import type { Playback } from "./playback";

/** «g = 3» in g's colour; likewise h and f. A text is put after the sign as it is. */
export function term(letter: "g" | "h" | "f", value: number | string, name: string = letter): TemplateResult {
  return html`<span class="term ${letter}">${name} = ${typeof value === "number" ? number(value) : value}</span>`;
}

/** How the estimate inside f is written: «h», or with a weight «3·h». */
export function estimateName({ query: { weight = 1 } }: Playback): string {
  return weight === 1 ? "h" : `${number(weight)}·h`;
}

/** One sentence for a step, with its real numbers. */
export function tellStep(playback: Playback, step: Step): unknown {
  return step.event ? tellEvent(playback, step.event, step.current) : tellEnding(playback);
}

function tellEvent(playback: Playback, event: StepEvent, current: number | undefined): TemplateResult {
  const { kind, node, g, h, f, moveCost = 0, knownG = 0 } = event;
  const name = playback.name(node);
  const [noun, object, dative] = playback.map ? ["Клетка", "клетку", "клетке"] : ["Вершина", "вершину", "вершине"];
  const sum = html`<span class="term"><span class="f">f</span> = <span class="g">${number(g)}</span> ${h < 0 ? "−" : "+"}
    <span class="h">${number(Math.abs(h))}</span> = <span class="f">${number(f)}</span></span>`;
  const newG = term("g", `${number(g - moveCost, 6)} + ${number(moveCost)} = ${number(g)}`);
  const estimate = term("h", h, estimateName(playback));
  switch (kind) {
    case "pushed":
      return current === undefined
        ? html`Кладём в кучу старт, ${object} ${name}: ${term("g", 0)}, ${estimate}, ${term("f", f)}.`
        : html`Кладём в кучу ${object} ${name}: ${newG}, ${estimate}, ${term("f", f)}.`;
    case "expanded":
      return node === playback.query.goal
        ? html`Из кучи вышла цель, ${sum}: только теперь поиск можно остановить.`
        : html`Достаём из кучи ${object} ${name} с наименьшим ${sum} и раскрываем её.`;
    case "improved":
      return html`К ${dative} ${name} нашёлся путь дешевле, ${newG} вместо ${number(knownG)}: кладём новую запись, а старая устарела.`;
    case "stale":
      return html`Из кучи вышла устаревшая запись: ${noun.toLowerCase()} ${name} уже раскрыта с ${term("g", g)}, пропускаем.`;
    case "reopened":
      return html`${noun} ${name} уже раскрыта, но к ней нашёлся путь дешевле, ${newG} вместо ${number(knownG)}: возвращаем её в кучу.`;
    case "discarded":
      return html`К ${dative} ${name} нашёлся путь дешевле, ${newG} вместо ${number(knownG)}, но она уже закрыта: улучшение выброшено.`;
  }
}

export function tellEnding({ outcome, query, map }: Playback): string {
  const work = counted(outcome.expanded, EXPANSIONS);
  switch (outcome.status) {
    case "found":
      return query.start === query.goal
        ? "Старт совпадает с целью: идти никуда не нужно, цена пути 0."
        : `Идём от цели назад по родителям и получаем путь ценой ${number(outcome.cost ?? 0)}; всего ${work}.`;
    case "unreachable":
      return `Куча опустела, а цель так и не вышла из неё: пути нет. Чтобы это узнать, поиск сделал ${work}.`;
    case "blocked":
      return map?.cost(query.start) === 0
        ? "Отряд стоит на горе, а по горам не ходят: поиск даже не начинается."
        : "Флаг стоит на горе, а на гору не взойти: поиск даже не начинается.";
    case "limit":
      return `Поиск остановлен на пределе в миллион повторных раскрытий; всего ${work}.`;
  }
}

/** What is known of a node at the step that the playback is on. */
export function tellNode(playback: Playback, node: number): unknown {
  const { mark, g, h, f, parent } = playback.run.facts(node);
  if (h === undefined) return nothing;
  const estimate = term("h", h, estimateName(playback));
  if (g === undefined || f === undefined) return html`<div>${estimate}, поиск сюда не дошёл</div>`;
  const state = mark === "closed" ? "раскрыта" : mark === "reopened" ? "снова в куче" : "ждёт в куче";
  return html`<div>${term("g", g)}, ${estimate}, ${term("f", f)}</div>
    <div>${state}${parent === undefined ? "" : `, родитель — ${playback.name(parent)}`}</div>`;
}

/** The score so far: «цена 46 · 258 раскрытий». */
export function tellScore({ outcome }: Playback, step: Step, digits?: number): TemplateResult {
  const [exact, shown] = [number(outcome.cost ?? 0), number(outcome.cost ?? 0, digits)];
  const endings = {
    found: `цена ${shown === exact ? "" : "≈ "}${shown}`,
    unreachable: "пути нет",
    blocked: "на горе",
    limit: "предел",
  };
  return html`<span class="score"><b>${step.event ? "ищет…" : endings[outcome.status]}</b>
    <span>${counted(step.expanded, EXPANSIONS)}</span></span>`;
}
