import { AxeBuilder } from "@axe-core/playwright";
import { expect, type Page } from "@playwright/test";

/** The schemes differ only in colours, and these are the rules that look at them. */
const COLOUR_RULES = ["color-contrast", "link-in-text-block"];

/** axe finds nothing in the light scheme or the dark. `within` narrows the check to a selector. */
export async function expectAccessible(page: Page, within?: string): Promise<void> {
  const wasDark = await page.evaluate(() => matchMedia("(prefers-color-scheme: dark)").matches);
  const found: string[] = [];
  // The scheme that the page had comes last, and so stays.
  for (const colorScheme of wasDark ? (["light", "dark"] as const) : (["dark", "light"] as const)) {
    await page.emulateMedia({ colorScheme });
    await settle(page);
    // The usual mode opens another tab each time, for the sake of foreign frames.
    const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"] });
    if (colorScheme === "dark") axe.withRules(COLOUR_RULES);
    const { violations } = await (within ? axe.include(within) : axe).analyze();
    for (const { id, nodes } of violations) {
      found.push(...nodes.map((node) => `${colorScheme}, ${id}, ${node.target.join(" ")}: ${node.failureSummary}`));
    }
  }
  expect(found, "axe violations").toEqual([]);
}

/** The page is no wider than the screen. A failure names the elements that stick out. */
export async function expectNoSidewaysScroll(page: Page): Promise<void> {
  await settle(page);
  const { excess, culprits } = await page.evaluate(() => {
    const { clientWidth, scrollWidth } = document.documentElement;
    const sticksOut = (element: Element | null) => (element?.getBoundingClientRect().right ?? 0) > clientWidth + 0.5;
    const outermost = [...document.querySelectorAll("body *")].filter(
      (element) => sticksOut(element) && !sticksOut(element.parentElement),
    );
    return {
      excess: scrollWidth - clientWidth,
      culprits: outermost.slice(0, 10).map((element) => [element.localName, ...element.classList].join(".")),
    };
  });
  expect(excess, `pixels of sideways scrolling (past the edge: ${culprits.join(", ")})`).toBeLessThanOrEqual(0);
}

/** Lets pending renders happen, and ends transitions so that no colour is measured half-way. */
async function settle(page: Page): Promise<void> {
  await page.evaluate(async () => {
    await new Promise(requestAnimationFrame);
    await new Promise(requestAnimationFrame);
    for (const animation of document.getAnimations()) if (animation instanceof CSSTransition) animation.finish();
  });
}
