import type { Locator, Page } from "@playwright/test";
import {
  clickCell,
  dragCell,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  open,
  PHONE,
  test,
} from "../../../../tests/support";

async function reload(page: Page): Promise<void> {
  await page.reload();
  await expect(page.locator("article")).toBeVisible();
  await expect(page.locator(".unbuilt")).toHaveCount(0);
}

async function pressCells(figure: Locator, cells: number[]): Promise<void> {
  for (const cell of cells) await clickCell(figure.locator("hp-grid").first(), cell);
}

test("her route is priced, kept over a reload, and can be bettered", async ({ page }) => {
  await open(page, "#/lesson-0");
  const route = page.locator("#own-route");
  await dragCell(route.locator("hp-grid"), 99, 108);
  await expect(route.locator(".story")).toContainText(/9\sшагов, цена 5·1 \+ 4·5 = 25/);
  await pressCells(route, [105, 67, 74, 112]);
  await reload(page);
  await expect(route.locator(".story")).toContainText("= 45. Отряд у флага, но можно дешевле на 24");
  await pressCells(route, [99, 23, 36, 112]);
  await expect(route.locator(".story")).toContainText("= 21. Дешевле не бывает!");
});

test("every short question has one right answer", async ({ page }) => {
  await open(page, "#/lesson-0");
  for (const [id, wrong, right] of [
    ["ask-cheapest", 2, 22],
    ["ask-next-f", 8, 13],
  ] as const) {
    const question = page.locator(`#${id}`);
    await pressCells(question, [wrong]);
    await expect(question).toHaveAttribute("data-verdict", "wrong");
    await pressCells(question, [right]);
    await expect(question).toHaveAttribute("data-verdict", "right");
  }
  const rights = await page
    .locator("hp-question, hp-prediction")
    .evaluateAll((questions) => questions.map((question) => question.querySelectorAll(":scope > [data-right]").length));
  expect(rights).toEqual(Array(11).fill(1));
});

test("the three tasks explain a wrong answer and take a right one", async ({ page }) => {
  await open(page, "#/lesson-0/tasks");
  const [byHand, matching, trap] = ["0.1", "0.2", "0.3"].map((id) => page.locator(`[data-task="${id}"]`));
  await pressCells(byHand, [0, 1, 2, 8, 3, 7]);
  await expect(byHand.locator(".feedback")).toContainText(/Неверно.*Флаг найден, но ждёт своей очереди/s);
  await reload(page);
  await pressCells(byHand, [9, 6, 7]);
  await expect(byHand).toHaveAttribute("data-verdict", "right");

  const match = async (...algorithms: string[]) => {
    for (const [index, algorithm] of algorithms.entries())
      await matching.locator("select").nth(index).selectOption(algorithm);
    await matching.getByRole("button", { name: "Проверить" }).click();
  };
  await match("astar");
  await expect(matching).toHaveAttribute("data-verdict", "unreadable");
  await match("astar", "dijkstra", "greedy", "bfs");
  await expect(matching.locator(".feedback")).toContainText(
    "Картинка Б. Алгоритм Дейкстры нашёл бы самый дешёвый путь, за 11",
  );
  await match("astar", "bfs", "greedy", "dijkstra");
  await expect(matching).toHaveAttribute("data-verdict", "right");

  await pressCells(trap, [0]);
  await trap.getByRole("button", { name: "Запустить поиск" }).click();
  await expect(trap.locator(".feedback")).toContainText("Неверно. Поиск прошёл по лугу за 7");
  await pressCells(trap, [11]);
  await expect(trap).not.toHaveAttribute("data-verdict");
  await trap.getByRole("button", { name: "Запустить поиск" }).click();
  await expect(trap.locator(".feedback")).toContainText("Верно. Попался! Поиск заплатил 9 вместо 7");
  await expect(page.locator(".contents")).toContainText("Решено задач: 3 из 3");
  await expectAccessible(page);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("every search opens part of the way, and a finger can lead the squad", async ({ page }) => {
    await open(page, "#/lesson-0");
    const sliders = page.locator("hp-player input");
    const isUnderWay = await sliders.evaluateAll((all) => all.map(({ value, max }) => value !== "0" && value !== max));
    expect(isUnderWay).toEqual(Array(10).fill(true));
    await dragCell(page.locator("#own-route hp-grid"), 99, 23, true);
    await expect(page.locator("#own-route .story")).toContainText(/4\sшага/);
    await page.setViewportSize({ width: 320, height: 640 });
    await expectNoSidewaysScroll(page);
  });
});
