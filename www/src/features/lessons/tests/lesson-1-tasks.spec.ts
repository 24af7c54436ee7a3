import { readFileSync } from "node:fs";
import {
  clickCell,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  open,
  PHONE,
  test,
} from "../../../../tests/support";

const KEY = "honest-path:progress";
const task = (page, id) => page.locator(`[data-task="${id}"]`);

async function answer(page, id, text, verdict) {
  const field = task(page, id).locator('input[type="text"]').first();
  await field.fill(text);
  await field.press("Enter");
  await expect(task(page, id)).toHaveAttribute("data-verdict", verdict);
  await expect(field).toHaveValue(text);
}

test.use(PHONE);

test("task 1.1 judges any formula, and helps step by step", async ({ page }) => {
  await open(page, "#/embed/lesson-1/task-1.1");
  const formula = task(page, "1.1");
  for (const [text, cause] of [
    ["", "пустое"],
    ["1/0", "деление на ноль"],
    ["<b>x</b>", "«<»"],
    ["манхэтен/(2", "скобка"],
  ]) {
    await answer(page, "1.1", text, "unreadable");
    await expect(formula.getByRole("status").first()).toContainText(cause);
  }
  expect(await page.evaluate((key) => localStorage.getItem(key), KEY)).toBeNull();
  for (const text of ["manhattan", "0.51*manhattan", "5*manhattan"]) {
    await answer(page, "1.1", text, "wrong");
    await expect(formula.locator("hp-trial")).toContainText(/а кратчайший стоит.*h = [\d,]+\s+>/s);
    await expectNoSidewaysScroll(page);
  }
  await expectAccessible(page, '[data-task="1.1"]');
  await answer(page, "1.1", "manhattan/2 + max(0; dx - 2046)/10", "wrong");
  await expect(formula).toContainText("Карта сокращена: на ней 2047 шагов");
  for (const text of ["0", "0.25*manhattan", "euclid/2"]) {
    await answer(page, "1.1", text, "partly");
    await expect(formula).toContainText(/вышло на \d+\sраскрыти/);
  }
  await formula.getByRole("button", { name: "Подсказка" }).click();
  await formula.getByRole("button", { name: "Показать решение" }).click();
  await expect(formula.locator(".solution")).toContainText("удвой все цены");
  await answer(page, "1.1", "0,5000001", "wrong");
  await expect(formula.locator("hp-trial")).toContainText(/h = 3,000001\s+>\s+3/);
  await answer(page, "1.1", "манхэттен пополам", "right");
  await expect(formula).toContainText("Ответ понят так: h = манхэттен / 2.");
});

test("task 1.2 wants the reason and its proof", async ({ page }) => {
  await open(page, "#/embed/lesson-1/task-1.2");
  const labels = task(page, "1.2");
  const check = async (cells, verdict, text) => {
    for (const cell of cells) await clickCell(labels.locator("hp-grid"), cell);
    await labels.getByRole("button", { name: "Проверить" }).click();
    await expect(labels).toHaveAttribute("data-verdict", verdict);
    await expect(labels.getByRole("status")).toContainText(text);
  };
  await check([], "unreadable", "выбери");
  await labels.getByLabel(/всегда рядом/).check();
  await check([], "wrong", "в обход и стоит 6");
  await labels.getByLabel(/клетки связаны/).check();
  await check([], "partly", "докажи");
  await check([0, 3, 2, 5], "wrong", "оба пути стоят 1");
  await check([6, 8, 3, 5], "right", "2 и 4");
  await expectAccessible(page, '[data-task="1.2"]');
  await labels.getByRole("button", { name: "Стереть пары" }).click();
  await expect(labels).not.toHaveAttribute("data-verdict");
  await clickCell(labels.locator("hp-grid"), 7);
  await page.reload();
  await expect(labels).toContainText("Первая пара: 7 → ?");
});

