// A search's whole trace table, for the clipboard.

import type { TraceRow } from "astar-wasm";
import { copyText } from "../../../base/clipboard";
import { number } from "../../../base/russian";
import type { Playback } from "../../../pictures/trace/playback";
import { traceTableCells } from "../../../pictures/trace/table";

const MOST_EXPANSIONS = 500;
const LONGEST_LIST = 100;

export function wholeRows({ run }: Playback, longestList = LONGEST_LIST): TraceRow[] {
  return run.table(0, MOST_EXPANSIONS + 1, longestList);
}

export function tellCut({ outcome }: Playback): string {
  return outcome.expanded > MOST_EXPANSIONS ? `В таблице только первые ${number(MOST_EXPANSIONS)} раскрытий.` : "";
}

/** An apostrophe keeps a spreadsheet from running a name as a formula. */
function plainCells(playback: Playback): string[][] {
  const plain = (cell: string): string => cell.replace(/\s/g, " ").replace(/^ *[=+\-@"]/, "'$&");
  return traceTableCells(playback, wholeRows(playback)).map((cells) => cells.map(plain));
}

/** With tabs between the cells. */
export function tableText(playback: Playback): string {
  return plainCells(playback)
    .map((cells) => cells.join("\t"))
    .join("\n");
}

/** The same cells as HTML. */
export function tableMarkup(playback: Playback): string {
  const row = (cells: string[], index: number): string => {
    const tag = index === 0 ? "th" : "td";
    const cell = (text: string): string => `<${tag}>${text.replaceAll("&", "&amp;").replaceAll("<", "&lt;")}</${tag}>`;
    return `<tr>${cells.map(cell).join("")}</tr>`;
  };
  return `<table border="1">${plainCells(playback).map(row).join("")}</table>`;
}

/** Returns what to tell the user. */
export async function copyTable(playback: Playback): Promise<string> {
  const text = tableText(playback);
  const isCopied = (await copyRich(text, tableMarkup(playback))) || (await copyText(text));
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
