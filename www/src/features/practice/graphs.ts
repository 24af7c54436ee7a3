import { html, type TemplateResult } from "lit";
import type { GraphScene } from "../../pictures/graph";
import type { Handles } from "../../task/handles";
import type { Task } from "../../task/kind";
import { say } from "../../task/words";

export function vertexName({ handles, given }: Task<{ graph: string }>, vertex: number): string {
  return handles.graph(given.graph).vertices[vertex]?.name ?? "";
}

export function graphPicture(handles: Handles, text: string, layers: Partial<GraphScene> = {}): TemplateResult {
  return html`<hp-graph .scene=${{ graph: handles.graph(text), showsH: true, ...layers }}></hp-graph>`;
}

/** The layer that gives one edge a look. */
export function markedEdge(
  handles: Handles,
  text: string,
  from: number,
  to: number,
  look: string,
): Partial<GraphScene> {
  const { edges } = handles.graph(text);
  return { edge: (index) => ({ look: edges[index]?.from === from && edges[index].to === to ? look : "" }) };
}

/** The graph with each vertex's true remainder, and one vertex singled out. */
export function withRemainders(handles: Handles, text: string, focus = -1, showsH = true): TemplateResult {
  const audit = handles.audit(text);
  const vertex = (index: number): { look: string; note: string } => {
    const { holds, remainder } = audit.checkNode(index) ?? {};
    const look = holds ? "good" : "bad";
    return { look: index === focus ? look : "", note: say`ост. ${remainder}` };
  };
  return html`${graphPicture(handles, text, { vertex, showsH })}<div class="legend">ост. — настоящий остаток: цена кратчайшего пути до t</div>`;
}
