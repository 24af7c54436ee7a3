import { MapHandle, raceTrack } from "astar-wasm";
import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { HpElement } from "../../../base/element";
import { counted, EXPANSIONS } from "../../../base/russian";
import "../../../pictures/copy-box";
import { ends, type GridScene } from "../../../pictures/grid/scene";
import { Timeline } from "../../../pictures/timeline";
import { Playback } from "../../../pictures/trace/playback";
import { gridScene } from "../../../pictures/trace/scenes";
import { PythonError, withPython } from "../../../python";
import { dareMessage, keepRace, raceRecord } from "./record";
import { runOnMap, runScene, type WatchedRun } from "./run";
import { scoreOf, tellNextIdea, tellRace } from "./words";

/** A program that has passed the check races Dijkstra's algorithm on a large map, on one clock. */
@customElement("hp-program-race")
export class ProgramRace extends HpElement {
  @property({ attribute: false }) source = "";
  @state() private result: WatchedRun | PythonError | undefined;

  private readonly track = raceTrack();
  private readonly timeline = new Timeline(this, 1);
  private running: AbortController | undefined;

  private get map(): MapHandle {
    return this.memo("map", [], () => MapHandle.open(this.track.map));
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.running?.abort();
  }

  protected override willUpdate(changes: PropertyValues): void {
    if (changes.has("source")) void this.run();
  }

  protected override render(): TemplateResult {
    const { map, result, track, timeline } = this;
    const { start, goal } = track;
    const run = result instanceof PythonError ? undefined : result?.run;
    const position = run ? timeline.position : 0;
    const rival = this.memo("rival", [map], () => new Playback(map, { start, goal, algorithm: "dijkstra" }));
    const step = rival.seek(rival.stepAfter(position));
    const hers = run ? runScene(map, track, run, position) : { map, markers: ends(start, goal) };
    return html`<div class="split">
        ${lane("Твоя программа", Math.min(position, run?.expanded ?? 0), hers)}
        ${lane("Дейкстра", step.expanded, { ...gridScene(rival, step), describe: undefined })}
      </div>
      <div class="race-outcome" role="status">${this.outcome()}</div>`;
  }

  private outcome(): unknown {
    const { result, track } = this;
    const again = (name: string, act: () => void): TemplateResult =>
      html`<button type="button" class="link" @click=${act}>${name}</button>`;
    if (!result) return html`<p>Программа выходит на старт…</p>`;
    if (result instanceof PythonError) return html`<p>${result.message} ${again("Попробовать ещё раз", this.run)}</p>`;
    const score = scoreOf(result);
    return html`<p><b>${tellRace(result, track)}</b> ${again("Повторить забег", this.play)}</p>
      ${score ? html`<p>${tellNextIdea(score, track)}</p>` : nothing}
      ${recordView()}`;
  }

  private play(): void {
    this.timeline.seek(0);
    this.timeline.glideTo(this.timeline.last);
  }

  private async run(): Promise<void> {
    const { source, map, track } = this;
    this.running?.abort();
    this.running = new AbortController();
    const { signal } = this.running;
    this.result = undefined;
    try {
      const query = { start: track.start, goal: track.goal };
      const watched = await withPython((python) => runOnMap(python, source, map, query), signal);
      const expanded = scoreOf(watched);
      if (expanded && !this.closest("hp-presenter")) keepRace({ expanded, source });
      this.result = watched;
      this.timeline.last = Math.max(watched.run.expanded, track.dijkstra);
      this.play();
      await this.updateComplete;
      // On a phone it would be run out of sight, under the verdict.
      if (this.parentElement?.contains(document.activeElement))
        this.querySelector(".race-outcome p")?.scrollIntoView({ block: "nearest" });
    } catch (thrown) {
      if (signal.aborted) return;
      if (!(thrown instanceof PythonError)) throw thrown;
      this.result = thrown;
    }
  }
}

export function recordView(): unknown {
  const record = raceRecord();
  if (!record) return nothing;
  return html`<details class="race-record">
    <summary>Твой рекорд — ${counted(record.expanded, EXPANSIONS)}. Послать другу</summary>
    <hp-copy-box .text=${dareMessage(record.expanded)} label="Сообщение для друга"></hp-copy-box>
  </details>`;
}

function lane(name: string, expanded: number, scene: GridScene): TemplateResult {
  return html`<div class="panel">
    <p class="score"><b>${name}</b><span>${counted(expanded, EXPANSIONS)}</span></p>
    <hp-grid .scene=${scene} label=${name}></hp-grid>
  </div>`;
}
