import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { expect, type Page } from "@playwright/test";

export const fixture = (name: string) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url), "utf8");

export const plainCode = (payload) => deflateSync(JSON.stringify(payload)).toString("base64").replaceAll("=", "");

/** A report of version 1. Each task's work is its help, 0 to 2, and then its replies. */
export const reportV1 = (id: number, name: string, tasks: string, work) =>
  `ЧП1(${name})${plainCode([id, name, tasks, work])}(конец)`;

/** Waits until the tables of reports have these cells. */
export async function expectRows(page: Page, rows: string[][], timeout?: number): Promise<void> {
  const read = () =>
    page
      .locator(".gradebook tbody tr")
      .evaluateAll((all) => all.map((row) => [...row.children].map((cell) => cell.textContent.trim())));
  await expect.poll(read, { timeout }).toEqual(rows);
}

/** The text of a copy box, once it is up to date. */
export async function offered(page: Page, label: string): Promise<string> {
  const box = page.getByRole("textbox", { name: label, exact: true });
  await expect(box).not.toHaveValue("");
  return box.inputValue();
}
