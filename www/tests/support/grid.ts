import type { Locator } from "@playwright/test";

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

export async function dragCell(grid: Locator, from: number, to: number): Promise<void> {
  const [start, end] = [await cellPoint(grid, from), await cellPoint(grid, to)];
  const { mouse } = grid.page();
  await mouse.move(start.x, start.y);
  await mouse.down();
  await mouse.move(end.x, end.y, { steps: 3 });
  await mouse.up();
}

/** Drags with a real finger, which scrolls the page unless the grid claims it. */
export async function swipeCell(grid: Locator, from: number, to: number): Promise<void> {
  const [start, end] = [await cellPoint(grid, from), await cellPoint(grid, to)];
  const session = await grid.page().context().newCDPSession(grid.page());
  await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [start] });
  for (const share of [0.25, 0.5, 0.75, 1]) {
    const point = { x: start.x + (end.x - start.x) * share, y: start.y + (end.y - start.y) * share };
    await session.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [point] });
  }
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}
