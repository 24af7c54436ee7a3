import {
  expect,
  expectAccessible,
  open,
  PAGE_URL,
  PROJECTOR,
  skipWithoutChromium,
  test,
  wallFaults,
} from "../../../tests/support";

test.use(PROJECTOR);

async function goToScreen(page, title) {
  await page.keyboard.press("o");
  await page.locator(".overview").getByRole("button", { name: title }).click();
  await expect(page.locator("h1")).toContainText(title);
}

test("the button opens it at the reader's place, a reload keeps the beat, and Escape goes back", async ({ page }) => {
  await open(page, "#/lesson-1/heap");
  await expect(page.locator("hp-lesson-bar .where")).toHaveText("Куча");
  await page.getByRole("link", { name: "Показать на проекторе" }).click();
  await expect(page.locator("h1")).toHaveText("Куча");
  for (const key of ["Space", "ArrowRight", "PageDown", "ArrowLeft"]) await page.keyboard.press(key);
  await expect(page).toHaveURL(/beat=2$/);
  const story = await page.locator(".story").innerText();
  await page.reload();
  await expect(page.locator(".story")).toHaveText(story);
  await goToScreen(page, "Поиск острова");
  await page.keyboard.press("Escape");
  await expect(page.locator("article").getByRole("heading", { name: "Поиск острова" })).toBeInViewport();
});

test("?present works before the # too, and the screen can be blanked", async ({ page }) => {
  await page.goto(`${PAGE_URL}?present#/lesson-1`);
  await expect(page.locator(".keys")).toContainText("PageDown");
  await expectAccessible(page);
  await page.keyboard.press("b");
  await expect(page.locator(".blank")).toBeVisible();
  await page.keyboard.press("PageDown");
  await expect(page.locator(".blank")).toBeHidden();
  await expect(page).toHaveURL(/screen=1$/);
  await page.keyboard.press("f");
  await page.waitForFunction(() => document.fullscreenElement);
});

test("a prediction is held back, and keeps its show of hands", async ({ page }) => {
  await open(page, "#/lesson-1?present");
  await goToScreen(page, "Что мы потеряем?");
  await expect(page.locator(".wall")).not.toContainText("52");
  await page.getByLabel("Сколько рук подняли за ответ Б до обсуждения").fill("7");
  await page.getByLabel("Сколько рук подняли за ответ Б после обсуждения").fill("19");
  await expectAccessible(page);
  await page.keyboard.press("PageDown");
  await expect(page.locator(".wall")).toContainText("цена 52");
  await page.keyboard.press("PageDown");
  await page.keyboard.press("PageUp");
  await page.reload();
  await expect(page.locator(".wall")).toContainText("цена 52");
  await expect(page.getByLabel("Сколько рук подняли за ответ Б после обсуждения")).toHaveValue("19");
  await expect(page.getByLabel("Сколько рук подняли за ответ А до обсуждения")).toBeVisible();
});

test("a pupil's answer is refuted on the wall, fits it, and is not the teacher's progress", async ({ page }) => {
  await open(page, "#/lesson-1?present");
  for (const [title, answers] of [
    ["Задача 1.1", ["manhattan", "0,51", "euclid/2", "dx*dy/2047", "manhattan/2 + 1", "abc", "1/2"]],
    [
      "Задача 1.3",
      [
        "не знаю",
        "на 10%",
        "не меньше чем в 1,5 раза",
        "в 1,5 раза, то есть на 150%",
        "на 150%",
        "сколько угодно",
        "ровно на 50%",
        "50%",
      ],
    ],
  ]) {
    await goToScreen(page, title);
    await expect(page.locator(".solution")).toBeHidden();
    for (const answer of answers) {
      await page.getByRole("textbox").first().fill(answer);
      await page.keyboard.press("Enter");
      await expect(page.locator(".feedback p")).toBeVisible();
      await expect(page.getByLabel("Сколько рук подняли за этот ответ до обсуждения")).toBeVisible();
      expect(await wallFaults(page), answer).toEqual([]);
    }
    await page.keyboard.press("PageDown");
    await expect(page.locator(".solution")).toBeVisible();
  }
  expect(await page.evaluate(() => Object.keys(localStorage))).toEqual(["honest-path:projector-used"]);
});

test("after a click on a figure the space bar still turns the page", async ({ page }) => {
  await open(page, "#/lesson-1/mistakes?present");
  await page.getByRole("button", { name: "Показать", exact: true }).click();
  await expect(page.locator(".wall :focus")).toHaveCount(0);
  await page.keyboard.press("Space");
  await expect(page).toHaveURL(/beat=2$/);
});

test("a long run plays as one press", async ({ page }) => {
  skipWithoutChromium();
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await open(page, "#/lesson-1/three-searches?present&beat=1");
  await page.keyboard.press("PageDown");
  await expect(page.getByRole("button", { name: "Пауза" })).toBeVisible();
  await expect(page.locator(".score").nth(1)).toHaveText(/46\s+258/);
});

test("a graph that is built ahead settles on one size", async ({ page }) => {
  await open(page, "#/lesson-0/mistakes?present&screen=33");
  await page.locator(".wall .upcoming hp-graph").first().waitFor({ state: "attached" });
  const changesInTenFrames = async () => {
    let changes = 0;
    const observer = new MutationObserver((records) => {
      changes += records.length;
    });
    observer.observe(document.querySelector(".wall"), { subtree: true, attributes: true, childList: true });
    for (let frame = 0; frame < 10; frame++) await new Promise(requestAnimationFrame);
    observer.disconnect();
    return changes;
  };
  await expect.poll(() => page.evaluate(changesInTenFrames)).toBe(0);
});
