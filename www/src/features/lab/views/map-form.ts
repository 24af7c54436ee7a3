import { MapHandle, moveInto, RandomMapHandle, randomBelow, resizeMap } from "astar-wasm";
import { html, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { explain } from "../../../engine/problems";
import { type Steps, stretch } from "../../../works/job";
import { type Loaded, loadNew } from "../state/loading";
import { cornerToCorner } from "./map-tools";
import { button, LabPart } from "./part";

type Fields = Record<"rows" | "cols" | "seed", string>;

/** The size of the map, and new maps of that size. */
@customElement("hp-lab-map-form")
export class MapForm extends LabPart {
  @state() private typed: Partial<Fields> = {};
  @state() private complaint = "";

  private get values(): Fields {
    const { rows, cols } = this.editor.map ?? {};
    return { rows: String(rows), cols: String(cols), seed: "41", ...this.typed };
  }

  private get size(): [rows: number, cols: number] {
    // A side too large for 32 bits must not wrap round to a small one.
    const side = (text: string): number => Math.min(whole(text, 0), 2 ** 31);
    return [side(this.values.rows), side(this.values.cols)];
  }

  protected override render(): TemplateResult {
    const input = (name: keyof Fields, label: string): TemplateResult => {
      const onInput = (event: Event): void => {
        this.typed = { ...this.typed, [name]: (event.target as HTMLInputElement).value };
      };
      return html`<label class="lab-field"><span>${label}</span>
        <input type="text" inputmode="numeric" autocomplete="off" .value=${live(this.values[name])} @input=${onInput} /></label>`;
    };
    const shuffle = (): void => {
      this.typed = { ...this.typed, seed: String(randomBelow(1_000_000)) };
      this.generate();
    };
    return html`
      <div class="lab-fields">${input("rows", "Строк")}${input("cols", "Столбцов")}${input("seed", "Номер карты")}</div>
      <div class="lab-row">
        ${button("Изменить размер", () => this.submit(() => this.resize()))}
        ${button("Пустая карта", () => this.add(meadow(...this.size), "Пустая карта"))}
        ${button("Карта с этим номером", () => this.generate())}${button("Случайная карта", shuffle)}
      </div>
      <p class="bad small" role="status">${this.complaint}</p>
`;
  }

  private generate(): void {
    const seed = whole(this.values.seed, -1);
    this.add(randomMap(seed, ...this.size), `Карта № ${seed}`);
  }

  /** The new map takes over the open one's searches. */
  private add(making: Steps<MapHandle>, name: string): void {
    const { work } = this.editor;
    function* steps(): Steps<Loaded> {
      const map = yield* stretch(0, 0.5, making);
      yield 0.5;
      return yield* stretch(0.5, 1, loadNew({ ...work, ...cornerToCorner(map), step: undefined }, name, map));
    }
    this.submit(() => this.editor.load(steps()));
  }

  private resize(): void {
    const before = this.editor.map as MapHandle;
    const { start, goal, landmarks } = this.editor.work;
    const map = resizeMap(before, ...this.size);
    const move = (cell: number): number => moveInto(map, Math.floor(cell / before.cols), cell % before.cols);
    const changes = { text: map.text(), start: move(start), goal: move(goal), landmarks: landmarks.map(move) };
    this.editor.edit(changes, undefined, map);
  }

  private async submit(action: () => unknown): Promise<void> {
    const { typed } = this;
    try {
      await action();
      this.complaint = "";
      if (this.typed === typed) this.typed = { seed: this.values.seed };
    } catch (thrown) {
      this.complaint = explain(thrown);
    }
  }
}

function* randomMap(seed: number, rows: number, cols: number): Steps<MapHandle> {
  const random = new RandomMapHandle(seed, rows, cols);
  for (let share = 0; share < 1; share = random.advance()) yield share;
  const map = random.map();
  random.free();
  return map;
}

function* meadow(rows: number, cols: number): Steps<MapHandle> {
  yield 0;
  const cell = MapHandle.open(".");
  try {
    return resizeMap(cell, rows, cols);
  } finally {
    cell.free();
  }
}

/** The whole number typed; otherwise `refused`, a value for which the engine will name the limits. */
function whole(text: string, refused: number): number {
  const digits = text.replace(/\s/g, "");
  return /^\d+$/.test(digits) ? Number(digits) : refused;
}
