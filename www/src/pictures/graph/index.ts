import type { Edge } from "astar-wasm";
import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { HpElement } from "../../base/element";
import { number } from "../../base/russian";
import { clamp } from "../grid/viewport";
import { VertexDrag } from "./drag";
import type { GraphField } from "./field";
import "./field";
import { type Drawing, draw } from "./drawing";
import { type Fit, fitInto, READABLE } from "./fit";
import type { Point } from "./geometry";
import type { Box } from "./labels";
import { downhill, type Line, lineLook } from "./lines";
import { at, boxBeside, lineName, rowWidth, stroke } from "./parts";
import { planOf } from "./plan";
import { RoomMeasure } from "./room";
import { edgesAlong, type GraphScene } from "./scene";

export { type EdgeLook, edgesAlong, type GraphScene, type VertexLook } from "./scene";

declare global {
  interface HTMLElementEventMap {
    "vertex-pick": CustomEvent<number>;
    /** A drag's last move is followed by `edit-end`. */
    "vertex-move": CustomEvent<{ index: number; position: Point }>;
    /** Of a two-way edge, the direction in which h falls. */
    "edge-pick": CustomEvent<number>;
  }
}

/** A larger graph appears in parts, one a frame, so that the page keeps answering. */
const VERTICES_A_FRAME = 60;

const LARGEST_ZOOM = 25;
/** A graph that had to be made too small to read is offered at this scale. */
const ENLARGED = 0.85;

/**
 * A graph: SVG edges under HTML vertices and labels. CSS gives it `--graph-height`. Where its labels would collide it
 * grows, up to `--graph-tallest` ems, then takes smaller type, and at last lists its edges in a table.
 */
@customElement("hp-graph")
export class GraphView extends HpElement {
  @property({ attribute: false }) scene?: GraphScene;
  @property() label = "Граф";
  /** Which of `vertices` and `edges` are buttons. */
  @property() pickable = "";
  /** Which of `h` and `weight` are fields. */
  @property() editable = "";
  /** Why the number being typed is not taken. */
  @state() private complaint = "";

  @state() private mostVertices = VERTICES_A_FRAME;

  /** 1 shows the whole graph; a larger one scrolls. */
  @state() zoom = 1;

  private readonly measure = new RoomMeasure(this);
  private fitted: Fit | undefined;
  private readonly drag = new VertexDrag(
    (index, position) => this.emit("vertex-move", { index, position }),
    () => {
      this.emit("edit-end", undefined);
      this.requestUpdate();
    },
  );

  zoomBy(factor: number): void {
    this.zoom = clamp(this.zoom * factor, 1, LARGEST_ZOOM);
    this.emit("view-change", undefined);
  }

  protected override render(): unknown {
    const { scene, editable, pickable, zoom } = this;
    if (!scene) return nothing;
    const { room } = this.measure;
    const plan = this.memo("plan", [scene, editable, pickable], () => planOf(scene, editable, pickable));
    const planText = this.memo("plan as text", [plan], () => JSON.stringify(plan));
    // A drag does not change the size, or the picture would move under the finger.
    if (!this.fitted || !this.drag.isUnderWay)
      this.fitted = this.memo("fit", [planText, room], () => fitInto(plan, room));
    const { size, scale, hasTableBeside } = this.fitted;
    const drawing = this.memo("drawing", [planText, ...size], () => draw(plan, size));
    const vertex = (_: Box, index: number): unknown =>
      guard([scene, drawing, pickable, editable], () => this.vertex(scene, index, drawing));
    const em = (): number => (this.querySelector(".drawing")?.getBoundingClientRect().width ?? 0) / size[0];
    this.drag.placement = scene.bounds && { frame: drawing.frame, bounds: scene.bounds, em };
    const onPath = edgesAlong(scene.graph.edges, scene.path ?? []);
    const lookOf = (edge: number): string => `${onPath.has(edge) ? "path" : ""} ${scene.edge?.(edge).look ?? ""}`;
    const looks = plan.lines.map((line) => lineLook(line, lookOf));
    const weight = (line: Line, index: number): unknown => this.weight(scene, line, looks[index]?.look ?? "");
    const label = (line: Line, index: number): unknown => {
      const spot = drawing.labels[index];
      return spot && html`<div class="place" style=${at(spot.centre, size)}>${weight(line, index)}</div>`;
    };
    const row = (line: Line, index: number): TemplateResult =>
      html`<tr><th scope="row">${lineName(scene, line)}</th><td>${plan.lines[index]?.label && weight(line, index)}</td></tr>`;
    const [height, isTiny] = [size[1] * scale, scale < READABLE];
    const isGrown = height > room.height + 0.01 || drawing.doubts > 0 || isTiny;
    this.toggleAttribute("grown", isGrown);
    const width = hasTableBeside ? (100 * size[0] * scale) / room.width : 100;
    const [outer, inner] = [100 * zoom, 100 / (scale * zoom)];
    return html`
      <div class="graph-window ${zoom > 1 ? "zoomed" : ""}" style=${isGrown ? `width: ${width}%; height: ${height}em` : nothing}
        tabindex=${zoom > 1 ? 0 : nothing}>
        <div style="width: ${outer}%; height: ${outer}%">
          <div class="drawing" role="group" aria-label=${this.label} @complaint-change=${this.gatherComplaints}
            style="width: ${inner}%; height: ${inner}%; transform: scale(${scale * zoom})">
            <svg viewBox="0 0 ${size[0]} ${size[1]}" preserveAspectRatio="none" aria-hidden="true">
              ${looks.map((look, index) => stroke(drawing, index, look))}
            </svg>
            ${drawing.vertices.slice(0, this.mostVertices).map(vertex)}${plan.lines.map(label)}
          </div>
        </div>
      </div>
      ${
        drawing.doubts > 0
          ? html`<table class="edge-table ${hasTableBeside ? "beside" : ""}" tabindex="0" @complaint-change=${this.gatherComplaints}>
              <caption>Рёбра и их веса</caption><tbody style="--row: ${rowWidth(scene, plan.lines)}em">${plan.lines.map(row)}</tbody></table>`
          : nothing
      }
      ${
        isTiny
          ? html`<button type="button" class="graph-enlarge" @click=${() => this.zoomBy(zoom > 1 ? 0 : ENLARGED / scale)}>
              ${zoom > 1 ? "Весь граф" : "Крупнее"}</button>`
          : nothing
      }
      <p class="complaint" role="status">${this.complaint}</p>
    `;
  }

