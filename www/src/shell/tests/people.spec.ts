import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { Page } from "@playwright/test";
import {
  downloaded,
  expect,
  expectAccessible,
  expectNoSidewaysScroll,
  open,
  PAGE_URL,
  PHONE,
  test,
} from "../../../tests/support";
import { pinned, solve } from "../../../tests/support/practice";

const HOMEWORK = "#/practice/homework?tasks=scale.1.17&v=1";

const press = (page: Page, name: string | RegExp) => page.getByRole("button", { name }).click();
const nameField = (page: Page) => page.locator("main").getByLabel("Фамилия и имя");

async function restore(page: Page, file: string): Promise<void> {
  await page.locator("footer input[type=file]").setInputFiles(file);
}

test("two pupils share a computer, and one takes her work home", async ({ page, context }) => {
  await page.setViewportSize(PHONE.viewport);
  await open(page, HOMEWORK);
  await nameField(page).fill("Константинопольская Маша");
  await solve(page, pinned("scale", 1));
  const other = await context.newPage();
  await open(other, HOMEWORK);
  await press(page, "решает другой ученик");
  for (const tab of [page, other]) await expect(tab.getByText("Решено 0 из 2")).toBeVisible();
  await nameField(page).fill("маша константинопольская");
  await expect(page.getByRole("button", { name: "Это я: открыть мою работу" })).toBeVisible();
  await nameField(page).fill("Андреев Петя");

  await press(page, "Кто занимается: Андреев Петя");
  await expectAccessible(page, "dialog");
  await press(page, "Константинопольская Маша");
  for (const tab of [page, other]) await expect(tab.getByText("Решено 1 из 2")).toBeVisible();
  await expectNoSidewaysScroll(page);

  await press(page, "Кто занимается");
  await press(page, "Убрать мою работу");
  const file = await downloaded(page, () => press(page, "Скачать файл с работой"));
  await press(page, "Стереть мою работу");
  await expect(nameField(other)).toHaveValue("");
  expect(await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).not.toMatch(/Маша|solved/);

  await nameField(page).fill("Маша К.");
  await open(page, `${HOMEWORK}&at=2`);
  await solve(page, pinned("scale", 17));
  await restore(page, await file.path());
  await press(page, "Объединить: Маша К.");
  await expect(page.locator("footer")).toContainText("Работа из файла добавлена.");
  await expect(page.getByText("Решено 2 из 2")).toBeVisible();
});

test("a draft from a file stands beside the one here until she chooses", async ({ page }) => {
  const answer = page.getByLabel("Ответ", { exact: true });
  await open(page, "#/practice/scale?variant=1");
  await answer.fill("из школы");
  const file = await downloaded(page, () => press(page, "Скачать мою работу"));
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await answer.fill("из дома");
  await restore(page, await file.path());
  await page.reload();
  await expect(page.locator(".site-notice")).toContainText(", вариант 1: есть две версии");
  await press(page, "Выбрать");
  await expectAccessible(page, "dialog");
  await page.getByRole("listitem").filter({ hasText: "из школы" }).getByRole("button").click();
  await expect(answer).toHaveValue("из школы");
  await expect(page.locator("dialog, .site-notice")).toHaveCount(0);
});

test("unsaved work asks before its tab closes, and is saved once there is room", async ({ page }) => {
  await open(page, "#/practice/scale?variant=1");
  await page.evaluate(() => {
    const { setItem } = Storage.prototype;
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
    addEventListener("room", () => Object.assign(Storage.prototype, { setItem }));
  });
  await page.getByLabel("Ответ", { exact: true }).click();
  await page.keyboard.type("12");
  const [question] = await Promise.all([page.waitForEvent("dialog"), page.close({ runBeforeUnload: true })]);
  await question.dismiss();
  await page.evaluate(() => dispatchEvent(new Event("room")));
  await expect(page.locator(".site-notice")).toHaveCount(0);
  await page.reload();
  await expect(page.getByLabel("Ответ", { exact: true })).toHaveValue("12");
});

for (const sandbox of ["", "allow-scripts allow-popups allow-popups-to-escape-sandbox"]) {
  test(`an embed ${sandbox ? "in a sandbox " : ""}opens in a tab of its own with its work`, async ({ browser }) => {
    const server = createServer(({ url }, response) => {
      const frame = `<iframe width="800" height="720" ${sandbox && `sandbox="${sandbox}"`}
        src="http://127.0.0.1:${port}/site#/practice/scale?variant=1&embed"></iframe>`;
      response.setHeader("content-type", "text/html");
      response.end(url === "/site" ? readFileSync(new URL(PAGE_URL)) : frame);
    });
    await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
    const { port } = server.address() as AddressInfo;
    const context = await browser.newContext();
    try {
      const host = await context.newPage();
      await host.goto(`http://localhost:${port}/`);
      const frame = host.frameLocator("iframe");
      await frame.getByLabel("Ответ", { exact: true }).fill("во вставке");
      const [tab] = await Promise.all([
        context.waitForEvent("page"),
        frame.getByText("Открыть в отдельной вкладке").click(),
      ]);
      if (sandbox) await tab.getByRole("button", { name: "Добавить" }).click();
      await expect(tab.getByLabel("Ответ", { exact: true })).toHaveValue("во вставке");
      await expect(tab).toHaveURL(/#\/practice\/scale\?variant=1$/);
    } finally {
      await context.close();
      server.close();
    }
  });
}
