import { expect, open, PHONE, test } from "../../../../tests/support";
import { LESSONS, unfoldAll } from "../../../../tests/support/lesson";

/** What a phone's browser leaves of a 740 px screen. */
const VISIBLE_HEIGHT = 660;

test.use(PHONE);

test("the search that was picked from several is still shown after a reload", async ({ page }) => {
  await open(page, "#/lesson-0");
  const figure = page.locator("#four-searches");
  const name = await figure.locator(".panel-name").first().textContent();
  await expect(figure.locator(".panel.shown .panel-name")).not.toHaveText(name);
  await figure.locator(".tabs button").first().click();
  await page.reload();
  await expect(figure.locator(".panel.shown .panel-name")).toHaveText(name);
});

for (const lesson of LESSONS) {
  test(`${lesson} asks something every few screens, and ends with its programs`, async ({ page }) => {
    await open(page, `#/${lesson}`);
    const gaps = await page.locator("[data-question], [data-task]").evaluateAll((asks) =>
      asks.map((ask, index) => {
        const before = asks[index - 1]?.getBoundingClientRect().bottom ?? -scrollY;
        return (ask.getBoundingClientRect().top - before) / innerHeight;
      }),
    );
    expect(Math.max(...gaps)).toBeLessThan(4);
    expect(gaps.reduce((sum, gap) => sum + gap) / gaps.length).toBeLessThan(2.5);
    const lastLinks = page.locator("article [data-screen]").last().locator("a");
    // Lesson 0 leads to its programs, and then ends on the question that opens lesson 1.
    await expect(lesson === "lesson-0" ? lastLinks.first() : lastLinks.last()).toHaveAttribute(
      "href",
      /^#\/code\/\w+$/,
    );
    expect(await page.locator(".to-lab").count()).toBeLessThanOrEqual(2);
  });

  test(`${lesson}: each figure fits the screen, and no control moves when it is pressed`, async ({ page }) => {
    test.slow();
    await open(page, `#/${lesson}`);
    await unfoldAll(page);
    const faults = await page.evaluate(async (limit) => {
      const faults = new Set();
      const drawn = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
      for (const figure of document.querySelectorAll("[data-screen] > .figure:not(hp-prediction, .exercise)")) {
        figure.scrollIntoView();
        await drawn();
        const placeOf = (control) => {
          const [own, around] = [control.getBoundingClientRect(), figure.getBoundingClientRect()];
          return [own.left, own.top - around.top];
        };
        const press = async (control) => {
          const [before, name] = [placeOf(control), control.ariaLabel ?? control.textContent.trim()];
          control.click();
          await drawn();
          const hasMoved = placeOf(control).some((value, axis) => Math.abs(value - before[axis]) > 2);
          if (hasMoved) faults.add(`${figure.id}: «${name}» moves`);
          if (figure.offsetHeight > limit) faults.add(`${figure.id} is ${figure.offsetHeight} px tall`);
        };
        const stepThrough = async () => {
          const next = figure.querySelector('[aria-label="Шаг вперёд"]');
          const steps = Math.min(Number(figure.querySelector("hp-player input")?.max ?? 0), 30);
          figure.querySelector('[aria-label="В начало"]')?.click();
          for (let step = 0; step < steps; step++) await press(next);
        };
        await stepThrough();
        for (const control of figure.querySelectorAll(":is(.controls, .segmented) button:not(.link), .choice input")) {
          await press(control);
        }
        if (figure.localName === "hp-heap-figure") await stepThrough();
      }
      return [...faults];
    }, VISIBLE_HEIGHT);
    expect(faults).toEqual([]);
  });
}
