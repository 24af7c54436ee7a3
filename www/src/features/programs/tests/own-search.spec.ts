import type { Page } from "@playwright/test";
import { expect, expectAccessible, expectNoSidewaysScroll, open, PHONE, test } from "../../../../tests/support";
import { PATIENTLY, typeProgram } from "../../../../tests/support/python";
import { programTask } from "../check/tasks";

const press = (page: Page, name: string): Promise<void> => page.getByRole("button", { name, exact: true }).click();

test("her search is understood, refuted, and judged again by her correction, which a reload keeps", async ({
  page,
}) => {
  test.slow();
  await page.setViewportSize(PHONE.viewport);
  await open(page, "#/code/own");
  const outcome = page.locator(".own-outcome");
  await press(page, "Взять пример");
  await press(page, "Проверить");
  await expect(outcome).toHaveAttribute("data-verdict", "wrong", PATIENTLY);
  await expect(outcome).toContainText("квадрат расстояния");
  await expect(outcome).toContainText("(x, y): сначала столбец");
  await expect(page.locator(".counterexample hp-grid")).toHaveCount(2);
  await expectNoSidewaysScroll(page);

  await press(page, "Поправить");
  await page.getByLabel("от цели к старту").uncheck();
  await expectAccessible(page, ".own-outcome");
  await press(page, "Проверить по этим правилам");
  await expect(outcome).toContainText("задом наперёд", PATIENTLY);
  await page.reload();
  await press(page, "Проверить");
  await expect(outcome).toContainText("Правила с твоими поправками", PATIENTLY);
});

test("a search that is not understood gets a wrapper", async ({ page }) => {
  test.slow();
  await open(page, "#/code/own");
  await typeProgram(page.locator("hp-own-search"), "def walk(maze, a, b):\n    while a != b:\n        return 'вправо'");
  await press(page, "Проверить");
  await expect(page.locator(".own-outcome")).toHaveAttribute("data-verdict", "unreadable", PATIENTLY);
  await press(page, "Добавь обёртку");
  await expect(page.locator("hp-editor")).toContainText("path = walk(maze, start, goal)");
});

test("checkProgram settles for every call, however many and however bad", async ({ page }) => {
  test.slow();
  await open(page, "#/lesson-1");
  const results = await page.evaluate((right) => {
    const calls = [
      { task: "bfs", source: "def find_path(grid, start, goal):\n    return sum(range(10**12))" },
      { task: "bfs", source: right.replace("    return None", "    return []") },
      { task: "bfs", source: right },
      { task: "bfs", source: "def (" },
      { task: "chess", source: right },
      undefined,
    ];
    return Promise.all(calls.map((call) => window.honestPath.checkProgram(call as never)));
  }, programTask("bfs")?.solution ?? "");
  expect(results.map(({ verdict }) => verdict)).toEqual([
    "wrong",
    "wrong",
    "right",
    "unreadable",
    "unreadable",
    "unreadable",
  ]);
  expect(results[1]?.counterexample).toEqual({ grid: [[1, 0, 1]], start: [0, 0], goal: [0, 2], expected: null });
  expect(results[3]?.line).toBe(1);
});
