import type { Locator } from "@playwright/test";
import { expect, expectAccessible, expectNoSidewaysScroll, PHONE, test } from "../../../../tests/support";
import { openExample, openLab, press } from "../../../../tests/support/lab";

const TREES = {
  kind: "graph",
  text: "s -> c 3; s -> b 3; s -> a 1; a -> b 1; b -> t 3; c -> t 5; h(a) = 4",
  goal: 4,
} as const;
const SQUARE = "a @ 0 0; b @ 100 0; c @ 100 100; d @ 0 100";

/** The labels and vertices that cover another, or stick out of the pane. */
function unreadable(pane: Locator) {
  return pane.evaluate((element) => {
    const frame = element.getBoundingClientRect();
    const labels = [...element.querySelectorAll(".vertex, .weight, .notes > span")].filter(
      (label) => label.textContent,
    );
    const boxes = labels.map((label) => label.getBoundingClientRect());
    const meet = (a: DOMRect, b: DOMRect) =>
      a !== b && a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
    const isOut = (a: DOMRect) =>
      a.left < frame.left || a.right > frame.right || a.top < frame.top || a.bottom > frame.bottom;
    return labels
      .filter((_, at) => isOut(boxes[at]) || boxes.some((box) => meet(box, boxes[at])))
      .map((label) => label.textContent);
  });
}

test("the table and the order follow the timeline, and the printed table is whole", async ({ page }) => {
  await openLab(page, TREES);
  await page.getByLabel("Алгоритм").selectOption("Поиск в ширину");
  await page.getByLabel("Соседи").selectOption("по алфавиту");
  await page.getByLabel("Таблица поиска").check();
  await expect(page.locator(".lab-order")).toContainText("s, a, b, c, t");
  await page.getByLabel("Шагать сразу на целое раскрытие").check();
  await page.getByRole("slider").fill("2");
  await page.reload();
  await expect(page.locator(".lab-order")).toHaveText(/: s, a$/);
  await expect(page.locator("tbody tr").last().locator("td")).toHaveText(["a", "b; c", "s, a"]);
  await page.evaluate(() => (window.print = () => {}));
  await press(page, "Распечатать…");
  await press(page, "Печатать");
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("row")).toHaveCount(7);
  await expect(page.locator("hp-lab")).toBeHidden();
});

test("a tree search grows its tree, and a vertex tells the range of its h", async ({ page }) => {
  await openLab(page, TREES);
  await page.getByLabel("Поиск по дереву").check();
  const paths = page.locator(".lab-tree .vertex:visible");
  await expect(paths).toHaveText(["s", "c", "t", "b", "t", "a", "b", "t"]);
  await expect(page.locator(".found > * > .vertex")).toHaveText(["s", "a", "b", "t"]);
  await press(page, "Вершина a");
  await expect(page.locator(".lab-range")).toContainText(/0 ≤ h\(a\) ≤ 4.*a → b → t.*0 ≤ h\(a\) ≤ 1/s);
  await page.getByLabel("Таблица поиска").check();
  await expectAccessible(page);
  await page.getByRole("slider").fill("3");
  await expect(paths).toHaveText(["s", "c", "b"]);
});

test("Romania opens whole in three panes, which move together", async ({ page }) => {
  await openExample(page, "Румыния");
  await press(page, "Сравнить с другим поиском");
  await press(page, "Сравнить с другим поиском");
  await expect(page.locator(".score")).toHaveText([/418/, /418/, /450/]);
  const panes = page.locator(".graph-window");
  for (const pane of await panes.all()) await expect.poll(() => unreadable(pane)).toEqual([]);
  await press(page, "Приблизить");
  await panes.first().evaluate((pane) => pane.scrollTo(40, 30));
  await expect.poll(() => panes.last().evaluate((pane) => [pane.scrollLeft, pane.scrollTop])).toEqual([40, 30]);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("no label covers another or a vertex", async ({ page }) => {
    await openExample(page, "Румыния");
    await expect.poll(() => unreadable(page.locator(".graph-window"))).toEqual([]);
    await expectNoSidewaysScroll(page);
    for (const text of [
      `a -- b 2; a -- c 9; a -- d 10; b -- c 6; b -- d 4; c -- d 8; ${SQUARE}`,
      `a -> b 2; b -> a 3; a -> c 9; c -> a 19; b -> d 4; d -> b 14; c -> d 8; a -> a 1; ${SQUARE}`,
      "a -> b 1; b -> c 1; a -> c 5; c -> d 1; a @ 0 0; b @ 100 0; c @ 200 0; d @ 300 0",
    ]) {
      await openLab(page, { kind: "graph", text, goal: 3 });
      await expect(page.getByLabel("Граф текстом")).toHaveValue(text);
      await expect.poll(() => unreadable(page.locator(".graph-window"))).toEqual([]);
    }
  });
});

test("«Своя задача» takes the open graph to the teacher's editor, even an untouched example", async ({ page }) => {
  await openLab(page);
  await press(page, "Граф");
  await press(page, "Поделиться…");
  await press(page, "Своя задача");
  await expect(page.locator("hp-lab")).toHaveCount(0);
  await expect(page.locator("hp-graph").first().locator(".vertex")).toHaveText(["s", "a", "b", "t"]);
});
