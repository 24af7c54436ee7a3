// A counterexample as pictures: her answer beside a right one.

import type { FailedTest, GraphTest, MapHandle, MapTest, NodeName } from "astar-wasm";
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
import { graphDataOf, mapOf } from "../watch/replay";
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
  const { finding } = report;
  if (finding.kind === "overestimates")
    return panes(board(finding.tiles, `Оценка ${amount(finding.estimate)}, ходов до конца: ${finding.moves}`));
  if (finding.kind === "inconsistent") {
    return panes(
      board(finding.tiles, `Оценка ${amount(finding.estimate)}`),
      board(finding.next, `Через ход: ${amount(finding.nextEstimate)}`),
    );
  }
  const [failure] = failuresOf(report);
  return failure ? renderFailedTest(failure) : nothing;
}

export function renderFailedTest(failure: FailedTest): TemplateResult {
  return html`<hp-failed-test .failure=${failure}></hp-failed-test>`;
}

@customElement("hp-failed-test")
export class FailedTestView extends HpElement {
  @property({ attribute: false }) failure?: FailedTest;

  protected override render(): unknown {
    const { failure } = this;
    if (!failure) return nothing;
    const { text, demo } = failure.call;
    const listing = (summary: string, source: string): TemplateResult =>
      html`<details ?open=${demo !== undefined}><summary>${summary}</summary>${sourceView(source, { label: "Тест" })}</details>`;
    const input = html`<p class="small">Этот тест в твоём формате. Подай его своей программе на вход:</p>
      <pre class="own-input" tabindex="0" role="group" aria-label="Ввод этого теста">${demo?.input}</pre>`;
    return html`${this.pictures(failure)}${demo?.input === undefined ? nothing : input}
      ${text ? listing(demo ? "Чтобы повторить у себя, подставь в свой пример эти значения" : "Этот тест на Python, чтобы повторить у себя", text) : nothing}`;
  }

  private pictures(failure: FailedTest): unknown {
    const { input, path, best } = failure;
    if (input.kind === "heap") return heapPanes(failure);
    const [[hers, least], named] = [titlesOf(failure), namedNodes(failure)];
    if (input.kind === "graph")
      return panes(
        path.length > 0 ? graphPane(hers, input, path, named) : nothing,
        graphPane(least, input, best, named),
      );
    const map = this.memo("map", [input.grid], () => mapOf(input.grid));
    const showsPrices = failure.call.demo !== undefined;
    const keys = TERRAINS.filter(([cost]) => input.grid.flat().includes(cost)).map(([, terrain]) =>
      terrainKey(terrain),
    );
    const legend = showsPrices ? priceLegend(input.grid) : html`<p class="legend">${keys}</p>`;
    if (input.kind === "table") return html`${labelPanes(failure, map)}${legend}`;
    const drawn = panes(
      path.length > 0 ? pathPane(hers, map, input, path, { named, showsPrices }) : nothing,
      pathPane(least, map, input, best, { named, showsPrices, tone: "best" }),
    );
    return html`${drawn}${legend}`;
  }
}

/** Her own ground has no names, only prices. */
export function priceLegend(grid: number[][]): TemplateResult {
  const notes = [
    grid.flat().includes(0) && "тёмные клетки — стены",
    hasPrices(grid) && "числа — цены входа, где они не равны 1",
  ];
  return html`<p class="legend">${notes.filter(Boolean).join("; ")}</p>`;
}

function hasPrices(grid: number[][]): boolean {
  return new Set([0, ...grid.flat()]).size > 2;
}

export function panes(...pictures: unknown[]): TemplateResult {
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

function ringsOn(map: MapHandle, nodes: NodeName[]): Ring[] {
  return cellsOn(map, nodes).map((cell) => ({ cell, tone: "bad" }));
}

interface PathLook {
  named?: NodeName[];
  showsPrices?: boolean;
  tone?: "path" | "best";
}

export function pathPane(
  title: string,
  map: MapHandle,
  test: MapTest,
  path: NodeName[],
  look: PathLook,
): TemplateResult {
  const { named = [], showsPrices, tone = "path" } = look;
  const [start = 0, goal = 0] = cellsOn(map, [test.start, test.goal]);
  const prices = showsPrices && hasPrices(test.grid) ? test.grid.flat() : [];
  const text = (cell: number): string | undefined =>
    prices[cell] && prices[cell] !== 1 ? amount(prices[cell]) : undefined;
  const scene: GridScene = { map, markers: ends(start, goal), rings: ringsOn(map, named), text };
  return pane(title, numberedMap({ ...scene, paths: [{ cells: cellsOn(map, path), tone }] }, title));
}

function labelPanes(failure: FailedTest, map: MapHandle): TemplateResult {
  const drawn = (title: string, labels: string[]): TemplateResult => {
    const different = [...new Set(["-1", ...labels])];
    const overlay = labelOverlay(labels.map((label) => different.indexOf(label)));
    const text = (cell: number): string | undefined => labels[cell]?.replace("-", "−");
    return pane(title, numberedMap({ map, overlay, text, rings: ringsOn(map, namedNodes(failure)) }, title));
  };
  const right = Array.from(map.labels(), (label) => String(label - 1));
  return panes(
    failure.labels.length > 0 ? drawn("Твои метки", failure.labels.flat()) : nothing,
    drawn("Верные метки", right),
  );
}

export function graphPane(title: string, test: GraphTest, nodes: NodeName[], named: NodeName[] = []): TemplateResult {
  const { names, h } = test;
  const vertex = (index: number): { look: string } => ({ look: named.includes(names[index] ?? "") ? "bad" : "" });
  const path = nodes.map((node) => names.indexOf(String(node))).filter((index) => index >= 0);
  const scene = { graph: graphDataOf(test), path, vertex, showsH: h.some((value) => value > 0) };
  return pane(title, html`<hp-graph .scene=${scene} label=${title}></hp-graph>`);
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
