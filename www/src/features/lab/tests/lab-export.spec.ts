import { expect, test } from "../../../../tests/support";
import { currentWork, openLab, pickFiles, press, save, workOf } from "../../../../tests/support/lab";

const ODD_NAMES = {
  kind: "graph",
  text: `<b>x</b> -> =1+1 0,5; =1+1 -> it's 1; it's -> "a;""b\\" 0; h(=1+1) = -0,25`,
  goal: 3,
} as const;

test("odd names stay text in the page and in the steps' table", async ({ page }) => {
  await openLab(page, ODD_NAMES);
  await expect(page.locator("hp-graph .vertex")).toHaveText(["<b>x</b>", "=1+1", "it's", 'a;"b\\']);
  const rows = (await save(page, "Шаги поиска (CSV)")).toString().split("\r\n");
  expect(rows[0]).toBe("\ufeffшаг;событие;вершина;g;h;f;откуда;раскрытий;записей в куче");
  expect(rows[3]).toBe(`2;положена в кучу;'=1+1;"0,5";"-0,25";"0,25";<b>x</b>;1;1`);
  expect(rows.slice(8)).toEqual(['7;раскрыта;"a;""b\\";"1,5";0;"1,5";;4;0', ""]);
});

test("a saved file opens as the same work, and a picture is a PNG of all the searches", async ({ page }) => {
  const setup = { text: "..f\n.#.", landmarks: [1], layer: "g", step: 2, searches: [{}, { weight: 0 }] } as const;
  await openLab(page, setup);
  const [file, picture] = [await save(page, "Вся работа (JSON)"), await save(page, "Картинка (PNG)")];
  expect(picture.subarray(1, 4).toString()).toBe("PNG");
  expect(picture.readUInt32BE(16)).toBeGreaterThan(1.5 * picture.readUInt32BE(20));
  await press(page, "Граф");
  await pickFiles(page, { "lab.json": file });
  expect(await currentWork(page)).toEqual(workOf(setup));
  await press(page, "Поделиться…");
  await expect(page.getByRole("img", { name: "QR-код этой работы" })).toBeVisible();
});
