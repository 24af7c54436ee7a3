import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import type { Locator, Page } from "@playwright/test";
import {
  downloaded,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  open,
  PHONE,
  test,
} from "../../../../tests/support";
import { PATIENTLY, typeProgram } from "../../../../tests/support/python";

const search = (scale: number): string => `from heapq import heappop, heappush

def find_path(grid, start, goal):
    g, parent, queue = {start: 0}, {start: None}, [(0, start)]
    while queue:
        _, cell = heappop(queue)
        if cell == goal:
            path = []
            while cell is not None:
                path.append(cell)
                cell = parent[cell]
            return path[::-1]
        row, col = cell
        for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
            if 0 <= r < len(grid) and 0 <= c < len(grid[0]) and grid[r][c]:
                cost = g[cell] + grid[r][c]
                if cost < g.get((r, c), float("inf")):
                    g[r, c], parent[r, c] = cost, cell
                    h = ${scale} * (abs(r - goal[0]) + abs(c - goal[1]))
                    heappush(queue, (cost + h, (r, c)))
`;

const press = (host: Locator | Page, name: string): Promise<void> =>
  host.getByRole("button", { name, exact: true }).first().click();

async function check(task: Locator, verdict: string): Promise<void> {
  await press(task, "Проверить");
  await expect(task).toHaveAttribute("data-verdict", verdict, PATIENTLY);
}

test("a task goes from its starter through a bug to a pass, with no network", async ({ page, context }) => {
  test.slow();
  await context.setOffline(true);
  await open(page, "#/code");
  await page.getByRole("heading", { name: "A*", exact: true }).click();
  const task = page.locator('[data-task="code/astar"]');
  await check(task, "wrong");

  await typeProgram(task, "def find_path(grid, start, goal)\n    return None");
  await expect(task).not.toHaveAttribute("data-verdict");
  await check(task, "unreadable");
  await expect(task.locator(".program-verdict")).toContainText(/не хватает двоеточия.*expected ':'/s);
  await expect(task.locator(".cm-line.faulty")).toHaveText("def find_path(grid, start, goal)");

  await typeProgram(task, search(1));
  await check(task, "wrong");
  const lit = task.locator(".watch-code [aria-current]");
  await expect(lit).toContainText("heappush(queue, (cost + h, (r, c)))", PATIENTLY);
  await press(task, "Шаг назад");
  await expect(lit).toContainText("h = 1 *");
  await press(task, "К ошибке");
  await expect(lit).toContainText("heappush");
  await expectAccessible(page);

  await press(task, "Подсказка 1 из 3");
  await typeProgram(task, search(0.5));
  await expect(task.locator(".outdated")).toContainText("Неверно");
  await page.getByRole("link", { name: "← Все" }).click();
  await page.goBack();
  await expect(task.locator(".outdated")).toContainText("Неверно", PATIENTLY);
  await check(task, "right");

  await page.reload();
  await expect(task).toHaveAttribute("data-verdict", "right");
  await expect(task.locator(".cm-content")).toContainText("h = 0.5 *", PATIENTLY);
  await expect(task.locator(".hint")).toHaveCount(1);
  await page.getByRole("link", { name: "← Все" }).click();
  await expect(page.locator(".card.done", { hasText: "A*" }).first()).toContainText("решено с подсказкой");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("she opens a file, steps through it, and watches it on her own map", async ({ page }) => {
    await open(page, "#/lab");
    await press(page, "Настройки");
    await press(page, "Случайная карта");
    await page.evaluate(() => location.assign("#/code/dijkstra"));
    const task = page.locator('[data-task="code/dijkstra"]');
    const text = task.locator(".cm-content");
    await expect(text).toBeVisible(PATIENTLY);

    // «# да» in Windows-1251.
    const buffer = Buffer.concat([Buffer.from(search(0)), Buffer.from([0x23, 0x20, 0xe4, 0xe0])]);
    await task.locator("input[type=file]").setInputFiles({ name: "мой.py", mimeType: "text/x-python", buffer });
    await press(task, "Открыть как Windows-1251");
    await expect(text).toContainText("# да");
    await press(task, "Вернуть заготовку");
    await expect(text).not.toContainText("# да");
    await press(task, "Вернуть мой прежний код");
    const saved = await downloaded(page, () => press(task, "Сохранить .py"));
    expect([saved.suggestedFilename(), readFileSync(await saved.path(), "utf8")]).toEqual([
      "dijkstra.py",
      `${search(0)}# да`,
    ]);

    await press(task, "Запустить по шагам");
    const story = task.locator(".watch-story");
    await expect(story).toHaveText("Сейчас выполнится строка 4.", PATIENTLY);
    const forward = task.getByRole("button", { name: "Шаг вперёд" });
    const place = await forward.boundingBox();
    await forward.tap();
    await expect(story).toContainText("строка 5. Только что изменилось: g, parent и queue.");
    await press(task, "Следующая клетка из очереди");
    await expect(task.locator(".watch-engine")).toContainText("Алгоритм Дейкстры, образец: 1 раскрытие");
    expect(await forward.boundingBox()).toEqual(place);
    await expect(task.locator(".watch-hers canvas")).toBeInViewport({ ratio: 1 });
    await expectNoSidewaysScroll(page);

    await press(task, "Взять свою карту из лаборатории");
    await task.locator(".work-card").first().click();
    await expect(task.locator(".watch-hers canvas")).toHaveAttribute("aria-label", /20 на 20/, PATIENTLY);
  });
});

