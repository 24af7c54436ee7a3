import { expect, expectAccessible, open, PAGE_URL, test } from "./support";

test("sections have addresses, and back, forward and reload keep them", async ({ page }) => {
  await open(page, "#/");
  await page.getByRole("link", { name: /Путь отряда/ }).click();
  await page.getByRole("button", { name: "Содержание" }).click();
  await page.locator(".contents").getByRole("link", { name: "Куча" }).click();
  const heading = page.getByRole("heading", { name: "Куча", exact: true });
  await expect(heading).toBeInViewport();
  await page.goBack();
  await page.goBack();
  await expect(page.locator(".hero")).toBeVisible();
  await page.goForward();
  await page.goForward();
  await page.reload();
  await expect(heading).toBeInViewport();
  await expect(page).toHaveTitle(/Путь отряда/);
});

test("every link inside the lessons leads somewhere", async ({ page }) => {
  for (const lesson of ["lesson-0", "lesson-1", "lesson-2"]) {
    await open(page, `#/${lesson}`);
    await expect(page.locator("article")).toBeVisible();
    for (const address of new Set(
      await page.locator("article a").evaluateAll((links) => links.map((link) => link.hash)),
    )) {
      await open(page, address);
      await expect(page.locator("main h1").first()).not.toContainText("пути нет");
      const [, name, section] = address.split(/[/?]/);
      if (name.startsWith("lesson") && section)
        await expect(page.locator(`[data-section="${section}"]`)).toBeInViewport();
      if (name === "practice" && section) await expect(page.locator(`[data-task="${section}"]`)).toBeVisible();
    }
  }
});

test("a lesson that is left half built lets all its figures go at once", async ({ page }) => {
  await open(page, "#/practice");
  const [whenLeft, afterwards] = await page.evaluate(async () => {
    const turn = () => new Promise((resolve) => setTimeout(resolve));
    location.hash = "#/lesson-1?all";
    while (!document.querySelector("article .unbuilt")) await turn();
    const article = document.querySelector("article") as HTMLElement;
    const unbuilt = () => article.querySelectorAll(".unbuilt").length;
    const whenLeft = unbuilt();
    location.hash = "#/practice";
    while (article.isConnected) await turn();
    await turn();
    await turn();
    return [whenLeft, unbuilt()];
  });
  expect(whenLeft).toBeGreaterThan(10);
  expect(afterwards).toBe(0);
});

test("an unknown address gets a way on, and the notices are in the file", async ({ page }) => {
  await open(page, "#/nowhere");
  await expect(page.getByRole("link", { name: "На главную" })).toBeVisible();
  await page.getByRole("link", { name: "О проекте и лицензии" }).click();
  await expect(page.locator("main")).toContainText(/Permission is hereby granted.*Google/s);
  await expectAccessible(page);
});

test("without WebAssembly the page says so", async ({ page }) => {
  await page.addInitScript(() => Reflect.deleteProperty(window, "WebAssembly"));
  await page.goto(PAGE_URL);
  await expect(page.getByRole("alert")).toContainText("WebAssembly");
});
