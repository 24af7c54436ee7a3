import { MapHandle, moveInto, randomBelow, resizeMap, type Terrain } from "astar-wasm";
import { html, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { swatch, terrainKey } from "../../../elements/grid/legend";
import { TERRAINS } from "../../../elements/grid/terrain";
import { explain, InputError } from "../../../engine/problems";
import type { Work } from "../../../works/work";
import type { Bench } from "../state/bench";
import { button, LabPart } from "./part";

export type MapTool = "hand" | Terrain | "squad" | "flag" | "landmark";

const MOST_LANDMARKS = 8;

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
export function moveMarker(bench: Bench, index: number, cell: number): void {
  const landmarks = bench.work.landmarks.map((known, at) => (at === index - 2 ? cell : known));
  bench.isMidGesture = true;
  bench.edit([{ start: cell }, { goal: cell }][index] ?? { landmarks }, "drag");
}

/** Puts the tool's marker on a cell; a landmark that is there already is taken away. */
export function placeMarker(bench: Bench, tool: "squad" | "flag" | "landmark", cell: number): void {
  const { landmarks } = bench.work;
  if (tool !== "landmark") bench.edit(tool === "squad" ? { start: cell } : { goal: cell });
  else if (landmarks.includes(cell)) bench.edit({ landmarks: landmarks.filter((known) => known !== cell) });
  else if (landmarks.length < MOST_LANDMARKS) bench.edit({ landmarks: [...landmarks, cell] });
  else throw new InputError(`Ориентиров может быть не больше ${MOST_LANDMARKS}. Чтобы убрать один, нажми на него.`);
}

/** A new map's text, with the start and the goal on passable cells near its corners. */
export function cornerToCorner(map: MapHandle): Pick<Work, "text" | "start" | "goal" | "landmarks"> {
  return { text: map.text(), start: moveInto(map, 0, 0), goal: moveInto(map, map.rows, map.cols), landmarks: [] };
}

/** The size of the map, and new maps of that size. */
@customElement("hp-lab-map-form")
export class MapForm extends LabPart {
  @state() private typed: { rows?: string; cols?: string; seed?: string } = {};
  @state() private complaint = "";

  private get values(): { rows: string; cols: string; seed: string } {
    const { rows, cols } = this.bench.map ?? {};
    return { rows: String(rows), cols: String(cols), seed: "41", ...this.typed };
  }

  protected override render(): TemplateResult {
    const input = (name: "rows" | "cols" | "seed", label: string): TemplateResult => {
      const onInput = (event: Event): void => {
        this.typed = { ...this.typed, [name]: (event.target as HTMLInputElement).value };
      };
      return html`<label><span>${label}</span>
        <input type="text" inputmode="numeric" autocomplete="off" .value=${live(this.values[name])} @input=${onInput} /></label>`;
    };
    const shuffle = (): void => {
      this.typed = { ...this.typed, seed: String(randomBelow(1_000_000)) };
      this.generate();
    };
    return html`
      <div class="lab-fields">${input("rows", "Строк")}${input("cols", "Столбцов")}${input("seed", "Зерно")}</div>
      <div class="lab-row">
        ${button("Изменить размер", () => this.resize())}${button("Очистить", () => this.clear())}
        ${button("Создать по зерну", () => this.generate())}${button("Случайная", shuffle)}
      </div>
      <p class="bad small" role="status">${this.complaint}</p>
    `;
  }

  private generate(): void {
    this.reshape((rows, cols) => MapHandle.generate(whole(this.values.seed, -1), rows, cols), cornerToCorner);
  }

  private clear(): void {
    const meadow = MapHandle.open(".");
    this.reshape((rows, cols) => resizeMap(meadow, rows, cols), cornerToCorner);
    meadow.free();
  }

  private resize(): void {
    const before = this.bench.map as MapHandle;
    const { start, goal, landmarks } = this.bench.work;
    this.reshape(
      (rows, cols) => resizeMap(before, rows, cols),
      (map) => {
        const move = (cell: number): number => moveInto(map, Math.floor(cell / before.cols), cell % before.cols);
        return { text: map.text(), start: move(start), goal: move(goal), landmarks: landmarks.map(move) };
      },
    );
  }

  private reshape(make: (rows: number, cols: number) => MapHandle, describe: (map: MapHandle) => Partial<Work>): void {
    // A side too large for 32 bits must not wrap round to a small one.
    const side = (text: string): number => Math.min(whole(text, 0), 2 ** 31);
    try {
      const map = make(side(this.values.rows), side(this.values.cols));
      this.bench.edit(describe(map), undefined, map);
      [this.typed, this.complaint] = [{ seed: this.values.seed }, ""];
    } catch (thrown) {
      this.complaint = explain(thrown);
    }
  }
}

/** The whole number typed; otherwise `refused`, a value for which the engine will name the limits. */
function whole(text: string, refused: number): number {
  const digits = text.replace(/\s/g, "");
  return /^\d+$/.test(digits) ? Number(digits) : refused;
}
