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
} from "./support";
import { PINNED, pinned, solve } from "./support/practice";
import { publish, SITE_URL, visit } from "./support/site";

const KINDS = [...new Set(PINNED.map(({ kind }) => kind))];
const pagesOf = (pdf: Buffer) => pdf.toString("latin1").match(/\/Type\s*\/Page\b/g).length;

test("each plan fills 45 minutes and links to screens that exist", async ({ page }) => {
  await open(page, "#/teacher");
  for (const lesson of [1, 2]) {
    const plan = page.locator(`[data-section="plan-${lesson}"]`);
    const minutes = (await plan.locator("h3").allTextContents()).flatMap((text) =>
      text
        .match(/(\d+)–(\d+)/)
        .slice(1)
        .map(Number),
    );
    expect(minutes).toEqual([0, ...minutes.filter((_, index) => index % 2).flatMap((end) => [end, end])].slice(0, -1));
    expect(minutes.at(-1)).toBe(45);
    const source = readFileSync(new URL(`../lessons/lesson-${lesson}.html`, import.meta.url), "utf8");
    for (const link of await plan.locator("h3 a").all()) {
      expect(source).toContain(`data-section="${(await link.getAttribute("href")).match(/\/([\w-]+)\?present$/)[1]}"`);
    }
  }
});

test("worksheets print one variant a sheet, with links, QR codes and the key apart", async ({
  page,
  context,
  problems,
}) => {
  await publish(context);
  await visit(page, `${SITE_URL}#/teacher`, problems);
  const form = page.locator("hp-worksheet-form");
  await form.getByLabel("Варианты").fill("1 - 2, 17;17");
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

  // The tallest choices for each layout.
  const tallest = ["labels", "next-pop", "break-weight", "heap", "key", "classify", "break-closed", "scale", "bound"];
  await page.addStyleTag({ content: ".answer-key { display: none } .sheet:has(+ .answer-key) { break-after: auto }" });
  for (const count of [1, 2, 4, 5, 8, 9]) {
    await visit(page, `${SITE_URL}#/teacher/print?kinds=${tallest.slice(0, count)}&variants=1-12`, problems);
    await expect(page.locator(".paper-task")).toHaveCount(12 * count);
    expect(await page.locator(".ream").textContent()).not.toMatch(/undefined|NaN|\[object/);
    const sizes = await page
      .locator(".paper-task")
      .evaluateAll((tasks) => tasks.map((task) => Number.parseFloat(getComputedStyle(task).fontSize)));
    expect(Math.min(...sizes) * 0.75, "points").toBeGreaterThanOrEqual(9);
    await expect(page.getByText("двустороннюю печать")).toHaveCount(count > 4 ? 1 : 0);
    expect(pagesOf(await page.pdf({ preferCSSPageSize: true })), `${count} kinds`).toBe(count > 4 ? 24 : 12);
  }
});

test("from a file, sheets carry no link; bad choices are explained", async ({ page }) => {
  await open(page, "#/teacher");
  const form = page.locator("hp-worksheet-form");
  for (const [typed, message] of [
    ["1-41", "не больше 40"],
    ["1-999999", "не больше 40"],
    ["5-2", "начало больше"],
    ["1, два", "«два»"],
    ["0", "от 1"],
    ["", "Укажите"],
  ]) {
    await form.getByLabel("Варианты").fill(typed);
    await expect(form.getByRole("alert")).toContainText(message);
  }
  await form.getByLabel("Варианты").fill("1–40");
  await form.getByRole("button", { name: "средних" }).click();
  await expect(form).toContainText("40 вариантов: средний уровень — 40.");
  await form.getByRole("link", { name: "Собрать листы" }).click();
  await expect(page.getByRole("button", { name: "Печать" })).toBeEnabled();
  expect(await page.locator(".sheet, .variant-key").count()).toBe(80);
  await expect(page.locator(".sheet hp-qr, .link-text")).toHaveCount(0);
  await page.goBack();
  await expect(form.getByLabel("Варианты")).toHaveValue(/^2, 5, 8/);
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
  expect(readFileSync(file, "utf8")).toContain("<hp-app></hp-app>");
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
    /^<iframe src="https:\/\/school\.test\/astar\/&quot;[^"]*#\/embed\/lesson-1\//,
  );
});

test.describe("on a phone", () => {
  test.use(PHONE);
  test("the teacher's page fits and is accessible", async ({ page }) => {
    await open(page, "#/teacher/plan-1");
    await page
      .getByLabel("Отчёты класса")
      .fill(readFileSync(new URL("fixtures/reports-v1.txt", import.meta.url), "utf8"));
    await expect(page.locator(".gradebook")).toBeVisible();
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
    await open(page, `#/teacher/print?kinds=${KINDS}&variants=3`);
    await expect(page.locator(".sheet")).toHaveCount(2);
    await expectNoSidewaysScroll(page);
  });
});
