import { type Edge, type GraphData, GraphHandle, readingNotes, readNumber, type Vertex, writeGraph } from "astar-wasm";
import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { number, quoted } from "../common/russian";
import type { GraphScene } from "../elements/graph";
import type { Point } from "../elements/graph-geometry";
import { InputError } from "../engine/problems";
import type { Bench } from "./bench";
import { field } from "./field";
import { tellNote } from "./notes";
import { button } from "./part";
import type { Work } from "./work";

/** Above these counts the weights, and then the edges off the path, are left out of the picture. */
const MOST_WEIGHTS = 300;
export const MOST_DRAWN_EDGES = 2000;

type Selection = { kind: "vertex" | "edge" | "link"; index: number };

/** The start and the goal for a graph's text: its own, or those of the same names as before, or s and t, or its ends. */
export function endsOf({ vertices, start, goal }: GraphData, before?: GraphData): Pick<Work, "start" | "goal"> {
  const find = (...names: (string | undefined)[]): number | undefined =>
    names.map((name) => vertices.findIndex((vertex) => vertex.name === name)).find((index) => index >= 0);
  const old = (end: "start" | "goal"): string | undefined => before?.vertices[before[end] ?? -1]?.name;
  return {
    start: start ?? find(old("start"), "s", "S") ?? 0,
    goal: goal ?? find(old("goal"), "t", "T") ?? vertices.length - 1,
  };
}

/** Edits a graph in its picture or its text. The text is the truth: an edit in the picture writes it anew. */
export class GraphEditor {
  private selection: Selection | undefined;
  /** The picture's corners, which hold still while it is edited by hand, and the text that they were taken for. */
  private frame: { text: string; bounds: [Point, Point] } | undefined;

  constructor(
    private readonly bench: Bench,
    private readonly redraw: () => void,
  ) {}

  private get graph(): GraphData {
    return this.bench.graph as GraphData;
  }

  private get bounds(): [Point, Point] {
    const { text } = this.bench.work;
    if (this.frame?.text !== text) {
      this.frame = { text, bounds: boundsOf(this.graph.vertices) };
      this.selection = undefined;
    }
    return this.frame.bounds;
  }

  /** The scene with the selection marked, thinned out if the graph is too dense to draw. */
  decorate(scene: GraphScene): GraphScene {
    const { bounds, selection } = this;
    const { edges } = scene.graph;
    const onPath = new Set(Array.from(scene.path ?? []));
    const drawn = [...edges.entries()].filter(
      ([, { from, to }]) => edges.length <= MOST_DRAWN_EDGES || (onPath.has(from) && onPath.has(to)),
    );
    const mark = (look = "", isPicked: boolean): string => (isPicked ? `${look} picked` : look);
    return {
      ...scene,
      bounds,
      graph: { ...scene.graph, edges: drawn.map(([, edge]) => edge) },
      vertex: (index) => {
        const look = scene.vertex?.(index);
        return { ...look, look: mark(look?.look, selection?.kind !== "edge" && selection?.index === index) };
      },
      edge: (at) => {
        const index = drawn[at]?.[0] ?? at;
        const look = mark(scene.edge?.(index).look, selection?.kind === "edge" && selection.index === index);
        return { look, label: edges.length > MOST_WEIGHTS ? "" : undefined };
      },
    };
  }

  pickVertex(index: number): void {
    const { selection, graph } = this;
    if (selection?.kind !== "link") {
      this.select({ kind: "vertex", index });
    } else if (
      this.bench.attempt(() => this.write({ edges: [...graph.edges, { from: selection.index, to: index, weight: 1 }] }))
    ) {
      this.select({ kind: "edge", index: graph.edges.length });
    }
  }

  select(selection: Selection | undefined): void {
    this.selection = selection;
    this.bench.history.endRun();
    this.redraw();
  }

  moveVertex(index: number, position: Point): void {
    this.bench.attempt(() => this.editVertex(index, { position }));
  }

  addVertex(position: Point = freeSpot(this.graph.vertices, this.bounds)): void {
    const { vertices } = this.graph;
    const names = [..."abcdekmnpquvwxyz", ...vertices.map((_, index) => `v${index + 1}`)];
    const name = names.find((name) => vertices.every((vertex) => vertex.name !== name)) ?? "v";
    if (this.bench.attempt(() => this.write({ vertices: [...vertices, { name, h: 0, position }] }))) {
      this.select({ kind: "vertex", index: vertices.length });
    }
  }

  /** The controls of whatever is selected. `jump` goes to the step that expanded a vertex. */
  inspector(jump: (vertex: number) => void): unknown {
    const { bounds: _, selection, graph } = this;
    const vertex = graph.vertices[selection?.kind === "edge" ? -1 : (selection?.index ?? -1)];
    const edge = graph.edges[selection?.kind === "edge" ? selection.index : -1];
    if (!selection || !(vertex || edge)) {
      return html`<span class="muted">Нажми на вершину или на вес ребра, чтобы изменить их. Вершины можно перетаскивать.</span>`;
    }
    const { kind, index } = selection;
    if (kind === "link") {
      return html`<span role="status">Нажми на вершину, в которую ведёт ребро из ${quoted(vertex?.name ?? "")}.</span>
        ${button("Отмена", () => this.select(undefined))}`;
    }
    return keyed(
      `${kind} ${index}`,
      edge ? this.edgeControls(edge, index) : this.vertexControls(vertex as Vertex, index, jump),
    );
  }

