import { readFileSync } from "node:fs";
import { expect, expectAccessible, expectNoSidewaysScroll, open, PHONE, test } from "../../../../tests/support";
import { PATIENTLY } from "../../../../tests/support/python";

test.use(PHONE);

test("she grows her program by taps and typing, it passes and races, and the task starts from it", async ({ page }) => {
  await open(page, "#/lesson-0/mechanism");
  const [wave, greedy, workshop] = ["#wave-code", "#greedy-code", "#workshop"].map((id) => page.locator(id));
  await wave.getByRole("button", { name: "queue[-1]" }).tap();
  await expect(wave).toContainText("змейка", PATIENTLY);
  await page.reload();
  await expect(wave).toHaveAttribute("data-verdict", "wrong", PATIENTLY);
  await wave.getByRole("button", { name: "queue[0]" }).tap();
  await expect(wave).toContainText(/209\sраскрытий; путь — 17\sшагов, цена 37/, PATIENTLY);

  await greedy.getByRole("textbox").first().fill("cols + rows");
  await greedy.getByRole("button", { name: "h(cell, goal)" }).tap();
  await expect(greedy).toHaveAttribute("data-verdict", "right", PATIENTLY);
  await workshop.getByRole("button", { name: "Проверить и пустить в гонку" }).tap();
  await expect(workshop).toContainText(/Победа! 680\sраскрытий/, PATIENTLY);
  await expect(workshop).toHaveAttribute("data-verdict", "right");
  await expectNoSidewaysScroll(page);

  await open(page, "#/code/race?score=700&v=1");
  await expect(page.locator(".dare")).toContainText("Твой рекорд лучше!");
  await expect(page.locator(".race-record")).toContainText("680");
  await expectAccessible(page);
  await open(page, "#/code/astar");
  await expect(page.locator(".cm-content")).toBeVisible(PATIENTLY);
  const starter = await page.locator("hp-editor").evaluate((editor) => editor.value);
  expect([starter.includes("return cols + rows"), starter.includes("g[cell] + h(")]).toEqual([true, false]);
});

test("version 1 of her lines and her record opens", async ({ page }) => {
  const stored = readFileSync(new URL("../../../../tests/fixtures/growing-program-v1.json", import.meta.url), "utf8");
  await page.addInitScript((stored) => Object.assign(localStorage, JSON.parse(stored)), stored);
  await open(page, "#/code/race?score=302&v=1");
  await expect(page.locator(".dare")).toContainText("Пока ничья");
  expect(await page.locator("hp-editor").evaluate((editor) => editor.value)).toContain("k = 1 / 2");
});
