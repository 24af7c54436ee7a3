// A search's whole trace table, for the clipboard and for paper.

import { html, render, type TemplateResult } from "lit";
import { copyText } from "../../../base/clipboard";
import { number } from "../../../base/russian";
import type { Playback } from "../../../pictures/trace/playback";
import { tellEnding } from "../../../pictures/trace/story";
import { traceTable, traceTableCells } from "../../../pictures/trace/table";
import { orderLine } from "../views/order";

const MOST_EXPANSIONS = 500;
const LONGEST_LIST = 100;

function wholeRows({ run }: Playback): ReturnType<Playback["run"]["table"]> {
  return run.table(0, MOST_EXPANSIONS + 1, LONGEST_LIST);
}

function tellCut({ outcome }: Playback): string {
  return outcome.expanded > MOST_EXPANSIONS ? `В таблице только первые ${number(MOST_EXPANSIONS)} раскрытий.` : "";
}

/** With tabs between the cells. An apostrophe keeps a spreadsheet from running a name as a formula. */
export function tableText(playback: Playback): string {
  const plain = (cell: string): string => cell.replace(/\s/g, " ").replace(/^[=+\-@"]/, "'$&");
  return traceTableCells(playback, wholeRows(playback))
    .map((cells) => cells.map(plain).join("\t"))
    .join("\n");
}

/** Returns what to tell the user. */
export async function copyTable(playback: Playback): Promise<string> {
  const text = tableText(playback);
  const markup = rendered(traceTable(playback, wholeRows(playback))).innerHTML.replace("<table", '<table border="1"');
  const isCopied = (await copyRich(text, markup)) || (await copyText(text));
  return isCopied
    ? `Скопировано. ${tellCut(playback)}`
    : "Браузер не дал скопировать: выдели таблицу и скопируй её вручную.";
}

/** A word processor makes a table only of markup. Firefox 115 cannot copy that. */
async function copyRich(text: string, markup: string): Promise<boolean> {
  const part = (type: string, content: string): [string, Blob] => [type, new Blob([content], { type })];
  try {
    const item = new ClipboardItem(Object.fromEntries([part("text/plain", text), part("text/html", markup)]));
    await navigator.clipboard.write([item]);
    return true;
  } catch {
    return false;
  }
}

export function printTable(playback: Playback, title: string): void {
  document.querySelector(".lab-printout")?.remove();
  const sheet = rendered(html`<h1>${title}</h1>
    ${traceTable(playback, wholeRows(playback))}
    <p>${tellCut(playback)}</p>
    ${orderLine(playback, playback.run.order(), MOST_EXPANSIONS)}
    <p>${tellEnding(playback)}</p>`);
  sheet.className = "lab-printout";
  document.body.prepend(sheet);
  window.addEventListener("afterprint", () => sheet.remove(), { once: true });
  window.print();
}

function rendered(template: TemplateResult): HTMLElement {
  const holder = document.createElement("div");
  render(template, holder);
  return holder;
}
