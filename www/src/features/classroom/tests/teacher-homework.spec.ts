import { expect, type Page } from "@playwright/test";
import {
  expectAccessible,
  expectNoSidewaysScroll,
  open,
  PHONE,
  skipWithoutChromium,
  test,
} from "../../../../tests/support";
import { expectRows, fixture, offered, reportV1 } from "../../../../tests/support/classroom";
import { pinned, solve } from "../../../../tests/support/practice";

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

test("version 1 of the link, the name and the pasted reports go on working, with the same marks", async ({ page }) => {
  await open(page);
  const pasted = `${fixture("reports-v1.txt")}ЧП1(Обрыв)eJyLNjI2`;
  await page.evaluate((text) => {
    localStorage.setItem("honest-path:student", JSON.stringify({ v: 1, data: { id: 5, name: "Иванова Маша" } }));
    localStorage.setItem("honest-path:reports", JSON.stringify({ v: 1, data: text }));
  }, pasted);
  await open(page, fixture("homework-v1.txt").trim());
  await expect(page.locator(".steps a")).toHaveCount(3);
  await expect(page.getByLabel("Фамилия и имя")).toHaveValue("Иванова Маша");
  await open(page, "#/teacher");
  for (const _ of ["at first", "after a reload"]) {
    await expectRows(page, [
      ["Андреев Петя", "0", "1", "0", "!✓", "… 2", "·"],
      ["Иванова Маша", "3", "3", "2", "✓", "± 1", "✓"],
    ]);
    await expect(page.getByLabel("Отчёты класса")).toHaveValue(pasted);
    await expect(page.locator("hp-reports [role=alert]")).toHaveText([/«Обрыв»: он обрезан/]);
    await page.reload();
  }
});

test("the teacher's form survives Back and a reload", async ({ page }) => {
  await open(page, "#/teacher/homework");
  const form = page.locator("hp-set-homework");
  await form.getByLabel("Название").fill("На среду");
  await form.getByLabel("Сыграй за A*", { exact: true }).uncheck();
  await form.getByLabel("Варианты:").fill("4 и 7");
  await form.getByLabel("Куча, вариант 7").fill("5");
  await expect(form).toContainText(/4\sзадачи на 8\sбаллов/);
  const code = await offered(page, "Код задания");
  await form.getByRole("link", { name: "Посмотреть глазами ученика" }).click();
  await expect(page.locator("h1")).toHaveText("На среду");
  await page.goBack();
  expect(await offered(page, "Код задания")).toBe(code);
  await page.reload();
  expect(await offered(page, "Код задания")).toBe(code);
});

test("two tabs keep each other's reports, and a pupil's reports make one row", async ({ page, context }) => {
  const other = await context.newPage();
  for (const tab of [page, other]) await open(tab, "#/teacher/reports");
  const older = reportV1(1, "Ёлкина Алёна", "scale.1.17", [
    [0, "4"],
    [0, "1", "2", "3"],
  ]);
  const newer = reportV1(2, "Елкина Алена", "scale.1.17", [
    [0, "4"],
    [0, "0,25"],
  ]);
  await page.getByLabel("Отчёты класса").fill(older + newer);
  await other.getByLabel("Отчёты класса").fill(reportV1(9, "Лёля", "scale.1.17", [[0], [1]]));
  const [merged, apart] = [
    ["Елкина Алена", "2", "2", "1", "✓", "± 3"],
    ["Лёля", "0", "0", "0", "·", "·"],
  ];
  await expectRows(page, [merged, apart]);
  await expect(page.locator(".row-notes")).toContainText(
    /объединено 2\sотчёта, подписаны «Елкина Алена» и «Ёлкина Алёна»/,
  );

  const act = async (name: string, action: string) => {
    await page.getByRole("button", { name: `${name}: объединить` }).click();
    await page.locator(".opened").getByRole("button", { name: action }).click();
  };
  await act("Лёля", "Убрать строку");
  await other.reload();
  await expectRows(other, [merged]);
  await page.getByRole("button", { name: "Вернуть убранные" }).click();
  await page.getByRole("button", { name: "Лёля: объединить" }).click();
  await page.getByRole("button", { name: "Объединить", exact: true }).click();
  // The hint in the joined report came after the solving, and changes no mark.
  await expectRows(page, [merged]);
  await expect(page.locator(".row-notes")).toContainText(/объединено 3\sотчёта/);
  await act("Елкина Алена", "Разделить");
  await expectRows(page, [merged, apart]);
  await act("Елкина Алена", "Разделить");
  await expect(page.locator(".gradebook tbody tr")).toHaveCount(3);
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
  await expectRows(page, [["Маша", "2", "2", "2", "✓", "✓"]]);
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
  await expectRows(page, [["Маша", "1", "1", "1", "✓", "·"]]);
});

test("a test takes one answer and shows no verdict, and its first sitting counts", async ({ page }) => {
  await open(page, "#/teacher/homework");
  const form = page.locator("hp-set-homework");
  for (const kind of ["Куча", "Сыграй за A*"]) await form.getByLabel(kind, { exact: true }).first().uncheck();
  await form.getByLabel("Варианты:").fill("17");
  await form.getByLabel("Проверочная").check();
  await open(page, `#/practice/homework?${await offered(page, "Код задания")}`);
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
  await expectRows(page, [["Петя", "0", "0", "0", "✗ 1"]]);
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
