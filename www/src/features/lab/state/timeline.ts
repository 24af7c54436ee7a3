import type { ReactiveControllerHost } from "lit";
import { Timeline } from "../../../pictures/timeline";
import type { WorkEditor } from "./editor";

const SLOWEST_RATE = 3;
const PLAY_SECONDS = 20;

type Host = ReactiveControllerHost & HTMLElement & { editor: WorkEditor };

/** The one timeline of a work's searches. Wherever it rests is the work's step. */
export class WorkTimeline extends Timeline {
  constructor(private readonly stage: Host) {
    super(stage, 1);
  }

  override hostConnected(): void {
    super.hostConnected();
    this.goToStepOfWork();
  }

  hostUpdate(): void {
    this.noteStep();
  }

  setLength(last: number): void {
    [this.last, this.rate] = [last, Math.max(SLOWEST_RATE, last / PLAY_SECONDS)];
  }

  goToStepOfWork(): void {
    // The step may lie past the end of the timeline that is still on screen.
    this.last = 0;
    this.seek(this.stage.editor.work.step ?? Number.POSITIVE_INFINITY);
  }

  rest(): void {
    this.pause();
    this.noteStep();
  }

  private noteStep(): void {
    const { editor } = this.stage;
    const step = this.isAtEnd ? undefined : this.position;
    if (this.last > 0 && !this.isPlaying && step !== editor.work.step) editor.look({ step });
  }
}
