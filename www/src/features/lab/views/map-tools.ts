import { type MapHandle, moveInto, type Terrain } from "astar-wasm";
import { html } from "lit";
import { InputError } from "../../../engine/problems";
import { swatch, terrainKey } from "../../../pictures/grid/legend";
import { TERRAINS } from "../../../pictures/grid/terrain";
import { limits } from "../../../works/limits";
import type { Work } from "../../../works/work";
import type { WorkEditor } from "../state/editor";

export type MapTool = "hand" | Terrain | "squad" | "flag" | "landmark";

export const MAP_TOOLS: readonly (readonly [MapTool, unknown])[] = [
  ["hand", "выбор"],
  ...TERRAINS.map((terrain) => [terrain, terrainKey(terrain)] as const),
  ["squad", html`${swatch("squad")}старт`],
  ["flag", html`${swatch("flag")}цель`],
  ["landmark", html`${swatch("landmark")}ориентир`],
];

export function isBrush(tool: MapTool): tool is Terrain {
  return TERRAINS.includes(tool as Terrain);
}

/** Markers are numbered as the grid has them: the squad, the flag, then the landmarks. */
export function moveMarker(editor: WorkEditor, index: number, cell: number): void {
  const landmarks = editor.work.landmarks.map((known, at) => (at === index - 2 ? cell : known));
  editor.isMidGesture = true;
  editor.edit([{ start: cell }, { goal: cell }][index] ?? { landmarks }, "drag");
}

/** Puts the tool's marker on a cell; a landmark that is there already is taken away. */
export function placeMarker(editor: WorkEditor, tool: "squad" | "flag" | "landmark", cell: number): void {
  const { landmarks } = editor.work;
  if (tool !== "landmark") editor.edit(tool === "squad" ? { start: cell } : { goal: cell });
  else if (landmarks.includes(cell)) editor.edit({ landmarks: landmarks.filter((known) => known !== cell) });
  else if (landmarks.length < limits().landmarks) editor.edit({ landmarks: [...landmarks, cell] });
  else throw new InputError(`Ориентиров может быть не больше ${limits().landmarks}. Чтобы убрать один, нажми на него.`);
}

/** A new map's text, with the start and the goal on passable cells near its corners. */
export function cornerToCorner(map: MapHandle): Pick<Work, "text" | "start" | "goal" | "landmarks"> {
  return { text: map.text(), start: moveInto(map, 0, 0), goal: moveInto(map, map.rows, map.cols), landmarks: [] };
}
