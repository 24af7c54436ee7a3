import { expect, expectAccessible, open, test } from "../../../../tests/support";
import { cellPoint, currentWork, openLab, paste, press, workOf } from "../../../../tests/support/lab";
import { writeCode } from "../../../works/link";

const MEADOW = ".....\n.....\n.....";

test("typing an edge's weight leaves the opposite edge alone", async ({ page }) => {
  await openLab(page, { kind: "graph", text: "s -> t 1; t -> s 2", goal: 1 });
  await press(page, "Ребро s → t, вес 1");
  await page.getByLabel("Вес s → t").selectText();
  await page.keyboard.type("25");
  await expect(page.getByLabel("Граф текстом")).toHaveValue(/s -> t 25\nt -> s 2\n/);
});

test("«Мои работы» opens, renames, deletes and brings back", async ({ page }) => {
  await openLab(page);
  await paste(page, MEADOW);
  await openLab(page, { text: ".f" });
  await press(page, "Случайная карта");
  await press(page, "Мои работы");
  await expect(page.locator(".work-card b")).toHaveText([/Карта № \d+/, "Карта по ссылке", "Карта"]);
  await press(page, "Переименовать «Карта»");
  for (const typed of ["К", ""]) await page.getByLabel("Название").fill(typed);
  await expect(page.locator(".work-card b").last()).toHaveText("Карта");
  await page.getByLabel("Название").fill("Луг <b>");
  await page.keyboard.press("Enter");
  await page.getByRole("button", { name: "Удалить «Луг <b>»" }).dblclick();
  await expect(page.locator(".work-card")).toHaveCount(2);
  await expectAccessible(page);
  await page.reload();
  await press(page, "Мои работы");
  await page.getByText("Удалённые: 1").click();
  await press(page, "Вернуть «Луг <b>»");
  await page.locator(".work-card", { hasText: "Луг <b>" }).click();
  await expect(page.locator(".lab-name")).toHaveText("Луг <b>");
  expect((await currentWork(page)).text).toBe(MEADOW);
});

test("Back from a link brings the work as it was edited", async ({ page }) => {
  await openLab(page, { text: ".f" });
  await page.getByLabel("Коэффициент w").fill("2");
  await expect(page).toHaveURL(/\?work=/);
  await openLab(page, { text: ".s" });
  await expect(page.locator(".score")).toContainText("цена 5");
  await page.goBack();
  await expect(page.getByLabel("Коэффициент w")).toHaveValue("2");
  await expect(page.locator(".score")).toContainText("цена 3");
});

test("a reload in the middle of a stroke on a 320² map keeps it", async ({ page }) => {
  await openLab(page, { text: Array(320).fill(".".repeat(320)).join("\n") });
  await press(page, "гора");
  const { x, y } = await cellPoint(page, 160 * 320 + 160);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 20, y);
  await page.reload();
  await page.mouse.up();
  expect((await currentWork(page)).text.includes("###")).toBe(true);
});

test("a refused weight leaves the old one, and an unfinished one is not refused", async ({ page }) => {
  await openLab(page, { kind: "graph", text: "s -> t 7", goal: 1 });
  await press(page, "Ребро s → t, вес 7");
  const [weight, inspector] = [page.getByLabel("Вес s → t"), page.locator(".lab-inspector")];
  await weight.selectText();
  await page.keyboard.type("1000001");
  await expect(inspector).toContainText(/Слишком большое число.*остаётся 7/);
  await expect(page.locator(".score")).toContainText("цена 7");
  await weight.selectText();
  await page.keyboard.type("1,");
  await expect(weight).toHaveAttribute("aria-invalid", "false");
  await page.keyboard.type("5");
  await expect(page.locator(".score")).toContainText("цена 1,5");
});

test("a field in a graph's picture never changes a refused number", async ({ page }) => {
  await open(page, "#/practice/break-closed?variant=1");
  const graph = page.locator("hp-graph[editable]").first();
  const field = graph.getByRole("textbox").first();
  const [before, data] = [await field.inputValue(), () => graph.evaluate((element) => element.scene.graph)];
  const untouched = await data();
  for (const [typed, reason] of [
    ["1000001", "Слишком большое число"],
    ["1/0", "деление на ноль"],
  ]) {
    await field.selectText();
    await page.keyboard.type(typed);
    await field.blur();
    await expect(field).toHaveValue(typed);
    await expect(graph.getByRole("status")).toContainText(new RegExp(`${reason}.*остаётся ${before}`));
    expect(await data()).toEqual(untouched);
  }
  await field.selectText();
  await page.keyboard.type("1,");
  await expect(graph.getByRole("status")).toBeEmpty();
  await page.keyboard.type("5");
  expect((await data()).vertices[0].h).toBe(1.5);
});

