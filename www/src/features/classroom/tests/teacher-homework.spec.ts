import { expect, type Page } from "@playwright/test";
import {
  expectAccessible,
  expectNoSidewaysScroll,
  open,
  PHONE,
  skipWithoutChromium,
  test,
} from "../../../../tests/support";
import { expectRows, fixture, offered } from "../../../../tests/support/classroom";
import { pinned, solve } from "../../../../tests/support/practice";
import { pack } from "../../../base/packing";

const TWO_SCALES = "#/practice/homework?tasks=scale.1.17&v=1";

async function reply(page: Page, text: string): Promise<void> {
  await page.getByLabel("Ответ", { exact: true }).fill(text);
  await page.keyboard.press("Enter");
}

async function handIn(page: Page, name: string): Promise<void> {
  await page.getByLabel("Фамилия и имя").fill(name);
  const report = await offered(page, "Отчёт");
  await open(page, "#/teacher/reports");
  await page.getByLabel("Отчёты класса").fill(report);
}

test("version 1 of the link and of the name go on working", async ({ page }) => {
  await open(page);
  await page.evaluate(() => {
    localStorage.setItem("honest-path:student", JSON.stringify({ v: 1, data: { id: 5, name: "Иванова Маша" } }));
  });
  await open(page, fixture("homework-v1.txt").trim());
  await expect(page.locator(".steps a")).toHaveCount(3);
  await expect(page.getByLabel("Фамилия и имя")).toHaveValue("Иванова Маша");
});

test("the report goes through the share sheet, with an answer that could not be read", async ({ page }) => {
  await page.addInitScript(() => {
    Object.assign(navigator, { canShare: () => true, share: async (shared) => Object.assign(window, { shared }) });
  });
  await open(page, TWO_SCALES);
  await reply(page, "много");
  await expect(page.locator("hp-homework-report .warning")).toContainText(/не сданные ответы: №\s1\./);
  await page.getByLabel("Фамилия и имя").fill("Маша");
  await page.getByRole("button", { name: "Отправить учителю" }).click();
  const { text } = await page.evaluate(() => Reflect.get(window, "shared"));
  await open(page, "#/teacher/reports");
  await page.getByLabel("Отчёты класса").fill(text);
  await expectRows(page, [["Маша", "2", "0", "✎", "·"]]);
});

test("a homework finished in a second tab is reported whole, whatever is reset elsewhere", async ({
  page,
  context,
}) => {
  page.on("dialog", (dialog) => dialog.accept());
  await open(page, TWO_SCALES);
  const other = await context.newPage();
  await open(other, `${TWO_SCALES}&at=2`);
  await solve(other, pinned("scale", 17));
  await other.close();
  await solve(page, pinned("scale", 1));
  await open(page, "#/practice");
  await page.getByRole("button", { name: "Сбросить прогресс практики" }).click();
  await open(page, "#/practice/homework?tasks=scale.17&v=1");
  await page.getByRole("button", { name: "другой ученик" }).click();
  await expect(page.getByText("Решено 0 из 1")).toBeVisible();
  await open(page, TWO_SCALES);
  await expect(page.getByText("Решено 0 из 2")).toBeVisible();
  await page.getByRole("button", { name: "Кто занимается" }).click();
  await page.getByRole("button", { name: "Без имени, до" }).click();
  await handIn(page, "Маша");
  await expectRows(page, [["Маша", "5", "2", "✓", "✓"]]);
});

test("with storage full, homework says so and still gives the whole report", async ({ page }) => {
  await open(page, TWO_SCALES);
  await page.evaluate(() => {
    for (let [size, count] = [1 << 22, 0]; size > 0; ) {
      try {
        localStorage.setItem(`filler${count++}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await solve(page, pinned("scale", 1));
  await expect(page.locator("hp-homework [role=alert]")).toContainText("Ответы не сохраняются");
  await page.getByRole("button", { name: "К отчёту" }).click();
  await expect(page.getByRole("heading", { name: "Отчёт учителю" })).toBeFocused();
  await handIn(page, "Маша");
  await expectRows(page, [["Маша", "3", "1", "✓", "·"]]);
});

test("a test takes one answer and shows no verdict, and its first sitting counts", async ({ page }) => {
  const items = [{ task: { source: "practice", kind: "scale", variant: 17 }, points: 1 }];
  await open(
    page,
    `#/practice/homework?set=${pack(JSON.stringify({ title: "", isTest: true, isPersonal: false, items }))}&v=3`,
  );
  const reports = [];
  for (const answer of ["0,5", "0,25"]) {
    await reply(page, answer);
    await expect(page.locator(".feedback")).toHaveText("Ответ записан. Его проверит учитель.");
    await expect(page.locator("hp-homework")).not.toContainText(/Подсказка|Решено|вариант 17|[✓✗]/);
    await page.getByLabel("Фамилия и имя").fill("Петя");
    reports.unshift(await offered(page, "Отчёт"));
    // The same name in this browser would lead back to the first sitting.
    await page.evaluate(() => localStorage.clear());
    await page.reload();
  }
  await open(page, "#/teacher/reports");
  await page.getByLabel("Отчёты класса").fill(reports.join("\n"));
  await expectRows(page, [["Петя", "2", "0", "✗ 1"]]);
  await expect(page.locator(".row-notes")).toContainText("засчитана первая попытка");
});

test.describe("on a phone", () => {
  test.use(PHONE);
  test("a code, and the way back, open the first unsolved task at the top", async ({ page }) => {
    await open(page, TWO_SCALES);
    await solve(page, pinned("scale", 1));
    await expect(page.locator(".task-title")).toContainText("1. ");
    await open(page, "#/practice");
    await page.getByLabel("Код или ссылка").fill("На дом: tasks=scale.1.\n17&v=1.");
    skipWithoutChromium();
    await page.getByRole("button", { name: "Открыть", exact: true }).tap();
    await expect(page.locator(".task-title")).toContainText("2. ");
    await expect(page.locator("h1")).toBeInViewport();
    await open(page, "#/practice");
    await expect(page.locator(".begun-homework")).toContainText("Решено 1 из 2");
    await page.getByRole("link", { name: "Домашнее задание" }).tap();
    await expect(page.locator(".task-title")).toContainText("2. ");
    await page.getByLabel("Фамилия и имя").fill("Петя");
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);

    await open(page, "#/practice/homework?tasks=heap.1.2");
    await expect(page.getByRole("alert")).toContainText("обрезана");
    await expect(page.getByLabel("Код или ссылка")).toBeVisible();
  });
});
