import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { downloaded, expectAccessible, expectNoSidewaysScroll, open, PHONE, test } from "../../../../tests/support";
import { fixture, offered } from "../../../../tests/support/classroom";

const LINK = fixture("own-task-v1.txt").trim();
const asFile = (name: string, text: string) => ({ name, mimeType: "application/json", buffer: Buffer.from(text) });

/** A task ignores a second answer that comes as fast as a double tap. */
async function check(page: Page, words: string | RegExp): Promise<void> {
  await expect(async () => {
    const button = page.locator("hp-task").getByRole("button", { name: "Проверить" });
    if (!(await page.locator(".feedback").textContent()).match(words)) await button.click();
    await expect(page.locator(".feedback")).toContainText(words, { timeout: 500 });
  }).toPass();
}

test.describe("on a phone", () => {
  test.use(PHONE);
  test("a pupil answers every kind of question, wrongly and rightly", async ({ page }) => {
    await open(page, LINK);
    const task = page.locator("hp-task > .task");
    const pick = async (...names: string[]) => {
      for (const name of names) await task.getByRole("button", { name: `Вершина ${name}` }).click();
    };
    await expect(page.locator("h1")).toHaveText("Дорога в <b>школу</b>");
    await expect(task.locator(".statement")).toContainText("<img src=x onerror=alert(1)>");
    await task.getByLabel("Ответ").fill("10");
    await check(page, /как только цель попала в очередь.*Столько стоит путь s → a → t/);
    await task.getByLabel("Ответ").fill("5");
    await check(page, "Цена пути — 5");

    await pick("s", "a", "b", "t");
    await page.reload();
    await check(page, "Он самый дешёвый, но этот поиск до него не доберётся");
    await task.getByLabel("Ответ").fill("S - B - T");
    await check(page, "Этот путь стоит 6");

    await pick("s", "b");
    await check(page, "Первая ошибка — на 2-м месте. У b g = 3, а у a меньше: 1");
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
    await task.getByRole("button", { name: "Убрать последнюю" }).click();
    await pick("a", "b", "t");
    await check(page, /Всего 4\sраскрытия/);

    const rows = [["s", "b: 3; a: 5"], ["b", "a: 5; t: 6"], ["a", "b: 2; t: 6"], ["b", "t: 5"], ["t"]];
    for (const [index, [node, queue]] of rows.entries()) {
      await task.getByLabel(`Шаг ${index + 1}: раскрыли`).selectOption(node);
      if (queue) await task.getByLabel(`Шаг ${index + 1}: Куча`).fill(queue);
    }
    await check(page, "Таблица заполнена верно");

    await pick("a");
    await check(page, "несогласованная — значит, недопустимая");
    await task.getByRole("button", { name: "Да", exact: true }).click();
    await check(page, "Оценка нигде не больше");
    await task.getByRole("button", { name: "Ребро a → b" }).click();
    await check(page, "a → b: 4 > 1 + 0");
    await task.getByLabel("Наименьшее значение").fill("1");
    await task.getByLabel("Наибольшее значение").fill("1");
    await check(page, "Задача решена");
  });
});

test("the projector hides each answer until the clicker asks for it", async ({ page }) => {
  await open(page, `${LINK}&present`);
  await expect(page.locator(".wall")).toContainText("Из дома s в школу t");
  await page.keyboard.press("PageDown");
  await expect(page.locator(".wall .ask")).toContainText("Сколько стоит самый дешёвый путь?");
  await expect(page.locator(".solution")).toHaveCount(0);
  await page.keyboard.press("PageDown");
  await page.reload();
  await expect(page.locator(".solution")).toContainText("Цена 5, путь s → a → b → t");
});

test("her tasks travel as a file, warn her, print with a key, and embed", async ({ page }) => {
  await open(page, "#/teacher/own-task");
  const { tasks, ...frame } = JSON.parse(fixture("own-tasks-v1.json"));
  await page
    .getByLabel("Открыть файл задач")
    .setInputFiles([
      asFile("задачи.json", `\ufeff${JSON.stringify({ ...frame, tasks: [tasks[0], { title: "Обломок" }, tasks[1]] })}`),
      asFile("чужое.json", "[1, 2"),
    ]);
  await expect(page.locator("hp-own-library [role=alert]")).toHaveText([
    /задача 2 «Обломок»/,
    /«чужое.json» повреждён/,
  ]);
  await page.getByRole("button", { name: "Удалить: Через лес" }).click();
  await page.reload();
  await page.getByRole("button", { name: "Вернуть: Через лес" }).click();
  const saved = await downloaded(page, () => page.getByRole("button", { name: "Скачать все задачи" }).click());
  expect(JSON.parse(readFileSync(await saved.path(), "utf8"))).toEqual({ ...frame, tasks });

  await page.getByRole("link", { name: "Через лес" }).click();
  await page.getByLabel("Цель").fill("6");
  await expect(page.getByRole("alert")).toHaveText("Старт или цель стоят на горе.");
  await page.getByLabel("Цель").fill("14");
  await expect(page.locator(".own-answer").nth(1)).toContainText("Цена 6");
  await expect(page.locator(".warning")).toHaveText([/Нарушений несколько/]);
  await expectAccessible(page);
  await page.getByRole("link", { name: "Листы с ключом" }).click();
  await expect(page.locator(".answer-key")).toContainText("Цена 6, путь 0 → 5 → 10 → 11 → 12 → 13 → 14");
  await expect(page.locator(".sheet")).not.toContainText("Цена 6");
  await page.getByLabel("Сколько копий").fill("3");
  await expect(page.locator(".sheet .front")).toHaveCount(3);
  await expect(page.locator(".own-key")).toHaveCount(1);

  await open(page, "#/teacher/embedding");
  await page.getByLabel("Рисунок или задача").selectOption("Через лес");
  await page.getByLabel("Адрес, по которому").fill("http://school.test/");
  await expect(page.locator("hp-embedding .warning")).toContainText("заблокирует");
  const [, address] = /src="[^#]*(#[^"]+)"/.exec(await offered(page, "Код для вставки"));
  await open(page, address.replaceAll("&amp;", "&"));
  await expect(page.locator("hp-task .given")).toContainText("цель — клетка 14");
  await expect(page.locator(".site-header")).toHaveCount(0);
});
