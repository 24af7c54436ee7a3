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

test("at 320 px the menu opens, leads to every page, and closes", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await open(page);
  const links = page.getByRole("navigation", { name: "Разделы сайта" }).getByRole("link");
  await expect(links).toHaveCount(0);
  await page.getByRole("button", { name: "Меню" }).click();
  await expect(links).toHaveCount(8);
  for (const link of await links.all()) await expect(link).toBeInViewport({ ratio: 1 });
  await expectNoSidewaysScroll(page);
  await links.filter({ hasText: "Вызовы" }).click();
  await expect(page.getByRole("heading", { name: "Обмани поиск" })).toBeVisible();
  await expect(links).toHaveCount(0);
});