test("the map holds still under a dragged marker while a message is shown", async ({ page }) => {
  await openLab(page);
  await paste(page, "1 1 1\n1 1 1");
  await expect(page.getByText(/^Карта 2.×.3: таблица чисел/)).toBeVisible();
  const [from, to] = [await cellPoint(page, 5), await cellPoint(page, 4)];
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 3 });
  await expect(page.locator(".score")).toContainText("цена 2");
  expect(await cellPoint(page, 4)).toEqual(to);
});

test("the sharing window closes when the address brings other work", async ({ page }) => {
  await openLab(page);
  await press(page, "Поделиться…");
  await open(page, `#/lab?${await writeCode(workOf({ text: ".s" }))}`);
  await expect(page.locator(".score")).toContainText("цена 5");
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("a graph's text with a typo survives a reload", async ({ page }) => {
  await openLab(page, { kind: "graph", text: "s -> t 1", goal: 1 });
  const text = page.getByLabel("Граф текстом");
  await text.fill("s -> a\na -> t 2");
  await page.reload();
  await expect(text).toHaveValue("s -> a\na -> t 2");
  await expect(page.locator(".lab-side")).toContainText("нет веса");
  await text.fill("s -> a 1\na -> t 2");
  await page.reload();
  await expect(page.locator(".score")).toContainText("цена 3");
});

async function openAnotherTab(page) {
  const tab = await page.context().newPage();
  await openLab(tab);
  return tab;
}

test("each of two tabs keeps its own work over a reload, and a third starts from the latest", async ({ page }) => {
  await openLab(page);
  await paste(page, ".f");
  await page.reload();
  const second = await openAnotherTab(page);
  await paste(second, ".s");
  await second.reload();
  await expect(second.locator(".score")).toContainText("цена 5");
  const third = await openAnotherTab(page);
  await expect(third.locator(".score")).toContainText("цена 5");
  await page.bringToFront();
  await page.reload();
  await expect(page.locator(".score")).toContainText("цена 3");
});

test("a tab takes up another's later version when its card is chosen, and when it comes to the front", async ({
  page,
}) => {
  await openLab(page, { kind: "graph", text: "s -> t 1", goal: 1 });
  const other = await openAnotherTab(page);
  await other.getByLabel("Граф текстом").fill("s -> t 2");
  await expect.poll(() => page.evaluate(() => JSON.stringify(localStorage))).toContain("s -> t 2");
  await press(page, "Мои работы");
  await page.locator(".work-card").click();
  await expect(page.locator(".score")).toContainText("цена 2");
  await other.getByLabel("Граф текстом").fill("s -> t 3");
  await expect.poll(() => page.evaluate(() => JSON.stringify(localStorage))).toContain("s -> t 3");
  await page.evaluate(() => window.dispatchEvent(new Event("focus")));
  await expect(page.locator(".score")).toContainText("цена 3");
});

test("two tabs that edit one work keep both edits", async ({ page }) => {
  await openLab(page, { kind: "graph", text: "s -> t 1", goal: 1 });
  const other = await openAnotherTab(page);
  await other.getByLabel("Граф текстом").fill("s -> t 2");
  await other.close();
  await page.getByLabel("Граф текстом").fill("s -> t 3");
  await expect(page.getByText("изменили в другой вкладке")).toBeVisible();
  await page.reload();
  await expect(page.locator(".score")).toContainText("цена 3");
  await press(page, "Мои работы");
  await page.locator(".work-card").last().click();
  await expect(page.locator(".score")).toContainText("цена 2");
});

test("a typed graph has the ends that a pasted one would, and a link's choice of ends holds", async ({ page }) => {
  await openLab(page, { kind: "graph", text: "s -> a 1; a -> t 2", goal: 1 });
  const text = page.getByLabel("Граф текстом");
  await text.fill("s -> a 4; a -> t 2");
  await expect(page.locator(".score")).toContainText("цена 4");
  await text.selectText();
  await page.keyboard.type("x -> y 1\ny -> z 2");
  await expect(page.locator(".score")).toContainText("цена 3");
});
