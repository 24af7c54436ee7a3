import type { Edge, GraphData } from "astar-wasm";
import { html, nothing, svg, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { HpElement } from "../common/element";
import { Measure } from "../common/measure";
import { number } from "../common/russian";
import { VertexDrag } from "./graph-drag";
import type { GraphField } from "./graph-field";
import "./graph-field";
import { bendsOf, type EdgeShape, edgeShape, Frame, type Point, positionsOf, RADIUS } from "./graph-geometry";

/** Everything that a graph shows. Pass a new object to have it drawn again. */
export interface GraphScene {
  graph: GraphData;
  vertex?: (index: number) => VertexLook;
  edge?: (index: number) => EdgeLook;
  /** Vertices, in order; the cheapest edge between each two is drawn as the path. */
  path?: ArrayLike<number>;
  /** Whether each vertex has its h beside it. */
  showsH?: boolean;
  /** The corners of the picture, in the vertices' coordinates. With them, pickable vertices can be moved. */
  bounds?: readonly [Point, Point];
}

export interface VertexLook {
  /** Classes among `open`, `closed`, `reopened`, `focus`, `picked`, `good` and `bad`. */
  look?: string;
  /** A line beside the vertex, after its h. */
  note?: unknown;
}

export interface EdgeLook {
  /** Classes among `path`, `best`, `focus`, `picked`, `good`, `bad` and `faint`. */
  look?: string;
  /** In place of the weight; empty for none. */
  label?: string;
  /** How far it bows to the left, in ems. */
  bend?: number;
  /** Where the label stands, from 0 to 1. */
  labelAt?: number;
}

declare global {
  interface HTMLElementEventMap {
    "vertex-pick": CustomEvent<number>;
    /** A drag's last move is followed by `edit-end`. */
    "vertex-move": CustomEvent<{ index: number; position: Point }>;
    "edge-pick": CustomEvent<number>;
  }
}

/** Half the width of a letter in a name, in ems. */
const HALF_LETTER = 0.31;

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

  private readonly measure = new Measure(this);
  private readonly drag = new VertexDrag(
    (index, position) => this.emit("vertex-move", { index, position }),
    () => this.emit("edit-end", undefined),
  );

  protected override render(): unknown {
    const { scene } = this;
    if (!scene) return nothing;
    const { edges, vertices } = scene.graph;
    const size: Point = [this.measure.width, this.measure.height];
    const looks = vertices.map((_, index) => scene.vertex?.(index) ?? {});
    const lines = Number(scene.showsH ?? false) + Number(looks.some((look) => look.note !== undefined));
    const positions = positionsOf(scene.graph);
    const frame = new Frame(scene.bounds ?? positions, size, [lines > 0 ? 2.5 : 1.5, 1.4 + 1.45 * lines]);
    this.drag.placement = scene.bounds && { frame, bounds: scene.bounds, em: this.measure.em };
    const points = positions.map((position) => frame.toBox(position));
    const onPath = edgesAlong(edges, scene.path ?? []);
    const bends = bendsOf(edges);
    const drawn = edges.map((edge, index) => {
      const { look = "", bend = bends[index] ?? 0, labelAt, label } = scene.edge?.(index) ?? {};
      const bulge = Math.max(0, (vertices[edge.to]?.name.length ?? 0) * HALF_LETTER + 0.3 - RADIUS);
      const shape = edgeShape(points[edge.from] ?? size, points[edge.to] ?? size, bend, RADIUS, labelAt, bulge);
      return { edge, index, shape, label, look: onPath.has(index) ? `path ${look}` : look };
    });
    return html`
      <div class="drawing" role="group" aria-label=${this.label} @complaint-change=${this.gatherComplaints}>
        <svg viewBox="0 0 ${size[0]} ${size[1]}" preserveAspectRatio="none" aria-hidden="true">
          ${drawn.map(({ shape, look }) => svg`<g class="edge ${look}"><path class="line" d=${shape.line} /><path d=${shape.head} /></g>`)}
        </svg>
        ${looks.map((look, index) => this.vertex(scene, index, look, points))}
        ${drawn.map((item) => this.edgeLabel(scene.graph, item))}
      </div>
      <p class="complaint" role="status">${this.complaint}</p>
    `;
  }

  private vertex(
    { graph, showsH }: GraphScene,
    index: number,
    { look = "", note }: VertexLook,
    points: Point[],
  ): unknown {
    const { name = "", h = 0, position = [0, 0] } = graph.vertices[index] ?? {};
    const drag = (event: Event): void => this.drag.handle(event, index, position);
    const point = points[index] ?? [0, 0];
    const role = index === graph.goal ? "goal" : index === graph.start ? "start" : "";
    const body = this.pickable.includes("vertices")
      ? html`<button type="button" class="vertex ${look} ${role}" aria-label="Вершина ${name}"
          aria-pressed=${look.includes("picked")} @click=${() => this.drag.hasMoved || this.emit("vertex-pick", index)}
          @pointerdown=${drag} @pointermove=${drag} @lostpointercapture=${drag} @keydown=${drag}>${name}</button>`
      : html`<span class="vertex ${look} ${role}">${name}</span>`;
    const estimate = this.editable.split(" ").includes("h") ? this.field(`h(${name})`, "h", index, h) : number(h);
    return html`<div class="place" style=${this.at(point)}>
      ${body}
      <div class="notes ${hasRoomAbove(graph.edges, points, index) ? "above" : "below"}">
        ${showsH ? html`<span class="h">h = ${estimate}</span>` : nothing}<span>${note}</span>
      </div>
    </div>`;
  }

  private edgeLabel(
    { vertices }: GraphData,
    { edge, index, shape, look, label }: { edge: Edge; index: number; shape: EdgeShape; look: string; label?: string },
  ): unknown {
    if (label === "") return nothing;
    const name = `${vertices[edge.from]?.name} → ${vertices[edge.to]?.name}`;
    const text = label ?? number(edge.weight);
    const content = this.pickable.includes("edges")
      ? html`<button type="button" class="weight ${look}" aria-label="Ребро ${name}, вес ${text}"
          aria-pressed=${look.includes("picked")} @click=${() => this.emit("edge-pick", index)}>${text}</button>`
      : this.editable.includes("weight")
        ? this.field(`Вес ребра ${name}`, "weight", index, edge.weight)
        : html`<span class="weight ${look}" role="img" aria-label="${name}: ${text}">${text}</span>`;
    return html`<div class="place" style=${this.at(shape.label)}>${content}</div>`;
  }

  private field(label: string, field: "h" | "weight", index: number, value: number): TemplateResult {
    return html`<hp-graph-field .label=${label} .field=${field} .index=${index} .value=${value}></hp-graph-field>`;
  }

  private gatherComplaints(): void {
    const fields = [...this.querySelectorAll<GraphField>("hp-graph-field")];
    this.complaint = fields.find(({ complaint }) => complaint)?.complaint ?? "";
  }

  private at([x, y]: Point): string {
    return `left: ${(x / this.measure.width) * 100}%; top: ${(y / this.measure.height) * 100}%`;
  }
}

/** The cheapest edge for each step of a path. */
export function edgesAlong(edges: readonly Edge[], path: ArrayLike<number>): Set<number> {
  const next = new Map(Array.from(path, (node, step) => [node, path[step + 1]]));
  const cheapest = new Map<number, number>();
  edges.forEach(({ from, to, weight }, index) => {
    const known = edges[cheapest.get(from) ?? -1];
    if (next.get(from) === to && (!known || weight < known.weight)) cheapest.set(from, index);
  });
  return new Set(cheapest.values());
}

/** Whether the vertex's edges leave more room for its notes above it than below. */
function hasRoomAbove(edges: readonly Edge[], points: readonly Point[], vertex: number): boolean {
  const [x, y] = points[vertex] ?? [0, 0];
  const slopes = edges.flatMap(({ from, to }) => {
    const other = from === vertex ? points[to] : to === vertex ? points[from] : undefined;
    return other ? [(other[1] - y) / (Math.hypot(other[0] - x, other[1] - y) || 1)] : [];
  });
  return Math.max(0, ...slopes) > -Math.min(0, ...slopes);
}
