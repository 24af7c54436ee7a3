import { type Edge, type GraphData, keepRemarks, straightEstimates, type Vertex, writeGraph } from "astar-wasm";
import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { quoted } from "../../../base/russian";
import { InputError } from "../../../engine/problems";
import { edgesAlong, type GraphScene } from "../../../pictures/graph";
import type { Point } from "../../../pictures/graph/geometry";
import { linesOf } from "../../../pictures/graph/lines";
import { longestSum } from "../../../pictures/graph/plan";
import { readGraphNumber } from "../../../pictures/typed-number";
import type { Layer, Work } from "../../../works/work";
import type { WorkEditor } from "../state/editor";
import type { Offer } from "../state/notice";
import { field, numberField } from "./field";
import { freeSpot, type Sheet, sheetFor, thinned } from "./graph-sheet";
import { button } from "./part";

/** The longest beginning of a vertex's note, in the layers where it is not «g =». */
const NOTE_NAMES: Partial<Record<Layer, string>> = { remainder: "остаток", overestimates: "остаток", h: "1,5·h =" };

export type End = "start" | "goal";
type Selection = { kind: "vertex" | "edge" | "link"; index: number };

/** The start and the goal for a graph's text: its own, or those that were chosen, or s and t, or its first and last. */
export function endsOf(
  { vertices, start, goal }: GraphData,
  chosen?: (end: End) => string | undefined,
): Pick<Work, End> {
  const find = (...names: (string | undefined)[]): number | undefined =>
    names.map((name) => vertices.findIndex((vertex) => vertex.name === name)).find((index) => index >= 0);
  return {
    start: start ?? find(chosen?.("start"), "s", "S") ?? 0,
    goal: goal ?? find(chosen?.("goal"), "t", "T") ?? vertices.length - 1,
  };
}

/** Edits a graph in its picture or its text. The text is the truth: an edit in the picture writes it anew. */
export class GraphEditor {
  private selection: Selection | undefined;
  /** The sheet holds still while the picture is edited by hand; this is the text that it stands for. */
  private drawn: { text: string; sheet: Sheet } | undefined;
  /** The selected edge, and its other half if it went both ways when selected: a weight being typed may pass through its neighbour's. */
  private halves: number[] = [];

  constructor(
    private readonly editor: WorkEditor,
    private readonly redraw: () => void,
  ) {}

  private get graph(): GraphData {
    return this.editor.graph as GraphData;
  }

  get selectedVertex(): number | undefined {
    return this.selection?.kind === "vertex" && this.drawn?.text === this.editor.work.text
      ? this.selection.index
      : undefined;
  }

  /** A text that came from elsewhere gets a new sheet, with nothing selected. */
  get sheet(): Sheet {
    const { text } = this.editor.work;
    if (this.drawn?.text !== text) [this.drawn, this.selection] = [{ text, sheet: sheetFor(this.graph) }, undefined];
    return this.drawn.sheet;
  }

  /** The scene on its sheet, with the selection marked. */
  decorate(scene: GraphScene): GraphScene {
    const { sheet, selection } = this;
    const pickedEdges = selection?.kind === "edge" ? this.halves : [];
    const mark = (look: string | undefined, isPicked: boolean): string => `${look ?? ""} ${isPicked ? "picked" : ""}`;
    const pasted = this.editor.pastedPath;
    const onPasted = edgesAlong(scene.graph.edges, pasted?.nodes ?? []);
    return thinned({
      ...scene,
      bounds: sheet,
      longestNote: `${NOTE_NAMES[this.editor.work.layer] ?? "g ="} ${longestSum(scene.graph.edges)}`,
      showsH: scene.graph.vertices.some(({ h }) => h !== 0),
      vertex: (index) => {
        const look = scene.vertex?.(index);
        const own = index === pasted?.fault ? "bad" : look?.look;
        return { note: "", ...look, look: mark(own, selection?.kind !== "edge" && selection?.index === index) };
      },
      edge: (index) => ({
        look: mark(onPasted.has(index) ? "good" : scene.edge?.(index).look, pickedEdges.includes(index)),
      }),
    });
  }

