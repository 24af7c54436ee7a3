import { createHash } from "node:crypto";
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

/** A breadth-first search that keeps to the map by this condition. */
export const search = (isInside: string) => `def find_path(grid, start, goal):
    paths, seen = [[start]], {start}
    for path in paths:
        row, col = path[-1]
        if path[-1] == goal:
            return path
        for r, c in (row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1):
            if ${isInside} and grid[r][c] and (r, c) not in seen:
                seen.add((r, c))
                paths.append(path + [(r, c)])
`;
const NOTES = Array.from(
  { length: 130 },
  (_, line) => `# ${createHash("sha256").update(String(line)).digest("hex")}\n`,
);
/** Right, and too long for a message or an LMS. */
export const RIGHT = search("0 <= r < len(grid) and 0 <= c < len(grid[0])") + NOTES.join("");
