import type { Edge, GraphData } from "astar-wasm";
import { html, nothing, svg, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { HpElement } from "../../base/element";
import { Measure } from "../../base/measure";
import { number } from "../../base/russian";
import { VertexDrag } from "./drag";
import type { GraphField } from "./field";
import "./field";
import { type Drawing, draw, planOf } from "./drawing";
import type { Point } from "./geometry";
import type { Box } from "./labels";
import { type EdgeLook, edgesAlong, type GraphScene } from "./scene";

export { type EdgeLook, edgesAlong, type GraphScene, type VertexLook } from "./scene";

declare global {
  interface HTMLElementEventMap {
    "vertex-pick": CustomEvent<number>;
    /** A drag's last move is followed by `edit-end`. */
    "vertex-move": CustomEvent<{ index: number; position: Point }>;
    "edge-pick": CustomEvent<number>;
  }
}

/** A larger graph appears in parts, one a frame, so that the page keeps answering. */
const VERTICES_A_FRAME = 60;

/** A directed graph: SVG edges under HTML vertices and labels. CSS sets its height through `--graph-height`. */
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

  private readonly measure = new Measure(this);
  private readonly drag = new VertexDrag(
    (index, position) => this.emit("vertex-move", { index, position }),
    () => this.emit("edit-end", undefined),
  );

  protected override render(): unknown {
    const { scene } = this;
    if (!scene) return nothing;
    const size: Point = [this.measure.width, this.measure.height];
    const plan = this.memo("plan", [scene, this.editable], () => planOf(scene, this.editable));
    const planText = this.memo("plan as text", [plan], () => JSON.stringify(plan));
    const drawing = this.memo("drawing", [planText, ...size], () => draw(plan, size));
    const vertex = (_: Point, index: number): unknown =>
      guard([scene, drawing, this.pickable, this.editable], () => this.vertex(scene, index, drawing));
    const em = (): number => this.getBoundingClientRect().width / size[0];
    this.drag.placement = scene.bounds && { frame: drawing.frame, bounds: scene.bounds, em };
    const onPath = edgesAlong(scene.graph.edges, scene.path ?? []);
    const looks = scene.graph.edges.map((_, index): EdgeLook => {
      const own = scene.edge?.(index);
      return { ...own, look: `${onPath.has(index) ? "path" : ""} ${own?.look ?? ""}` };
    });
    const edges = drawing.shapes.map(({ line, head, outline }, index) => {
      const { look, isUndirected } = looks[index] ?? {};
      return isUndirected
        ? svg`<g class="edge ${look}"><path class="line" d="M${outline.join(" ")}" /></g>`
        : svg`<g class="edge ${look}"><path class="line" d=${line} /><path d=${head} /></g>`;
    });
    return html`
      <div class="drawing" role="group" aria-label=${this.label} @complaint-change=${this.gatherComplaints}>
        <svg viewBox="0 0 ${size[0]} ${size[1]}" preserveAspectRatio="none" aria-hidden="true">${edges}</svg>
        ${drawing.points.slice(0, this.mostVertices).map(vertex)}
        ${looks.map((look, index) => this.edgeLabel(scene.graph, index, look, drawing))}
      </div>
      <p class="complaint" role="status">${this.complaint}</p>
    `;
  }

  protected override updated(): void {
    if (this.editable) this.dismissOutdatedRefusals();
    const count = this.scene?.graph.vertices.length ?? 0;
    const next = this.mostVertices + VERTICES_A_FRAME;
    if (count > this.mostVertices) requestAnimationFrame(() => (this.mostVertices = next));
  }

  private vertex(scene: GraphScene, index: number, drawing: Drawing): TemplateResult {
    const { graph, showsH } = scene;
    const { look = "", note } = scene.vertex?.(index) ?? {};
    const { name = "", h = 0, position = [0, 0] } = graph.vertices[index] ?? {};
    const drag = (event: Event): void => this.drag.handle(event, index, position);
    const point = drawing.points[index] as Point;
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
    return html`<div class="place" style=${this.at(point)}>${body}${notes}</div>`;
  }

  private edgeLabel({ vertices, edges }: GraphData, index: number, edgeLook: EdgeLook, drawing: Drawing): unknown {
    const [edge, spot] = [edges[index] as Edge, drawing.labels[index]];
    if (!spot) return nothing;
    const look = edgeLook.labelLook ?? edgeLook.look ?? "";
    const name = `${vertices[edge.from]?.name} → ${vertices[edge.to]?.name}`;
    const text = edgeLook.label ?? number(edge.weight);
    const content = this.pickable.includes("edges")
      ? html`<button type="button" class="weight ${look}" aria-label="Ребро ${name}, вес ${text}"
          aria-pressed=${look.includes("picked")} @click=${() => this.emit("edge-pick", index)}>${text}</button>`
      : this.editable.includes("weight")
        ? this.field(`Вес ребра ${name}`, "weight", index, edge.weight)
        : html`<span class="weight ${look}" role="img" aria-label="${name}: ${text}">${text}</span>`;
    return html`<div class="place" style=${this.at(spot.centre)}>${content}</div>`;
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

  private at([x, y]: Point): string {
    return `left: ${(x / this.measure.width) * 100}%; top: ${(y / this.measure.height) * 100}%`;
  }
}

/** The style of a box that lies inside the place of the vertex at `point`. */
function boxBeside(point: Point, { centre, size }: Box): string {
  const corner = (axis: 0 | 1): string => `calc(50% + ${centre[axis] - point[axis] - size[axis] / 2}em)`;
  return `left: ${corner(0)}; top: ${corner(1)}; width: ${size[0]}em; height: ${size[1]}em`;
}
