import { writeGraph } from "astar-wasm";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import * as v from "valibot";
import { segmented } from "../../../pictures/controls";
import type { GraphScene } from "../../../pictures/graph";
import type { Playback } from "../../../pictures/trace/playback";
import { graphScene } from "../../../pictures/trace/scenes";
import { term } from "../../../pictures/trace/story";
import { EditableGraph } from "./editable-graph";
import { traceLines } from "./trace-lines";
import { tellAnswer, verdicts, withFaults } from "./verdicts";

const POLICIES = [
  [false, "Без переоткрытия"],
  [true, "С переоткрытием"],
] as const;

/** A search on a graph whose numbers the reader changes, beside its whole run in words. */
@customElement("hp-worked-search")
export class WorkedSearch extends EditableGraph {
  /** Says whether h is admissible and consistent, and marks where it is not. */
  @property({ type: Boolean }) audits = false;
  /** Has a switch that allows reopening. */
  @property({ type: Boolean, attribute: "offers-reopening" }) offersReopening = false;
  /** Shows the finished search, with no player. */
  @property({ type: Boolean }) finished = false;
  @property({ type: Boolean }) lab = false;

  private readonly reopens = this.keepView("reopens", false, v.boolean());

  private get shown(): Playback {
    return this.search(this.reopens.value);
  }

  protected override get last(): number {
    return this.shown.outcome.expanded;
  }

  /** The run without reopening, and then the one with it from the expansion at which they part. */
  private get moments(): { reopens: boolean; position: number }[] {
    const run = (reopens: boolean): { reopens: boolean; position: number }[] =>
      Array.from({ length: this.search(reopens).outcome.expanded + 1 }, (_, position) => ({ reopens, position }));
    if (!this.offersReopening) return run(false);
    const reopening = this.search(true);
    const parting = reopening.seek(reopening.run.stepsOf("reopened")[0]).expanded;
    return [...run(false), ...run(true).slice(parting)];
  }

  override get beats(): number {
    return this.moments.length;
  }

  override get beat(): number {
    const [reopens, position] = [this.reopens.value, super.beat];
    const beat = this.moments.findIndex((moment) => moment.reopens === reopens && moment.position >= position);
    return this.moments[beat]?.position === position ? beat : beat - 0.5;
  }

  override showBeat(beat: number): void {
    const { reopens = false, position = 0 } = this.moments[beat] ?? {};
    this.reopens.value = reopens;
    super.showBeat(position);
  }

  protected override edited(): void {
    this.timeline.seek(Number.POSITIVE_INFINITY);
  }

  protected override render(): TemplateResult {
    const { shown: search, audit, timeline } = this;
    const position = this.finished ? this.last : timeline.position;
    const lines = this.memo("lines", [search], () => traceLines(search));
    const scene = this.scene(search, position);
    const line = (text: unknown, index: number): TemplateResult =>
      html`<li class=${index < position ? "" : "ahead"} aria-current=${index + 1 === position ? "step" : nothing}>${text}</li>`;
    const inLab = { kind: "graph" as const, queries: [search.query] };
    return html`
      ${this.offersReopening ? html`<div class="controls">${segmented("Поиск", POLICIES, this.reopens.value, (reopens) => (this.reopens.value = reopens))}</div>` : nothing}
      <div class="split">
        <div class="stack">
          ${this.editor(this.audits ? withFaults(scene, audit) : scene, "Граф: h и веса можно менять")}
          ${this.finished ? nothing : html`<hp-player .timeline=${timeline} label="Раскрытия"></hp-player>`}
        </div>
        <div class="run">
          <ol>${lines.map(line)}</ol>
          <div class=${position < this.last ? "ahead" : ""} role="status">${tellAnswer(search, audit, this.audits)}</div>
        </div>
      </div>
      ${this.audits && !this.offersReopening ? html`<div class="verdicts" role="status">${verdicts(search, audit)}</div>` : nothing}
      <div class="links">${this.resetButton()}${this.lab ? this.labLink(() => ({ ...inLab, text: writeGraph(this.graph) })) : nothing}</div>
    `;
  }

  /** Each vertex shows the f by which the heap sorts it. */
  private scene(search: Playback, expanded: number): GraphScene {
    const scene = graphScene(search, search.seek(expanded < this.last ? search.stepAfter(expanded) : undefined));
    const vertex: GraphScene["vertex"] = (node) => {
      const { f } = search.run.facts(node);
      return { ...scene.vertex?.(node), note: f === undefined ? "" : term("f", f) };
    };
    return { ...scene, vertex, edge: undefined };
  }
}
