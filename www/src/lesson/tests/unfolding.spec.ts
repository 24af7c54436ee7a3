import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import {
  clickCell,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  openAsGiven,
  PHONE,
  test,
} from "../../../tests/support";
import { LESSONS } from "../../../tests/support/lesson";

test.use(PHONE);

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const heading = (page: Page, name: string) => page.getByRole("heading", { name, exact: true });
const progress = async (page: Page) => Number(await page.getByRole("progressbar").getAttribute("aria-valuenow"));

test("a step waits for her try, every answer moves the bar, and a reload keeps it all", async ({ page }) => {
  await openAsGiven(page, "#/lesson-0");
  const giveaway = page.getByText("Если идти почти напрямик");
  const prediction = page.locator("#prediction-0");
  await expect(page.locator(".upcoming #prediction-0 canvas"), "the next step is built ahead").toBeAttached();
  await expect(prediction).toBeHidden();
  await expect(page.locator("#wave-queue")).toHaveCount(0);
  await clickCell(page.locator("#own-route hp-grid"), 23);
  await expect(button(page, "Пропустить")).toBeVisible();
  await expect(giveaway).toBeHidden();
  expect(await progress(page)).toBe(0);
  for (const cell of [36, 112]) await clickCell(page.locator("#own-route hp-grid"), cell);
  await expect(giveaway).toBeVisible();
  const afterRoute = await progress(page);
  expect(afterRoute).toBeGreaterThan(0);

  await button(page, "Дальше").dblclick();
  await expect(prediction.locator("canvas")).toBeInViewport();
  await expect(prediction.locator(":checked"), "a double tap chooses nothing").toHaveCount(0);
  await prediction.getByLabel(/Почти все/).check();
  await button(page, "Проверить прогноз").tap();
  await expect(button(page, "Дальше")).toBeVisible();
  const afterWrongGuess = await progress(page);
  expect(afterWrongGuess).toBeGreaterThan(afterRoute);
  await page.reload();
  await expect(prediction).toContainText("Так и работает");
  await expect(heading(page, "На что это похоже")).toBeHidden();
  expect(await progress(page)).toBe(afterWrongGuess);
  await expectAccessible(page);
});

test("she can skip, and show it all", async ({ page }) => {
  await openAsGiven(page, "#/lesson-0");
  await button(page, "Пропустить").press("Enter");
  await expect(page.getByText("Если идти почти напрямик")).toBeFocused();
  await expect(page.locator("#prediction-0")).toBeVisible();
  await button(page, "Показать весь урок").tap();
  await page.reload();
  await expect(heading(page, "Теперь сам")).toBeVisible();
  await expect(page.locator("[data-after-try][hidden], .onward")).toHaveCount(0);
  expect(await progress(page)).toBe(0);
  await button(page, "Содержание").tap();
  await page.getByRole("link", { name: "Читать по шагам" }).tap();
  await expect(page.locator("#prediction-0")).toBeInViewport();
  await expect(heading(page, "Теперь сам")).toBeHidden();
});

test("her place is the furthest that she worked, whatever she looks at, in any tab", async ({ page, context }) => {
  await openAsGiven(page, "#/lesson-1/heap");
  await expect(heading(page, "Куча")).toBeInViewport();
  await expect(page.locator("#key")).toBeHidden();
  await page.locator("#ask-heap").getByLabel(/Один/).check();
  await button(page, "Содержание").tap();
  await expectNoSidewaysScroll(page);
  await page.locator(".contents").getByRole("link", { name: "Теперь сам" }).tap();
  await expect(heading(page, "Теперь сам")).toBeInViewport();
  await expect(page.getByRole("progressbar")).toBeInViewport();
  await page.locator("#ask-honest").getByLabel(/h = 8/).check();
  await page.locator("hp-lesson-bar").getByRole("button", { name: "Меню" }).tap();
  await page.locator("hp-lesson-bar").getByRole("link", { name: "Лаборатория" }).tap();
  await expect(page.locator("hp-lab")).toBeVisible();

  const other = await context.newPage();
  await openAsGiven(other, "#/");
  await other
    .getByRole("link", { name: /Продолжить/ })
    .first()
    .tap();
  await expect(other.locator("#ask-heap")).toBeInViewport();
  await expect(other.locator("#key")).toBeHidden();
  await button(other, "Показать весь урок").tap();
  await button(other, "Сбросить прогресс урока").tap();
  await button(other, "Да, стереть мои ответы").tap();
  await expect(other.locator("#ask-heap")).not.toHaveAttribute("data-verdict");
  await openAsGiven(other, "#/lesson-1");
  await expect(other.locator("#ask-heap")).toHaveCount(0);
  expect(await progress(other)).toBe(0);
});

test("stored places open where they were left", async ({ page }) => {
  const stored = JSON.parse(readFileSync(new URL("../../../tests/fixtures/reading-v1.json", import.meta.url), "utf8"));
  await openAsGiven(page, "#/about");
  await page.evaluate((stored) => {
    for (const [key, value] of Object.entries(stored)) localStorage.setItem(key, JSON.stringify(value));
  }, stored);
  await openAsGiven(page, "#/lesson-2/rule?resume");
  await expect(heading(page, "Правило")).toBeInViewport();
  await openAsGiven(page, "#/lesson-1");
  await expect(heading(page, "Куча")).toBeInViewport();
});

test("one button leads through each lesson, a screen of the projector at a press", async ({ page }) => {
  for (const lesson of LESSONS) {
    await openAsGiven(page, `#/${lesson}`);
    const counts = await page.evaluate(async () => {
      const counts = [];
      for (;;) {
        counts.push(document.querySelectorAll("section:not(.upcoming) > [data-screen]:not(.upcoming)").length);
        const onward = document.querySelector<HTMLElement>(".onward button");
        if (!onward) return counts;
        onward.click();
        await new Promise((resolve) => setTimeout(resolve));
      }
    });
    expect(counts, lesson).toEqual(counts.map((_, index) => index + 1));
    await expect(page.locator("[data-after-try][hidden]")).toHaveCount(0);
    const opened = await page.evaluate(
      (lesson) => JSON.parse(localStorage[`honest-path:reading/${lesson}`]).data.opened,
      lesson,
    );
    expect(opened, "each step has a name of its own").toHaveLength(counts.length - 1);
    await openAsGiven(page, `#/${lesson}?present`);
    await expect(page.locator(".remote .where")).toContainText(`1 / ${counts.length + 1} `);
  }
});
