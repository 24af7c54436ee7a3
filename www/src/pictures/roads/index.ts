import type { RoadsHandle } from "astar-wasm";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import { styleMap } from "lit/directives/style-map.js";
import { HpElement } from "../../base/element";
import { Measure } from "../../base/measure";
import { Motion } from "../../base/motion";
import { atlasOf, type Box, type Point, toScreen, type View } from "./atlas";
import { Camera } from "./camera";
import { badgeOf, CREDIT, MARKERS, scaleBar } from "./captions";
import { ARROWS, Hand } from "./hand";
import type { Frame } from "./layers";
import { DAY, NIGHT } from "./palette";
import { pngOf } from "./png";
import type { RoadMarker, RoadScene } from "./scene";
import { Screen } from "./screen";

export { endMarkers, type RoadMarker, type RoadScene, tripScene } from "./scene";

declare global {
  interface HTMLElementEventMap {
    /** `first` is set for the first change of a drag or a stroke. */
    "hp-road-move": CustomEvent<{ id: string; junction: number; first: boolean }>;
    "hp-road-paint": CustomEvent<{ streets: number[]; first: boolean }>;
    "hp-road-pick": CustomEvent<{ junction: number }>;
    /** A drag or a stroke has ended. */
    "hp-road-done": CustomEvent<null>;
    /** The reader has panned or zoomed. */
    "hp-road-view": CustomEvent<null>;
  }
}

/** A larger network is drawn in draft during a drag. */
export const MOST_STREETS_GLOWING_LIVE = 10_000;
const ZOOMS: Record<string, number> = { "+": 2, "=": 2, "-": 0.5 };
/** The pixels that an arrow key pans by. */
const KEY_PAN = { looking: 40, aiming: 10 };

/** A road network, with a search spreading along its streets. It holds no state but where it looks. */
@customElement("hp-roads")
export class RoadsPicture extends HpElement {
  @property({ attribute: false }) roads: RoadsHandle | undefined;
  @property({ attribute: false }) scene: RoadScene = {};
  /** What the first view shows, if not the whole network. */
  @property({ attribute: false }) frame: Box | undefined;
  @property() label = "Карта города";
  /** What a drag or a tap does. Without a tool it pans. */
  @property({ reflect: true }) tool: "paint" | "pick" | "" | undefined;
  /** It fills its parent, and takes the wheel and a single finger from the page. */
  @property({ type: Boolean, reflect: true }) fills = false;
  /** Light, as it always is on the projector. */
  @property({ type: Boolean }) day = false;

  private readonly measure = new Measure(this);
  private readonly motion = new Motion(this);
  private readonly screen: Screen = new Screen(this, () => this.shown());
  private readonly camera: Camera = new Camera(this.screen.surface, {
    steers: (event) => this.steers(event),
    onSteer: () => this.onSteer(),
  });
  private readonly hand: Hand = new Hand({
    map: () => this,
    pixelOf: (event) => this.screen.pixelOf(event),
    move: (id, junction, first) => this.emit("hp-road-move", { id, junction, first }),
    paint: (streets, first) => this.emit("hp-road-paint", { streets, first }),
    done: () => this.emit("hp-road-done", null),
  });

  constructor() {
    super();
    const { surface } = this.screen;
    surface.addEventListener(
      "pointerdown",
      (event) => this.tool === "paint" && !event.shiftKey && this.hand.press(event),
    );
    surface.addEventListener("click", (event) => this.pick(this.screen.pixelOf(event)));
    surface.addEventListener("keydown", (event) => this.press(event));
    this.addEventListener("pointermove", (event) => this.hand.drag(event));
    this.addEventListener("pointerup", (event) => this.hand.lift(event));
    this.addEventListener("pointercancel", (event) => this.hand.lift(event));
  }

  get view(): View {
    return this.camera.view;
  }

  /** Looks where another picture of the same network looks. */
  follow(other: RoadsPicture): void {
    this.camera.turnTo(other.camera.aim);
    this.screen.glide();
  }

  /** A PNG of what it shows, with the route's figures and the data's credit. */
  picture({ day = false } = {}): Promise<Blob> {
    const frame = this.shown();
    if (!frame) return Promise.reject(new Error("there is no network to draw"));
    return pngOf(day ? { ...frame, palette: DAY } : frame);
  }

  private shown(): Frame | undefined {
    if (!this.roads) return undefined;
    const [atlas, { width, height, em }] = [atlasOf(this.roads), this.measure];
    this.camera.fit(atlas, this.frame ?? atlas.frame, Math.round(width * em), Math.max(1, Math.round(height * em)));
    const palette = this.day || this.closest("hp-presenter") ? DAY : NIGHT;
    const isDraft = this.motion.isOn && atlas.summary.streets > MOST_STREETS_GLOWING_LIVE;
    return {
      atlas,
      view: this.camera.view,
      palette,
      scene: this.scene,
      em,
      density: Math.min(devicePixelRatio, 2),
      isDraft,
    };
  }