  pickVertex(index: number): void {
    const { selection, graph } = this;
    if (selection?.kind !== "link") {
      this.select({ kind: "vertex", index });
    } else if (this.tryToWrite({ edges: [...graph.edges, { from: selection.index, to: index, weight: 1 }] })) {
      this.select({ kind: "edge", index: graph.edges.length });
    }
  }

  select(selection: Selection | undefined): void {
    this.selection = selection;
    if (selection?.kind === "edge") {
      const line = linesOf(this.graph.edges).find(({ edge, back }) => [edge, back].includes(selection.index));
      this.halves = line?.back === undefined ? [selection.index] : [line.edge, line.back];
    }
    this.editor.history.endRun();
    this.redraw();
  }

  moveVertex(index: number, position: Point): void {
    this.editor.isMidGesture = true;
    this.editor.attempt(() => this.editVertex(index, { position }));
  }

  addVertex(): void {
    const position = freeSpot(this.graph, this.sheet);
    const { vertices } = this.graph;
    const names = [..."abcdekmnpquvwxyz", ...vertices.map((_, index) => `v${index + 1}`)];
    const name = names.find((name) => vertices.every((vertex) => vertex.name !== name)) ?? "v";
    if (this.tryToWrite({ vertices: [...vertices, { name, h: 0, position }] })) {
      this.select({ kind: "vertex", index: vertices.length });
    }
  }

  followPositions(isOn: boolean): void {
    this.editor.attempt(() =>
      isOn ? this.write({}, undefined, true) : this.editor.edit({ followsPositions: undefined }),
    );
  }

  /** The controls of whatever is selected. `jump` goes to the step that expanded a vertex. */
  inspector(jump: (vertex: number) => void): unknown {
    const { selection, graph } = this;
    const vertex = graph.vertices[selection?.kind === "edge" ? -1 : (selection?.index ?? -1)];
    const edge = graph.edges[selection?.kind === "edge" ? selection.index : -1];
    if (!selection || !(vertex || edge)) {
      const [start, goal] = [graph.start, graph.goal].map((end = 0) => quoted(graph.vertices[end]?.name ?? ""));
      return html`<span class="muted">Старт — ${start}, цель — ${goal}.
        Нажми на вершину или на вес ребра, чтобы изменить их. Вершины можно перетаскивать.</span>`;
    }
    const { kind, index } = selection;
    if (kind === "link") {
      return html`<span role="status">Нажми на вершину, в которую ведёт ребро из ${quoted(vertex?.name ?? "")}.</span>
        ${button("Отмена", () => this.select(undefined))}`;
    }
    return keyed(
      `${kind} ${index}`,
      edge ? this.edgeControls(edge) : this.vertexControls(vertex as Vertex, index, jump),
    );
  }

  private vertexControls({ name, h }: Vertex, index: number, jump: (vertex: number) => void): TemplateResult {
    const { vertices } = this.graph;
    const rename = (text: string): void => {
      if (text.trim() === "") throw new InputError("Впиши имя.");
      if (vertices.some((other, at) => at !== index && other.name === text.trim()))
        throw new InputError("Это имя занято.");
      this.editVertex(index, { name: text.trim() });
    };
    return html`
      ${field("Имя", name, rename)}${numberField("h", h, (text) => this.editVertex(index, { h: readGraphNumber(text, "h") }))}
      ${button("Ребро отсюда", () => this.select({ kind: "link", index }))}
      ${button("Старт", () => this.tryToWrite({ start: index }))}${button("Цель", () => this.moveGoal(index))}
      ${button("К её раскрытию", () => jump(index))}${vertices.length > 1 ? button("Удалить", () => this.removeVertex(index)) : nothing}
    `;
  }