test("task 1.3 offers blanks for what it cannot read, refutes a wrong bound, and shows the right one", async ({
  page,
}) => {
  await open(page, "#/embed/lesson-1/task-1.3");
  const bound = task(page, "1.3");
  await answer(page, "1.3", "где-то раза в полтора", "unreadable");
  await expect(bound.getByRole("button", { name: "Подсказка" })).toBeHidden();
  await bound.getByLabel("Какая граница").selectOption("не больше чем");
  await bound.getByLabel("Разы или проценты").selectOption("на … %");
  await bound.getByLabel("Число в пропуске").fill("10");
  await expectNoSidewaysScroll(page);
  await bound.getByRole("button", { name: "Ответить так" }).click();
  await expect(bound).toHaveAttribute("data-verdict", "wrong");
  await expect(bound.getByRole("textbox")).toHaveValue("не больше чем на 10 %");
  await expect(bound).toContainText("за 149 вместо 100: дороже на 49, то есть на 49%");
  await answer(page, "1.3", "не дороже более чем в 1,5 раза", "right");
  await expect(task(page, "1.3").locator("hp-overpayment .segmented button")).toHaveText([/\+4%/, /\+40%/, /\+49%/]);
  await expectNoSidewaysScroll(page);
  await expectAccessible(page, '[data-task="1.3"]');
});

test("progress survives a reload, and can be reset", async ({ page }) => {
  await open(page, "#/lesson-1/tasks");
  await answer(page, "1.1", "½", "right");
  await page.reload();
  await expect(task(page, "1.1")).toHaveAttribute("data-verdict", "right");
  await expect(page.locator(".contents")).toContainText("1 из 3");
  await page.getByRole("button", { name: "Сбросить прогресс урока" }).click();
  await page.getByRole("button", { name: "Да, стереть" }).click();
  await expect(task(page, "1.1")).not.toHaveAttribute("data-verdict");
  await page.reload();
  await expect(page.locator(".contents")).toContainText("0 из 3");
});

/** Opens the lesson over stored progress. */
async function openOver(page, progress: string) {
  await open(page, "#/lesson-1");
  await page.evaluate(([key, value]) => localStorage.setItem(key, value), [KEY, progress]);
  await page.reload();
}

test("progress of version 1 opens whole", async ({ page }) => {
  const stored = readFileSync(new URL("../../../../tests/fixtures/progress-v1.json", import.meta.url), "utf8");
  await openOver(page, stored);
  await expect(page.locator("#prediction-1").getByLabel(/Ничего/)).toBeChecked();
  await expect(task(page, "1.1").getByRole("textbox")).toHaveValue("манхэттен/2");
  await expect(task(page, "1.2")).toHaveAttribute("data-verdict", "right");
  await expect(task(page, "1.3").locator(".solution")).toBeVisible();
  await expect(page.locator(".contents")).toContainText("2 из 3");
  await open(page, "#/practice/break-closed?variant=1");
  await expect(task(page, "break-closed").locator("input").nth(1)).toHaveValue("2,5");
});

for (const damaged of [
  "{",
  "null",
  '{"v":1,"data":{"1.1":5,"1.2":{"answer":"x 99 -1","help":"a"},"prediction-1":{"answer":"9"}}}',
]) {
  test(`the lesson works over the damaged storage ${damaged.slice(0, 8)}`, async ({ page }) => {
    await openOver(page, damaged);
    await answer(page, "1.3", "50%", "right");
    await expect(page.locator(".contents")).toContainText("1 из 3");
  });
}

test("progress from a newer release is not written over", async ({ page }) => {
  await openOver(page, '{"v":99}');
  await answer(page, "1.3", "50%", "right");
  expect(await page.evaluate((key) => localStorage.getItem(key), KEY)).toBe('{"v":99}');
});

test("the lesson works where storage is refused", async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("refused", "SecurityError");
      },
    });
  });
  await open(page, "#/lesson-1");
  await answer(page, "1.3", "50%", "right");
  await expect(page.locator(".contents")).toContainText("1 из 3");
});
