import { expect } from "@playwright/test";
import type { Grid } from "../src/elements/grid";
import { expectAccessible, expectNoSidewaysScroll, open, PHONE, skipWithoutChromium, test } from "./support";
import { answer, PINNED, pinned, solve } from "./support/practice";

const addressOf = ({ kind, variant }) => `#/practice/${kind}?variant=${variant}`;
const UNWORDED = /undefined|NaN|\[object|\d\.\d/;

for (const task of PINNED) {
  test(`${task.kind} ${task.variant} is solved wrongly and then rightly`, async ({ page }) => {
    await open(page, addressOf(task));
    const exercise = page.locator(`[data-task="${task.kind}"]`);
    for (const index of task.questions.keys()) {
      await answer(page, task, index, false);
      await expect(exercise).toHaveAttribute("data-verdict", /wrong|partly/);
      await expect(exercise.locator(".feedback")).toContainText(/(Неверно|Почти)\. .{25,} Урок/);
      await expect(exercise.locator(".feedback a")).toHaveAttribute("href", /^#\/lesson-[12]\/./);
      await exercise.getByRole("button", { name: "Подсказка" }).click();
      await exercise.getByRole("button", { name: "Показать решение" }).click();
      const next = exercise.getByRole("button", { name: "Следующий шаг" });
      while (await next.count()) await next.click();
      await expect(exercise.locator(".solution li").last()).toContainText(/.{20,}/);
      expect(await exercise.innerText()).not.toMatch(UNWORDED);
      await expect(exercise).not.toHaveAttribute("data-solved");
      await answer(page, task, index, true);
      await expect(exercise).toHaveAttribute("data-verdict", "right");
    }
    await expect(exercise).toHaveAttribute("data-solved");
    await expect(page.locator(".badge.seen")).toBeVisible();
  });
}

test("a mistake is named and refuted with the student's own number", async ({ page }) => {
  await open(page, "#/practice/scale?variant=17");
  await page.getByLabel("Ответ").fill("1/2");
  await page.keyboard.press("Enter");
  await expect(page.locator(".feedback")).toContainText("цена типичной клетки");
  await expect(page.locator(".feedback")).toContainText(/h\s= 0,5\s· 4\s= 2, а путь стоит 1/);
  await expect(page.locator(".evidence canvas")).toHaveCount(2);
});

test("a wrong key is refuted on the map", async ({ page }) => {
  const task = pinned("key", 17);
  await open(page, addressOf(task));
  for (const [index, [reply, shown]] of [
    ["116", /Пунктир ведёт в клетку 116/],
    ["40", /от 5120 до 5247/],
    ["500", /Клетки 500 на карте нет/],
    ["1000", /в ключ не помещаются/],
  ].entries()) {
    await page.getByLabel("Ответ").fill(reply);
    await page.keyboard.press("Enter");
    await expect(page.locator(".evidence")).toContainText(shown);
    await answer(page, task, index, true);
    await expect(page.locator(".feedback")).toContainText(index < 3 ? "Следующий вопрос" : "Задача решена");
  }
});

test("the heap is solved by keyboard alone", async ({ page }) => {
  const task = pinned("heap", 17);
  await open(page, addressOf(task));
  const pressOn = async (name: RegExp) => {
    const focused = () =>
      page.evaluate(() =>
        document.activeElement.matches("button")
          ? (document.activeElement.ariaLabel ?? document.activeElement.textContent)
          : "",
      );
    for (let tabs = 0; !name.test(await focused()); tabs++) {
      expect(tabs).toBeLessThan(80);
      await page.keyboard.press(await keyTowards(name));
    }
    await page.keyboard.press("Enter");
  };
  // Past the last control the focus would leave for the browser's own.
  const keyTowards = (name: RegExp) =>
    page
      .getByRole("button", { name })
      .first()
      .evaluate((button) =>
        document.activeElement.compareDocumentPosition(button) & Node.DOCUMENT_POSITION_PRECEDING ? "Shift+Tab" : "Tab",
      );
  await pressOn(/место 1$/);
  await expect(page.locator("[data-task]")).toHaveAttribute("data-verdict", "wrong");
  for (const [, [slot], key] of task.questions)
    await pressOn(Number(key) === slot ? /Оставить/ : new RegExp(`место ${key}$`));
  await expect(page.locator("[data-task]")).toHaveAttribute("data-solved");
  await expect(page.locator(".badge.mended")).toBeVisible();
});

test.describe("on a phone", () => {
  test.use(PHONE);
  for (const task of PINNED.filter(({ variant }) => variant === 999_999)) {
    test(`${task.kind} is solved by touch, and is accessible`, async ({ page }) => {
      await open(page, addressOf(task));
      skipWithoutChromium();
      await answer(page, task, 0, false, "tap");
      await expect(page.locator("[data-task]")).toHaveAttribute("data-verdict", /wrong|partly/);
      await expectNoSidewaysScroll(page);
      await expectAccessible(page, "main");
      await solve(page, task, "tap");
    });
  }
});

test("an unreadable answer is kept, explained and no attempt", async ({ page }) => {
  const task = pinned("key", 1);
  await open(page, addressOf(task));
  for (const typed of ["", "много", "1/0"]) {
    await page.getByLabel("Ответ").fill(typed);
    await page.keyboard.press("Enter");
    await expect(page.locator("[data-task]")).toHaveAttribute("data-verdict", "unreadable");
    await expect(page.getByLabel("Ответ")).toHaveValue(typed);
  }
  await expect(page.getByRole("button", { name: "Подсказка" })).toHaveCount(0);
  await solve(page, task);
  await expect(page.locator(".badge.clean")).toBeVisible();
});

test("a task goes on after a reload, and a damaged log does no harm", async ({ page }) => {
  const task = pinned("key", 17);
  await open(page, addressOf(task));
  await answer(page, task, 0, true);
  await page.reload();
  await expect(page.locator(".ask")).toContainText("Чему равно f");
  await page.evaluate(() => {
    const damaged = { attempts: 1, help: 0, answer: '{"replies":[{},"?"]}' };
    const data = {
      "practice/key/17": { ...damaged, answer: "[" },
      "practice/break-weight/1": { ...damaged, draft: "?" },
    };
    localStorage.setItem("honest-path:progress", JSON.stringify({ v: 1, data }));
  });
  await page.reload();
  await solve(page, task);
  await open(page, "#/practice/break-weight?variant=1");
  await solve(page, pinned("break-weight", 1));
});

test("help taken on one question does not give the next away after a reload", async ({ page }) => {
  const task = pinned("key", 17);
  await open(page, addressOf(task));
  await answer(page, task, 0, false);
  await page.getByRole("button", { name: "Подсказка" }).click();
  await page.getByRole("button", { name: "Показать решение" }).click();
  await answer(page, task, 0, true);
  await answer(page, task, 1, false);
  await page.reload();
  await expect(page.getByRole("button", { name: "Подсказка" })).toBeVisible();
  await expect(page.locator(".solution")).toHaveCount(0);
});

test("a map and an h that are not checked yet survive a reload, and are no attempt", async ({ page }) => {
  const task = page.locator("[data-task]");
  const cells = () => page.locator("hp-grid[paintable]").evaluate((grid: Grid) => grid.scene.map.text());
  await open(page, "#/practice/break-weight?variant=1");
  const empty = await cells();
  await page.locator("hp-grid[paintable] canvas").click();
  const painted = await cells();
  expect(painted).not.toBe(empty);
  await page.reload();
  expect(await cells()).toBe(painted);
  await expect(task).not.toHaveAttribute("data-verdict");
  await page.getByRole("button", { name: "Проверить" }).click();
  await page.getByRole("button", { name: "Стереть всё" }).click();
  await page.reload();
  expect(await cells()).toBe(empty);

  await open(page, "#/practice/break-closed?variant=1");
  await task.locator("input").nth(1).fill("2,5");
  await page.reload();
  await expect(task.locator("input").nth(1)).toHaveValue("2,5");
  await expect(page.getByRole("button", { name: "Подсказка" })).toHaveCount(0);
});

test("a kind without a number draws one, and so does «Ещё задача»", async ({ page }) => {
  await open(page, "#/practice");
  await page.locator(".card", { hasText: "Куча" }).click();
  await expect(page).toHaveURL(/heap\?variant=\d+$/);
  const first = page.url();
  await page.getByRole("button", { name: "Ещё задача" }).click();
  await expect(page).not.toHaveURL(first);
  await page.getByRole("button", { name: "трудный" }).click();
  await expect.poll(() => Number(page.url().split("=")[1]) % 3).toBe(0);
  await page.goBack();
  await page.goBack();
  await expect(page).toHaveURL(first);
  await page.goBack();
  await expect(page.locator("h1")).toHaveText("Практика");
});

test("an unknown kind and a bad number get a message and a way on", async ({ page }) => {
  await open(page, "#/practice/pile?variant=3");
  await expect(page.getByRole("alert")).toContainText("«pile»");
  await expect(page.locator("main li a")).toHaveCount(11);
  for (const variant of ["0", "1000000", "1.5", "-3", "<b>x</b>", ""]) {
    await open(page, `#/practice/heap?variant=${variant}`);
    await expect(page.getByRole("alert")).toContainText(
      `${variant ? `«${variant}» нет` : "не указан"}. Номер варианта`,
    );
  }
  await page.getByLabel("Вариант", { exact: true }).fill("№ 17");
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(/variant=17$/);
});

test("the overview tells mastery from a solution seen, and suggests what is next", async ({ page }) => {
  for (const variant of [1, 17, 999_999]) {
    await open(page, addressOf({ kind: "scale", variant }));
    await expect(page.getByLabel("Вариант", { exact: true })).toHaveValue(String(variant));
    await solve(page, pinned("scale", variant));
  }
  await open(page, "#/practice/classify?variant=17");
  await page.getByRole("button", { name: "Ни та ни другая" }).click();
  await page.getByRole("button", { name: "Подсказка" }).click();
  await page.getByRole("button", { name: "Показать решение" }).click();
  await solve(page, pinned("classify", 17));
  await open(page, "#/practice/key?variant=1");
  await answer(page, pinned("key", 1), 0, true);

  await open(page, "#/practice");
  await expect(page.locator(".card", { hasText: "Честный множитель" })).toContainText(/освоено.*самостоятельно: 3/s);
  await expect(page.locator(".card", { hasText: "Свойства эвристики" })).toContainText("решение подсмотрено: 1");
  await expect(page.locator(".next-step")).toContainText("1 из 11");
  await expect(page.locator(".next-step a")).toHaveAttribute("href", "#/practice/key?variant=1");
  await expectAccessible(page);
  page.once("dialog", (dialog) => dialog.accept());
  await page.getByText("Сбросить прогресс").click();
  await expect(page.locator(".next-step")).toContainText("0 из 11");
});