test("the offline copy with Python is one file that runs a program", async ({ page, problems }, info) => {
  await open(page, "#/teacher");
  const copy = await downloaded(page, () => page.getByRole("button", { name: /вместе с Python/ }).click());
  const file = info.outputPath("copy.html");
  await copy.saveAs(file);
  expect([...readFileSync(file).subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);

  await page.goto(`${pathToFileURL(file)}#/code/heap`);
  await press(page, "Запустить по шагам");
  await expect(page.locator("hp-program-stepper hp-heap")).toBeVisible(PATIENTLY);
  expect(problems.splice(0).filter((problem) => !problem.includes("copy.html"))).toEqual([]);
});

// Both are on one page, as Python takes seconds to start.
test("a trial is nobody's work, and a test takes one program and gives no hint, verdict or model search", async ({
  page,
}) => {
  await open(page, "#/about");
  await page.locator("main").evaluate((main) => {
    addEventListener("task-answer", (event) => main.setAttribute("data-heard", JSON.stringify(event.detail)));
    const task = { source: "program", program: "astar" };
    main.append(Object.assign(document.createElement("hp-task"), { task, trial: true }));
  });
  await press(page, "Проверить");
  await expect(page.locator("main")).toHaveAttribute("data-heard", /"id":"code\/astar".*"solved":false/, PATIENTLY);
  await page.getByRole("button", { name: /^Подсказка 1/ }).click();
  await expect(page.locator(".hint")).toHaveCount(1);
  expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("astar")))).toEqual([]);

  await page.locator("main").evaluate((main) => {
    main.querySelector("hp-task")?.remove();
    const scope = { name: "quiz", isTest: true };
    main.append(Object.assign(document.createElement("hp-code-task"), { task: "astar", scope }));
  });
  const task = page.locator('[data-task="code/astar"]');
  await typeProgram(task, search(1));
  await press(task, "Запустить по шагам");
  await expect(task.locator(".watch-hers")).toBeVisible(PATIENTLY);
  await expect(task.locator(".watch-engine, hp-code-help")).toHaveCount(0);

  await press(task, "Сдать");
  await press(task, "Сдать окончательно");
  await expect(task.locator(".program-verdict")).toHaveText("Программа сдана. Её проверит учитель.", PATIENTLY);
  await expect(task.locator("hp-editor, hp-failed-test, .watch")).toHaveCount(0);
  await expect(task).not.toHaveAttribute("data-verdict");
});
