import { cellPoint, expect, open, PHONE, test } from "../../../tests/support";
import { writeCode } from "../../works/link";
import { newWork } from "../../works/work";

test("repainting only the changed rows gives the same picture as painting all", async ({ page }) => {
  await open(page, "#/embed/lesson-0/rings");
  const grid = page.locator("hp-grid");
  for (const position of [1, 2, 3, 60, 61, 40, 229]) {
    await page.getByRole("slider").fill(String(position));
    const largestDifference = await grid.evaluate(async (grid) => {
      for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
      const pixels = (canvas: HTMLCanvasElement) =>
        canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data;
      const [partial, whole] = [pixels(grid.querySelector("canvas")), pixels(grid.paintNow())];
      return whole.reduce((most, value, index) => Math.max(most, Math.abs(value - partial[index])), 0);
    });
    // A clip may change the rounding of a line's soft edge; a stale cell would differ by far more.
    expect(largestDifference, `at ${position}`).toBeLessThan(32);
  }
});

test("a map says its keys, and Escape closes its tooltip", async ({ page }) => {
  await open(page, "#/embed/lesson-0/beam");
  await expect(page.locator(".map-keys")).toBeHidden();
  await page.keyboard.press("Tab");
  await expect(page.locator(".map-keys")).toHaveText("Стрелки — по клеткам; Enter на фишке — взять и поставить.");
  await expect(page.locator(".map-keys")).toBeVisible();
  await page.keyboard.press("ArrowRight");
  await expect(page.locator(".tip")).toContainText("Клетка 1: луг");
  await page.keyboard.press("Escape");
  await expect(page.locator(".tip")).toHaveCount(0);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a tooltip covers neither its cell nor the text round the map, and compared maps come one at a time", async ({
    page,
  }) => {
    await open(page, "#/lesson-0/four-searches");
    const figure = page.locator("#four-searches");
    await figure.getByRole("button", { name: /Жадный/ }).tap();
    const grid = figure.locator("hp-grid:visible");
    await expect(grid).toHaveAttribute("label", "Жадный");
    const { x, y } = await cellPoint(grid, 120);
    await page.touchscreen.tap(x, y);
    const [map, tip] = [await grid.locator("canvas").boundingBox(), await grid.locator(".tip").boundingBox()];
    expect(map.width / 19).toBeGreaterThan(15);
    expect(tip.y >= map.y - 1 && tip.y + tip.height <= map.y + map.height + 1).toBe(true);
    expect(y < tip.y || y > tip.y + tip.height).toBe(true);
    await page.touchscreen.tap(5, 5);
    await expect(page.locator(".tip")).toHaveCount(0);
  });
});

test("on a large map the text lags behind a drag, says so, and catches up", async ({ page }) => {
  await open(page, "#/about");
  const text = await page.evaluate(() => honestPath.generateMap({ seed: 41, rows: 128, cols: 128 }));
  await open(page, `#/lab?${await writeCode(newWork("map", text, 0, 128 * 128 - 1))}`);
  const [stage, grid] = [page.locator("hp-lab-stage"), page.locator("hp-grid")];
  await expect(stage.locator(".lab-caption")).toContainText("цена 292");
  await expect(grid.locator(".underlay")).toBeVisible();
  const [from, to] = [await cellPoint(grid, 128 * 128 - 1), await cellPoint(grid, 1)];
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y);
  await expect(stage).toHaveAttribute("data-lagging");
  expect(await grid.evaluate((grid) => grid.markers[1].cell)).toBe(1);
  await page.clock.resume();
  await expect(stage).not.toHaveAttribute("data-lagging");
  await expect(stage.locator(".lab-caption")).not.toContainText("цена 292");
});

test("a large map's colours lie under the same cells as in its flat picture, in centred text too", async ({ page }) => {
  await open(page, "#/about");
  const text = await page.evaluate(() => honestPath.generateMap({ seed: 41, rows: 128, cols: 128 }));
  await open(page, `#/lab?${await writeCode(newWork("map", text, 0, 128 * 128 - 1))}`);
  await expect(page.locator(".lab-verdict")).toHaveAttribute("data-audited");
  const grid = page.locator("hp-grid");
  await grid.evaluate((grid) => Object.assign(grid.style, { textAlign: "center" }));
  const points = [];
  for (const cell of [128 * 40 + 3, 128 * 100 + 10, 128 * 5 + 120]) points.push(await cellPoint(grid, cell));
  const colours = async () => {
    const shots = [];
    for (const point of points) shots.push(await page.screenshot({ clip: { ...point, width: 1, height: 1 } }));
    return shots;
  };
  await grid.evaluate((grid) => grid.requestUpdate());
  await expect(grid.locator(".underlay")).toBeVisible();
  const layered = await colours();
  await grid.evaluate((grid) => grid.paintNow());
  await expect(grid.locator(".underlay")).toBeHidden();
  expect(await colours()).toEqual(layered);
});
