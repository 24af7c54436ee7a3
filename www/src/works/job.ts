const SLICE_MS = 10;
const LONGEST_SLICE_MS = 40;
const REPORT_MS = 120;

/** Engine steps for one turn of a job: well under a slice, even on a phone. */
export const BUDGET = 4000;

/** Long work, done in slices so that the page keeps answering. Its generator yields the share done. */
export class Job {
  progress = 0;
  state: "running" | "paused" | "done" = "paused";
  /** It has run long enough to deserve a progress bar. */
  isSlow = false;
  private reportedAt = 0;
  private waitMs = 0;
  // Unlike a timer, a message is not delayed, nor throttled in a background tab.
  private channel: MessageChannel | undefined;

  constructor(
    private readonly steps: Steps,
    private readonly onChange: () => void,
  ) {}

  /** Does the first slice at once, so that a small job is done when this returns. It runs longer while `isUrgent`. */
  resume(isUrgent?: () => boolean): this {
    this.state = "running";
    this.reportedAt = performance.now();
    this.slice(isUrgent);
    return this;
  }

  /** From inside the steps: has the next one taken only after a while. */
  wait(ms: number): void {
    this.waitMs = ms;
  }

  pause(): void {
    if (this.state === "running") this.settle("paused");
  }

  /** Ends the generator for good, which runs its `finally`. */
  abandon(): void {
    this.pause();
    this.steps.return();
  }

  private slice(isUrgent?: () => boolean): void {
    if (this.state !== "running") return;
    const began = performance.now();
    do {
      const { done, value } = this.steps.next();
      if (done) {
        this.settle("done");
        return;
      }
      this.progress = value;
      if (this.waitMs > 0) {
        setTimeout(() => this.slice(), this.waitMs);
        this.waitMs = 0;
        return;
      }
    } while (performance.now() - began < (isUrgent?.() ? LONGEST_SLICE_MS : SLICE_MS));
    if (began > this.reportedAt + REPORT_MS) {
      [this.reportedAt, this.isSlow] = [began, true];
      this.onChange();
    }
    this.channel ??= new MessageChannel();
    this.channel.port1.onmessage = () => this.slice();
    this.channel.port2.postMessage(0);
  }

  private settle(state: "paused" | "done"): void {
    this.state = state;
    this.channel?.port1.close();
    this.channel = undefined;
    this.onChange();
  }
}

/** Long work that can pause. It yields the share done. */
export type Steps<Result = void> = Generator<number, Result>;

/** Does all the steps at once. */
export function finish<Result>(steps: Steps<Result>): Result {
  for (;;) {
    const { done, value } = steps.next();
    if (done) return value;
  }
}

/** Steps that stand for the stretch of a longer job between two shares. */
export function* stretch<Result>(from: number, to: number, steps: Steps<Result>): Steps<Result> {
  for (;;) {
    const { done, value } = steps.next();
    if (done) return value;
    yield from + value * (to - from);
  }
}
