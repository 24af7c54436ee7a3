import { expect, open, PHONE, PROJECTOR, test } from "../../../tests/support";

const topOf = (locator) => locator.evaluate((element) => Math.round(element.getBoundingClientRect().top));

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a reload and Back return to the line being read", async ({ page }) => {
    await open(page, "#/lesson-1");
    const heading = (page) => page.getByRole("heading", { name: "Что ломается без этого" });
    await heading(page).evaluate((element) => scrollBy(0, element.getBoundingClientRect().top - 40));
    const expectPlace = async (page) => {
      await expect(heading(page)).toBeAttached();
      await expect(page.locator(".unbuilt")).toHaveCount(0);
      await expect.poll(async () => Math.abs((await topOf(heading(page))) - 40)).toBeLessThan(3);
    };
    await page.reload();
    await expectPlace(page);
    await page.evaluate(() => (document.querySelector('a[href="#/lab"]') as HTMLElement).click());
    await expect(page.locator("hp-lab")).toBeVisible();
    await page.goBack();
    await expectPlace(page);
  });
});

test("a reload before the figures above are built returns to the section", async ({ page }) => {
  await open(page, "#/");
  await page.evaluate(async () => {
    const scrolled = new Promise((resolve) => {
      const { scrollBy } = window;
      window.scrollBy = (x, y) => resolve(scrollBy(x, y));
    });
    location.hash = "#/lesson-1/heap";
    await scrolled;
    // The page ends here, as far as its storage knows.
    dispatchEvent(new Event("pagehide"));
    Storage.prototype.setItem = () => {};
  });
  await page.reload();
  await page.waitForFunction(() => document.querySelector("article") && !document.querySelector(".unbuilt"));
  await expect(page.getByRole("heading", { name: "Куча", exact: true })).toBeInViewport();
});

test("a jump link takes the keyboard with it, and Back returns", async ({ page }) => {
  await open(page, "#/lesson-1");
  await page.getByRole("button", { name: "Содержание" }).press("Enter");
  await page.locator(".contents").getByRole("link", { name: "Теперь сам" }).press("Enter");
  await expect(page.locator("[data-section]:focus h2")).toHaveText("Теперь сам");
  await expect(page.locator("[data-section]:focus h2")).toBeInViewport();
  await page.goBack();
  await expect(page.locator("h1")).toBeInViewport();
});

test.describe("with a clicker", () => {
  test.use(PROJECTOR);

  test("F5 is the browser's until something has been shown; then it starts the show, and resumes it", async ({
    page,
  }) => {
    await open(page, "#/lesson-1/heap");
    const isLeftToBrowser = () =>
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "F5", bubbles: true, cancelable: true }));
    expect(await page.evaluate(isLeftToBrowser)).toBe(true);
    await open(page, "#/lesson-0?present");
    await expect(page.locator(".wall")).toBeVisible();
    await open(page, "#/lesson-1/heap");
    await expect(page.locator("hp-lesson-bar .where")).toHaveText("Куча");
    await page.keyboard.press("F5");
    await expect(page.locator("h1")).toHaveText("Куча");
    await page.keyboard.press("PageDown");
    await expect(page).toHaveURL(/beat=1$/);
    const address = page.url();
    await page.keyboard.press("Escape");
    await expect(page.locator("article")).toBeVisible();
    await page.keyboard.press("F5");
    await expect(page).toHaveURL(address);
  });

  test("it goes on from where the mouse has left the figure, after a reload too", async ({ page }) => {
    await open(page, "#/lesson-1/heap?present");
    const story = page.locator(".story");
    for (let press = 0; press < 4; press++) await page.keyboard.press("PageDown");
    await expect(page).toHaveURL(/beat=4$/);
    const fourth = await story.innerText();
    await page.keyboard.press("Home");
    await open(page, "#/lesson-1/heap?present");
    for (let press = 0; press < 3; press++) await page.getByRole("button", { name: "Шаг вперёд" }).click();
    const third = await story.innerText();
    await page.reload();
    await expect(story).toHaveText(third);
    await page.keyboard.press("PageDown");
    await expect(story).toHaveText(fourth);
  });

  test("playing with the heap skips nothing of its demonstration", async ({ page }) => {
    await open(page, "#/lesson-1/heap?present&beat=2");
    await page.getByLabel("Число").fill("11");
    await page.getByRole("button", { name: "Положить" }).click();
    await page.getByRole("button", { name: "Достать наименьшее" }).click();
    await page.keyboard.press("PageDown");
    await expect(page).toHaveURL(/heap.*beat=3$/);
    await expect(page.locator(".story")).toContainText("Над 2 стояло 5");
  });

  test("after «Показать ответ» it goes on", async ({ page }) => {
    await open(page, "#/lesson-1?present");
    await page.keyboard.press("o");
    await page.locator(".overview").getByRole("button", { name: "Что мы потеряем?" }).click();
    await page.getByRole("button", { name: "Показать ответ" }).click();
    const shown = await page.locator(".wall").innerText();
    await page.keyboard.press("PageDown");
    await expect(page.locator(".wall")).not.toHaveText(shown, { useInnerText: true });
  });
});
