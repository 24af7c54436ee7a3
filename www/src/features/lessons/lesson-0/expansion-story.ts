// Lesson 0 tells a search by whole expansions, and uses only the letters that its algorithm has introduced.

import type { StepEvent } from "astar-wasm";
import { html, nothing, type TemplateResult } from "lit";
import { counted, listed, number, STEPS } from "../../../base/russian";
import type { Playback } from "../../../pictures/trace/playback";
import { term } from "../../../pictures/trace/terms";

/** Each found node's number in the queue, from 1 for the start. It moves the playback's cursor. */
export function ticketsOf(playback: Playback): Map<number, number> {
  const nodes = [...playback.run.stepsOf("pushed")].map((step) => playback.seek(step).event?.node ?? 0);
  return new Map(nodes.map((node, index) => [node, index + 1]));
}

/** What the `count`-th expansion did. It moves the playback's cursor. */
export function tellExpansion(playback: Playback, count: number, tickets?: Map<number, number>): unknown {
  if (count >= playback.outcome.expanded) return tellEnding(playback);
  if (count === 0) return `Пока ${playback.facts.words.inside} только старт. Нажми ›, чтобы сделать шаг, или ▶.`;
  const events: StepEvent[] = [];
  for (let step = playback.stepAfter(count - 1) + 1; step <= playback.stepAfter(count); step++) {
    const { event } = playback.seek(step);
    if (event) events.push(event);
  }
  const ofKind = (kind: StepEvent["kind"]): StepEvent[] => events.filter((event) => event.kind === kind);
  const [taken] = ofKind("expanded");
  if (!taken) return nothing;
  if (tickets) return tellTickets(taken, ofKind("pushed"), tickets);
  if (playback.facts.queue === "queue") return tellWave(playback, taken.node);
  const improvements = ofKind("improved").map((event) => tellImprovement(playback, event));
  return html`${tellChoice(playback, taken)} ${improvements}${tellFound(playback, ofKind("pushed"), improvements.length > 0)}`;
}

function tellEnding({ outcome: { cost, path }, facts, map }: Playback): unknown {
  if (cost === undefined) return "Дойти до флага нельзя: пути нет.";
  if (path.length === 1) return "Отряд уже у флага: идти никуда не нужно.";
  return html`${map ? "Флаг вышел" : "Цель вышла"} ${facts.words.from}. Идём от ${map ? "него" : "неё"} назад по
    родителям и получаем путь: ${counted(path.length - 1, STEPS)}, <b class="term">цена ${number(cost)}</b>.`;
}

function tellTickets(taken: StepEvent, found: readonly StepEvent[], tickets: Map<number, number>): string {
  const numbers = listed(found.map(({ node }) => String(tickets.get(node))));
  const endings = ["Новых соседей у неё нет.", `Новый сосед встаёт в конец с номером ${numbers}.`];
  const ending = endings[found.length] ?? `Новые соседи встают в конец с номерами ${numbers}.`;
  return `Подошла очередь клетки ${tickets.get(taken.node)}: раскрываем её. ${ending}`;
}

function tellWave({ run }: Playback, node: number): string {
  let steps = 0;
  for (let cell = run.facts(node).parent; cell !== undefined; cell = run.facts(cell).parent) steps++;
  return steps === 0
    ? "Старт раскрыт, его соседи встали в очередь."
    : `Волна ушла от отряда на ${counted(steps, STEPS)}.`;
}

function tellChoice(playback: Playback, { node, g, h, f }: StepEvent): TemplateResult {
  if (playback.graph) return html`Раскрываем ${playback.name(node)}: у неё наименьшее ${term("g", g)}.`;
  if (playback.facts.letter === "g") return html`Раскрываем клетку с наименьшим ${term("g", g)}.`;
  if (playback.facts.letter === "h") return html`Раскрываем клетку с наименьшим ${term("h", h)}.`;
  return html`Раскрываем клетку с наименьшим <span class="term"><span class="f">f</span> = <span class="g">${number(g)}</span> +
    <span class="h">${number(h)}</span> = <span class="f">${number(f)}</span></span>.`;
}

function tellImprovement(playback: Playback, { node, g, knownG = 0 }: StepEvent): TemplateResult {
  const place = playback.graph ? playback.name(node) : "соседа";
  return html`До ${place} нашёлся путь дешевле: ${term("g", g)} вместо ${number(knownG)}. `;
}

function tellFound(playback: Playback, found: readonly StepEvent[], hasImproved: boolean): unknown {
  if (found.length === 0) return hasImproved ? nothing : "Новых соседей нет.";
  const verb = found.length === 1 ? "попадает" : "попадают";
  if (playback.graph) return `В кучу ${verb} ${listed(found.map(({ node }) => playback.name(node)))}.`;
  const values = term(playback.facts.letter ?? "f", listed([...new Set(found.map(({ f }) => number(f)))]));
  return html`В кучу ${verb} ${found.length === 1 ? "сосед" : "соседи"} с ${values}.`;
}
