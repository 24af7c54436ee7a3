import {
  clickCell,
  dragCell,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  open,
  PHONE,
  test,
} from "../../../../tests/support";

/** One figure alone opens much sooner than the article. */
async function figureAlone(page, id) {
  await open(page, `#/embed/lesson-1/${id}`);
  return page.locator(`#${id}`);
}

test("the lesson has its parts, in order, and is accessible", async ({ page }) => {
  await open(page, "#/lesson-1");
  await expect(page.locator("article h2")).toHaveText([
    "Как думаешь",
    "На что это похоже",
    "Механизм",
    "Правило",
    /^Разбор/,
    /^Разбор/,
    "Что ломается без этого",
    "Зачем это в работе",
    "Теперь сам",
  ]);
  await expect(page.locator("article")).not.toContainText(/NaN|undefined|не число/);
  await expectAccessible(page);
});

test("the prediction is committed before the reveal", async ({ page }) => {
  const prediction = await figureAlone(page, "prediction-1");
  await expect(prediction).not.toContainText("52");
  await expect(prediction.getByRole("button", { name: "Проверить прогноз" })).toBeDisabled();
  await prediction.getByLabel(/Ничего/).check();
  await prediction.getByRole("button", { name: "Проверить прогноз" }).click();
  await expect(prediction.getByRole("status")).toContainText("выросла до 52");
  await page.reload();
  await expect(prediction.getByLabel(/Ничего/)).toBeDisabled();
});

test("the six results are on the page", async ({ page }) => {
  await open(page, "#/lesson-1");
  await expect(page.locator("#three-searches .panel .score")).toHaveText([/46\s+359/, /46\s+258/, /52\s+41/]);
  await expect(page.locator("#unreachable .panel .score")).toHaveText([/пути нет\s+337/, /14\s+27/, /пути нет\s+2\s/]);
  await page.locator("#three-searches").getByRole("slider").fill("41");
  await expect(page.locator("#three-searches .panel .score")).toHaveText([/ищет…\s+41/, /ищет…\s+41/, /52\s+41/]);
  await expect(page.locator('[data-section="three-searches"]')).toContainText(/на 28% меньше.*на 13% дороже/s);
});

test("the map, heap, listing and sentence step together, forwards and back", async ({ page }) => {
  const figure = await figureAlone(page, "stale");
  const press = (name) => figure.getByRole("button", { name }).click();
  const picture = async () => {
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
    return figure.locator("canvas").evaluate((canvas) => canvas.closest("hp-grid").paintNow().toDataURL());
  };
  await expect(figure.locator(".story")).toContainText("Кладём в кучу старт, клетку 4");
  const first = await picture();
  await press("Шаг вперёд");
  await expect(figure.locator(".listing [aria-current]").first()).toContainText("v = take(heap)");
  await press("Шаг вперёд");
  await expect(figure.locator(".story")).toHaveText("Кладём в кучу клетку 1: g = 0 + 3 = 3, h = 1, f = 4.");
  await expect(figure.locator(".entries .node")).toHaveText([/4№1/]);
  expect(await picture()).not.toBe(first);
  await press("Шаг назад");
  await press("Шаг назад");
  expect(await picture()).toBe(first);
  await figure.getByRole("slider").fill("12");
  await expect(figure.locator(".story")).toContainText("устаревшая запись: клетка 0");
});

test("dragging and painting change the result at once", async ({ page }) => {
  const figure = await figureAlone(page, "stepper");
  const grid = figure.locator("hp-grid");
  const story = figure.locator(".story");
  await dragCell(grid, 19, 14);
  await expect(story).toContainText("путь ценой 1;");
  await dragCell(grid, 14, 17);
  await expect(story).toContainText("Флаг стоит на горе");
  await dragCell(grid, 17, 15);
  await expect(story).toContainText("Старт совпадает с целью");
  await dragCell(grid, 15, 19);
  await figure.getByRole("button", { name: "гора" }).click();
  await dragCell(grid, 3, 31);
  await expect(story).toContainText("пути нет");
});

test("the stepper draws every entry that it says it pushes", async ({ page }) => {
  const figure = await figureAlone(page, "stepper");
  await dragCell(figure.locator("hp-grid"), 19, 6);
  const pushes = await figure.evaluate(async (stepper) => {
    const slider = stepper.querySelector("hp-player input");
    const seen = [];
    for (let step = 0; step <= Number(slider.max); step++) {
      slider.value = step;
      slider.dispatchEvent(new Event("input"));
      await stepper.updateComplete;
      const [, said] = /Кладём в кучу клетку (\d+)/.exec(stepper.querySelector(".story").textContent) ?? [];
      const [drawn, caption] = [".entries .focus small", ".queued p"].map(
        (part) => stepper.querySelector(part)?.textContent,
      );
      if (said) seen.push({ isDrawn: drawn === `№${said}`, isCut: caption.includes("показано") });
    }
    return seen;
  });
  expect(pushes.some(({ isCut }) => isCut)).toBe(true);
  expect(pushes.filter(({ isDrawn }) => !isDrawn)).toEqual([]);
});

test("a question answers each tap, and keeps the last", async ({ page }) => {
  await open(page, "#/lesson-1");
  const [cells, choices] = [page.locator("#ask-next"), page.locator("#ask-heap")];
  for (const [cell, verdict, reply] of [
    [15, "wrong", "ближе всех к флагу"],
    [6, "wrong", "ждёт в куче"],
    [13, "wrong", "уже раскрыта"],
    [8, "wrong", "в куче нет"],
    [19, "right", "наименьшая сумма"],
  ]) {
    await clickCell(cells.locator("hp-grid"), cell);
    await expect(cells).toHaveAttribute("data-verdict", verdict);
    await expect(cells.locator(".reply")).toContainText(reply);
  }
  await choices.getByLabel(/Три/).check();
  await expect(choices.locator(".reply")).toContainText("не отсортированный список");
  await page.reload();
  await expect(cells).toHaveAttribute("data-verdict", "right");
  await expect(choices).toHaveAttribute("data-verdict", "wrong");
  await choices.getByLabel(/Ни одного/).check();
  await expect(choices).toHaveAttribute("data-verdict", "right");
});