  private edgeControls({ from, to, weight }: Edge): TemplateResult {
    const { vertices, edges } = this.graph;
    const { halves } = this;
    const isTwoWay = halves.length > 1;
    const setWeight = (text: string): void => {
      const weight = readGraphNumber(text, "weight");
      this.write({ edges: edges.map((edge, at) => (halves.includes(at) ? { ...edge, weight } : edge)) }, "weight");
    };
    const replaceWith = (...parts: Edge[]): void => {
      const first = Math.min(...halves);
      const changed = [
        ...edges.slice(0, first),
        ...parts,
        ...edges.filter((_, at) => at > first && !halves.includes(at)),
      ];
      if (this.tryToWrite({ edges: changed })) this.select(parts[0] && { kind: "edge", index: first });
    };
    const [there, back] = [
      { from, to, weight },
      { from: to, to: from, weight },
    ];
    const turn = html`${button("Развернуть", () => replaceWith(back))}${button("В обе стороны", () => replaceWith(there, back))}`;
    return html`${numberField(`Вес ${vertices[from]?.name} ${isTwoWay ? "↔" : "→"} ${vertices[to]?.name}`, weight, setWeight)}
      ${isTwoWay ? button("В одну сторону", () => replaceWith(there)) : from === to ? nothing : turn}
      ${button("Удалить", () => replaceWith())}`;
  }

  private editVertex(index: number, changes: Partial<Vertex>): void {
    const vertices = this.graph.vertices.map((vertex, at) => (at === index ? { ...vertex, ...changes } : vertex));
    // An h that she types is hers, and is not to be worked out again.
    const follows = this.editor.work.followsPositions && !("h" in changes);
    this.write({ vertices }, `${Object.keys(changes)} ${index}`, follows === true);
  }

  private moveGoal(goal: number): void {
    if (goal !== this.graph.goal && this.tryToWrite({ goal })) this.tellOfEnds([], true);
  }

  private removeVertex(index: number): void {
    const { vertices, edges, start = 0, goal = 0 } = this.graph;
    const shift = (node: number): number => (node > index ? node - 1 : node);
    const rest = vertices.filter((_, at) => at !== index);
    const ends = { start: start === index ? 0 : shift(start), goal: goal === index ? rest.length - 1 : shift(goal) };
    const kept = edges.filter(({ from, to }) => from !== index && to !== index);
    const shifted = kept.map(({ from, to, weight }) => ({ from: shift(from), to: shift(to), weight }));
    if (!this.tryToWrite({ vertices: rest, edges: shifted, ...ends })) return;
    this.select(undefined);
    const moved = (was: string, end: string, node: number): string =>
      `Вершина ${quoted(vertices[index]?.name ?? "")} была ${was}. Теперь ${end} — ${quoted(rest[node]?.name ?? "")}; чтобы выбрать другую вершину, нажми на неё.`;
    const lines = [
      ...(start === index ? [moved("стартом", "старт", ends.start)] : []),
      ...(goal === index ? [moved("целью", "цель", ends.goal)] : []),
    ];
    this.tellOfEnds(lines, goal === index);
  }

  /** An h that was typed for one goal means nothing for another. */
  private tellOfEnds(lines: string[], hasNewGoal: boolean): void {
    const isStale = hasNewGoal && !this.editor.work.followsPositions && this.graph.vertices.some(({ h }) => h !== 0);
    if (isStale) {
      const offer: Offer = ["Пересчитать h по рисунку", () => this.followPositions(true)];
      this.editor.tell({ lines: [...lines, "Значения h остались от прежней цели."], offers: [offer] });
    } else if (lines.length > 0) this.editor.tell({ lines });
  }

  private tryToWrite(changes: Partial<GraphData>): boolean {
    return this.editor.attempt(() => this.write(changes));
  }

  private write(changes: Partial<GraphData>, run?: string, follows = this.editor.work.followsPositions === true): void {
    if (this.editor.work.draft?.trim()) throw new InputError("Сначала исправь текст графа, иначе он пропадёт.");
    const { sheet } = this;
    const graph = { ...this.graph, ...changes };
    if (follows) {
      const estimates = straightEstimates(graph);
      graph.vertices = graph.vertices.map((vertex, index) => ({ ...vertex, h: estimates[index] ?? 0 }));
    }
    const text = keepRemarks(this.editor.work.text, writeGraph(graph));
    const { start = 0, goal = 0 } = graph;
    this.editor.edit({ text, draft: undefined, start, goal, followsPositions: follows || undefined }, run);
    this.drawn = { text, sheet };
  }
}
