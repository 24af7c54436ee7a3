import { keepRemarks } from "../src/pages/lab/import/remarks";
import { writeCode } from "../src/works/link";
import { expect, open, test } from "./support";
import { cellPoint, currentWork, openLab, paste, press, workOf } from "./support/lab";

const MEADOW = ".....\n.....\n.....";

test("a graph's title and comments outlive edits in the picture", async ({ page }) => {
  await openLab(page, { kind: "graph", text: "Мой граф\ns -> a 1\n# ловушка\na -> t 2\n// конец", goal: 2 });
  await press(page, "Ребро a → t, вес 2");
  await page.getByLabel("Вес a → t").fill("7");
  await press(page, "Новая вершина");
  await expect(page.getByLabel("Граф текстом")).toHaveValue(
    /^# Мой граф\nh.*\n# ловушка\na -> t 7\n.*\n\/\/ конец\n$/s,
  );
  await expect(page.locator(".lab-warning")).toHaveCount(0);
});

test("a comment whose statement is gone goes to the top", () => {
  expect(keepRemarks("s -> a 1\r\n# ловушка\r\na -> t 2", [], "s -> a 1\n")).toBe("# ловушка\ns -> a 1\n");
});

test("typing an edge's weight leaves the opposite edge alone", async ({ page }) => {
  await openLab(page, { kind: "graph", text: "s -> t 1; t -> s 2", goal: 1 });
  await press(page, "Ребро s → t, вес 1");
  await page.getByLabel("Вес s → t").selectText();
  await page.keyboard.type("25");
  await expect(page.getByLabel("Граф текстом")).toHaveValue(/s -> t 25\nt -> s 2\n/);
});

test("trying settings on one example and opening another keeps the user's own map", async ({ page }) => {
  await openLab(page);
  await paste(page, MEADOW);
  await openLab(page, { text: ".f" });
  await expect(page.locator(".score")).toContainText("цена 3");
  await page.getByLabel("Вес h").fill("2");
  await press(page, "Граф");
  await press(page, "Отменить правку");
  await openLab(page, { text: ".s" });
  await press(page, "Вернуть её");
  expect((await currentWork(page)).text).toBe(MEADOW);
});

test("the map holds still under a dragged marker while a message is shown", async ({ page }) => {
  await openLab(page);
  await paste(page, "1 1 1\n1 1 1");
  await expect(page.getByText("Горой считается 0")).toBeVisible();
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

test("a tab does not write over the work of another that it has not changed itself", async ({ page }) => {
  await openLab(page);
  await page.reload();
  const other = await openAnotherTab(page);
  await paste(other, ".s");
  await other.reload();
  await other.close();
  await page.reload();
  await paste(page, "s -> t 7");
  await page.reload();
  await expect(page.locator(".score")).toContainText("цена 7");
  const fresh = await openAnotherTab(page);
  await expect(fresh.locator(".score")).toContainText("цена 7");
  await press(fresh, "Карта");
  await expect(fresh.locator(".score")).toContainText("цена 5");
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

test("an edit in the picture does not wipe an unfinished text", async ({ page }) => {
  await openLab(page, { kind: "graph", text: "s -> t 1", goal: 1 });
  await page.getByLabel("Граф текстом").fill("x -> y 1\ny -> ");
  await press(page, "Новая вершина");
  await expect(page.getByText("Сначала исправь текст графа")).toBeVisible();
  await expect(page.getByLabel("Граф текстом")).toHaveValue("x -> y 1\ny -> ");
});
