import type { AuditSummary, Detour } from "astar-wasm";
import { html, type TemplateResult } from "lit";
import { counted, type Forms, number, quoted } from "../../../common/russian";
import type { Playback } from "../../../elements/trace/playback";
import { estimateName, term } from "../../../elements/trace/story";

const IN_CELLS: Forms = ["клетке", "клетках", "клетках"];
const IN_VERTICES: Forms = ["вершине", "вершинах", "вершинах"];
const ON_STEPS: Forms = ["шаге", "шагах", "шагах"];
const ON_EDGES: Forms = ["ребре", "рёбрах", "рёбрах"];

/** The audit's two answers, in a line. */
export function verdictLine(summary: AuditSummary | undefined): TemplateResult {
  const answer = (holds: boolean, yes: string, no: string): TemplateResult =>
    html`<span class=${holds ? "good" : "bad"}>${holds ? `✓ ${yes}` : `✗ ${no}`}</span>`;
  return html`<div class="lab-verdict">${
    summary
      ? html`${answer(summary.admissible, "допустима", "недопустима")}
          ${answer(summary.consistent, "согласована", "не согласована")}`
      : html`<span class="muted">эвристика ещё не проверена</span>`
  }</div>`;
}

/** What the audit found, and what that promises of the path. */
export function tellAudit(playback: Playback, summary: AuditSummary): string {
  const { overestimateCount, brokenEdgeCount, goalEstimate, firstNegative, admissible } = summary;
  const [nodes, moves] = playback.map ? [IN_CELLS, ON_STEPS] : [IN_VERTICES, ON_EDGES];
  const faults = [
    overestimateCount > 0 && `больше настоящего остатка в ${counted(overestimateCount, nodes)}`,
    brokenEdgeCount > 0 && `на ${counted(brokenEdgeCount, moves)} падает больше, чем стоит шаг`,
    goalEstimate !== 0 && `в самой цели равна ${number(goalEstimate)}, а не нулю`,
    firstNegative !== undefined && goalEstimate >= 0 && "кое-где отрицательна",
  ].filter(Boolean);
  const canReopenHelp = admissible && goalEstimate === 0;
  const promise =
    brokenEdgeCount === 0
      ? "Ни один шаг не нарушает неравенство согласованности, поэтому найденный путь\u00a0— кратчайший."
      : !canReopenHelp
        ? "Гарантии кратчайшего пути нет."
        : playback.query.reopen
          ? "Но она допустима, а переоткрытие включено, поэтому найденный путь — кратчайший."
          : "Без переоткрытия гарантии кратчайшего пути нет.";
  const found = faults.length > 0 ? `Оценка ${estimateName(playback)} ${faults.join("; ")}. ` : "";
  return found + (playback.outcome.status === "found" ? promise : "");
}

/** Why the path is not the shortest, with the numbers. */
export function tellDetour(playback: Playback, detour: Detour): TemplateResult {
  const { optimum, node, g, h, f, remainder, overestimates, goalF, goalH, closedWith } = detour;
  const name = playback.map ? `Клетка ${node}` : `Вершина ${quoted(playback.name(node))}`;
  const estimate = term("h", h, estimateName(playback));
  const blame = overestimates
    ? html`Оценка завышена: ${estimate}, а на самом деле до цели оставалось ${number(remainder)}.`
    : html`Здесь оценка честная, но в самой цели она отрицательна: ${term("h", goalH, estimateName(playback))}.`;
  return html`<b>Путь стоит ${number(playback.outcome.cost ?? 0)}, а кратчайший — ${number(optimum)}.</b>
    ${name} лежит на кратчайшем пути, но
    ${
      closedWith === undefined
        ? html`осталась ждать в куче с ${term("g", g)} и ${term("f", f)}: цель вышла раньше, с ${term("f", goalF)}. ${blame}`
        : html`её закрыли слишком рано, с ${term("g", closedWith)}. Позже к ней нашёлся путь с ${term("g", g)}, и без
            переоткрытия это улучшение выбросили.`
    }`;
}
