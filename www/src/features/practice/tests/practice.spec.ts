import { expect } from "@playwright/test";
import {
  expectAccessible,
  expectNoSidewaysScroll,
  open,
  PHONE,
  skipWithoutChromium,
  test,
} from "../../../../tests/support";
import { answer, PINNED, pinned, solve } from "../../../../tests/support/practice";
import type { Grid } from "../../../pictures/grid";

const addressOf = ({ kind, variant }) => `#/practice/${kind}?variant=${variant}`;

/** Its controls, hint and solution work. What it says is tested without a browser. */
for (const task of PINNED.filter(({ variant }) => variant === 17)) {
  test(`${task.kind} is solved after a miss and the solution`, async ({ page }) => {
    await open(page, addressOf(task));
    const exercise = page.locator(`[data-task="${task.kind}"]`);
    await answer(page, task, 0, false);
    await expect(exercise).toHaveAttribute("data-verdict", "wrong");
    await expect(exercise.locator(".feedback a")).toHaveAttribute("href", /^#\/lesson-[12]\/./);
    if (task.kind === "scale") await expect(exercise.locator(".evidence canvas")).toHaveCount(2);
    await exercise.getByRole("button", { name: "Подсказка" }).click();
    await exercise.getByRole("button", { name: "Показать решение" }).click();
    const next = exercise.getByRole("button", { name: "Следующий шаг" });
    while (await next.count()) await next.click();
    await expect(exercise).not.toHaveAttribute("data-solved");
    await solve(page, task);
    await expect(page.locator(".badge.seen")).toBeVisible();
  });
}

test("a trace table has its first wrong row marked and explained", async ({ page }) => {
  await open(page, "#/practice/trace-table?variant=17");
  const exercise = page.locator("[data-task]");
  const rows = ["s|c: 3; d: 8", "c|a: 5; d: 8; b: 11", "a|d: 6; t: 6; b: 8", "d|t: 6; b: 8", "t|"];
  for (const [index, [vertex, queue]] of rows.map((row) => row.split("|")).entries()) {
    await page.getByLabel(`Шаг ${index + 1}: раскрыли`).selectOption(vertex);
    if (queue) await page.getByLabel(`Шаг ${index + 1}: Куча`).fill(queue);
  }
  await page.getByRole("button", { name: "Проверить" }).click();
  await expect(exercise.locator(".feedback")).toContainText(/в строке 2\. У d должно быть g\s= 6, а не 8/);
  await expect(exercise.locator("tr.wrong th")).toHaveText("2");
  await expectAccessible(page, "main");
  await page.getByLabel("Шаг 2: Куча").fill("a 5, d 6, b 11");
  await expect(exercise.locator("tr.wrong")).toHaveCount(0);
  await page.keyboard.press("Enter");
  await expect(page.locator(".badge.mended")).toBeVisible();
});

test("the range of h is refuted by the edge that sets its end", async ({ page }) => {
  await open(page, "#/practice/h-range?variant=17");
  const give = async (ends: Record<string, string>) => {
    for (const [label, value] of Object.entries(ends)) await page.getByLabel(label).fill(value);
    await page.keyboard.press("Enter");
  };
  await give({ Наибольшее: "8" });
  await give({ Наименьшее: "0", Наибольшее: "7" });
  await expect(page.locator(".feedback")).toContainText(/уменьшать h всегда безопасно.*Ребро s\s→ a требует/s);
  await expect(page.locator(".evidence .edge.bad")).toHaveCount(1);
  await give({ Наименьшее: "5" });
  await expect(page.locator("[data-task]")).toHaveAttribute("data-solved");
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
  await pressOn(/индекс 1$/);
  await expect(page.locator("[data-task]")).toHaveAttribute("data-verdict", "wrong");
  for (const [, [slot], key] of task.questions)
    await pressOn(Number(key) === slot ? /Оставить/ : new RegExp(`индекс ${key}$`));
  await expect(page.locator("[data-task]")).toHaveAttribute("data-solved");
  await expect(page.locator(".badge.mended")).toBeVisible();
});

test.describe("on a phone", () => {
  test.use(PHONE);
  for (const task of PINNED.filter(({ variant }) => variant === 999_999).filter(({ kind }) =>
    /heap|next|classify|break/.test(kind),
  )) {
    test(`${task.kind} is solved by touch, and is accessible`, async ({ page }) => {
      await open(page, addressOf(task));
      skipWithoutChromium();
      await answer(page, task, 0, false, "tap");
      await expect(page.locator("[data-task]")).toHaveAttribute("data-verdict", "wrong");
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

test("a damaged log or draft does no harm", async ({ page }) => {
  await open(page, "#/practice/break-weight?variant=1");
  await page.evaluate(() => {
    const put = (key, data) => localStorage.setItem(`honest-path:${key}`, JSON.stringify({ v: 1, data }));
    put("progress", { "practice/break-weight/1": { attempts: 1, answer: '{"replies":[{},"?"]}' } });
    put("log/practice/break-weight/1", [{ at: 5, action: { kind: "answer", question: -1 } }]);
    put("draft/practice/break-weight/1", { question: 0, text: "?" });
  });
  await page.reload();
  await expect(page.locator(".site-notice")).toContainText("повреждена");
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
  await expect(task).toHaveAttribute("data-verdict", "wrong");
  await page.getByRole("button", { name: "Стереть всё" }).click();
  await expect(task).not.toHaveAttribute("data-verdict");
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
  await page.getByRole("heading", { name: "Куча", exact: true }).click();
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
  await expect(page.locator("h1")).toHaveText("Задачи");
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
  await expect(page.locator(".card", { hasText: "Ключ" })).toHaveAttribute("href", "#/practice/key?variant=1");
  await expectAccessible(page);
  page.once("dialog", (dialog) => dialog.accept());
  await page.getByText("Сбросить прогресс").click();
  await expect(page.locator(".next-step")).toContainText("0 из 11");
  await expect(page.locator("h1")).toBeFocused();
});
