import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { downloaded, open, test } from "../../../../tests/support";
import { expectRows, offered, RIGHT, search } from "../../../../tests/support/classroom";
import { PATIENTLY, typeProgram } from "../../../../tests/support/python";

const GRAPH = "s -> a 1; s -> b 3; a -> b 1; b -> t 3; a -> t 9; h(s) = 2; h(a) = 4; start s; goal t";

const SQUARE_ONLY = search("0 <= r < len(grid) and 0 <= c < len(grid)");
const ENDLESS = "def find_path(grid, start, goal):\n    while True:\n        pass\n";

/** The replies to the generated task, where the cheapest cell's cost is right, and to the teacher's two questions. */
const PUPILS = [
  { name: "Андреева Аня", scale: ["cheapest"], own: ["5", "s b t"], program: RIGHT },
  { name: "Борисов Боря", scale: ["100", "cheapest"], own: ["10", "5"], program: SQUARE_ONLY },
  { name: "Волкова Вера", scale: ["cheapest"], own: ["10", "5", "s a b t", "s b t"], program: ENDLESS },
  { name: "Громов Глеб", scale: ["100", "peek", "cheapest"], own: [] },
  { name: "=Ёлкина <b>Даша</b>", scale: ["cheapest"], own: ["5", "s b t"] },
];

/** A task ignores what comes as fast as a double tap. */
const PAUSE_MS = 450;

async function reply(page: Page, replies: string[]): Promise<void> {
  for (const text of replies) {
    for (const help of text === "peek" ? ["Подсказка", "Показать решение"] : []) {
      await page.getByRole("button", { name: help }).click();
      await page.waitForTimeout(PAUSE_MS);
    }
    if (text === "peek") continue;
    await page.getByLabel("Ответ", { exact: true }).fill(text);
    await page.keyboard.press("Enter");
    await expect(page.locator("[data-task]")).toHaveAttribute("data-verdict");
    await page.waitForTimeout(PAUSE_MS);
  }
}

