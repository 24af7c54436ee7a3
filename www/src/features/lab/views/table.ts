import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { HpElement } from "../../../base/element";
import { counted, type Forms } from "../../../base/russian";
import type { Playback } from "../../../pictures/trace/playback";
import { traceRows, traceTable } from "../../../pictures/trace/table";
import { Printout } from "../export/printout";
import { copyTable } from "../export/table";
import { button } from "./part";

/** A row costs a pass over all the expansions before it, so a long search shows few. */
const MOST_ROWS = 60;
const LONG_SEARCH = 5000;
const MOST_ROWS_OF_LONG_SEARCH = 3;
const FEW_PAGES = 2;
const PAGES: Forms = ["страницу", "страницы", "страниц"];

/** The trace table as far as the timeline has come. */
@customElement("hp-lab-table")
export class TraceTable extends HpElement {
  @property({ attribute: false }) playback!: Playback;
  /** How many expansions are complete. */
  @property({ type: Number }) done = 0;
  /** Of the search and of the work, for the printed sheet. */
  @property() name = "";
  @property() workName = "";
  @state() private printing: { playback: Playback; pages: number } | undefined;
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
        ${button("Скопировать таблицу", copy)}${button("Распечатать…", () => this.countPages())}
        <span class="small" role="status">${this.copied?.playback === playback ? this.copied.status : nothing}</span>
      </div>
      ${this.printing?.playback === playback ? this.printChoice(this.printing.pages) : nothing}
      <div class="lab-table" role="region" aria-label="Таблица: ${this.name}" tabindex="0">${traceTable(playback, rows, done)}</div>
    `;
  }

  private countPages(): void {
    const { playback } = this;
    this.printing = { playback, pages: new Printout(playback, this.workName, this.name).pages.length };
  }

  private printChoice(pages: number): TemplateResult {
    const print = (count: number): void => new Printout(this.playback, this.workName, this.name).print(count);
    return html`<div class="lab-row lab-why">
      <span role="status">Таблица займёт ${counted(pages, PAGES)} А4.</span>
      ${pages > FEW_PAGES ? button(`Печатать первые ${FEW_PAGES}`, () => print(FEW_PAGES)) : nothing}
      ${button(pages > FEW_PAGES ? "Печатать все" : "Печатать", () => print(pages))}
    </div>`;
  }

  protected override updated(): void {
    const box = this.querySelector(".lab-table");
    this.memo("scrolled", [this.playback, this.done], () =>
      requestAnimationFrame(() => box?.scrollTo(0, box.scrollHeight)),
    );
  }
}
