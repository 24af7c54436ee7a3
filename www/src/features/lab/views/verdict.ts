import type { AuditSummary, Detour, Guarantee } from "astar-wasm";
import { html, type TemplateResult } from "lit";
import { counted, type Forms, number, quoted, STEPS } from "../../../base/russian";
import type { Playback } from "../../../pictures/trace/playback";
import { estimateName, term } from "../../../pictures/trace/terms";
import type { AuditResult } from "../state/results";

const IN_CELLS: Forms = ["клетке", "клетках", "клетках"];
const IN_VERTICES: Forms = ["вершине", "вершинах", "вершинах"];
const ON_STEPS: Forms = ["шаге", "шагах", "шагах"];
const ON_EDGES: Forms = ["ребре", "рёбрах", "рёбрах"];

const SHORTEST = "найденный путь\u00a0— кратчайший.";
const GUARANTEES: Record<Guarantee, string> = {
  byCostAlone: `Поиск идёт по возрастанию g, а отрицательных цен нет, поэтому ${SHORTEST}`,
  consistent: `Ни один шаг не нарушает неравенство согласованности, поэтому ${SHORTEST}`,
  admissibleWithReopening: `Но она допустима, а переоткрытие включено, поэтому ${SHORTEST}`,
  admissibleOnTree: `Но она допустима, а поиску по дереву этого достаточно, поэтому ${SHORTEST}`,
  equalMoves: `Поиск в ширину находит путь с наименьшим числом шагов. Здесь все шаги стоят одинаково, поэтому ${SHORTEST}`,
  needsReopening: "Без переоткрытия гарантии кратчайшего пути нет.",
  badEstimate: "Гарантии кратчайшего пути нет.",
  fewestMoves: "Поиск в ширину гарантирует наименьшее число шагов, но не наименьшую цену: здесь шаги стоят по-разному.",
  greedy: "Жадный поиск не гарантирует кратчайшего пути, даже если эвристика согласована.",
  depthFirst: "Поиск в глубину находит какой-нибудь путь и не гарантирует, что он кратчайший.",
};

/** The audit's two answers, in a line. */
export function verdictLine(
  summary: Pick<AuditSummary, "admissible" | "consistent"> | undefined,
  usesH: boolean,
): TemplateResult {
  const answer = (holds: boolean, yes: string, no: string): TemplateResult =>
    html`<span class=${holds ? "good" : "bad"}>${holds ? `✓ ${yes}` : `✗ ${no}`}</span>`;
  const answers =
    summary && usesH
      ? html`${answer(summary.admissible, "допустима", "недопустима")} ${answer(summary.consistent, "согласована", "не согласована")}`
      : html`<span class="muted">${usesH ? "эвристика ещё не проверена" : "без эвристики"}</span>`;
  return html`<div class="lab-verdict" ?data-audited=${summary !== undefined}>${answers}</div>`;
}

/** What the audit found, and what the search promises of its path. */
export function tellAudit(playback: Playback, { summary, guarantee }: AuditResult): string {
  const { usesH } = playback.facts;
  return (
    (usesH ? tellFaults(playback, summary) : "") + (playback.outcome.status === "found" ? GUARANTEES[guarantee] : "")
  );
}

function tellFaults(playback: Playback, summary: AuditSummary): string {
  const { overestimateCount, brokenEdgeCount, goalEstimate, firstNegative } = summary;
  const [nodes, moves] = playback.map ? [IN_CELLS, ON_STEPS] : [IN_VERTICES, ON_EDGES];
  const faults = [
    overestimateCount > 0 && `больше настоящего остатка в ${counted(overestimateCount, nodes)}`,
    brokenEdgeCount > 0 && `на ${counted(brokenEdgeCount, moves)} падает больше, чем стоит шаг`,
    goalEstimate !== 0 && `в самой цели равна ${number(goalEstimate)}, а не нулю`,
    firstNegative !== undefined && goalEstimate >= 0 && "кое-где отрицательна",
  ].filter(Boolean);
  return faults.length > 0 ? `Оценка ${estimateName(playback)} ${faults.join("; ")}. ` : "";
}

/** Why the path is not the shortest, with the numbers. */
export function tellDetour(playback: Playback, detour: Detour): TemplateResult {
  return html`<b>Путь стоит ${number(playback.outcome.cost ?? 0)}, а кратчайший — ${number(detour.optimum)}.</b>
    ${tellCause(playback, detour)}`;
}

function tellCause(playback: Playback, { node, cause }: Detour): unknown {
  const named = (cell: string, vertex: string, node: number): string =>
    playback.map ? `${cell} ${node}` : `${vertex} ${quoted(playback.name(node))}`;
  const onPath = `${named("Клетка", "Вершина", node)} лежит на кратчайшем пути, но`;
  const waits = `${onPath} ${playback.query.tree ? "лучший путь в неё остался" : "осталась"} ждать в куче`;
  const estimate = (h: number): TemplateResult => term("h", h, estimateName(playback));
  switch (cause.kind) {
    case "discarded":
      return html`${onPath} её закрыли слишком рано, с ${term("g", cause.closedWith)}. Позже к ней нашёлся путь с
        ${term("g", cause.g)}, и без переоткрытия это улучшение выбросили.`;
    case "overestimated":
      return html`${waits} с ${term("g", cause.g)} и ${term("f", cause.f)}: цель вышла раньше, с ${term("f", cause.goalF)}.
        Оценка завышена: ${estimate(cause.h)}, а на самом деле до цели оставалось ${number(cause.remainder)}.`;
    case "negativeGoal":
      return html`${waits} с ${term("g", cause.g)} и ${term("f", cause.f)}: цель вышла раньше, с ${term("f", cause.goalF)}.
        Здесь оценка честная, но в самой цели она отрицательна: ${estimate(cause.goalH)}.`;
    case "lookedFar": {
      const rival = cause.rival === node ? "другой путь в неё же" : named("клетку", "вершину", cause.rival);
      return html`${waits} с ${estimate(cause.h)}: поиск предпочёл ${rival} с ${estimate(cause.rivalH)}. Жадный поиск
        сравнивает только h, а сколько уже пройдено, не учитывает.`;
    }
    case "countedMoves":
      return cause.moves < cause.shortestMoves
        ? `Поиск в ширину считает шаги, а не цены: в найденном пути ${counted(cause.moves, STEPS)}, а в самом дешёвом — ${number(cause.shortestMoves)}.`
        : `Поиск в ширину считает шаги, а не цены: шагов в обоих путях поровну, и он взял тот, который встретил раньше.`;
    case "wentDeep":
      return `Поиск в глубину не смотрит на цены и берёт первый путь, который довёл до цели. Из ${named("клетки", "вершины", cause.fork)}
        этот путь идёт в ${named("клетку", "вершину", cause.taken)}, а кратчайший — в ${named("клетку", "вершину", node)}.`;
  }
}

/** The nodes that the explanation names, to be marked in the picture. */
export function nodesNamed({ node, cause }: Detour): number[] {
  if (cause.kind === "lookedFar") return [node, cause.rival];
  if (cause.kind === "wentDeep") return [node, cause.fork, cause.taken];
  return cause.kind === "countedMoves" ? [] : [node];
}
