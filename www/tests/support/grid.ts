import type { Locator, Page } from "@playwright/test";
import { skipWithoutChromium } from "./fixture";

/** The point of the page at the middle of a cell of an `hp-grid`, once the grid is on screen and painted. */
export async function cellPoint(grid: Locator, cell: number): Promise<{ x: number; y: number }> {
  await grid.scrollIntoViewIfNeeded();
  return grid.evaluate((element, cell) => {
    const { left, top } = element.paintNow().getBoundingClientRect();
    const [x, y] = element.view.centreOf(cell);
    return { x: left + x, y: top + y };
  }, cell);
}

export async function clickCell(grid: Locator, cell: number): Promise<void> {
  const { x, y } = await cellPoint(grid, cell);
  await grid.page().mouse.click(x, y);
}

export async function dragCell(grid: Locator, from: number, to: number, byTouch = false): Promise<void> {
  await drag(grid.page(), await cellPoint(grid, from), await cellPoint(grid, to), byTouch);
}

type Point = { x: number; y: number };

/** A real finger scrolls the page unless the picture claims it. */
export async function drag(page: Page, from: Point, to: Point, byTouch = false) {
  if (byTouch) {
    skipWithoutChromium();
    const session = await page.context().newCDPSession(page);
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [from] });
    for (const point of [{ x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 }, to]) {
      await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [point] });
    }
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    // A tap straight after a swipe would only stop its fling.
    await page.waitForTimeout(400);
    return;
  }
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 3 });
  await page.mouse.up();
}
