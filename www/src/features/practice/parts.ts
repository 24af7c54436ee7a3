import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { TERRAIN_NAMES, TERRAINS } from "../../pictures/grid/terrain";
import type { Handles } from "../../task/handles";
import { prose } from "../../task/words";

export function table(rows: readonly (readonly string[])[]): TemplateResult {
  const [head = [], ...body] = rows;
  return html`<table class="facts">
    <tr>${head.map((cell) => html`<th scope="col">${prose(cell)}</th>`)}</tr>
    ${body.map((row) => html`<tr>${row.map((cell) => html`<td>${prose(cell)}</td>`)}</tr>`)}
  </table>`;
}

export interface RunSetup {
  label: string;
  weight?: number;
  heuristic?: string;
  reopen?: boolean;
}

/** Searches to play side by side. */
export function compared(
  world: { map?: string; graph?: string; start?: number; goal?: number },
  runs: RunSetup[],
): unknown {
  const run = ({ label, weight, heuristic, reopen }: RunSetup): TemplateResult =>
    html`<hp-run label=${label} weight=${weight ?? 1} heuristic=${heuristic ?? nothing} ?reopen=${reopen}
      map=${world.map ?? nothing} graph=${world.graph ?? nothing} start=${world.start ?? nothing} goal=${world.goal ?? nothing}></hp-run>`;
  // A figure reads its attributes once.
  return keyed(
    JSON.stringify([world, runs]),
    html`<hp-compare class=${world.graph ? "of-graphs" : ""}>${runs.map(run)}</hp-compare>`,
  );
}

/** A map in black and white, with room to write in. `notes` stand beside the cells' numbers. */
export function paperMap(handles: Handles, text: string, notes: Record<number, string> = {}): TemplateResult {
  const map = handles.map(text);
  const cell = (_: unknown, index: number): TemplateResult => {
    const terrain = TERRAINS[map.ground(index)] ?? "meadow";
    const name = { ...TERRAIN_NAMES, meadow: "", mountain: "▲" }[terrain];
    return html`<div class=${terrain}><i>${index}<b>${notes[index]}</b></i><span>${name}</span></div>`;
  };
  return html`<div class="paper-map" style="--cols: ${map.cols}">${Array.from({ length: map.rows * map.cols }, cell)}</div>`;
}
