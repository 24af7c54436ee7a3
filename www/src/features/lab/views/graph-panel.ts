// One search's graph, wired to its editor.

import { html, type TemplateResult } from "lit";
import type { GraphScene, GraphView } from "../../../pictures/graph";
import type { GraphEditor } from "./graph-editor";

export function graphPanel(graphEditor: GraphEditor, scene: GraphScene, name: string): TemplateResult {
  const move = ({ detail }: HTMLElementEventMap["vertex-move"]): void =>
    graphEditor.moveVertex(detail.index, detail.position);
  return html`<hp-graph .scene=${graphEditor.decorate(scene)} label="Граф: ${name}" pickable="vertices edges" @vertex-move=${move}
    @vertex-pick=${(event: CustomEvent<number>) => graphEditor.pickVertex(event.detail)}
    @edge-pick=${(event: CustomEvent<number>) => graphEditor.select({ kind: "edge", index: event.detail })}
    @view-change=${shareZoom} @scroll=${{ handleEvent: shareScroll, capture: true }}></hp-graph>`;
}

/** All the graphs zoom and scroll together. */
function shareZoom(event: Event): void {
  const source = event.target as GraphView;
  for (const graph of source.closest(".lab-panels")?.querySelectorAll<GraphView>("hp-graph") ?? []) {
    graph.zoom = source.zoom;
  }
}

function shareScroll(event: Event): void {
  const box = event.target as HTMLElement;
  const { scrollLeft, scrollTop } = box;
  // A pane that has only followed must not pull back the one that has moved on meanwhile.
  if (!box.matches(".graph-window") || box.dataset.followed === `${scrollLeft} ${scrollTop}`) return;
  delete box.dataset.followed;
  for (const other of box.closest(".lab-panels")?.querySelectorAll<HTMLElement>(".graph-window") ?? []) {
    if (other === box) continue;
    other.scrollTo(scrollLeft, scrollTop);
    other.dataset.followed = `${other.scrollLeft} ${other.scrollTop}`;
  }
}
