// The two pictures of a step: what her program holds, and what the engine makes of the same input.

import { type MapHandle, stepsHome, type WatchFrame, type WatchLayer, type WatchSlot } from "astar-wasm";
import { html, nothing, type TemplateResult } from "lit";
import { counted, EXPANSIONS, number } from "../../../base/russian";
import { ALGORITHM_NAMES } from "../../../engine/algorithms";
import { ends, type GridScene, labelOverlay } from "../../../pictures/grid/scene";
import type { Playback } from "../../../pictures/trace/playback";
import { cellValues, graphScene, gridScene, searchKeys } from "../../../pictures/trace/scenes";
import { graphSceneOf, mapScene } from "./layers";
import type { WatchedRun } from "./replay";

const MOST_NUMBERED = 16;
const PUZZLE_TILES = 9;

export function herPicture(run: WatchedRun, frame: WatchFrame, shown: WatchLayer[]): unknown {
  const { map, graph } = run;
  const label = "Переменные твоей программы";
  if (map) return numberedMap(mapScene(run, map, frame, shown), label);
  if (graph) return html`<hp-graph .scene=${graphSceneOf(run, graph.data, frame, shown)} label=${label}></hp-graph>`;
  if (frame.heap) return heap(frame.heap);
  const tiles = tilesOf(run);
  return tiles ? board(tiles, "Позиция, которую оценивает программа") : nothing;
}

/** A caption and a picture. The engine's search has expanded as many cells as she has taken from her queue. */
export function enginePicture(run: WatchedRun, frame: WatchFrame, search: Playback | undefined): unknown {
  if (search) return searchPicture(run, frame, search);
  if (run.map && !run.ends) return titled("Верная разметка", numberedMap(labelScene(run.map), "Верная разметка"));
  const tiles = tilesOf(run);
  if (!tiles) return nothing;
  const steps = [...stepsHome(Uint8Array.from(tiles))];
  const title = "Сколько шагов каждой плитке до её места";
  return titled(title, board(tiles, title, steps));
}

function searchPicture(run: WatchedRun, { line, taken }: WatchFrame, search: Playback): TemplateResult {
  const { expanded, cost } = search.outcome;
  const isOver = line === undefined || taken === undefined || taken >= expanded;
  const step = search.seek(isOver ? search.lastStep : search.stepAfter(taken));
  const ending = cost === undefined ? "пути нет" : `цена ${number(cost)}`;
  const state = isOver ? `${ending}, ${counted(expanded, EXPANSIONS)}` : counted(taken, EXPANSIONS);
  const label = `${ALGORITHM_NAMES[search.algorithm]}, образец`;
  const picture = run.graph
    ? html`<hp-graph .scene=${{ ...graphScene(search, step), graph: run.graph.data }} label=${label}></hp-graph>`
    : numberedMap({ ...gridScene(search, step), values: cellValues(search, ["g"]) }, label);
  return html`${titled(`${label}: ${state}`, picture)}
    ${run.map ? html`<p class="legend">${searchKeys("в очереди")}<span class="key">числа — <var class="g">g</var></span></p>` : nothing}
    <p class="watch-note">Порядок при равенстве у тебя может быть другим: это не ошибка.</p>`;
}

export function titled(title: string, picture: unknown): TemplateResult {
  return html`<p class="watch-title">${title}</p>${picture}`;
}

/** Her cells are pairs of numbers, so the rows and the columns of a small map are numbered. */
export function numberedMap(scene: GridScene, label: string): TemplateResult {
  const { rows, cols } = scene.map;
  const ruler = (side: string, length: number): unknown =>
    Math.max(rows, cols) > MOST_NUMBERED
      ? nothing
      : html`<div class="ruler ${side}" aria-hidden="true">${Array.from({ length }, (_, index) => html`<i>${index}</i>`)}</div>`;
  return html`<div class="numbered-map" style="--map-rows: ${rows}; --map-cols: ${cols}">
    ${ruler("across", cols)}${ruler("down", rows)}
    <hp-grid .scene=${scene} label=${label} ?zoomable=${Math.max(rows, cols) > MOST_NUMBERED}></hp-grid>
  </div>`;
}

/** A map with nothing of a program on it. */
export function bareScene(map: MapHandle, start?: readonly number[], goal?: readonly number[]): GridScene {
  const cellOf = ([row = 0, col = 0]: readonly number[]): number => row * map.cols + col;
  return { map, markers: start && goal && ends(cellOf(start), cellOf(goal)) };
}

function labelScene(map: MapHandle): GridScene {
  const labels = map.labels();
  return { map, overlay: labelOverlay(labels), text: (cell) => number((labels[cell] ?? 0) - 1) };
}

function heap(slots: WatchSlot[]): TemplateResult {
  const items = slots.map(({ text, isChanged }, id) => ({ id, text, look: isChanged ? "focus" : "" }));
  return html`<hp-heap .items=${items} levels=${items.length > 7 ? 4 : 3}></hp-heap>`;
}

function tilesOf({ summary: { tiles }, map }: WatchedRun): number[] | undefined {
  return !map && tiles?.length === PUZZLE_TILES && new Set(tiles).size === PUZZLE_TILES && tiles.includes(0)
    ? tiles
    : undefined;
}

/** Each place has its index in a corner, or else the steps of its tile. */
function board(tiles: number[], label: string, steps?: number[]): TemplateResult {
  const place = (tile: number, index: number): TemplateResult =>
    html`<li class=${tile ? "" : "hole"}>${tile || ""}<small>${steps ? (tile ? `↦ ${steps[index]}` : "") : `[${index}]`}</small></li>`;
  return html`<ol class="watch-tiles" aria-label=${label}>${tiles.map(place)}</ol>`;
}
