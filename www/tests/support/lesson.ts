import type { Page } from "@playwright/test";

export const LESSONS = ["lesson-0", "lesson-1", "lesson-2", "lesson-3"];

/** Opens every «Подробнее» of the article. */
export async function unfoldAll(page: Page): Promise<void> {
  await page.locator("article details").evaluateAll((folds) => {
    for (const fold of folds) fold.setAttribute("open", "");
  });
  await page.waitForFunction(() => !document.querySelector(".unbuilt"));
}

/** Opens the projector at the screen of the figure with this id, from the open article. */
export async function presentFigure(page: Page, id: string): Promise<void> {
  await page.evaluate((id) => {
    const screens = [...document.querySelectorAll("[data-screen]")];
    const screen = screens.indexOf(document.getElementById(id)?.parentElement as Element);
    location.hash = `#/${location.hash.split(/[/?]/)[1]}?present&screen=${screen + 1}`;
  }, id);
  await page.locator(`.wall [id="${id}"]`).waitFor();
}
