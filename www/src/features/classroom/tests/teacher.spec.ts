import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect } from "@playwright/test";
import {
  downloaded,
  expectAccessible,
  expectNoSidewaysScroll,
  open,
  PHONE,
  skipWithoutChromium,
  test,
} from "../../../../tests/support";
import { offered } from "../../../../tests/support/classroom";
import { PINNED, pinned, solve } from "../../../../tests/support/practice";
import { publish, SITE_URL, visit } from "../../../../tests/support/site";

const KINDS = [...new Set(PINNED.map(({ kind }) => kind))];
const pagesOf = (pdf: Buffer) => pdf.toString("latin1").match(/\/Type\s*\/Page\b/g).length;

test("three clicks lead from the desk to a lesson's homework link", async ({ page, context, problems }) => {
  await publish(context);
  await visit(page, `${SITE_URL}#/teacher`, problems);
  await page.getByRole("group", { name: "Урок 1" }).getByRole("link", { name: "Задать на дом" }).click();
  await page.getByRole("button", { name: "Скопировать ссылку" }).click();
  await expect(page.getByRole("img", { name: "QR-код задания" })).toBeVisible();
  await visit(page, await offered(page, "Ссылка для класса"), problems);
  await expect(page.locator("h1")).toHaveText("Урок 1. Теперь сам");
  await expect(page.locator(".steps a")).toHaveCount(3);
  await expect(page.locator("hp-task")).toHaveAttribute("data-task", "1.1");
});

