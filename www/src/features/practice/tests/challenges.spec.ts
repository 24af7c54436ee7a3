import {
  clickCell,
  dragCell,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  open,
  PHONE,
  test,
} from "../../../../tests/support";

const BEST_OF_WAVE = "v1s29s30s31s32x639";

test.use(PHONE);

test("a stroke is scored at once, the best is kept, and its link dares a friend", async ({ page, browser }) => {
  await open(page, "#/challenges");
  await page.getByRole("link", { name: /Обмани волну/ }).click();
  const [grid, outcome] = [page.locator(".arena hp-grid"), page.locator(".outcome")];
  await dragCell(grid, 29, 33, true);
  await expect(outcome).toContainText(/\+175% за\s4\sклетки/);
  await expect(page.locator(".budget")).toHaveText("Осталось клеток: 0 из 4");
  await clickCell(grid, 30);
  await page.reload();
  await expect(outcome).toContainText(/\+125% за\s3\sклетки/);
  await expect(page.getByRole("heading", { name: /Твой рекорд: \+175%/ })).toBeVisible();
  const message = await page.getByLabel("Брось вызов другу").inputValue();
  expect(message).toContain(`#/challenges/wave?dare=${BEST_OF_WAVE}`);

  const friend = await browser.newPage();
  await open(friend, "#/challenges");
  await friend.getByRole("textbox", { name: "Вызов друга" }).fill(`${message}).`);
  await friend.keyboard.press("Enter");
  await expect(friend.locator(".dare")).toContainText(/\+175% за\s4\sклетки\.\s+Побьёшь\?/);
  await dragCell(friend.locator(".arena hp-grid"), 30, 33);
  await expect(friend.locator(".dare")).toContainText("Пока ничья");
  await friend.close();
});

test("a cut link is refused, and leaves her own trap alone", async ({ page }) => {
  await open(page, "#/challenges/wave");
  await clickCell(page.locator(".arena hp-grid"), 30);
  await open(page, `#/challenges/wave?dare=${BEST_OF_WAVE.slice(0, -7)}`);
  await expect(page.getByRole("alert")).toContainText("скопирована не целиком");
  await expect(page.locator(".outcome")).toContainText("+25%");
  await open(page, `#/challenges/wave?dare=${BEST_OF_WAVE}`);
  await expectAccessible(page);
  await page.setViewportSize({ width: 320, height: 640 });
  await expectNoSidewaysScroll(page);
  await page.getByRole("link", { name: "Все уровни" }).click();
  await expect(page.locator("main")).toContainText("Звёзд: 1 из 18");
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
});

test("records of version 1 are read, and a damaged one costs only itself", async ({ page }) => {
  await open(page, "#/challenges/wave");
  await clickCell(page.locator(".arena hp-grid"), 30);
  await page.evaluate((best) => {
    const key = Object.keys(localStorage).find((key) => key.endsWith("challenges")) ?? "";
    localStorage.setItem(
      key,
      JSON.stringify({ v: 1, data: { wave: { draft: "", best }, maze: { draft: "v1m", best: "" } } }),
    );
  }, BEST_OF_WAVE);
  await page.reload();
  await expect(page.getByRole("heading", { name: /Твой рекорд: \+175%/ })).toBeVisible();
  await expect(page.locator(".site-notice")).toBeVisible();
});
