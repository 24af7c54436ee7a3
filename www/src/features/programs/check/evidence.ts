// A counterexample as pictures: her answer beside a right one.

import type { Conventions, FailedTest, GraphData, MapHandle, NodeName } from "astar-wasm";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { HpElement } from "../../../base/element";
import "../../../pictures/graph";
import "../../../pictures/grid";
import { terrainKey } from "../../../pictures/grid/legend";
import { ends, type GridScene, labelOverlay, type Ring } from "../../../pictures/grid/scene";
import "../../../pictures/heap";
import { sourceView } from "../../../pictures/program/source";
import { numberedMap } from "../watch/pictures";
import { mapOf } from "../watch/replay";
import { failuresOf, type Result } from "./result";
import { amount } from "./wording/terms";

const TERRAINS = [
  [0.5, "road"],
  [1, "meadow"],
  [3, "forest"],
  [5, "swamp"],
  [0, "mountain"],
] as const;

/** Nothing if the result has no counterexample. */
export function renderEvidence({ report }: Result): unknown {
  const { finding, conventions } = report;
  if (finding.kind === "overestimates")
    return panes(board(finding.tiles, `Оценка ${amount(finding.estimate)}, ходов до конца: ${finding.moves}`));
  if (finding.kind === "inconsistent") {
    return panes(
      board(finding.tiles, `Оценка ${amount(finding.estimate)}`),
      board(finding.next, `Через ход: ${amount(finding.nextEstimate)}`),
    );
  }
  const [failure] = failuresOf(report);
  return failure ? renderFailedTest(failure, conventions) : nothing;
}

export function renderFailedTest(failure: FailedTest, conventions?: Conventions): TemplateResult {
  return html`<hp-failed-test .failure=${failure} .conventions=${conventions}></hp-failed-test>`;
}

@customElement("hp-failed-test")
export class FailedTestView extends HpElement {
  @property({ attribute: false }) failure?: FailedTest;
  @property({ attribute: false }) conventions?: Conventions;

  protected override render(): unknown {
    const { failure } = this;
    if (!failure) return nothing;
    return html`${this.pictures(failure)}
      <details>
        <summary>Этот тест на Python, чтобы повторить у себя</summary>
        ${sourceView(failure.call.text, { label: "Тест" })}
      </details>`;
  }

  private pictures(failure: FailedTest): unknown {
    const { input } = failure;
    if (input.kind === "heap") return heapPanes(failure);
    if (input.kind === "graph") return graphPanes(failure, input);
    const map = this.memo("map", [input.grid], () => mapOf(input.grid));
    const keys = TERRAINS.filter(([cost]) => input.grid.flat().includes(cost)).map(([, terrain]) =>
      terrainKey(terrain),
    );
    return html`${input.kind === "map" ? pathPanes(failure, map) : labelPanes(failure, map)}
      <p class="legend">${keys}</p>`;
  }
}

function panes(...pictures: unknown[]): TemplateResult {
  return html`<div class="counterexample">${pictures}</div>`;
}

function pane(title: string, picture: unknown): TemplateResult {
  return html`<figure><figcaption>${title}</figcaption>${picture}</figure>`;
}

function titlesOf({ fault, expected }: FailedTest): [hers: string, best: string] {
  const best = expected === undefined ? "Пути нет" : `Самый дешёвый: ${amount(expected)}`;
  return [fault.kind === "dearer" ? `Твой путь: ${amount(fault.cost)}` : "Твой путь", best];
}

/** The nodes that the message names. */
function namedNodes({ fault, cause }: FailedTest): NodeName[] {
  const fields = ["node", "from", "to", "waiting", "first", "second"];
  return Object.entries({ ...fault, ...cause }).flatMap(([field, node]) =>
    fields.includes(field) ? [node as NodeName] : [],
  );
}

function cellsOn(map: MapHandle, nodes: NodeName[]): number[] {
  const pairs = nodes.filter((node) => typeof node !== "string");
  return pairs
    .filter(([row, col]) => row >= 0 && row < map.rows && col >= 0 && col < map.cols)
    .map(([row, col]) => row * map.cols + col);
}

function ringsOn(map: MapHandle, failure: FailedTest): Ring[] {
  return cellsOn(map, namedNodes(failure)).map((cell) => ({ cell, tone: "bad" }));
}

function pathPanes(failure: FailedTest, map: MapHandle): TemplateResult {
  const [start = 0, goal = 0] = cellsOn(map, failure.ends ?? []);
  const scene: GridScene = { map, markers: ends(start, goal), rings: ringsOn(map, failure) };
  const [hers, best] = titlesOf(failure);
  const drawn = (title: string, path: NodeName[], tone: "path" | "best"): TemplateResult =>
    pane(title, numberedMap({ ...scene, paths: [{ cells: cellsOn(map, path), tone }] }, title));
  return panes(
    failure.path.length > 0 ? drawn(hers, failure.path, "path") : nothing,
    drawn(best, failure.best, "best"),
  );
}

function labelPanes(failure: FailedTest, map: MapHandle): TemplateResult {
  const drawn = (title: string, labels: string[]): TemplateResult => {
    const different = [...new Set(["-1", ...labels])];
    const overlay = labelOverlay(labels.map((label) => different.indexOf(label)));
    const text = (cell: number): string | undefined => labels[cell]?.replace("-", "−");
    return pane(title, numberedMap({ map, overlay, text, rings: ringsOn(map, failure) }, title));
  };
  const right = Array.from(map.labels(), (label) => String(label - 1));
  return panes(
    failure.labels.length > 0 ? drawn("Твои метки", failure.labels.flat()) : nothing,
    drawn("Верные метки", right),
  );
}

function graphPanes(
  failure: FailedTest,
  { h, edges }: Extract<FailedTest["input"], { kind: "graph" }>,
): TemplateResult {
  const { vertices: names } = failure;
  const graph: GraphData = {
    vertices: names.map((name, vertex) => ({ name, h: h[vertex] ?? 0, position: undefined })),
    edges: edges.map(([from, to, weight]) => ({ from, to, weight })),
    start: undefined,
    goal: undefined,
  };
  const named = namedNodes(failure);
  const vertex = (index: number): { look: string } => ({ look: named.includes(names[index] ?? "") ? "bad" : "" });
  const drawn = (title: string, nodes: NodeName[]): TemplateResult => {
    const path = nodes.map((node) => names.indexOf(String(node))).filter((index) => index >= 0);
    return pane(title, html`<hp-graph .scene=${{ graph, path, vertex, showsH: true }} label=${title}></hp-graph>`);
  };
  const [hers, best] = titlesOf(failure);
  return panes(failure.path.length > 0 ? drawn(hers, failure.path) : nothing, drawn(best, failure.best));
}

function heapPanes({ fault }: FailedTest): unknown {
  if (fault.kind !== "heapRule") return nothing;
  const drawn = (title: string, heap: number[], faulty: number[]): TemplateResult => {
    const items = heap.map((item, id) => ({ id, text: amount(item), look: faulty.includes(id) ? "bad" : "" }));
    return pane(title, html`<hp-heap .items=${items} levels=${fault.after.length > 7 ? 4 : 3}></hp-heap>`);
  };
  return panes(
    drawn("До вызова", fault.before, []),
    drawn("После вызова", fault.after, [fault.child, (fault.child - 1) >> 1]),
  );
}

function board(tiles: number[], title: string): TemplateResult {
  const places = tiles.map((tile) => html`<li class=${tile ? "" : "hole"}>${tile || ""}</li>`);
  return pane(title, html`<ol class="watch-tiles" aria-label=${title}>${places}</ol>`);
}
