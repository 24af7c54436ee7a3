import { html, type TemplateResult } from "lit";
import type { GraphScene } from "../../elements/graph";
import { say } from "./parts";
import type { Context } from "./view";

export function vertexName({ handles, figure }: Context, vertex: number): string {
  return handles.graph(figure).vertices[vertex]?.name ?? "";
}

export function graphPicture({ handles }: Context, text: string, layers: Partial<GraphScene> = {}): TemplateResult {
  return html`<hp-graph .scene=${{ graph: handles.graph(text), showsH: true, ...layers }}></hp-graph>`;
}

/** The graph with each vertex's true remainder, and one vertex singled out. */
export function withRemainders(context: Context, text: string, focus = -1, showsH = true): TemplateResult {
  const audit = context.handles.audit(text);
  const vertex = (index: number): { look: string; note: string } => {
    const { holds, remainder } = audit.checkNode(index) ?? {};
    return { look: index !== focus ? "" : holds ? "good" : "bad", note: say`ост. ${remainder}` };
  };
  return html`${graphPicture(context, text, { vertex, showsH })}<div class="legend">ост. — настоящий остаток: цена кратчайшего пути до t</div>`;
}