  textField(): TemplateResult {
    const { bench } = this;
    const take = (text: string): void => {
      const world = GraphHandle.open(text);
      bench.edit({ text, ...endsOf(world.data(), bench.graph) }, "text", world);
    };
    const { text } = bench.work;
    if (this.noted?.text !== text) this.noted = { text, notes: readingNotes(text, true).map(tellNote) };
    return html`<hp-lab-field label="Граф текстом" multiline .value=${text} .take=${take}></hp-lab-field>
      ${this.noted.notes.map((note) => html`<p class="lab-warning small">${note}</p>`)}`;
  }

  private noted: { text: string; notes: string[] } | undefined;

  private vertexControls({ name, h }: Vertex, index: number, jump: (vertex: number) => void): TemplateResult {
    const { vertices } = this.graph;
    const rename = (text: string): void => {
      if (text.trim() === "") throw new InputError("Впиши имя.");
      if (vertices.some((other, at) => at !== index && other.name === text.trim()))
        throw new InputError("Это имя занято.");
      this.editVertex(index, { name: text.trim() });
    };
    return html`
      ${field("Имя", name, rename)}${field("h", number(h), (text) => this.editVertex(index, { h: readNumber(text) }))}
      ${button("Ребро отсюда", () => this.select({ kind: "link", index }))}
      ${button("Старт", () => this.write({ start: index }))}${button("Цель", () => this.write({ goal: index }))}
      ${button("К раскрытию", () => jump(index))}${vertices.length > 1 ? button("Удалить", () => this.removeVertex(index)) : nothing}
    `;
  }

  private edgeControls({ from, to, weight }: Edge, index: number): TemplateResult {
    const { vertices, edges } = this.graph;
    const setWeight = (text: string): void => {
      const weight = readNumber(text);
      if (weight < 0)
        throw new InputError("Вес не может быть отрицательным: с такими рёбрами A* ничего не гарантирует.");
      this.write({ edges: edges.map((edge, at) => (at === index ? { from, to, weight } : edge)) }, "weight");
    };
    const addBack = (): void => this.write({ edges: [...edges, { from: to, to: from, weight }] });
    const remove = (): void => {
      this.write({ edges: edges.filter((_, at) => at !== index) });
      this.select(undefined);
    };
    return html`${field(`Вес ${vertices[from]?.name} → ${vertices[to]?.name}`, number(weight), setWeight)}
      ${button("Добавить обратное", () => this.bench.attempt(addBack))}${button("Удалить", remove)}`;
  }

  private editVertex(index: number, changes: Partial<Vertex>): void {
    const vertices = this.graph.vertices.map((vertex, at) => (at === index ? { ...vertex, ...changes } : vertex));
    this.write({ vertices }, `${Object.keys(changes)} ${index}`);
  }

  private removeVertex(index: number): void {
    const { vertices, edges, start = 0, goal = 0 } = this.graph;
    const shift = (node: number): number => (node > index ? node - 1 : node);
    this.write({
      vertices: vertices.filter((_, at) => at !== index),
      edges: edges
        .filter(({ from, to }) => from !== index && to !== index)
        .map(({ from, to, weight }) => ({ from: shift(from), to: shift(to), weight })),
      start: start === index ? 0 : shift(start),
      goal: goal === index ? vertices.length - 2 : shift(goal),
    });
    this.select(undefined);
  }

  private write(changes: Partial<GraphData>, run?: string): void {
    const { bounds } = this;
    const graph = { ...this.graph, ...changes };
    const text = writeGraph(graph);
    this.bench.edit({ text, start: graph.start ?? 0, goal: graph.goal ?? 0 }, run);
    this.frame = { text, bounds };
  }
}

/** A box round the vertices, with room across it even when they stand in a line. */
function boundsOf(vertices: readonly Vertex[]): [Point, Point] {
  const extent = (axis: 0 | 1): [middle: number, span: number] => {
    const values = vertices.map(({ position }) => position?.[axis] ?? 0);
    const [low, high] = [Math.min(...values), Math.max(...values)];
    return [(low + high) / 2, high - low];
  };
  const [[x, spanX], [y, spanY]] = [extent(0), extent(1)];
  const width = Math.max(spanX, spanY) || 200;
  const height = Math.max(spanY, width * 0.35);
  return [
    [x - width / 2, y - height / 2],
    [x + width / 2, y + height / 2],
  ];
}

/** The point of a coarse lattice that is farthest from every vertex. */
function freeSpot(vertices: readonly Vertex[], [low, high]: [Point, Point]): Point {
  const spots = Array.from(
    { length: 35 },
    (_, index): Point => [
      Math.round(low[0] + ((index % 7) / 6) * (high[0] - low[0])),
      Math.round(low[1] + (Math.floor(index / 7) / 4) * (high[1] - low[1])),
    ],
  );
  const room = ([x, y]: Point): number =>
    Math.min(...vertices.map(({ position = [0, 0] }) => Math.hypot(position[0] - x, position[1] - y)));
  return spots.reduce((best, spot) => (room(spot) > room(best) ? spot : best));
}
