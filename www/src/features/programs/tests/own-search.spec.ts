import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { expect, expectAccessible, expectNoSidewaysScroll, open, PHONE, test } from "../../../../tests/support";
import { PATIENTLY, typeProgram } from "../../../../tests/support/python";

const press = (page: Page, name: string): Promise<void> => page.getByRole("button", { name, exact: true }).click();
const corpus = (name: string): string =>
  readFileSync(new URL(`../../../../tests/corpus/${name}`, import.meta.url), "utf8");

test("her demo is drawn, a question is asked once for one program, and a sample is asked for", async ({ page }) => {
  test.slow();
  await page.setViewportSize(PHONE.viewport);
  await open(page, "#/code/own");
  const [host, outcome] = [page.locator("hp-own-search"), page.locator(".own-outcome")];
  await typeProgram(host, corpus("own/three-floors.py"));
  await press(page, "Проверить");
  await expect(outcome).toContainText("Что значат эти клетки?", PATIENTLY);
  await expect(outcome.locator("hp-own-demo hp-grid")).toBeVisible();
  await expectAccessible(page, ".own-outcome");
  await press(page, "Число в клетке — её цена");
  await expect(outcome).toHaveAttribute("data-verdict", "wrong", PATIENTLY);
  await expect(page.locator("hp-failed-test hp-grid")).toHaveCount(2);
  await expect(page.locator(".watch-code [aria-current]")).toContainText("popleft", PATIENTLY);
  await expectNoSidewaysScroll(page);

  await page.getByRole("link", { name: "← Все" }).click();
  await page.goBack();
  await press(page, "Проверить");
  await expect(outcome).toContainText("Правила с твоими поправками", PATIENTLY);

  await typeProgram(host, corpus("own/contest-edges.py").replace("x + w < d[u]", "d[u] == INF"));
  await press(page, "Проверить");
  await expect(outcome).toContainText("Нужен пример ввода", PATIENTLY);
  await page.getByRole("textbox", { name: "Пример ввода" }).fill(corpus("own/contest-edges.txt"));
  await press(page, "Проверить");
  await expect(outcome).toHaveAttribute("data-verdict", "wrong", PATIENTLY);
  await expect(outcome).toContainText("Как понят твой пример");
  await expect(page.locator("hp-failed-test hp-graph")).toBeVisible();
  await expect(page.locator(".own-input")).toHaveText(/^\d \d \d \d\s/);
});

test("checkProgram settles for every call, however many and however bad", async ({ page, problems }) => {
  test.slow();
  await open(page, "#/lesson-1");
  const right = corpus("bfs/usual.py");
  const overflow = "import functools\n@functools.cache\ndef deep(n):\n    return n and deep(n - 1)\n";
  const calls = [
    { task: "bfs", source: `${overflow}${right.replace("    queue = ", "    deep(900)\n    queue = ")}` },
    { task: "bfs", source: right.replace("    return None", "    return []") },
    { task: "own", source: corpus("cases/reads-input.py"), input: "\ufeff3 4\r\n..#.\r\n#...\r\n.#.." },
    { task: "own", source: right, input: 5 },
    { task: "bfs", source: "def (" },
    { task: "chess", source: right },
    undefined,
  ];
  const [deep, ...results] = await page.evaluate(
    (calls) => Promise.all(calls.map((call) => window.honestPath.checkProgram(call as never))),
    calls,
  );
  // Whether this recursion overflows depends on the browser.
  expect(deep?.verdict === "right" || deep?.unchecked).toBe(true);
  // Pyodide logs its own crash.
  if (deep?.unchecked) problems.length = 0;
  expect(results.map(({ verdict }) => verdict).join()).toBe("wrong,right,unreadable,unreadable,unreadable,unreadable");
  expect(results[0]?.counterexample).toEqual({ grid: [[1, 0, 1]], start: [0, 0], goal: [0, 2], expected: null });
  expect(results[3]?.line).toBe(1);
});
