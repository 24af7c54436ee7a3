import { type AuditHandle, type GraphData, GraphHandle, type Query } from "astar-wasm";
import { html, type TemplateResult } from "lit";
import * as v from "valibot";
import { audited } from "../../../engine/world";
import { Figure } from "../../../pictures/figure/figure";
import type { Kept } from "../../../pictures/figure/kept";
import type { GraphScene } from "../../../pictures/graph";
import { Timeline } from "../../../pictures/timeline";
import { Playback } from "../../../pictures/trace/playback";

/** Numbers that the reader has typed, by the index of their vertex or edge. */
const TYPED = v.record(v.string(), v.pipe(v.number(), v.finite()));
type Typed = v.InferOutput<typeof TYPED>;

/** A figure that steps through something on a graph whose numbers the reader changes in place. */
export abstract class EditableGraph extends Figure {
  private readonly typed: Record<"h" | "weight", Kept<Typed>> = {
    h: this.keep<Typed>(
      "h",
      {},
      v.pipe(
        TYPED,
        v.check((h) => this.canBuild(h, {})),
      ),
    ),
    weight: this.keep<Typed>(
      "weight",
      {},
      v.pipe(
        TYPED,
        v.check((weights) => this.canBuild({}, weights)),
      ),
    ),
  };

  protected readonly timeline = this.keepPlace(new Timeline(this, 0.6, 0));

  /** The timeline's last position. */
  protected abstract get last(): number;

  override get beats(): number {
    return this.last + 1;
  }

  override get beat(): number {
    return this.timeline.destination(this.last);
  }

  override showBeat(beat: number): void {
    this.timeline.last = this.last;
    this.timeline.seek(beat);
  }

  protected override willUpdate(): void {
    this.timeline.last = this.last;
  }

  protected override get world(): GraphHandle {
    const [h, weights] = [this.typed.h.value, this.typed.weight.value];
    return this.memo("world", [h, weights], () => this.build(h, weights));
  }

  private build(h: Typed, weights: Typed): GraphHandle {
    const original = this.memo("original", [], () => GraphHandle.open(this.setup.text)).data();
    return GraphHandle.build({
      ...original,
      vertices: original.vertices.map((vertex, index) => ({ ...vertex, h: h[index] ?? vertex.h })),
      edges: original.edges.map((edge, index) => ({ ...edge, weight: weights[index] ?? edge.weight })),
    });
  }

  /** Whether stored numbers are ones that the engine takes. */
  private canBuild(h: Typed, weights: Typed): boolean {
    try {
      this.build(h, weights).free();
      return true;
    } catch {
      return false;
    }
  }

  protected get graph(): GraphData {
    const { start, goal } = this.setup.query;
    return this.memo("graph", [this.world], () => ({ ...this.world.data(), start, goal }));
  }

  protected get audit(): AuditHandle {
    return this.memo("audit", [this.world], () => audited(this.world, { ...this.setup.query, weight: 1 }));
  }

  protected name(node: number): string {
    return this.graph.vertices[node]?.name ?? "";
  }

  protected search(reopen = false): Playback {
    const query: Query = { ...this.setup.query, reopen };
    return this.memo(`search ${reopen}`, [this.world], () => new Playback(this.world, query));
  }

  protected editor(scene: GraphScene, label: string, editable = "h weight"): TemplateResult {
    return html`<hp-graph .scene=${scene} label=${label} editable=${editable} @graph-edit=${this.edit}></hp-graph>`;
  }

  /** Called after each change of a number. */
  protected edited(): void {}

  private edit({ detail: { field, index, value } }: HTMLElementEventMap["graph-edit"]): void {
    this.typed[field].value = { ...this.typed[field].value, [index]: value };
    this.edited();
  }
}
