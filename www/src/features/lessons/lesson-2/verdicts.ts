import type { AuditHandle, MoveCheck, NodeCheck } from "astar-wasm";
import { html, nothing, type TemplateResult } from "lit";
import { number } from "../../../base/russian";
import type { GraphScene } from "../../../pictures/graph";
import type { Playback } from "../../../pictures/trace/playback";

/** «+ 3» or «− 3». */
export function plus(value: number, digits?: number): string {
  return `${value < 0 ? "−" : "+"} ${number(Math.abs(value), digits)}`;
}

/** «5 > 1 + 0»: consistency on one move, with the sign that is true. */
export function moveInequality({ hFrom, cost, hTo, holds }: MoveCheck, digits?: number): TemplateResult {
  return html`<span class="term"><span class="h">${number(hFrom, digits)}</span> ${holds ? "≤" : ">"}
    ${number(cost, digits)} <span class="h">${plus(hTo, digits)}</span></span>`;
}

/** «5 > 1»: h against the true remainder, with the sign that is true. */
export function nodeInequality({ h, remainder, holds }: NodeCheck, digits?: number): TemplateResult {
  return html`<span class="term"><span class="h">${number(h, digits)}</span> ${holds ? "≤" : ">"}
    ${remainder === undefined ? "∞" : number(remainder, digits)}</span>`;
}

/** Both verdicts on the heuristic, each "no" with its first witness. */
export function verdicts(playback: Playback, audit: AuditHandle): TemplateResult {
  const { admissible, consistent, overestimateCount, brokenEdgeCount, goalEstimate } = audit.summary();
  const [node = 0] = audit.overestimates();
  const [from = 0, to = 0] = audit.brokenEdges();
  const [nodeCheck, moveCheck] = [audit.checkNode(node), audit.checkMove(from, to)];
  // On a map a diagonal's six digits would only be noise.
  const [digits, place, move] = playback.map ? [2, "клетке", "шаге"] : [undefined, "вершине", "ребре"];
  const more = (count: number): string => (count > 1 ? ` (нарушений: ${count})` : "");
  const line = (holds: boolean, verdict: string, reason: unknown): TemplateResult =>
    html`<p><b class=${holds ? "good" : "bad"}>${holds ? "✓" : "✗"} ${verdict}:</b> ${reason}.</p>`;
  const overestimate = html`в ${place} ${playback.name(node)} оценка больше остатка,
    ${nodeCheck && nodeInequality(nodeCheck, digits)}${more(overestimateCount)}`;
  const breach =
    brokenEdgeCount > 0 && moveCheck
      ? html`на ${move} ${playback.name(from)} → ${playback.name(to)} выходит
          ${moveInequality(moveCheck, digits)}${more(brokenEdgeCount)}`
      : `в цели h = ${number(goalEstimate)}, а нужен ноль`;
  return html`
    ${admissible ? line(true, "Допустима", "h нигде не больше остатка") : line(false, "Недопустима", overestimate)}
    ${consistent ? line(true, "Согласована", `неравенство верно на каждом ${move}, в цели ноль`) : line(false, "Не согласована", breach)}
  `;
}

/** The search's answer beside the shortest path's cost; with `hasMoral`, also how much that proves. */
export function tellAnswer(
  { outcome: { cost = 0 }, query }: Playback,
  audit: AuditHandle,
  hasMoral: boolean,
): TemplateResult {
  const { admissible, consistent, goalEstimate, firstNegative } = audit.summary();
  const best = audit.checkNode(query.start)?.remainder ?? 0;
  const isGuaranteed = (query.weight ?? 1) === 1 && (consistent || (query.reopen && admissible && goalEstimate === 0));
  const moral = isGuaranteed ? ", иначе и быть не могло" : ", но один запуск ничего не доказывает";
  return html`<p>${
    cost === best
      ? html`<b class="good">✓ Ответ ${number(cost)}</b> — кратчайший${hasMoral ? moral : ""}.`
      : html`<b class="bad">✗ Ответ ${number(cost)},</b> а кратчайший путь стоит ${number(best)}.`
  } ${firstNegative === undefined ? nothing : "Осторожно: есть h < 0."}</p>`;
}

/** The cells that `verdicts` names. */
export function witnessCells(audit: AuditHandle): number[] {
  return [...new Set([...audit.overestimates().slice(0, 1), ...audit.brokenEdges().slice(0, 2)])];
}

/** The scene with every overestimated vertex and every broken edge marked. `edges` are the audited ones. */
export function withFaults(scene: GraphScene, audit: AuditHandle, { edges } = scene.graph): GraphScene {
  return {
    ...scene,
    vertex: (node) => {
      const shown = scene.vertex?.(node);
      return { ...shown, look: `${shown?.look ?? ""} ${audit.checkNode(node)?.holds ? "" : "overestimated"}` };
    },
    edge: (index) => {
      const { from = 0, to = 0, weight } = edges[index] ?? {};
      const shown = scene.edge?.(index);
      return audit.checkMove(from, to, weight)?.holds
        ? { ...shown }
        : { ...shown, look: `${shown?.look ?? ""} broken` };
    },
  };
}