test("the form takes a level and a count, explains a bad choice, and survives Back and a reload", async ({ page }) => {
  await open(page, "#/teacher/assign?lesson=1");
  await page.getByRole("button", { name: "Убрать: Задача 1.2" }).click();
  await page.getByText("Добавить задачи").click();
  await page.getByRole("checkbox", { name: "Куча", exact: true }).check();
  const heap = page.locator("hp-assign").getByRole("group", { name: "Куча" });
  await heap.getByLabel("Сколько").fill("39");
  await expect(page.getByRole("alert")).toContainText("не больше 40");
  await heap.getByLabel("Сколько").fill("3");
  await heap.getByLabel("Уровень").selectOption("трудный");
  await heap.getByLabel("Баллы").fill("2");
  await expect(page.locator("hp-assign")).toContainText(/5\sзадач на 8\sбаллов/);
  const code = await offered(page, "Код задания");
  await page.getByRole("link", { name: "Посмотреть глазами ученика" }).click();
  await page.locator(".steps a").last().click();
  await expect(page.locator(".task-title")).toContainText("5. Куча");
  expect(Number(/вариант (\d+)/.exec(await page.locator(".task-title").textContent())[1]) % 3).toBe(0);
  await page.getByLabel("Фамилия и имя").fill("Проба");
  await page.reload();
  await expect(page.getByLabel("Фамилия и имя")).toHaveValue("Проба");
  await page.getByRole("link", { name: "Закончить просмотр" }).click();
  await expect(heap).toBeVisible();
  expect(await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).not.toMatch(/Проба|homework\//);
  await page.reload();
  expect(await offered(page, "Код задания")).toBe(code);
  await page.getByRole("button", { name: "Отменить мои правки" }).click();
  await expect(page.locator(".choice-made")).toHaveCount(3);
});

test("the released addresses lead to their subjects, and the released forms keep their choice", async ({ page }) => {
  await open(page);
  await page.evaluate(() => {
    const data = {
      title: "На среду",
      kinds: ["heap"],
      variants: "4 и 7",
      own: [],
      programs: ["bfs"],
      points: { "code/bfs": 5 },
    };
    localStorage.setItem("honest-path:homework-form", JSON.stringify({ v: 1, data }));
  });
  for (const [address, subject] of Object.entries({
    plans: "Вести урок",
    "plan-code": "Практикум",
    own: "Своя задача",
    offline: "Урок без интернета",
    hosting: "Телефоны и адрес в сети",
    embedding: "Рисунок на вашей странице",
    worksheets: "Задать работу",
    homework: "Задать работу",
  })) {
    await open(page, `#/teacher/${address}`);
    await expect(page.getByRole("heading", { name: subject }), address).toBeInViewport();
  }
  await expect(page.getByLabel("Название")).toHaveValue("На среду");
  await expect(page.locator("hp-assign")).toContainText(/3\sзадачи на 7\sбаллов/);
  await open(page, "#/teacher/print?kinds=pile&variants=1");
  await expect(page.getByRole("alert")).toContainText("«pile»");
});

test("worksheets print one variant a sheet, with QR codes and the key apart", async ({ page, context, problems }) => {
  await publish(context);
  await visit(page, `${SITE_URL}#/teacher/worksheets`, problems);
  for (const name of ["Куча", "Честный множитель"]) await page.getByRole("checkbox", { name, exact: true }).check();
  await page.getByRole("link", { name: "Собрать листы" }).click();
  await page.getByLabel("Сколько вариантов").fill("3");
  await expect(page.locator(".sheet h2")).toHaveText([/Вариант 1 /, /Вариант 2 /, /Вариант 3 /]);
  await expect(page.locator(".variant-key")).toHaveCount(3);
  const links = await page.locator(".sheet a").evaluateAll((all) => all.map(({ href }) => href));
  expect(new Set(links).size).toBe(3);

  await visit(page, `${SITE_URL}#/teacher/print?kinds=heap,next-pop,scale&variants=1,2,17`, problems);
  await expect(page.locator(".sheet hp-qr svg")).toHaveCount(3);
  await expect(page.locator(".sheet a").last()).toHaveAttribute("href", /#\/practice\/homework\?set=\w+&v=3$/);
  await expect(page.locator(".variant-key").last()).toContainText("k = 0,25");
  await expect(page.locator(".sheet").last()).not.toContainText("k = 0,25");
  skipWithoutChromium();
  expect(pagesOf(await page.pdf({ preferCSSPageSize: true }))).toBe(4);

  await page.evaluate(() => {
    for (const sheet of document.styleSheets) {
      const index = [...sheet.cssRules].findIndex((rule) => rule instanceof CSSPageRule);
      if (index >= 0) sheet.deleteRule(index);
    }
  });
  const margin = { top: "12mm", right: "12mm", bottom: "12mm", left: "12mm" };
  expect(pagesOf(await page.pdf({ format: "A4", margin })), "without @page").toBe(4);
  await expect(page.locator(".sheet").first()).toHaveCSS("padding-left", /^26\./);
});

test("no choice of kinds runs over its pages, and an answer has room", async ({ page }) => {
  skipWithoutChromium();
  for (const kinds of [KINDS.slice(0, 2), KINDS.slice(2, 6), KINDS]) {
    await open(page, `#/teacher/print?kinds=${kinds}&variants=1-3`);
    await expect(page.getByRole("button", { name: "Печать" })).toBeEnabled();
    await expect(page.locator(".sheet .block")).toHaveCount(3 * kinds.length);
    await expect(page.locator(".sheets")).not.toContainText(/undefined|NaN|\[object|Проверь себя/);
    const sides = await page.locator(".sheet").count();
    await expect(page.getByText("двустороннюю печать")).toHaveCount(sides > 3 ? 1 : 0);
    const lines = await page.locator(".sheet .blank-line").evaluateAll((all) => all.map((line) => line.clientHeight));
    expect(Math.min(...lines) / (96 / 25.4), "millimetres").toBeGreaterThan(6.5);
    await page.locator(".answer-key").evaluate((key) => key.replaceChildren());
    expect(pagesOf(await page.pdf({ preferCSSPageSize: true })), String(kinds)).toBe(sides + 1);
  }
});

test("the saved copy works offline and holds nothing of hers", async ({ page, browser }, info) => {
  await open(page, "#/practice/scale?variant=17");
  await solve(page, pinned("scale", 17));
  await open(page, "#/teacher/reports");
  await page.getByLabel("Отчёты класса").fill("ЧП1(Тайная Ученица)");
  await open(page, "#/teacher");
  const download = await downloaded(page, () =>
    page.getByRole("button", { name: "Скачать для работы без интернета" }).click(),
  );
  const file = info.outputPath(download.suggestedFilename());
  await download.saveAs(file);
  expect(readFileSync(file, "utf8")).toContain('<div id="app">');
  expect(readFileSync(file, "utf8")).not.toMatch(/Тайная|practice\/scale\/17/);

  const elsewhere = await browser.newContext({ offline: true });
  const copy = await elsewhere.newPage();
  const requests = [];
  copy.on("request", (request) => /^(blob|data):/.test(request.url()) || requests.push(request.url()));
  await copy.goto(`${pathToFileURL(file)}#/practice`);
  await expect(copy.locator(".card", { hasText: "Честный множитель" })).not.toContainText("самостоятельно:");
  await copy.goto(`${pathToFileURL(file)}#/practice/scale?variant=17`);
  await solve(copy, pinned("scale", 17));
  await copy.goto(`${pathToFileURL(file)}#/lesson-1?present`);
  await expect(copy.locator("hp-presenter h1")).toContainText("Путь отряда");
  expect(requests).toHaveLength(1);
  await elsewhere.close();
});

test("a copied snippet shows a figure or a task without the site", async ({ page, context, problems }) => {
  await publish(context);
  await visit(page, `${SITE_URL}#/teacher/embedding`, problems);
  const tool = page.locator("hp-embedding");
  const titles = await tool.locator("option").allTextContents();
  expect(titles.length).toBeGreaterThan(20 + KINDS.length);
  await tool.getByRole("combobox").selectOption("Три поиска на одной карте");
  const figure = await tool.getByLabel("Код для вставки").inputValue();
  await tool.getByRole("combobox").selectOption({ index: titles.lastIndexOf("Честный множитель") });
  await tool.getByLabel("Вариант").fill("17");
  const task = await tool.getByLabel("Код для вставки").inputValue();

  expect(task).toMatch(/sandbox="[^"]*allow-forms/);
  const course = "https://lms.test/course";
  await page.route(course, (route) => route.fulfill({ contentType: "text/html; charset=utf-8", body: figure + task }));
  await page.goto(course);
  const [first, second] = [0, 1].map((index) => page.locator("iframe").nth(index).contentFrame());
  await expect(first.locator("canvas")).toHaveCount(3);
  await second.getByLabel("Ответ").fill("1");
  await second.getByLabel("Ответ").press("Enter");
  await expect(second.locator(".feedback a")).toHaveAttribute("target", "_blank");
  await second.getByLabel("Ответ").fill("0,25");
  await second.getByLabel("Ответ").press("Enter");
  await expect(second.locator("[data-task]")).toHaveAttribute("data-verdict", "right");
  for (const frame of [first, second]) await expect(frame.locator(".site-header, .site-footer, .crumb")).toHaveCount(0);
  expect(problems.splice(0).filter((problem) => !problem.includes(SITE_URL) && !problem.endsWith(course))).toEqual([]);
});

test("from a file, a snippet asks where the page is published", async ({ page }) => {
  await open(page, "#/teacher/embedding");
  await expect(page.getByLabel("Код для вставки")).toHaveCount(0);
  await page.getByLabel("Адрес, по которому").fill(`${SITE_URL}"><b>#/teacher`);
  await expect(page.getByLabel("Код для вставки")).toHaveValue(
    /^<iframe src="https:\/\/school\.test\/astar\/&quot;[^"]*#\/embed\/lesson-0\//,
  );
});

test.describe("on a phone", () => {
  test.use(PHONE);
  test("the teacher's pages fit and are accessible", async ({ page }) => {
    for (const address of ["", "/assign?lesson=1", "/classes", "/guide"]) {
      await open(page, `#/teacher${address}`);
      await expectNoSidewaysScroll(page);
      await expectAccessible(page);
    }
    await open(page, `#/teacher/print?kinds=${KINDS}&variants=3`);
    await expect(page.locator(".variant-key")).toHaveCount(1);
    await expectNoSidewaysScroll(page);
  });
});
