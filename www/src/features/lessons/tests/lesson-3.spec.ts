import type { Locator, Page } from "@playwright/test";
import {
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  open,
  PHONE,
  skipWithoutChromium,
  test,
} from "../../../../tests/support";

const badge = (figure: Locator) => figure.locator(".road-badge");
const numbersIn = async (text: Locator) =>
  [...(await text.innerText()).matchAll(/\d+(?:,\d+)?/g)].map(([found]) => Number(found.replace(",", ".")));

/** Clicks at a share of a map's width and height. */
async function tapAt(map: Locator, across: number, down: number): Promise<void> {
  const { width = 0, height = 0 } = (await map.boundingBox()) ?? {};
  await map.click({ position: { x: across * width, y: down * height } });
}

async function embed(page: Page, id: string): Promise<Locator> {
  await open(page, `#/embed/lesson-3/${id}`);
  return page.locator(`[id="${id}"]`);
}

test("each figure shows what its text says of it", async ({ page }) => {
  test.slow();
  await page.setViewportSize(PHONE.viewport);
  await open(page, "#/lesson-3");
  await expect(page.locator("article")).not.toContainText(/NaN|undefined|не число/);

  const prediction = page.locator("#prediction-3");
  await prediction.getByLabel("По кольцевой, хотя").check();
  await prediction.getByRole("button", { name: "Проверить прогноз" }).click();
  await expect(prediction.locator(".note").first()).toContainText("мин");
  const [centreTime = 0, centreKm = 0] = await numbersIn(prediction.locator(".note", { hasText: "центр" }));
  const [ringTime = 0, ringKm = 0] = await numbersIn(prediction.locator(".note", { hasText: "кольцевой" }));
  expect([ringTime < centreTime - 2, ringKm > 1.5 * centreKm]).toEqual([true, true]);

  await expect(page.locator("#speed .story")).toContainText("Оценка честная");
  await page.locator("#speed").getByRole("slider").fill("30");
  await expect(page.locator("#speed .story")).toContainText("Маршрут хуже лучшего");

  await expect(page.locator("#jam .story")).toContainText("мимо пробки. Быстрее не доехать");
  await page.locator("#jam").getByRole("slider").fill("5");
  await expect(page.locator("#jam .story")).toContainText("через пробку. Лучший маршрут");

  await expect(page.locator("#triangle .story")).toContainText("не меньше 6 − 2,5 = 3,5");

  const [alone = 0] = await numbersIn(page.locator("#placing .story"));
  await page.getByRole("button", { name: "Расставить автоматически" }).click();
  await expect(page.locator("#placing .landmark")).toHaveCount(8);
  expect((await numbersIn(page.locator("#placing .story")))[1]).toBeLessThan(alone / 3);

  const ends = page.locator("#both-ends");
  await ends.evaluate((figure: HTMLElement & { showBeat(beat: number): void }) => figure.showBeat(2, false));
  await expect(ends.locator(".story")).toContainText("Первая встреча даёт маршрут за 9");
  await ends.getByRole("slider").press("End");
  await expect(ends.locator(".story")).toContainText(/Стоп.*Ответ: 6,5/);

  for (const bridge of await page.locator("#bridges").getByRole("checkbox").all()) await bridge.check();
  await expect(page.locator("#bridges .story")).toContainText("Проезда нет");

  for (const mistake of await page.locator("hp-road-mistake").all()) {
    await expect(mistake.locator(".road-loss")).toContainText("По пунктиру быстрее");
    await mistake.getByRole("button", { name: "Исправлено" }).click();
    await expect(mistake.locator(".road-loss")).toHaveText("Это лучший маршрут");
  }
  await expectNoSidewaysScroll(page);

  await page.locator("#bridges").getByLabel("Старый").uncheck();
  const trip = await badge(page.locator("#bridges")).innerText();
  await page.locator("#bridges .to-lab").click();
  await expect(page).toHaveURL(/#\/lab/);
  await expect(page.locator("#bridges")).toHaveCount(0);
  await expect(badge(page.locator("main"))).toHaveText(trip, { useInnerText: true });
});

test("the map follows a mouse and keys, keeps her ends, and saves as a picture", async ({ page }) => {
  const figure = await embed(page, "methods");
  const [map, goal] = [figure.locator("hp-roads"), figure.locator("[data-marker=goal]")];
  const original = await badge(figure).innerText();
  await goal.dragTo(map, { steps: 3 });
  await expect(badge(figure)).not.toHaveText(original, { useInnerText: true });
  const dragged = await badge(figure).innerText();
  await goal.press("Shift+ArrowUp");
  await expect(badge(figure)).not.toHaveText(dragged, { useInnerText: true });
  const moved = await badge(figure).innerText();
  await page.reload();
  await expect(badge(figure)).toHaveText(moved, { useInnerText: true });

  const view = () => map.evaluate((picture: HTMLElement & { view: { x: number; scale: number } }) => picture.view);
  const home = await view();
  for (const key of ["+", "ArrowRight"]) await map.getByRole("application").press(key);
  expect(await view()).toMatchObject({ scale: 2 * home.scale, x: expect.closeTo(home.x + 20 / home.scale) });
  await map.getByRole("button", { name: "Показать всю карту" }).click();
  expect(await view()).toEqual(home);

  const colours = await map.evaluate(async (picture: HTMLElement & { picture(): Promise<Blob> }) => {
    const image = await createImageBitmap(await picture.picture());
    const context = new OffscreenCanvas(80, 80).getContext("2d");
    context?.drawImage(image, 0, 0, 80, 80);
    return new Set(new Uint32Array(context?.getImageData(0, 0, 80, 80).data.buffer ?? new ArrayBuffer())).size;
  });
  expect(colours).toBeGreaterThan(500);
  await expectAccessible(page, "#methods");
});

test("in an article two fingers zoom, one drags a marker, and the wheel is left to the page", async ({ page }) => {
  skipWithoutChromium();
  const figure = await embed(page, "methods");
  const map = figure.locator("hp-roads");
  const scale = () => map.evaluate((picture: HTMLElement & { view: { scale: number } }) => picture.view.scale);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setTouchEmulationEnabled", { enabled: true, maxTouchPoints: 2 });
  /** Each finger begins this many pixels right of the target's middle, and ends there plus its shift. */
  const swipe = async (target: Locator, fingers: [offset: number, shift: number][]): Promise<void> => {
    const { x = 0, y = 0, width = 0, height = 0 } = (await target.boundingBox()) ?? {};
    for (const share of [0, 0.3, 0.6, 1]) {
      const touchPoints = fingers.map(([offset, shift], id) => ({
        id,
        x: x + width / 2 + offset + share * shift,
        y: y + height / 2,
      }));
      await devtools.send("Input.dispatchTouchEvent", { type: share ? "touchMove" : "touchStart", touchPoints });
    }
    await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  };
  const [home, original] = [await scale(), await badge(figure).innerText()];
  await swipe(figure.locator("[data-marker=goal]"), [[0, -120]]);
  await expect(badge(figure)).not.toHaveText(original, { useInnerText: true });
  await map.hover({ position: { x: 100, y: 200 } });
  await page.mouse.wheel(0, -300);
  expect(await scale()).toBe(home);
  await swipe(map, [
    [-150, -75],
    [150, 75],
  ]);
  await expect.poll(scale).toBeCloseTo(1.5 * home, 3);
});

test("the three tasks refute a wrong answer and take a right one", async ({ page }) => {
  const answer = async (task: Locator, text: string, verdict: string): Promise<void> => {
    await task.getByRole("textbox").fill(text);
    await task.getByRole("textbox").press("Enter");
    await expect(task).toHaveAttribute("data-verdict", verdict);
  };
  const speed = await embed(page, "task-3-1");
  await answer(speed, "80", "wrong");
  await expect(speed.locator("hp-roads")).toBeVisible();
  await answer(speed, "90 км/ч", "right");

  const bound = await embed(page, "task-3-2");
  await answer(bound, "6", "wrong");
  await expect(bound).toContainText("обратный путь");
  await answer(bound, "13 − 4 = 9", "right");

  const placing = await embed(page, "task-3-3");
  const map = placing.locator("hp-placing-board hp-roads");
  const check = async (verdict: string): Promise<void> => {
    await placing.getByRole("button", { name: "Проверить" }).click();
    await expect(placing).toHaveAttribute("data-verdict", verdict);
  };
  await check("unreadable");
  for (const down of [0.35, 0.5, 0.65]) await tapAt(map, 0.5, down);
  await check("wrong");
  for (const point of [
    [41, 2970],
    [-3307, -1456],
    [3264, -1515],
  ]) {
    const [across = 0, down = 0] = await map.evaluate(
      (picture: HTMLElement & { view: Record<string, number> }, [x, y]) => {
        const { view } = picture;
        return [0.5 + ((x - view.x) * view.scale) / view.width, 0.5 + ((y - view.y) * view.scale) / view.height];
      },
      point,
    );
    await tapAt(map, across, down);
  }
  await check("right");
});
