// A search's trace table on paper. The pages are broken here, so that their number is known before printing.

import type { TraceRow } from "astar-wasm";
import { html, nothing, render, type TemplateResult } from "lit";
import { number } from "../../../base/russian";
import type { Playback } from "../../../pictures/trace/playback";
import { tellEnding } from "../../../pictures/trace/story";
import { LONGEST_LIST, traceTable } from "../../../pictures/trace/table";
import { orderLine } from "../views/order";
import { tellCut, wholeRows } from "./table";

/** In CSS pixels: 240 mm, which A4 and Letter both hold. The width is in the style sheet. */
const PAGE_HEIGHT = (240 / 25.4) * 96;
/** Of the order and of the path, so that the heading leaves room on its page. */
const MOST_NAMES = 100;

export class Printout {
  /** The rows on each page. */
  readonly pages: TraceRow[][] = [];

  constructor(
    private readonly playback: Playback,
    private readonly workName: string,
    private readonly searchName: string,
  ) {
    const rows = wholeRows(playback, LONGEST_LIST);
    const sheet = mounted(this.page(rows, 0, 1));
    const heights = [...sheet.querySelectorAll("tbody tr")].map((row) => row.getBoundingClientRect().height);
    const heading = (sheet.querySelector("header") as HTMLElement).offsetHeight;
    // The table's head and the page's number are on every page.
    const room = PAGE_HEIGHT - (sheet.offsetHeight - heading - heights.reduce((sum, height) => sum + height, 0));
    sheet.remove();
    let [page, used]: [TraceRow[], number] = [[], heading];
    this.pages.push(page);
    for (const [index, row] of rows.entries()) {
      const height = heights[index] ?? 0;
      if (used + height > room && page.length > 0) {
        [page, used] = [[], 0];
        this.pages.push(page);
      }
      page.push(row);
      used += height;
    }
  }

  print(count: number): void {
    const sheet = mounted(this.pages.slice(0, count).map((rows, index) => this.page(rows, index, this.pages.length)));
    window.addEventListener("afterprint", () => sheet.remove(), { once: true });
    window.print();
  }

  private page(rows: readonly TraceRow[], index: number, count: number): TemplateResult {
    return html`<section>
      ${index === 0 ? this.heading() : nothing}${traceTable(this.playback, rows)}
      <p>Страница ${number(index + 1)} из ${number(count)}</p>
    </section>`;
  }

  private heading(): TemplateResult {
    const { playback } = this;
    const names = Array.from(playback.outcome.path, (node) => playback.name(node));
    if (names.length > MOST_NAMES) names.splice(MOST_NAMES / 2, names.length - MOST_NAMES, "…");
    return html`<header>
      <h1>${this.workName}</h1>
      <p><b>${this.searchName}.</b> ${tellEnding(playback)} ${tellCut(playback)}</p>
      ${names.length > 0 ? html`<p><span class="muted">Путь:</span> ${names.join(" → ")}</p>` : nothing}
      ${orderLine(playback, playback.run.order(), MOST_NAMES)}
    </header>`;
  }
}

function mounted(content: unknown): HTMLElement {
  document.querySelector(".lab-printout")?.remove();
  const sheet = Object.assign(document.createElement("div"), { className: "lab-printout" });
  render(content, sheet);
  document.body.prepend(sheet);
  return sheet;
}
