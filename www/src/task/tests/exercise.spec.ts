// What every graded task gets from its base class.

import type { Page } from "@playwright/test";
import { expect, open, PAGE_URL, test } from "../../../tests/support";
import { doubleTap, pinned, solve } from "../../../tests/support/practice";
import { publish, SITE_URL } from "../../../tests/support/site";

const button = (page: Page, name: string) => page.getByRole("button", { name });

async function reply(page: Page, text: string) {
  await page.getByLabel("Ответ").fill(text);
  await page.keyboard.press("Enter");
}

test("a solution once seen stays seen, and a reset keeps the focus", async ({ page }) => {
  await open(page, "#/practice/scale?variant=1");
  await reply(page, "8");
  await button(page, "Подсказка").click();
  await button(page, "Показать решение").click();
  await reply(page, "4");
  await button(page, "Стереть и решить заново").click();
  await expect(page.locator("[data-task] > .task")).toBeFocused();
  await expect(page.locator(".solution")).toHaveCount(0);
  await reply(page, "4");
  await expect(page.locator(".badge.seen")).toBeVisible();
});

test("a reset of practice leaves homework its answers", async ({ page }) => {
  const homework = "#/practice/homework?tasks=scale.1&v=1";
  await open(page, homework);
  await solve(page, pinned("scale", 1));
  await open(page, "#/practice");
  page.once("dialog", (dialog) => dialog.accept());
  await button(page, "Сбросить прогресс").click();
  await expect(page.locator(".card .badge.clean")).toHaveCount(0);
  await open(page, homework);
  await expect(page.locator("[data-task]")).toHaveAttribute("data-solved");
});

test("a double tap answers one question, and opens only the hint", async ({ page }) => {
  const labels = pinned("labels", 1);
  await open(page, "#/practice/labels?variant=1");
  const exercise = page.locator("[data-task]");
  await doubleTap(page.locator(".options button").nth(Number(labels.questions[0][2])));
  await expect(exercise).toHaveAttribute("data-verdict", "right");
  await expect(page.locator(".ask")).toContainText(`из клетки ${labels.questions[1][1][0]} `);

  await open(page, "#/practice/bound?variant=1");
  await page.getByLabel("Ответ").fill("1,4");
  await doubleTap(button(page, "Проверить"));
  await expect(exercise).toHaveAttribute("data-verdict", "right");
  await button(page, "Не может").click();
  await doubleTap(button(page, "Подсказка"));
  await expect(page.locator(".hint")).toBeVisible();
  await expect(page.locator(".solution")).toHaveCount(0);
});

test("a verdict goes with its answer, which is kept unchecked over a reload and in another tab", async ({
  page,
  context,
}) => {
  await open(page, "#/practice/key?variant=1");
  await reply(page, "151");
  await expect(page.locator(".feedback")).toBeInViewport();
  await page.getByLabel("Ответ").fill("321");
  await expect(page.locator("[data-task]")).not.toHaveAttribute("data-verdict");
  await page.reload();
  await expect(page.getByLabel("Ответ")).toHaveValue("321");
  const other = await context.newPage();
  await open(other, "#/practice/key?variant=1");
  await reply(other, "32119");
  await expect(page.locator(".ask")).toContainText("Чему равно f");
  await expect(page.getByLabel("Ответ")).toHaveValue("");
});

test("a right example can be taken back after «Стереть всё»", async ({ page }) => {
  await open(page, "#/practice/break-weight?variant=1");
  await solve(page, pinned("break-weight", 1));
  await button(page, "Стереть всё").click();
  await expect(page.locator("[data-task]")).not.toHaveAttribute("data-verdict");
  await button(page, "Вернуть верный ответ").click();
  await expect(page.locator("[data-task]")).toHaveAttribute("data-verdict", "right");
});

test("a test takes one answer to each question and tells nothing; a review tells all and takes none", async ({
  page,
}) => {
  await open(page, "#/practice/bound?variant=1");
  const exercise = page.locator("[data-task]");
  await exercise.evaluate((task) => Object.assign(task, { scope: { name: "test", isTest: true } }));
  await reply(page, "сорок");
  await expect(exercise).toHaveAttribute("data-verdict", "unreadable");
  await reply(page, "40");
  await expect(exercise.getByRole("status")).toHaveText(/^Ответ записан\. Вопрос 2 из 2/);
  await button(page, "Не может").click();
  await expect(exercise.getByRole("status")).toHaveText(/^Ответы записаны/);
  await expect(exercise).not.toHaveAttribute("data-verdict");
  await expect(exercise.locator(".help button")).toHaveCount(0);

  await exercise.evaluate((task) => Object.assign(task, { scope: undefined, review: { question: 0, text: "40" } }));
  await expect(exercise.locator(".belief")).toContainText("w измеряется в процентах");
  await expect(exercise.locator("input").first()).toHaveValue("40");
  await expect(exercise.locator(".evidence hp-graph")).toBeVisible();
  await page.reload();
  await expect(exercise).not.toHaveAttribute("data-verdict");
});

test("an embedded task without a variant stays the same, and leaves the host its focus", async ({
  page,
  context,
  problems,
}) => {
  await publish(context);
  const host = `${SITE_URL}host`;
  const body = `<input autofocus><iframe width="700" height="600" src="${SITE_URL}#/practice/heap?embed"></iframe>`;
  await page.route(host, (route) => route.fulfill({ contentType: "text/html", body }));
  const variant = page.frameLocator("iframe").getByLabel("Вариант", { exact: true });
  await page.goto(host);
  const drawn = await variant.inputValue();
  await page.goto(PAGE_URL);
  await page.goto(host);
  await expect(variant).toHaveValue(drawn);
  await expect(page.locator("input")).toBeFocused();
  expect(problems.splice(0).filter((problem) => !problem.startsWith(`request: ${SITE_URL}`))).toEqual([]);
});

test("the projector keeps its answer over a reload and a turn of the page, and not as progress", async ({ page }) => {
  await open(page, "#/lesson-1/tasks?present");
  const exercise = page.locator('[data-task="1.1"]');
  const field = exercise.getByRole("textbox");
  await field.fill("манхэттен");
  await page.keyboard.press("Enter");
  await page.reload();
  await expect(exercise).toHaveAttribute("data-verdict", "wrong");
  await page.keyboard.press("PageUp");
  await expect(exercise).toHaveCount(0);
  await page.keyboard.press("PageDown");
  await expect(field).toHaveValue("манхэттен");
  await expect(exercise).toHaveAttribute("data-verdict", "wrong");
  expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => /:(log|draft)\//.test(key)))).toEqual([]);
});