test("her graph and a program go from her editor, through five pupils, to a table and a CSV", async ({
  page,
}, info) => {
  test.setTimeout(400_000);
  page.on("dialog", (dialog) => dialog.accept());
  await open(page, "#/teacher/own-task");
  await page.getByLabel("Карта или граф текстом").fill(GRAPH);
  await page.getByRole("button", { name: "Открыть текст" }).click();
  await page.getByRole("button", { name: "Дальше" }).click();
  await page.getByLabel("Название").fill("Дорога в школу");
  await page.getByLabel("Условие").fill("Веса — минуты.");
  await page.getByRole("button", { name: "Добавить вопрос" }).click();
  await page.getByRole("group", { name: "Вопрос 2" }).getByLabel("Алгоритм").selectOption("A*");
  await expect(page.locator(".own-answer")).toHaveText([/Цена 5/, /Цена 6, путь s → b → t/]);
  await expect(page.locator(".warning")).toContainText("есть путь ценой 5");

  await page.getByRole("link", { name: "Задать", exact: true }).click();
  const form = page.locator("hp-assign");
  await form.getByLabel("Название").fill("К среде");
  for (const name of ["Честный множитель", "Дорога в школу", "Поиск в ширину", "У каждого свои"])
    await form.getByRole("checkbox", { name }).check();
  await form.getByLabel("Уровень", { exact: true }).selectOption("средний");
  await form.getByRole("group", { name: "Дорога в школу" }).getByLabel("Баллы").fill("3");
  await form.getByRole("group", { name: "Поиск в ширину" }).getByLabel("Баллы").fill("5");
  const address = `#/practice/homework?${await offered(page, "Код задания")}`;

  const [files, variants] = [[], []];
  for (const { name, scale, own, program } of PUPILS) {
    await open(page, address);
    await page.getByLabel("Фамилия и имя").fill(name);
    await page.getByRole("button", { name: "Начать", exact: true }).click();
    variants.push(Number(/вариант (\d+)/.exec(await page.locator(".task-title").textContent())[1]));
    await expect(page.locator("hp-task table")).toContainText("Цена клетки");
    const costs = await page.locator("hp-task td:nth-child(2)").allTextContents();
    const cheapest = String(Math.min(...costs.map((cost) => Number(cost.replace(",", ".")))));
    await reply(
      page,
      scale.map((text) => text.replace("cheapest", cheapest)),
    );
    await page.getByRole("link", { name: "Следующая задача" }).click();
    await expect(page.locator("hp-task")).toContainText("Веса — минуты.");
    await reply(page, own);
    if (program) {
      await page.getByRole("link", { name: "Следующая задача" }).click();
      const task = page.locator("hp-code-task");
      await typeProgram(task, program);
      await task.getByRole("button", { name: "Проверить" }).click();
      await expect(task).toHaveAttribute("data-verdict", program === RIGHT ? "right" : "wrong", PATIENTLY);
    }
    await expect(page.getByText("не поместится в сообщение")).toHaveCount(program === RIGHT ? 1 : 0);
    const file = await downloaded(page, () => page.getByRole("button", { name: "Скачать отчёт" }).click());
    files.push(info.outputPath(`${files.length}.txt`));
    await file.saveAs(files.at(-1));
    await page.getByRole("button", { name: "другой ученик" }).click();
  }

  expect(new Set(variants).size).toBe(5);
  expect(variants.map((variant) => variant % 3)).toEqual([2, 2, 2, 2, 2]);

  await open(page, "#/teacher/reports");
  await page.getByLabel("Выбрать файлы отчётов").setInputFiles(files);
  const rows = [
    ["=Ёлкина <b>Даша</b>", "2", "4", "✓", "✓", "·"],
    ["Андреева Аня", "5", "9", "✓", "✓", "✓"],
    ["Борисов Боря", "2", "2,5", "± 1", "… 1", "… 1"],
    ["Волкова Вера", "2", "4", "✓", "± 2", "… 1"],
    ["Громов Глеб", "2", "0", "!✓ 1", "·", "·"],
  ];
  await expectRows(page, rows, PATIENTLY.timeout);
  await expect(page.locator(".row-notes")).toHaveCount(0);
  const saved = await downloaded(page, () => page.getByRole("button", { name: "Скачать CSV" }).click());
  const csv = readFileSync(await saved.path(), "utf8").split("\r\n");
  expect(csv[0]).toContain(
    "Ученик;Баллы из 9;Решено;Самостоятельно;Всего задач;1. Честный множитель;Вариант;Ошибок;Баллы из 1;2. Дорога в школу",
  );
  expect(csv[1]).toMatch(/^'=Ёлкина <b>Даша<\/b>;4;2;2;3;/);
  expect(csv[3]).toContain(
    `Борисов Боря;"2,5";1;0;3;решено после ошибок;${variants[1]};1;1;начато;1;"1,5";начато;1;0;`,
  );
  expect(csv[5]).toContain(`Громов Глеб;0;1;0;3;"решение подсмотрено, затем решено";${variants[3]};1;0;не начато`);

  await page.getByRole("button", { name: "Борисов Боря, задача 2" }).click();
  await expect(page.locator(".opened .feedback")).toContainText("Столько стоит путь s → a → t");
  await page.getByRole("button", { name: "Борисов Боря, задача 3" }).click();
  await expect(page.locator(".opened")).toContainText("0 <= c < len(grid) and");
  await expect(page.locator(".opened hp-grid").first()).toBeVisible(PATIENTLY);

  // Grades are kept: nothing is run again, so Python is not even loaded.
  await page.reload();
  await expectRows(page, rows);
  expect(await page.evaluate(() => "honestPathPython" in window)).toBe(false);

  const belief = page.locator(".beliefs li", { hasText: "как только цель попала в очередь" });
  await expect(belief).toContainText("Борисов Боря, Волкова Вера");
  await belief.getByRole("button").click();
  await expect(page.locator(".wall .ask")).toBeVisible();
  await expect(page.locator(".wall .feedback")).toBeHidden();
  await page.keyboard.press("PageDown");
  await expect(page.locator(".wall .evidence hp-graph")).toBeVisible();
  await expect(page.locator("body")).not.toContainText("Борисов");
});