  protected override updated(changes: PropertyValues): void {
    if (changes.get("zoom") !== undefined) this.keepMiddle(this.zoom / changes.get("zoom"));
    if (this.editable) this.dismissOutdatedRefusals();
    const count = this.scene?.graph.vertices.length ?? 0;
    const next = this.mostVertices + VERTICES_A_FRAME;
    if (count > this.mostVertices) requestAnimationFrame(() => (this.mostVertices = next));
  }

  private keepMiddle(growth: number): void {
    const box = this.firstElementChild as HTMLElement;
    const [x, y] = [box.clientWidth / 2, box.clientHeight / 2];
    box.scrollTo((box.scrollLeft + x) * growth - x, (box.scrollTop + y) * growth - y);
  }

  private vertex(scene: GraphScene, index: number, drawing: Drawing): TemplateResult {
    const { graph, showsH } = scene;
    const { look = "", note } = scene.vertex?.(index) ?? {};
    const { name = "", h = 0, position = [0, 0] } = graph.vertices[index] ?? {};
    const drag = (event: Event): void => this.drag.handle(event, index, position);
    const point = (drawing.vertices[index] as Box).centre;
    const role = index === graph.goal ? "goal" : index === graph.start ? "start" : "";
    const body = this.pickable.includes("vertices")
      ? html`<button type="button" class="vertex ${look} ${role}" aria-label="Вершина ${name}"
          aria-pressed=${look.includes("picked")} @click=${() => this.drag.hasMoved || this.emit("vertex-pick", index)}
          @pointerdown=${drag} @pointermove=${drag} @lostpointercapture=${drag} @keydown=${drag}>${name}</button>`
      : html`<span class="vertex ${look} ${role}">${name}</span>`;
    const spot = drawing.notes[index];
    const estimate = this.editable.split(" ").includes("h") ? this.field(`h(${name})`, "h", index, h) : number(h);
    const notes =
      spot &&
      html`<div class="notes" data-across=${spot.side[0]} data-down=${spot.side[1]} style=${boxBeside(point, spot)}>
        ${showsH ? html`<span class="h">h = ${estimate}</span>` : nothing}<span>${note}</span>
      </div>`;
    return html`<div class="place" style=${at(point, drawing.size)}>${body}${notes}</div>`;
  }

  private weight(scene: GraphScene, line: Line, look: string): TemplateResult {
    const { weight } = scene.graph.edges[line.edge] as Edge;
    const [name, text] = [lineName(scene, line), scene.edge?.(line.edge).label ?? number(weight)];
    if (this.pickable.includes("edges")) {
      return html`<button type="button" class="weight ${look}" aria-label="Ребро ${name}, вес ${text}"
        aria-pressed=${look.includes("picked")} @click=${() => this.emit("edge-pick", downhill(scene.graph, line))}>${text}</button>`;
    }
    return this.editable.includes("weight")
      ? this.field(`Вес ребра ${name}`, "weight", line.edge, weight)
      : html`<span class="weight ${look}" role="img" aria-label="${name}: ${text}">${text}</span>`;
  }

  private field(label: string, field: "h" | "weight", index: number, value: number): TemplateResult {
    return html`<hp-graph-field .label=${label} .field=${field} .index=${index} .value=${value}></hp-graph-field>`;
  }

  /** A graph that has changed from outside, as by a reset, keeps no refused text. */
  private dismissOutdatedRefusals(): void {
    const fields = [...this.querySelectorAll<GraphField>("hp-graph-field")];
    this.memo("numbers", [fields.map(({ value }) => value).join()], () => {
      if (!fields.some((field) => field.contains(document.activeElement))) for (const field of fields) field.dismiss();
    });
  }

  private gatherComplaints(): void {
    const fields = [...this.querySelectorAll<GraphField>("hp-graph-field")];
    this.complaint = fields.find(({ complaint }) => complaint)?.complaint ?? "";
  }
}
