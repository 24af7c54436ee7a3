import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { HpElement } from "../../../base/element";
import type { Playback } from "../../../pictures/trace/playback";
import { traceRows, traceTable } from "../../../pictures/trace/table";
import { copyTable, printTable } from "../export/table";
import { button } from "./part";

/** A row costs a pass over all the expansions before it, so a long search shows few. */
const MOST_ROWS = 60;
const LONG_SEARCH = 5000;
const MOST_ROWS_OF_LONG_SEARCH = 3;

/** The trace table as far as the timeline has come. */
@customElement("hp-lab-table")
export class TraceTable extends HpElement {
  @property({ attribute: false }) playback!: Playback;
  /** How many expansions are complete. */
  @property({ type: Number }) done = 0;
  /** Of the search, for the printed sheet. */
  @property() name = "";
  @state() private copied: { playback: Playback; status: string } | undefined;

  protected override render(): TemplateResult {
    const { playback, done } = this;
    const most = playback.outcome.expanded > LONG_SEARCH ? MOST_ROWS_OF_LONG_SEARCH : MOST_ROWS;
    const first = Math.max(0, done + 1 - most);
    const rows = this.memo("rows", [playback, done], () => traceRows(playback, first, done + 1));
    const copy = async (): Promise<void> => {
      this.copied = { playback, status: await copyTable(playback) };
    };
    return html`
      <div class="lab-row">
        ${button("Скопировать таблицу", copy)}${button("Распечатать", () => printTable(playback, this.name))}
        <span class="small" role="status">${this.copied?.playback === playback ? this.copied.status : nothing}</span>
      </div>
      <div class="lab-table" role="region" aria-label="Таблица: ${this.name}" tabindex="0">${traceTable(playback, rows, done)}</div>
    `;
  }

  protected override updated(): void {
    const box = this.querySelector(".lab-table");
    this.memo("scrolled", [this.playback, this.done], () =>
      requestAnimationFrame(() => box?.scrollTo(0, box.scrollHeight)),
    );
  }
}
