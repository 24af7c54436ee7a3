import { type AuditHandle, type MapHandle, type Query, tightness } from "astar-wasm";
import { html, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import * as v from "valibot";
import { number, percent } from "../../../base/russian";
import { audited } from "../../../engine/world";
import { segmented } from "../../../pictures/controls";
import { Figure } from "../../../pictures/figure/figure";
import { indexBelow } from "../../../pictures/figure/kept";
import { tintKey } from "../../../pictures/grid/legend";
import { NO_TINT, type Tint } from "../../../pictures/grid/scene";
import { Playback } from "../../../pictures/trace/playback";
import { gridScene, SEARCH_KEYS } from "../../../pictures/trace/scenes";
import { tellScore, term } from "../../../pictures/trace/story";

/** The engine's grades of tightness, from 1: the closer h is to the remainder, the darker. */
const GRADES: readonly (readonly [Tint, string])[] = [
  [{ colour: [255, 255, 255, 225], pattern: "hatch" }, "до ¼"],
  [{ colour: [255, 232, 170, 225] }, "до ½"],
  [{ colour: [253, 196, 110, 225] }, "до ¾"],
  [{ colour: [245, 148, 60, 225] }, "от ¾"],
  [{ colour: [214, 96, 20, 225] }, "весь остаток"],
];
const TINTS = [NO_TINT, ...GRADES.map(([tint]) => tint)];
const VIEWS = [
  [false, "Точность оценки"],
  [true, "Раскрытые клетки"],
] as const;

interface Side {
  search: Playback;
  audit: AuditHandle;
}

/** Manhattan beside landmarks that the reader drags: how tight each h is, and how much work it leaves. */
@customElement("hp-landmarks")
export class Landmarks extends Figure {
  /** Where the last beat puts the landmarks, to show that their place matters. */
  @property({ attribute: "poor-landmarks" }) poorLandmarks = "";

  /** The squad, the flag and the landmarks, once the reader has moved one. */
  private readonly moved = this.keep<number[] | undefined>(
    "moved",
    undefined,
    v.array(indexBelow(() => this.map.rows * this.map.cols)),
  );
  private readonly showsWork = this.keepView("work", false, v.boolean());

  private get map(): MapHandle {
    return this.world as MapHandle;
  }

  private get poorPlaces(): number[] {
    const { start, goal } = this.setup.query;
    return [start, goal, ...this.poorLandmarks.split(" ").map(Number)];
  }

  override get beats(): number {
    return 3;
  }

  override get beat(): number {
    if (!this.showsWork.value) return 0;
    return this.moved.value?.join() === this.poorPlaces.join() ? 2 : 1;
  }

  override showBeat(beat: number): void {
    // Places of the teacher's own stay until the last beat needs its own.
    if (beat === 2 || this.beat === 2) this.moved.value = beat === 2 ? this.poorPlaces : undefined;
    this.showsWork.value = beat > 0;
  }

  private get query(): Query {
    const { query } = this.setup;
    return this.memo("query", [this.moved.value], () => {
      const [start = query.start, goal = query.goal, ...landmarks] = this.moved.value ?? [];
      return this.moved.value ? { ...query, start, goal, landmarks } : query;
    });
  }

  private side(name: string, query: Query): Side {
    return {
      search: this.memo(`${name} search`, [this.query], () => new Playback(this.world, query)),
      audit: this.memo(`${name} audit`, [this.query], () => audited(this.world, query)),
    };
  }

  protected override render(): TemplateResult {
    const [query, showsWork] = [this.query, this.showsWork.value];
    const [plain, guided] = [this.side("plain", { ...query, landmarks: [] }), this.side("guided", query)];
    const [before, after] = [plain.search.outcome.expanded, guided.search.outcome.expanded];
    const [weak, strong] = [plain.audit.checkNode(query.start), guided.audit.checkNode(query.start)];
    const saving =
      after < before ? `на ${percent(1 - after / before)} меньше` : after > before ? "даже больше" : "столько же";
    return html`
      <div class="controls">${segmented("Что показать", VIEWS, showsWork, (view) => (this.showsWork.value = view))}</div>
      <div class="split" @marker-move=${this.move}>${this.panel("Манхэттен", plain)}${this.panel("С ориентирами", guided)}</div>
      <p class="story" aria-live="polite">Отряду осталось <b>${number(weak?.remainder ?? 0)}</b>. Манхэттен даёт
        ${term("h", weak?.h ?? 0)}, с ориентирами ${term("h", strong?.h ?? 0)}. Раскрытий с ними ${saving}.</p>
      <div class="legend">
        ${showsWork ? SEARCH_KEYS : html`<span>Какую часть остатка составляет h:</span>${GRADES.map(([tint, name]) => tintKey(tint, name))}`}
        ${this.resetButton()}
      </div>
    `;
  }

  private panel(name: string, { search, audit }: Side): TemplateResult {
    const step = search.seek();
    const scene = gridScene(search, step, true);
    const describe = (cell: number): unknown => {
      const check = audit.checkNode(cell);
      return check && html`${term("h", check.h)}, остаток ${number(check.remainder ?? 0)}`;
    };
    const shown = this.showsWork.value
      ? scene
      : { ...scene, paths: [], describe, overlay: { codes: tightness(audit), tints: TINTS } };
    return html`<div class="panel">
      <div class="caption"><b>${name}</b>${tellScore(search, step)}</div><hp-grid .scene=${shown} label=${name}></hp-grid>
    </div>`;
  }

  private move({ detail: { index, cell } }: HTMLElementEventMap["marker-move"]): void {
    if (!this.map.cost(cell)) return;
    const { query } = this;
    const cells = [query.start, query.goal, ...(query.landmarks ?? [])];
    cells[index] = cell;
    this.moved.value = cells;
  }
}