  protected override render(): unknown {
    const frame = this.shown();
    if (!frame) return nothing;
    const { atlas, view, scene, em } = frame;
    const [result, work] = badgeOf(scene, atlas.summary);
    const bar = scaleBar(view.scale, 5 * em);
    this.screen.surface.setAttribute("aria-label", [this.label, result, this.help].filter(Boolean).join(". "));
    this.classList.toggle("day", frame.palette === DAY);
    this.classList.toggle("zoomed", this.isZoomed);
    const marker = (marker: RoadMarker): TemplateResult =>
      this.marker(marker, toScreen(view, atlas.junction(marker.junction)));
    return html`
      ${this.screen.surface}
      <p class="road-keys" aria-hidden="true">${this.help}</p>
      ${repeat(scene.markers ?? [], ({ id }) => id, marker)}
      ${result || work ? html`<p class="road-badge"><b>${result}</b> <span>${work}</span></p>` : nothing}
      <div class="road-zoom">
        <button type="button" aria-label="Приблизить" @click=${() => this.camera.zoomBy(2)}>+</button>
        <button type="button" aria-label="Отдалить" @click=${() => this.camera.zoomBy(0.5)}>−</button>
        <button type="button" aria-label="Показать всю карту" ?hidden=${!this.camera.aim} @click=${() => this.showAll()}>
          <svg viewBox="0 0 16 16" aria-hidden="true"><path d="M2 6V2h4M10 2h4v4M14 10v4h-4M6 14H2v-4" /></svg>
        </button>
      </div>
      ${atlas.summary.origin.isToScale ? html`<span class="road-scale" style=${styleMap({ width: `${bar.pixels}px` })}>${bar.text}</span>` : nothing}
      ${atlas.summary.origin.isOsm ? html`<a class="road-credit" href="https://www.openstreetmap.org/copyright" target="_blank" rel="noreferrer">${CREDIT}</a>` : nothing}
    `;
  }

  /** One that is out of view waits on the nearest edge. */
  private marker(marker: RoadMarker, place: Point): TemplateResult {
    const { name, sign, colour } = MARKERS[marker.kind];
    const { width, height } = this.view;
    const isAway = !isInView(place, this.view);
    const inset = (at: number, size: number): number => Math.min(Math.max(at, this.measure.em), size - this.measure.em);
    const [x, y] = isAway ? [inset(place[0], width), inset(place[1], height)] : place;
    const style = styleMap({ translate: `${x}px ${y}px`, "--colour": colour, "--lean": `${(-100 * x) / width}%` });
    const [look, face] = [
      `road-marker ${marker.kind} ${isAway ? "away" : ""}`,
      html`<span>${marker.text ?? sign}</span>`,
    ];
    if (!marker.movable) {
      return html`<span class=${look} style=${style} ?hidden=${isAway && marker.kind === "note"}>${face}</span>`;
    }
    const press = (event: KeyboardEvent): void => {
      const arrow = ARROWS[event.key];
      if (!arrow) return;
      consume(event);
      this.reveal(this.hand.nudge(marker, arrow, event.shiftKey));
    };
    return html`<button type="button" class=${look} style=${style} data-marker=${marker.id}
      aria-label="${name}: перетащи или двигай стрелками" @keydown=${press}
      @pointerdown=${(event: PointerEvent) => this.hand.press(event, marker, [x, y])}>${face}</button>`;
  }

  private get help(): string {
    const tool = { paint: "Enter — красить под крестиком; ", pick: "Enter — выбрать под крестиком; ", "": "" }[
      this.tool ?? ""
    ];
    return `Стрелки — сдвинуть карту; ${tool}+ и − — масштаб; 0 — вся карта`;
  }

  private get isZoomed(): boolean {
    return (this.camera.aim?.zoom ?? 1) > 1;
  }

  /** In an article the wheel and a single finger scroll the page, until the reader zooms in. */
  private steers(event: MouseEvent | TouchEvent): boolean {
    if (event.type === "wheel") return this.fills || event.ctrlKey;
    if ("touches" in event) return event.touches.length > 1 || (this.tool !== "paint" && (this.fills || this.isZoomed));
    if (event.type === "dblclick") return !this.tool;
    return event.button === 1 || (event.button === 0 && (this.tool !== "paint" || event.shiftKey));
  }

  private onSteer(): void {
    this.screen.glide();
    this.emit("hp-road-view", null);
  }

  private showAll(): void {
    this.camera.turnTo(undefined);
    this.screen.surface.focus({ preventScroll: true });
    this.onSteer();
  }

  /** Pans to a junction that is out of view. */
  private reveal(junction: number): void {
    if (!this.roads) return;
    const { view } = this;
    const [x, y] = toScreen(view, atlasOf(this.roads).junction(junction));
    if (!isInView([x, y], view)) this.camera.panBy([x - view.width / 2, y - view.height / 2]);
  }

  private pick(pixel: Point): void {
    if (this.tool === "pick") this.emit("hp-road-pick", { junction: this.hand.junctionAt(pixel) });
  }

  private press(event: KeyboardEvent): void {
    const { key, ctrlKey, metaKey, altKey } = event;
    const [arrow, factor] = [ARROWS[key], ZOOMS[key]];
    const middle: Point = [this.view.width / 2, this.view.height / 2];
    const stride = this.tool && !event.shiftKey ? KEY_PAN.aiming : KEY_PAN.looking;
    // On the wall the arrows are the clicker's, even after the teacher has touched the map.
    const isClickers = arrow && this.closest("hp-presenter") && !this.isZoomed;
    if (ctrlKey || metaKey || altKey || isClickers) return;
    if (arrow) this.camera.panBy([arrow[0] * stride, arrow[1] * stride]);
    else if (factor) this.camera.zoomBy(factor);
    else if (key === "0") this.showAll();
    else if (key === "Enter" && this.tool === "paint") this.hand.dab(middle);
    else if (key === "Enter") this.pick(middle);
    else return;
    consume(event);
  }
}

function consume(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

function isInView([x, y]: Point, { width, height }: View): boolean {
  return x >= 0 && y >= 0 && x <= width && y <= height;
}
