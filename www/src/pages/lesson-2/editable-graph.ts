import { type AuditHandle, type GraphData, GraphHandle, type Query, writeGraph } from "astar-wasm";
import { html, nothing, type TemplateResult } from "lit";
import { state } from "lit/decorators.js";
import { Figure } from "../../elements/figure/figure";
import type { GraphScene } from "../../elements/graph";
import { Timeline } from "../../elements/timeline";
import { Playback } from "../../elements/trace/playback";
import { audited } from "../../engine/world";

/** A figure that steps through something on a graph whose numbers the reader changes in place. */
export class EditableGraph extends Figure {
  @state() private edited: GraphData | undefined;

  protected readonly timeline = new Timeline(this, 0.6);

  override showBeat(beat: number): void {
    this.timeline.last = this.beats - 1;
    this.timeline.seek(beat);
  }

  protected override willUpdate(): void {
    this.timeline.last = this.beats - 1;
  }

  protected override get world(): GraphHandle {
    const { edited } = this;
    return this.memo("world", [edited], () => (edited ? GraphHandle.build(edited) : GraphHandle.open(this.setup.text)));
  }

  protected get graph(): GraphData {
    const { start, goal } = this.setup.query;
    return this.memo("graph", [this.world], () => ({ ...this.world.data(), start, goal }));
  }

  protected get audit(): AuditHandle {
    return this.memo("audit", [this.world], () => audited(this.world, this.setup.query));
  }

  protected name(node: number): string {
    return this.graph.vertices[node]?.name ?? "";
  }

  protected search(reopen = false): Playback {
    return this.memo(`search ${reopen}`, [this.world], () => new Playback(this.world, { ...this.setup.query, reopen }));
  }

  protected editor(scene: GraphScene, label: string, editable = "h weight"): TemplateResult {
    return html`<hp-graph .scene=${scene} label=${label} editable=${editable} @graph-edit=${this.edit}></hp-graph>`;
  }

  /** The player, the way back to the lesson's numbers, and the way to the lab. */
  protected footer(queries: Query[], expanded?: number): TemplateResult {
    const reset = html`<button type="button" class="link to-lab" @click=${() => (this.edited = undefined)}>Вернуть числа</button>`;
    return html`<div class="footer">
      <hp-player .timeline=${this.timeline}></hp-player>
      ${this.edited ? reset : nothing}
      ${this.labLink(() => ({ kind: "graph", text: writeGraph(this.graph), queries, expanded }))}
    </div>`;
  }

  private edit({ detail: { field, index, value } }: HTMLElementEventMap["graph-edit"]): void {
    const graph = structuredClone(this.graph);
    Object.assign((field === "h" ? graph.vertices : graph.edges)[index] ?? {}, { [field]: value });
    this.edited = graph;
  }
}
