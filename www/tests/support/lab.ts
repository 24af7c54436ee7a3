import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { readCode, writeCode } from "../../src/works/link";
import { downloaded, open } from "./fixture";
import { cellPoint as pointOn } from "./grid";
import { type Setup, workOf } from "./work";

export { drag } from "./grid";

export { type Setup, workOf };

export async function openLab(page: Page, setup?: Setup) {
  await open(page, setup ? `#/lab?${await writeCode(workOf(setup))}` : "#/lab");
  await expect(page.locator(".lab-verdict").first()).toHaveAttribute("data-audited");
  await unfold(page);
}

export async function openExample(page: Page, name: string) {
  await openLab(page);
  await press(page, "Примеры");
  await page.locator(".work-card", { hasText: name }).click();
  await expect(page.locator(".lab-name")).toHaveText(name);
}

/** Brings out the palette and the settings, which a first visit has folded. */
export async function unfold(page: Page) {
  const folded = page.locator(".lab-actions [aria-expanded=false]");
  while ((await folded.count()) > 0) await folded.first().click();
}

export function press(page: Page, name: string) {
  return page.getByRole("button", { name, exact: true }).first().click();
}

export async function sharedLink(page: Page) {
  await press(page, "Поделиться…");
  const link = await page.getByLabel("Ссылка", { exact: true }).inputValue();
  await press(page, "Закрыть окно");
  return link;
}

/** The work on screen, as its link has it. */
export async function currentWork(page: Page) {
  return (await readCode(new URLSearchParams((await sharedLink(page)).split("?")[1]))).work;
}

/** Presses a button of the sharing window, and returns the file. */
export async function save(page: Page, name: string) {
  await press(page, "Поделиться…");
  const download = await downloaded(page, () => press(page, name));
  await press(page, "Закрыть окно");
  return readFileSync(await download.path());
}

export async function paste(page: Page, text: string) {
  if (!(await page.getByRole("dialog").isVisible())) await press(page, "Открыть…");
  await page.getByRole("dialog").getByRole("textbox").fill(text);
  await press(page, "Открыть текст");
}

export async function pickFiles(page: Page, files: Record<string, string | Buffer>) {
  if (!(await page.getByRole("dialog").isVisible())) await press(page, "Открыть…");
  const payloads = Object.entries(files).map(([name, data]) => ({ name, mimeType: "", buffer: Buffer.from(data) }));
  await page.getByRole("dialog").locator("input[type=file]").setInputFiles(payloads);
}

/** Where a cell of the first map is on the screen. */
export function cellPoint(page: Page, cell: number) {
  return pointOn(page.locator("hp-grid").first(), cell);
}
