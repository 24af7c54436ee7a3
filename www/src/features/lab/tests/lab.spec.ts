import { expect, expectAccessible, expectNoSidewaysScroll, LAPTOP, open, PHONE, test } from "../../../../tests/support";
import { cellPoint, currentWork, drag, openLab, paste, press, sharedLink } from "../../../../tests/support/lab";

const MEADOW = ".....\n.....\n.....";
const CLOSED_SET = { kind: "graph", text: "s -> a 1; s -> b 3; a -> b 1; b -> t 3; h(a) = 4", goal: 3 } as const;

for (const [input, screen] of Object.entries({ mouse: LAPTOP, touch: PHONE })) {
  test.describe(`by ${input}`, () => {
    test.use(screen);
    const byTouch = input === "touch";

    test("draws, undoes, shares, reopens and imports", async ({ page, browser }) => {
      await openLab(page, { text: MEADOW });
      await press(page, "гора");
      await drag(page, await cellPoint(page, 2), await cellPoint(page, 12), byTouch);
      await expect(page.locator(".score")).toContainText("пути нет");
      await press(page, "Отменить правку");
      await expect(page.locator(".score")).toContainText("цена 6");
      await press(page, "Повторить правку");
      await drag(page, await cellPoint(page, 14), await cellPoint(page, 11), byTouch);
      await expect(page.locator(".score")).toContainText("цена 3");
      await page.getByRole("slider").fill("3");
      const sentence = await page.locator(".lab-sentence").innerText();

      const friend = await browser.newPage();
      await friend.goto(await sharedLink(page));
      await expect(friend.locator(".lab-sentence")).toHaveText(sentence);
      const shared = await currentWork(friend);
      expect(shared).toMatchObject({ text: "..#..\n..#..\n..#..", goal: 11, step: 3 });
      await friend.close();

      await page.reload();
      expect(await currentWork(page)).toEqual(shared);
      await paste(page, "Моя карта\n1;3\n0;0,5");
      await expect(page.locator(".score")).toContainText("цена 3,5");
    });

    test("edits a graph in the picture, and the text follows", async ({ page }) => {
      await openLab(page, { kind: "graph", text: "s -> t 5; s @ 0 0; t @ 200 0", goal: 1 });
      const text = page.getByLabel("Граф текстом");
      await press(page, "Новая вершина");
      await page.getByLabel("h", { exact: true }).fill("0,5");
      await press(page, "Ребро отсюда");
      await press(page, "Вершина t");
      await page.getByLabel("Вес a → t").fill("-1");
      await expect(page.getByText("Вес не может быть отрицательным")).toBeVisible();
      await page.getByLabel("Вес a → t").fill("2");
      await expect(text).toHaveValue(/h\(a\) = 0.5.*a -> t 2/s);
      await text.fill(`${await text.inputValue()}s -> a 1`);
      await expect(page.locator(".score")).toContainText("цена 3");

      const vertex = page.getByRole("button", { name: "Вершина t" });
      await vertex.scrollIntoViewIfNeeded();
      const box = await vertex.boundingBox();
      const from = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
      await drag(page, from, { x: from.x - 40, y: from.y + 20 }, byTouch);
      await expect(text).toHaveValue(/t @ 1\d\d [1-9]/);
      await press(page, "Ребро s → t, вес 5");
      await press(page, "В обе стороны");
      await page.getByLabel("Вес s ↔ t").fill("6");
      await expect(text).toHaveValue(/s -- t 6/);
      await press(page, "Вершина a");
      await press(page, "Удалить");
      await expect(page.locator(".score")).toContainText("цена 6");
      await expect(text).not.toHaveValue(/h\(a\)/);
    });
  });
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("is accessible and fits the screen", async ({ page }) => {
    await openLab(page);
    await press(page, "Сравнить с другим поиском");
    await press(page, "Сравнить с другим поиском");
    await page.getByLabel("Куча").check();
    for (const step of ["Граф", "Вершина a", "Поделиться…", "Закрыть окно"]) {
      await expectNoSidewaysScroll(page);
      if (step !== "Вершина a") await expectAccessible(page);
      await press(page, step);
    }
  });
});

test("paints and moves markers by keyboard", async ({ page }) => {
  await openLab(page, { text: MEADOW });
  await press(page, "болото 5");
  await page.locator("canvas").focus();
  for (const key of [
    "Enter",
    "ArrowDown",
    "Enter",
    "ArrowRight",
    "Enter",
    "Shift+ArrowRight",
    "Shift+ArrowUp",
    "Control+z",
  ]) {
    await page.keyboard.press(key);
  }
  expect(await currentWork(page)).toMatchObject({ text: ".....\n.ss..\n.....", start: 5 });
});

test("compares three searches and says why the third path is dear", async ({ page }) => {
  await openLab(page);
  await press(page, "Сравнить с другим поиском");
  await press(page, "Сравнить с другим поиском");
  await expect(page.locator(".lab-caption > b")).toHaveText([/A\*/, /Дейкстры/, /Жадный/]);
  await page.getByLabel("Алгоритм").last().selectOption("A*");
  await page.getByLabel("Коэффициент w").last().fill("3");
  await expect(page.locator(".score")).toHaveText([/46\s+258/, /46\s+359/, /52\s+41/]);
  await expect(page.locator(".lab-verdict")).toHaveText([/✓ допустима/, /без эвристики/, /✗ недопустима/]);
  await expect(page.locator(".lab-why")).toContainText(/кратчайший\s— 46.*осталась ждать в куче.*завышена/s);
  await page.getByRole("slider").fill("50");
  await expect(page.locator(".score")).toHaveText([/ищет…\s+50/, /ищет…\s+50/, /52\s+41/]);
});

