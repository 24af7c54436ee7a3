import { html, nothing, type ReactiveController, type ReactiveControllerHost } from "lit";
import { PythonError } from "../../python";
import { checkProgram, type Program, type Result } from "./check";

/** One check at a time for an element, with its progress. Leaving the page stops it. */
export class Checking implements ReactiveController {
  private running: AbortController | undefined;
  private share: number | undefined;

  constructor(private readonly host: ReactiveControllerHost) {
    host.addController(this);
  }

  get isRunning(): boolean {
    return this.running !== undefined;
  }

  hostDisconnected(): void {
    this.stop();
  }

  stop(): void {
    this.running?.abort();
    this.running = undefined;
    this.host.requestUpdate();
  }

  /** `hp-python-status` says why Python is unavailable. */
  async run(
    task: string,
    source: string,
    own: Pick<Program, "input" | "corrections"> = {},
  ): Promise<Result | "stopped" | "unavailable"> {
    this.stop();
    const running = new AbortController();
    [this.running, this.share] = [running, undefined];
    const onProgress = (share: number): void => {
      this.share = share;
      this.host.requestUpdate();
    };
    try {
      const result = await checkProgram({ task, source, ...own }, { signal: running.signal, onProgress });
      return running.signal.aborted ? "stopped" : result;
    } catch (thrown) {
      if (running.signal.aborted) return "stopped";
      if (thrown instanceof PythonError && thrown.isUnavailable) return "unavailable";
      throw thrown;
    } finally {
      if (this.running === running) this.running = undefined;
      this.host.requestUpdate();
    }
  }

  view(): unknown {
    if (!this.running) return nothing;
    return html`<p class="waiting">
      <label>Идёт проверка… <progress value=${this.share ?? nothing}></progress></label>
      <button type="button" class="link" @click=${() => this.stop()}>Остановить</button>
    </p>`;
  }
}
