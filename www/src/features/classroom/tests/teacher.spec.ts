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
import { PINNED, pinned, solve } from "../../../../tests/support/practice";
import { publish, SITE_URL, visit } from "../../../../tests/support/site";

const KINDS = [...new Set(PINNED.map(({ kind }) => kind))];
const pagesOf = (pdf: Buffer) => pdf.toString("latin1").match(/\/Type\s*\/Page\b/g).length;

test("worksheets print one variant a sheet, with links, QR codes and the key apart", async ({
  page,
  context,
  problems,
}) => {
  await publish(context);
  await visit(page, `${SITE_URL}#/teacher`, problems);
  const form = page.locator("hp-worksheet-form");
  await form.getByLabel("Варианты").fill("1, 2 и 17");
  await form.getByRole("link", { name: "Собрать листы" }).click();
  await expect(page.locator(".sheet h2")).toHaveText([/Вариант 1 /, /Вариант 2 /, /Вариант 17 /]);
  await expect(page.locator(".sheet hp-qr svg")).toHaveCount(3);
  await expect(page.locator(".sheet").last()).toContainText(
    `${SITE_URL}#/practice/homework?tasks=heap.17,next-pop.17,scale.17&v=1`,
  );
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

test("the form of worksheets explains a bad choice, evens the levels, and survives Back", async ({ page }) => {
  await open(page, "#/teacher");
  const form = page.locator("hp-worksheet-form");
  await form.getByLabel("Варианты").fill("1-41");
  await expect(form.getByRole("alert")).toContainText("не больше 40");
  await form.getByLabel("Варианты").fill("1–4");
  await form.getByRole("button", { name: "средних" }).click();
  await expect(form).toContainText("4 варианта: средний уровень — 4.");
  await form.getByRole("link", { name: "Собрать листы" }).click();
  await expect(page.locator(".variant-key")).toHaveCount(4);
  await page.goBack();
  await expect(form.getByLabel("Варианты")).toHaveValue("2, 5, 8, 11");
  await open(page, "#/teacher/print?kinds=pile&variants=1");
  await expect(page.getByRole("alert")).toContainText("«pile»");
});

test("the saved copy works offline and holds nothing of hers", async ({ page, browser }, info) => {
  await open(page, "#/practice/scale?variant=17");
  await solve(page, pinned("scale", 17));
  await open(page, "#/teacher");
  await page.getByLabel("Отчёты класса").fill("ЧП1(Тайная Ученица)");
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
  await open(page, "#/teacher");
  await expect(page.getByLabel("Код для вставки")).toHaveCount(0);
  await page.getByLabel("Адрес, по которому").fill(`${SITE_URL}"><b>#/teacher`);
  await expect(page.getByLabel("Код для вставки")).toHaveValue(
    /^<iframe src="https:\/\/school\.test\/astar\/&quot;[^"]*#\/embed\/lesson-0\//,
  );
});

test.describe("on a phone", () => {
  test.use(PHONE);
  test("the teacher's page fits and is accessible", async ({ page }) => {
    await open(page, "#/teacher");
    await page
      .getByLabel("Отчёты класса")
      .fill(readFileSync(new URL("../../../../tests/fixtures/reports-v1.txt", import.meta.url), "utf8"));
    await expect(page.locator(".gradebook")).toBeVisible();
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
    await open(page, `#/teacher/print?kinds=${KINDS}&variants=3`);
    await expect(page.locator(".variant-key")).toHaveCount(1);
    await expectNoSidewaysScroll(page);
  });
});
