import { expect, expectAccessible, open, PROJECTOR, skipWithoutChromium, test, walk } from "../../../../tests/support";

test.use(PROJECTOR);

test("each plan fills 45 minutes, and prints on one page", async ({ page }) => {
  skipWithoutChromium();
  await open(page, "#/teacher");
  const plans = await page
    .getByRole("link", { name: "План на 45 минут" })
    .evaluateAll((links) => links.map(({ hash }) => hash));
  expect(plans.length).toBeGreaterThanOrEqual(4);
  for (const address of plans) {
    await open(page, address);
    const minutes = page.locator("hp-plan-page tbody tr > :first-child");
    await expect(minutes.last(), address).toHaveText(/–45$/);
    expect(await minutes.count(), "two and a half minutes a screen").toBeLessThanOrEqual(18);
    const pdf = await page.pdf({ format: "A4", margin: { top: "1cm", bottom: "1cm", left: "1cm", right: "1cm" } });
    expect(pdf.toString("latin1").match(/\/Type \/Page\b/g), address).toHaveLength(1);
  }
  await expectAccessible(page);
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("button", { name: "Распечатать" })).toBeHidden();
});

test("«Вести урок» follows the plan, the overview has the rest, and Escape returns to the desk", async ({ page }) => {
  await open(page, "#/teacher/plan-1");
  const planned = await page.locator("hp-plan-page tbody a").evaluateAll((links) => links.map(({ hash }) => hash));
  await open(page, "#/teacher");
  await page.getByRole("group", { name: "Урок 1" }).getByRole("link", { name: "Вести урок" }).click();
  await expect(page).toHaveURL(/screen=1$/);
  const visited = await walk(page, "PageDown");
  expect(visited.filter((address) => !address.includes("beat=")).slice(1)).toEqual(planned);
  await page.keyboard.press("o");
  await page.locator(".overview").getByRole("button", { name: "Две горы" }).click();
  await expect(page.locator(".remote .where")).toContainText("Вне плана");
  await page.reload();
  await expect(page.locator("h1")).toHaveText("Две горы");
  for (let press = 0; press < 2; press++) await page.keyboard.press("PageDown");
  await expect(page.locator("h1")).toHaveText("В игре появилась дорога");
  await page.keyboard.press("Escape");
  await expect(page).toHaveURL(/#\/teacher$/);
});

test("the next class starts clean, unless she resumes", async ({ page }) => {
  const teach = async () => {
    await open(page, "#/teacher");
    await page.getByRole("group", { name: "Урок 1" }).getByRole("link", { name: "Вести урок" }).click();
    await expect(page.locator(".wall")).toBeVisible();
  };
  const hands = page.getByLabel("за ответ Б до обсуждения");
  await teach();
  await page.keyboard.press("PageDown");
  await hands.fill("7");
  await expect(hands.locator("..")).toHaveText("до");
  await page.keyboard.press("PageDown");
  await expect(page.locator(".wall")).toContainText("цена 52");

  await teach();
  await page.reload();
  await expectAccessible(page);
  await page.getByRole("button", { name: "Продолжить с экрана «Что мы потеряем?»" }).click();
  await expect(page.locator(".wall")).toContainText("цена 52");
  await expect(hands).toHaveValue("7");

  await teach();
  await expect(page.locator("h1")).toHaveText("Новый класс?");
  for (let press = 0; press < 2; press++) await page.keyboard.press("PageDown");
  await expect(hands).toHaveValue("");
  await expect(page.getByRole("button", { name: "Показать ответ" })).toBeVisible();
});

test("the notes follow the clicker in a second window, and pass its keys on", async ({ page }) => {
  await open(page, "#/lesson-1?present&plan");
  const [notes] = await Promise.all([page.waitForEvent("popup"), page.keyboard.press("n")]);
  await expect(notes.locator("[data-goal]")).toContainText("Ученик делает шаг A*");
  await page.keyboard.press("PageDown");
  await expect(notes.locator("hp-notes")).toContainText(
    /0–4 мин.*Прошло 0 мин.*Что мы потеряем.*просто будет быстрее.*Навигатор/s,
  );
  await expect(page.locator("body")).not.toContainText("просто будет быстрее");
  await expectAccessible(notes);
  await page.reload();
  await expect(notes.locator("h1")).toHaveText("Что мы потеряем?");
  await notes.keyboard.press("PageDown");
  await expect(page).toHaveURL(/beat=1$/);
  await page.keyboard.press("Escape");
  await expect(notes.locator("hp-notes")).toContainText("Показ не идёт");
});
