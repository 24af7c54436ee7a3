// One element shows any task: in a frame, in a homework and on the projector.

import type { Page } from "@playwright/test";
import { expect, open, PHONE, PROJECTOR, test, walk, wallFaults } from "../../../tests/support";
import { fixture } from "../../../tests/support/classroom";
import { publish, SITE_URL } from "../../../tests/support/site";

const OWN_TASK = fixture("own-task-v1.txt").trim();

async function answer(page: Page, text: string) {
  const field = page.locator('hp-task input[type="text"]').first();
  await field.fill(text);
  await field.press("Enter");
}

test("a reading is shown while she types, and words are marked down only once she confirms it", async ({ page }) => {
  await open(page, "#/embed/lesson-1/task-1.1");
  const task = page.locator("hp-task");
  await task.getByRole("textbox").fill("0,5dx+dy");
  await expect(task.locator(".reading")).toHaveText("Ответ понят так: h = (0,5 · dx) + dy.");
  await answer(page, "манхэттен умножить на 2");
  await expect(task).toHaveAttribute("data-verdict", "unreadable");
  await expect(task.getByRole("button", { name: "Подсказка" })).toHaveCount(0);
  await task.getByRole("button", { name: /^Да, h/ }).click();
  await expect(task).toHaveAttribute("data-verdict", "wrong");
  await answer(page, "половина dx+dy");
  await expect(task).toHaveAttribute("data-verdict", "right");

  await open(page, "#/embed/lesson-1/task-1.3");
  await answer(page, "50");
  await expect(task.locator(".evidence button")).toHaveText([/на 50%/, /в 50 раз/]);
  await task.getByRole("button", { name: /на 50%/ }).click();
  await expect(task).toHaveAttribute("data-verdict", "right");
});

test("a form works in a frame without allow-forms, by its button and by Enter", async ({ page, context, problems }) => {
  await publish(context);
  const host = `${SITE_URL}host`;
  const body = `<iframe sandbox="allow-scripts allow-same-origin" width="700" height="700" src="${SITE_URL}#/practice/key?variant=1&embed"></iframe>`;
  await page.route(host, (route) => route.fulfill({ contentType: "text/html", body }));
  await page.goto(host);
  const frame = page.frameLocator("iframe");
  await frame.getByLabel("Ответ").fill("151");
  await frame.getByRole("button", { name: "Проверить" }).click();
  await expect(frame.locator("hp-task")).toHaveAttribute("data-verdict", "wrong");
  await frame.getByLabel("Ответ").fill("32119");
  await frame.getByLabel("Ответ").press("Enter");
  await expect(frame.locator("hp-task")).toHaveAttribute("data-verdict", "right");
  expect(problems.splice(0).filter((problem) => !problem.startsWith(`request: ${SITE_URL}`))).toEqual([]);
});

test("a right but unfinished table is no mistake, and each recorded answer is announced", async ({ page }) => {
  await open(page, "#/practice/trace-table?variant=17");
  const announced: unknown[] = [];
  await page.exposeFunction("announce", (detail) => announced.push(detail));
  await page.evaluate('addEventListener("task-answer", (event) => announce(event.detail))');
  const rows = ["s|c: 3; d: 8", "c|a: 5; d: 6; b: 11", "a|d: 6; t: 6; b: 8", "d|t: 6; b: 8", "t|"];
  for (const [index, [vertex, queue]] of rows.map((row) => row.split("|")).entries()) {
    await page.getByLabel(`Шаг ${index + 1}: раскрыли`).selectOption(vertex);
    if (queue) await page.getByLabel(`Шаг ${index + 1}: Куча`).fill(queue);
    await page.getByRole("button", { name: "Проверить" }).click();
    if (queue) await expect(page.locator(".feedback")).toContainText(`Продолжи со строки ${index + 2}`);
  }
  await expect(page.locator(".badge.clean")).toBeVisible();
  expect(announced).toEqual([{ id: "practice/trace-table/17", question: 0, verdict: "right", solved: true }]);
});

test("an own task fits the wall, and its table comes row by row", async ({ page }) => {
  await page.setViewportSize(PROJECTOR.viewport);
  await open(page, `${OWN_TASK}&present`);
  const [faults, rows]: [string[], string[]] = [[], []];
  await walk(page, "PageDown", async (address) => {
    faults.push(...(await wallFaults(page)).map((fault) => `${address.split("&present")[1]}: ${fault}`));
    rows.push(...(await page.locator(".table-so-far tbody tr:last-child th").allTextContents()));
  });
  expect(faults).toEqual([]);
  expect(rows).toEqual(["1", "2", "3", "4", "5"]);
});

test("a generated task fits the wall too, and its controls make way for a counterexample", async ({ page }) => {
  await page.setViewportSize(PROJECTOR.viewport);
  const faults: string[] = [];
  for (const kind of ["trace-table", "next-pop", "break-closed"]) {
    await open(page, `#/practice/${kind}?variant=18&present`);
    await walk(page, "PageDown", async (address) => {
      faults.push(...(await wallFaults(page)).map((fault) => `${address}: ${fault}`));
    });
  }
  await page.keyboard.press("Home");
  await page.getByRole("button", { name: "Проверить" }).click();
  await expect(page.locator(".evidence hp-graph")).toHaveCount(2);
  expect([...faults, ...(await wallFaults(page))]).toEqual([]);
  await page.getByRole("button", { name: "Исправить ответ" }).click();
  await expect(page.getByRole("button", { name: "Проверить" })).toBeVisible();
});

test("on a phone a mistyped h leaves «Проверить» in reach, and is named", async ({ page }) => {
  await page.setViewportSize(PHONE.viewport);
  await open(page, "#/practice/break-closed?variant=1");
  await page.locator("hp-task input").nth(1).fill("абв");
  await page.getByRole("button", { name: "Проверить" }).click();
  await expect(page.locator(".feedback")).toContainText("«абв»");
});
