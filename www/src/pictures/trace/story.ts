import type { Step, StepEvent } from "astar-wasm";
import { html, nothing, type TemplateResult } from "lit";
import { join } from "lit/directives/join.js";
import { capitalised, counted, EXPANSIONS, number } from "../../base/russian";
import { tellPath } from "./estimate-range";
import type { Playback } from "./playback";
import { estimateName, term } from "./terms";

export { estimateName, term };

/** One sentence for a step, with its real numbers. */
export function tellStep(playback: Playback, step: Step): unknown {
  return step.event ? tellEvent(playback, step.event, step.current) : tellEnding(playback);
}

function tellEvent(playback: Playback, event: StepEvent, current: number | undefined): TemplateResult {
  const { kind, node, g, moveCost = 0, knownG = 0 } = event;
  const name = playback.name(node);
  const [noun, object, dative] = playback.map ? ["Клетка", "клетку", "клетке"] : ["Вершина", "вершину", "вершине"];
  const entry = event.path ? `путь ${pathName(playback, event.path)}` : `${object} ${name}`;
  const { into, from, inside } = playback.facts.words;
  const newG = term("g", `${number(g - moveCost, 6)} + ${number(moveCost)} = ${number(g)}`);
  switch (kind) {
    case "pushed":
      return current === undefined
        ? html`Кладём ${into} старт, ${object} ${name}${pushedNumbers(playback, event, term("g", 0))}.`
        : html`Кладём ${into} ${entry}${pushedNumbers(playback, event, newG)}.`;
    case "expanded":
      return tellExpansion(playback, event, entry);
    case "improved":
      return html`К ${dative} ${name} нашёлся путь дешевле, ${newG} вместо ${number(knownG)}: кладём новую запись, а старая устарела.`;
    case "requeued":
      return html`${noun} ${name} уже лежит ${inside}, но встретилась снова: кладём её наверх, а старая запись устарела.`;
    case "stale":
      return html`${capitalised(from)} вышла устаревшая запись: ${noun.toLowerCase()} ${name} уже раскрыта с ${term("g", g)}, пропускаем.`;
    case "reopened":
      return html`${noun} ${name} уже раскрыта, но к ней нашёлся путь дешевле, ${newG} вместо ${number(knownG)}: возвращаем её в кучу.`;
    case "discarded":
      return html`К ${dative} ${name} нашёлся путь дешевле, ${newG} вместо ${number(knownG)}, но она уже закрыта: улучшение выброшено.`;
  }
}

/** Only the numbers that the algorithm looks at. */
function pushedNumbers(playback: Playback, { h, f }: StepEvent, g: TemplateResult): unknown {
  const { usesG, usesH } = playback.facts;
  const numbers = [usesG && g, usesH && term("h", h, estimateName(playback)), usesG && usesH && term("f", f)];
  return usesG || usesH ? html`: ${join(numbers.filter(Boolean), ", ")}` : nothing;
}

function tellExpansion(playback: Playback, event: StepEvent, entry: string): TemplateResult {
  const { from } = playback.facts.words;
  const priority = priorityOf(playback, event);
  if (event.node === playback.query.goal) {
    return priority
      ? html`Из кучи вышла цель, ${priority}: только теперь поиск можно остановить.`
      : html`${capitalised(from)} вышла цель: поиск окончен.`;
  }
  const expand = event.path ? "раскрываем его" : "раскрываем её";
  if (priority) return html`Достаём из кучи ${entry} с наименьшим ${priority} и ${expand}.`;
  return html`${playback.facts.queue === "queue" ? "Берём из начала очереди" : "Снимаем с верха стека"} ${entry} и ${expand}.`;
}

function priorityOf({ facts: { letter } }: Playback, { g, h, f }: StepEvent): TemplateResult | undefined {
  if (letter !== "f") return letter && term(letter, { g, h }[letter]);
  return html`<span class="term"><span class="f">f</span> = <span class="g">${number(g)}</span> ${h < 0 ? "−" : "+"}
    <span class="h">${number(Math.abs(h))}</span> = <span class="f">${number(f)}</span></span>`;
}

export function pathName(playback: Playback, path: readonly number[]): string {
  return tellPath(path, (node) => playback.name(node));
}

export function tellEnding({ outcome, query, map, facts }: Playback): string {
  const work = counted(outcome.expanded, EXPANSIONS);
  switch (outcome.status) {
    case "found":
      if (query.start === query.goal) return "Старт совпадает с целью: идти никуда не нужно, цена пути 0.";
      return query.tree
        ? `Запись с целью и есть ответ: путь ценой ${number(outcome.cost ?? 0)}; всего ${work}.`
        : `Идём от цели назад по родителям и получаем путь ценой ${number(outcome.cost ?? 0)}; всего ${work}.`;
    case "unreachable":
      return `${facts.words.emptied}, а цель так и не вышла: пути нет. Чтобы это узнать, поиск сделал ${work}.`;
    case "blocked":
      return map?.cost(query.start) === 0
        ? "Отряд стоит на горе, а по горам не ходят: поиск даже не начинается."
        : "Флаг стоит на горе, а на гору не взойти: поиск даже не начинается.";
    case "limit":
      return query.tree
        ? `Поиск по дереву остановлен на пределе, сделав ${work}. Он не помнит, где уже был, и может ходить по кругу.`
        : `Поиск остановлен на пределе в миллион повторных раскрытий; всего ${work}.`;
  }
}

/** What is known of a node at the step that the playback is on. */
export function tellNode(playback: Playback, node: number): unknown {
  const { mark, g, h, f, parent } = playback.run.facts(node);
  if (h === undefined) return nothing;
  const { facts } = playback;
  const estimate = facts.usesH ? [term("h", h, estimateName(playback))] : [];
  if (mark === "unseen") return html`<div>${join([...estimate, "поиск сюда не дошёл"], ", ")}</div>`;
  if (g === undefined) return html`<div>${join([...estimate, "у каждого пути сюда своё g"], ", ")}</div>`;
  const sum = facts.letter === "f" && f !== undefined ? [term("f", f)] : [];
  const states = { closed: "раскрыта", reopened: "снова в куче", open: `ждёт ${facts.words.inside}` };
  return html`<div>${join([term("g", g), ...estimate, ...sum], ", ")}</div>
    <div>${states[mark]}${parent === undefined ? "" : `, родитель — ${playback.name(parent)}`}</div>`;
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
