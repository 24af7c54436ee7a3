import { expect, open, PROJECTOR, test, WALL, walk, wallFaults } from "../../../tests/support";
import { LESSONS } from "../../../tests/support/lesson";

/** The wall is sized in ems, and the narrow projector is the tighter fit. */
const SCREENS = process.env.FULL ? [PROJECTOR, WALL] : [PROJECTOR];

for (const lesson of LESSONS) {
  for (const { viewport } of SCREENS) {
    test(`${lesson} at ${viewport.width}: PageDown carries it, and every screen fits and reads`, async ({ page }) => {
      test.slow();
      await page.setViewportSize(viewport);
      await open(page, `#/${lesson}?present`);
      const faults: string[] = [];
      const forwards = await walk(page, "PageDown", async (address) => {
        faults.push(...(await wallFaults(page)).map((fault) => `${address}: ${fault}`));
      });
      expect(faults).toEqual([]);
      expect(forwards.length).toBeGreaterThan(40);
      expect(forwards.length).toBeLessThanOrEqual(120);
      await expect(page.locator(".remote .where")).toHaveText(/^(\d+) \/ \1 /);
      expect((await walk(page, "PageUp")).reverse()).toEqual(forwards);
    });
  }
}