test("a map is redrawn while it plays faster than a step a frame", async ({ page }) => {
  const figure = await figureAlone(page, "labels");
  await figure.getByLabel("Скорость").selectOption("4");
  const pictures = await figure.evaluate(async (labels) => {
    labels.querySelector('[aria-label="Запустить"]').click();
    const seen = new Set();
    for (let frame = 0; frame < 12; frame++) {
      await new Promise(requestAnimationFrame);
      seen.add(labels.querySelector("canvas").toDataURL());
    }
    return seen.size;
  });
  expect(pictures).toBeGreaterThan(5);
});

test("a marker moves by keyboard", async ({ page }) => {
  await figureAlone(page, "stale");
  await page.locator("#stale canvas").focus();
  for (const key of ["ArrowRight", "ArrowRight", "Enter", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  await expect(page.locator("#stale .story")).toContainText("путь ценой 3;");
  await expect(page.locator("#stale .tip")).toContainText(/Клетка 5: лес, цена 3; флаг.*g = 3.*родитель — 4/s);
});

test("the heap pushes and pops swap by swap", async ({ page }) => {
  const figure = await figureAlone(page, "heap");
  const array = figure.locator(".array .node");
  await figure.getByLabel("Число").fill("1");
  await figure.getByRole("button", { name: "Положить" }).click();
  await figure.getByRole("slider").fill("2");
  await expect(array).toHaveText("3 5 4 9 1 8 6 12 10 7".split(" "));
  await figure.getByRole("button", { name: "Достать наименьшее" }).click();
  await figure.getByRole("slider").press("End");
  await expect(array).toHaveText("3 5 4 9 7 8 6 12 10".split(" "));
  await figure.getByLabel("Число").fill("1,5");
  await figure.getByLabel("Число").press("Enter");
  await expect(figure.locator(".story")).toContainText("целое число");
});

test("«Куча пуста» is said only over an empty heap", async ({ page }) => {
  const figure = await figureAlone(page, "heap");
  for (let pop = 0; pop < 10; pop++) await figure.getByRole("button", { name: "Достать наименьшее" }).click();
  await expect(figure.locator(".story")).toContainText("Куча пуста");
  await figure.getByRole("slider").press("Home");
  await expect(figure.locator(".array .node")).toHaveText(["12"]);
  await expect(figure.locator(".story")).toContainText("Достанем наименьшее");
});

test("a small multiplier corrupts the key, and the weight trades cost for work", async ({ page }) => {
  await figureAlone(page, "key");
  await page.locator("#key").getByRole("slider").fill("4");
  await expect(page.locator("#key")).toContainText("Вместо клетки 1023 вышла 23");
  await page.locator("#key").getByRole("slider").fill("6");
  await expect(page.locator("#key")).toContainText("Вернулась та же клетка");
  await figureAlone(page, "weight");
  for (const [weight, expanded, cost] of [
    ["1.1", 86, 46],
    ["1.2", 83, 46],
    ["1.5", 59, 48],
    ["2", 45, 50],
  ]) {
    await page.locator("#weight").getByRole("slider").fill(weight);
    await expect(page.locator("#weight .story")).toContainText(new RegExp(`${expanded}\\sраскрыти., цена ${cost}`));
  }
});

test("labels spread, and the pass opens cheaply and closes dearly", async ({ page }) => {
  await figureAlone(page, "labels");
  await page.locator("#labels").getByRole("slider").press("End");
  await expect(page.locator("#labels li")).toHaveText([/пути нет/, /путь есть/, /пути нет/]);
  await page.locator("#labels").getByRole("slider").fill("1");
  await expect(page.locator("#labels .story")).toContainText("Волна дошла до клетки 1");
  const pass = await figureAlone(page, "pass");
  await pass.getByRole("button", { name: "Открыть перевал" }).click();
  await expect(pass).toContainText(/путь есть.*гора рухнула: 1\b/s);
  await clickCell(pass.locator("hp-grid"), 378);
  await expect(pass).toContainText(/пути нет.*гора выросла: 340/s);
  await clickCell(pass.locator("hp-grid"), 280);
  await expect(pass).toContainText(/метки 1 ≠ 3.*метка 2 теперь то же, что 1/s);
});

test("each mistake has a broken and a mended side", async ({ page }) => {
  for (const [id, broken, mended] of [
    ["road", /цена 4\s/, /цена 3,5/],
    ["island", /9\sраскрытий.*180/s, /— 0\sраскрытий/],
    ["fan", /16\sпросмотров/, /4\sзаписи/],
  ]) {
    await figureAlone(page, id);
    await expect(page.locator(`#${id}`)).toContainText(broken, { useInnerText: true });
    await page.locator(`#${id}`).getByRole("button", { name: "Исправлено" }).click();
    await expect(page.locator(`#${id}`)).toContainText(mended, { useInnerText: true });
  }
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("nothing scrolls sideways, a finger drags the flag, and elsewhere it scrolls the page", async ({ page }) => {
    await open(page, "#/lesson-1");
    await expectNoSidewaysScroll(page);
    const grid = page.locator("#stepper hp-grid");
    await dragCell(grid, 19, 5, true);
    await expect(page.locator("#stepper .story")).toContainText("путь ценой");
    const before = await page.evaluate(() => scrollY);
    await dragCell(grid, 31, 3, true);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(before);
  });
});
