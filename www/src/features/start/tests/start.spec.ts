import { dragCell, expect, expectAccessible, expectNoSidewaysScroll, open, test } from "../../../../tests/support";

test("the race follows the flag on both maps, and takes another rival", async ({ page }) => {
  await open(page);
  const lanes = page.locator(".lane-head");
  await expect(lanes).toHaveText([/A\*\s*66\sклеток\s+цена 21/, /Дейкстры\s*230\sклеток\s+цена 21/]);
  await page.getByRole("button", { name: "Жадный" }).click();
  await expect(lanes.last()).toHaveText(/28\sклеток\s+цена 45/);
  await dragCell(page.locator(".lane hp-grid").first(), 112, 42);
  await expect(lanes).toHaveText([/цена 3/, /цена 3/]);
  await expectAccessible(page);
});

test("a small phone's first screen has the four places and the way in", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await open(page);
  const links = page.locator("header nav").getByRole("link");
  await expect(links).toHaveText(["Курс", "Задачи", "Лаборатория", "Учителю"]);
  for (const link of [...(await links.all()), page.getByRole("link", { name: /^Начать урок 0/ })]) {
    await expect(link).toBeInViewport({ ratio: 1 });
  }
  await expectNoSidewaysScroll(page);
});

test("«Задачи» suggests only what her lessons have covered, and finds a task that has only a draft", async ({
  page,
}) => {
  await open(page, "#/practice");
  const advice = page.locator(".next-step a");
  await expect(advice).toHaveAttribute("href", "#/lesson-0");
  expect(await page.locator(".card .card-picture > *").count()).toBe(await page.locator(".card").count());
  await expectAccessible(page);
  await page.getByRole("link", { name: /Честный множитель/ }).click();
  await page.locator("hp-task input").first().fill("0,");
  const address = new URL(page.url()).hash;
  await page.getByRole("link", { name: "Все задачи" }).click();
  await expect(advice).toHaveAttribute("href", address);
});
