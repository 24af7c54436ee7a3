import { readFileSync } from "node:fs";
import { clickCell, dragCell, expect, open, PROJECTOR, test, wallFaults } from "../../../../tests/support";
import { presentFigure, unfoldAll } from "../../../../tests/support/lesson";

const fixture = (name) =>
  JSON.parse(readFileSync(new URL(`../../../../tests/fixtures/${name}`, import.meta.url), "utf8"));
const press = (name) => (figure) => figure.getByRole("button", { name }).first().click();
const type = (name, text) => (figure) => figure.getByRole("textbox", { name, exact: true }).fill(text);
const drag = (from, to) => (figure) => dragCell(figure.locator("hp-grid").last(), from, to);
const tap = (cell) => (figure) => clickCell(figure.locator("hp-grid"), cell);

/** For each editable figure: an edit, and what only the edited figure says. */
const EDITS = {
  "lesson-1": {
    stepper: [drag(19, 14), "путь ценой 1;"],
    heap: [press("Достать наименьшее"), "def pop"],
    key: [tap(5), "клетку отряда, 5:"],
    pass: [tap(280), "Гора в клетке 280"],
    island: [drag(4, 2), "Путь найден"],
  },
  "lesson-2": {
    "reduced-costs": [type("h(a)", "9"), "a: 10"],
    proof: [type("h(s)", "9"), "неравенство неверно"],
    walls: [tap(38), "остаток ∞"],
    puzzle: [press("Поменять 1 и 2"), "Решения нет"],
    overestimate: [type("Вес ребра s → t", "1"), "Ответ 1"],
    landmarks: [drag(56, 13), "осталось 1."],
  },
};

for (const [lesson, edits] of Object.entries(EDITS)) {
  test(`${lesson}: each edit survives a reload and Back, and can be taken back`, async ({ page }) => {
    await open(page, `#/${lesson}`);
    const figures = Object.entries(edits).map(([id, [edit, said]]) => ({ figure: page.locator(`#${id}`), edit, said }));
    for (const { figure, edit } of figures) await edit(figure);
    await page.reload();
    await page.getByRole("link", { name: "Задачи", exact: true }).first().click();
    await page.goBack();
    for (const { figure, said } of figures) {
      await figure.scrollIntoViewIfNeeded();
      await expect(figure).toContainText(said);
      await press("Вернуть как было")(figure);
      await expect(figure).not.toContainText(said);
    }
    expect(await page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes("figures")))).toEqual([]);
  });
}

test("the heap keeps its last operation when its tab closes", async ({ page, context }) => {
  const first = await context.newPage();
  await open(first, "#/embed/lesson-1/heap");
  await press("Достать наименьшее")(first.locator("#heap"));
  await press("Достать наименьшее")(first.locator("#heap"));
  await first.close();
  await open(page, "#/embed/lesson-1/heap");
  await press("Достать наименьшее")(page.locator("#heap"));
  const stored = await page.evaluate(() => localStorage["honest-path:figures/heap/hp-heap-figure/operation/article"]);
  const values = JSON.parse(stored).data.value.before.map(({ value }) => value);
  const items = (await page.locator("#heap").getAttribute("items")).split(" ").map(Number);
  const ascending = (a, b) => a - b;
  expect(values.sort(ascending)).toEqual(items.sort(ascending).slice(2));
});

test("two tabs add to one figure, and the wall has its own", async ({ page, context }) => {
  const other = await context.newPage();
  for (const tab of [page, other]) await open(tab, "#/lesson-2");
  await type("h(a)", "1")(page.locator("#overestimate"));
  await expect(other.locator("#overestimate")).toContainText("Ответ 2");
  await type("Вес ребра s → a", "1,5")(other.locator("#overestimate"));
  await expect(page.locator("#overestimate")).toContainText("Ответ 2,5");
  await presentFigure(page, "overestimate");
  const field = page.getByRole("textbox", { name: "h(a)" });
  await expect(field).toHaveValue("5");
  await field.fill("7");
  await page.reload();
  await expect(field).toHaveValue("7");
  await expect(other.locator("#overestimate").getByRole("textbox", { name: "h(a)" })).toHaveValue("1");
});

test("edits of version 1 open, and ones that fit no figure leave the original", async ({ page }) => {
  const load = async (spoil) => {
    await page.evaluate(
      ([stored, spoil]) => {
        for (const [key, { v, data }] of Object.entries(stored))
          localStorage.setItem(key, JSON.stringify({ v, data: { ...data, ...spoil } }));
      },
      [fixture("figures-v1.json"), spoil],
    );
    await page.reload();
  };
  await open(page, "#/lesson-1");
  await load({});
  for (const id of Object.keys(EDITS["lesson-1"])) await expect(page.locator(`#${id} .reset-figure`)).toBeEnabled();
  await load({ value: { 9999: [-1] } });
  for (const id of Object.keys(EDITS["lesson-1"])) await expect(page.locator(`#${id} .reset-figure`)).toBeDisabled();
});

for (const [lesson, { sections, figures }] of Object.entries(fixture("lesson-addresses-v1.json"))) {
  test(`${lesson}: every released address leads to its subject`, async ({ page }) => {
    for (const [section, subject] of Object.entries(sections)) {
      await open(page, `#/${lesson}/${section}`);
      const heading = page.locator(`[data-section="${section}"] :is(h2, h3)`).first();
      await expect(heading).toContainText(subject);
      await expect(heading).toBeInViewport();
    }
    for (const [id, subject] of Object.entries(figures)) {
      await open(page, `#/embed/${lesson}/${id}`);
      await expect(page.locator(`.embedded [id="${id}"]`)).toBeVisible();
      await expect(page.locator(".embedded")).toContainText(subject);
    }
  });
}

test.describe("on the wall", () => {
  test.use(PROJECTOR);

  for (const lesson of Object.keys(EDITS)) {
    test(`${lesson}: each mistake only asks at first, and the folded figures fit too`, async ({ page }) => {
      test.slow();
      await open(page, `#/${lesson}`);
      await unfoldAll(page);
      const screens = await page.locator("[data-screen]").evaluateAll((all) =>
        all.map((screen) => ({
          isMistake: screen.querySelector(".switch") !== null,
          isFolded: screen.closest("details") !== null,
          beats: screen.querySelector(":scope > .figure")?.beats ?? 1,
        })),
      );
      expect(screens.filter(({ isMistake }) => isMistake).length).toBeGreaterThanOrEqual(3);
      for (const [index, { isMistake, isFolded, beats }] of screens.entries()) {
        if (!isMistake && !isFolded) continue;
        await open(page, `#/${lesson}?present&screen=${index + 1}`);
        if (isMistake) {
          await expect(page.locator(".wall .ask")).toContainText("?");
          await expect(page.locator(".wall :is(.switch, .score, .story, hp-run):visible")).toHaveCount(0);
        }
        for (let beat = 0; isFolded && beat < beats; beat++) {
          expect.soft(await wallFaults(page), page.url()).toEqual([]);
          await page.keyboard.press("PageDown");
        }
      }
    });
  }
});
