import type { Algorithm } from "astar-wasm";
import { html, nothing, type PropertyValues } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { HpElement } from "../../../base/element";
import { failureView } from "../../../pictures/program/outcome";
import { PythonError, withPython } from "../../../python";
import { type Replay, record, type Watched, WatchedRun } from "./replay";
import "./stepper";

export type { Replay };

/** Runs a call of her program under the recorder, and opens the stepper on it. */
@customElement("hp-watch")
export class Watch extends HpElement {
  @property({ attribute: false }) source = "";
  @property({ attribute: false }) replay: Replay | undefined;
  /** The engine's search beside hers. */
  @property({ attribute: false }) compare: Algorithm | undefined = "astar";
  /** Leaves out all that the engine knows. */
  @property({ type: Boolean }) alone = false;
  /** Opens at the replay's step, or with none at the end. Otherwise it opens at the start. */
  @property({ type: Boolean, attribute: "from-start" }) fromStart = false;
  @state() private outcome: Watched | PythonError | undefined;
  private running: AbortController | undefined;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.running?.abort();
    this.running = undefined;
  }

  protected override willUpdate(changes: PropertyValues): void {
    if (this.replay && (changes.has("source") || changes.has("replay") || !this.running)) void this.run(this.replay);
  }

  protected override render(): unknown {
    const { outcome, replay, source } = this;
    if (!outcome || !replay) return html`<label class="waiting">Записываются шаги… <progress></progress></label>`;
    if (outcome instanceof PythonError) return html`<p class="python-trouble" role="alert">${outcome.message}</p>`;
    const { recording, failure } = outcome;
    if (recording === undefined) return failure ? failureView(failure) : nothing;
    const run = this.memo("run", [outcome], () => open(recording, replay));
    if (run instanceof PythonError) return html`<p class="python-trouble" role="alert">${run.message}</p>`;
    if (run.summary.lastStep === 0 && failure) return failureView(failure);
    const recorded = this.memo("recorded", [run], () => ({ source, watched: outcome, run }));
    const end = run.summary.lastStep;
    const atFault = Math.min(replay.step === undefined ? end : Math.max(replay.step - 1, 0), end);
    return html`<hp-program-stepper .recorded=${recorded} .compare=${this.compare} ?alone=${this.alone}
      .firstStep=${this.fromStart && !failure ? 0 : atFault}></hp-program-stepper>`;
  }

  private async run(replay: Replay): Promise<void> {
    this.running?.abort();
    this.running = new AbortController();
    this.outcome = undefined;
    const { source, running } = this;
    const outcome = await withPython((python) => record(python, source, replay), running.signal).catch(asPythonError);
    if (running.signal.aborted) return;
    this.outcome = outcome;
    await this.updateComplete;
    this.emit("watch-ready", outcome instanceof PythonError ? undefined : outcome.failure?.line);
  }
}

declare global {
  interface HTMLElementEventMap {
    /** With the line at which the program failed, if it did. */
    "watch-ready": CustomEvent<number | undefined>;
  }
}

function open(recording: string, replay: Replay): WatchedRun | PythonError {
  try {
    return new WatchedRun(recording, replay);
  } catch (thrown) {
    return asPythonError(thrown);
  }
}

function asPythonError(thrown: unknown): PythonError {
  if (thrown instanceof PythonError) return thrown;
  throw thrown;
}
