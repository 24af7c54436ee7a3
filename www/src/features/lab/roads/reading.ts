import type { RoadsHandle } from "astar-wasm";
import { html, type TemplateResult } from "lit";
import type { ReadOptions } from "../../../engine/roads";
import { button } from "../views/part";

const REPORT_MS = 100;

/** One reading of a network's files, with its progress bar and the button that cancels it. */
export class Reading implements ReadOptions {
  private readonly controller = new AbortController();
  readonly signal = this.controller.signal;
  private share = 0;
  private reportedAt = 0;

  constructor(private readonly redraw: () => void) {}

  onProgress = (share: number): void => {
    this.share = share;
    if (performance.now() < this.reportedAt + REPORT_MS) return;
    this.reportedAt = performance.now();
    this.redraw();
  };

  cancel(): void {
    this.controller.abort();
    this.redraw();
  }

  render(): TemplateResult {
    return html`<div class="lab-job">
      <label>Читаем дороги…<progress value=${this.share}></progress></label>${button("Отменить", () => this.cancel())}
    </div>`;
  }
}

let justRead: { text: string; roads: RoadsHandle } | undefined;

/** Leaves a network that has just been read for the stage, which would otherwise read it again. */
export function handOver(text: string, roads: RoadsHandle): void {
  justRead?.roads.free();
  justRead = { text, roads };
}

/** The network that was left, if it is this one. Any other is freed. */
export function takeOver(text: string): RoadsHandle | undefined {
  const left = justRead;
  justRead = undefined;
  if (left?.text === text) return left.roads;
  left?.roads.free();
  return undefined;
}