test("shows a discarded improvement, which reopening mends", async ({ page }) => {
  await openLab(page, CLOSED_SET);
  await expect(page.locator(".lab-why")).toContainText(/«b».*g = 3.*g = 2/s);
  await expect(page.locator(".edge.best")).toHaveCount(2);
  await expect(page.locator(".legend")).toContainText("пунктиром");
  await page.getByLabel("Слой").selectOption("parents");
  await expect(page.locator(".legend")).not.toContainText("пунктиром");
  await press(page, "Показать этот шаг");
  await expect(page.locator(".lab-sentence")).toContainText("улучшение выброшено");
  await page.getByLabel("Слой").selectOption("broken");
  await expect(page.locator(".weight.bad")).toHaveAccessibleName(/a → b/);
  await page.getByLabel("Переоткрывать").check();
  await expect(page.locator(".score")).toContainText("цена 5");
  await expect(page.locator(".lab-why")).toHaveCount(0);
});

test("jumps to a cell's expansion, and offers the nearest reachable cell", async ({ page }) => {
  await openLab(page, { text: "...#.\n...#." });
  for (const [cell, said] of [
    [6, /клетку 6 .* раскрываем/s],
    [4, /Клетку 4 этот поиск не раскрывал/],
  ] as const) {
    const { x, y } = await cellPoint(page, cell);
    await page.mouse.click(x, y);
    await expect(page.locator(".lab-sentence")).toContainText(said);
  }
  await press(page, "Перенести цель туда");
  expect((await currentWork(page)).goal).toBe(7);
});

test("every layer draws its own picture", async ({ page }) => {
  await openLab(page, { text: "..f.#.\n.#f.#.\n....#.", goal: 15, searches: [{ weight: 2 }] });
  const layers = await page.getByLabel("Слой").locator("option").allInnerTexts();
  const pictures = new Set();
  for (const label of layers) {
    await page.getByLabel("Слой").selectOption({ label });
    pictures.add(await page.locator("hp-grid").evaluate((grid) => grid.paintNow().toDataURL()));
  }
  expect([layers.length, pictures.size]).toEqual([10, 10]);
});

test("resizes, generates and places landmarks", async ({ page }) => {
  await openLab(page, { text: ".f#\nrs." });
  await page.getByLabel("Столбцов").fill("2");
  await press(page, "Изменить размер");
  expect(await currentWork(page)).toMatchObject({ text: ".f\nrs", goal: 3 });
  for (const [rows, outcome] of [
    ["2049", "от 1 × 1 до 2048 × 2048"],
    ["20", "цена 46"],
  ]) {
    await page.getByLabel("Строк").fill(rows);
    await page.getByLabel("Столбцов").fill("20");
    await press(page, "Карта с этим номером");
    await expect(page.locator("hp-lab")).toContainText(outcome);
  }
  await press(page, "ориентир");
  const { x, y } = await cellPoint(page, 398);
  await page.mouse.click(x, y);
  await expect(page.locator(".score")).toContainText(/цена 46\s+(?!258)\d/);
});

test("a formula that cannot be taken leaves the search as it was", async ({ page }) => {
  await openLab(page);
  await page.getByLabel("Формула h").fill("1/dx");
  await expect(page.locator(".lab-search")).toContainText("деление на ноль");
  await expect(page.locator(".score")).toContainText("258");
  await page.getByLabel("Формула h").fill("3(dx+dy)");
  await expect(page.locator(".score")).toContainText("цена 52");
});

test("a long search can be cancelled and resumed, and a large map survives a reload", async ({ page }) => {
  test.slow();
  await openLab(page);
  await page.getByLabel("Строк").fill("2048");
  await page.getByLabel("Столбцов").fill("2048");
  await press(page, "Пустая карта");
  await press(page, "Отменить");
  await expect(page.getByText("Расчёт остановлен")).toBeVisible();
  await press(page, "Продолжить");
  await expect(page.locator(".score")).toContainText("цена 4094", { timeout: 60_000 });
  await page.reload();
  await expect(page.getByLabel("Строк")).toHaveValue("2048");
});

test("a lesson's figure opens with its state, and the student's own work can be had back", async ({ page }) => {
  await openLab(page);
  await paste(page, MEADOW);
  await open(page, "#/lesson-1");
  const figure = page.locator("#three-searches");
  await figure.scrollIntoViewIfNeeded();
  await figure.getByRole("slider").fill("30");
  await figure.getByRole("button", { name: "Открыть в лаборатории" }).first().click();
  await expect(page).toHaveURL(/#\/lab\?v=3&s=/);
  await expect(page.locator(".score").first()).toContainText(/ищет…\s+30/);
  await page.reload();
  await press(page, "Мои работы");
  await expect(page.locator(".work-card")).toHaveCount(2);
  await page.locator(".work-card").last().click();
  expect((await currentWork(page)).text).toBe(MEADOW);
});
