import { html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { Figure, type Run } from "../elements/figure/figure";
import { Timeline } from "../elements/timeline";
import { SEARCH_KEYS, searchView } from "../elements/trace/scenes";
import { tellScore } from "../elements/trace/story";
import type { LabScene } from "../works/handoff";

const PLAY_SECONDS = 8;

/** The searches of its `<hp-run>` children, side by side on one timeline of expansions. */
@customElement("hp-compare")
export class Compare extends Figure {
  /** Plays once as soon as it is shown. */
  @property({ type: Boolean }) autoplay = false;

  private readonly timeline = new Timeline(this, 1);

  override connectedCallback(): void {
    super.connectedCallback();
    this.timeline.last = Math.max(...this.runs.map((run) => run.outcome.expanded));
    this.timeline.rate = Math.max(1, this.timeline.last / PLAY_SECONDS);
    if (this.autoplay) {
      this.timeline.seek(0);
      this.timeline.glideTo(this.timeline.last);
    }
  }

  /** The start, and the moment at which each search ends. */
  private get moments(): number[] {
    return [...new Set([0, ...this.runs.map((run) => run.outcome.expanded)])].sort((a, b) => a - b);
  }

  override get beats(): number {
    return this.moments.length;
  }

  override showBeat(beat: number, animate: boolean): void {
    this.timeline.glideTo(this.moments[beat] ?? 0, animate);
  }

  protected override render(): TemplateResult {
    const { runs } = this;
    // The lab compares searches only within one world, between the same ends, with the same moves.
    const grounds = runs.map(({ setup, query }) =>
      [setup.text, query.start, query.goal, query.diagonal, query.landmarks].join(),
    );
    const sharesLink = new Set(grounds).size === 1;
    return html`
      <div class="panels" style="--panels: ${runs.length}">${runs.map((run) => this.panel(run, !sharesLink))}</div>
      <hp-player .timeline=${this.timeline} label="Раскрытия"></hp-player>
      <div class="legend">${runs[0]?.map ? SEARCH_KEYS : nothing}${sharesLink ? this.labLink(() => this.scene(runs)) : nothing}</div>
    `;
  }

  private panel(run: Run, hasOwnLink: boolean): TemplateResult {
    const step = run.seek(run.stepAfter(this.timeline.position));
    return html`<div class="panel">
      <b class="panel-name">${run.label}</b>${searchView(run, step, run.label)}
      <div>${tellScore(run, step)}${hasOwnLink ? this.labLink(() => this.scene([run])) : nothing}</div>
    </div>`;
  }

  private scene(runs: readonly Run[]): LabScene {
    const { kind, text } = runs[0]?.setup ?? this.setup;
    const expanded = this.timeline.isAtEnd ? undefined : this.timeline.position;
    return { kind, text, queries: runs.map((run) => run.query), expanded };
  }
}
