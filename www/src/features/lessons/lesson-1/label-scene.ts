import type { MapHandle } from "astar-wasm";
import { html } from "lit";
import { type GridScene, labelOverlay } from "../../../pictures/grid/scene";

const SMALL_MAP = 50;

/** A map coloured by labels, from 1; 0 is none. On a large map the first component goes without numbers. */
export function labelScene(map: MapHandle, labels: ArrayLike<number>): GridScene {
  const first = labels.length > SMALL_MAP ? 2 : 1;
  return {
    map,
    overlay: labelOverlay(labels),
    text: (cell) => ((labels[cell] ?? 0) >= first ? String(labels[cell]) : undefined),
    describe: (cell) => html`<div>${labels[cell] ? `метка ${labels[cell]}` : "метки нет"}</div>`,
  };
}

/** What two cells' labels say of a path between them. */
export function tellLabels(map: MapHandle, labels: ArrayLike<number>, from: number, to: number): string {
  if (!labels[from] || !labels[to]) return "у горы метки нет, пути нет";
  return map.connected(from, to)
    ? `метки ${labels[from]} = ${labels[to]}, путь есть`
    : `метки ${labels[from]} ≠ ${labels[to]}, пути нет`;
}
