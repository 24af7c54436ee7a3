import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { downloaded, expect, expectAccessible, open, PAGE_URL, test } from "../../../tests/support";

const TASK = "#/embed/lesson-1/task-1.3";
const BACKUP = fileURLToPath(new URL("../../../tests/fixtures/backup-v1.json", import.meta.url));

async function answer(page, text) {
  await page.locator(".answer input").fill(text);
  await page.keyboard.press("Enter");
}

async function restore(page, file) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.getByText("Вернуть из файла").click()]);
  await chooser.setFiles(file);
}

test("with storage full the page says so at once, and the file takes the work to another browser", async ({
  page,
  context,
}) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await open(page, TASK);
  await answer(page, "в полтора раза");
  await expect(page.getByRole("alert")).toContainText("Браузер не сохраняет работу");
  await expectAccessible(page, "hp-notices");
  const file = await downloaded(page, () => page.getByRole("button", { name: "Скачать всё в файл" }).click());
  const other = await context.newPage();
  await open(other, "#/about");
  await restore(other, await file.path());
  await expect(other.locator("hp-backup")).toContainText("Работа из файла добавлена.");
  await open(other, TASK);
  await expect(other.locator("[data-task]")).toHaveAttribute("data-verdict", "right");
});

test("version 1 of the backup opens whole, and another file is named", async ({ page }) => {
  await open(page, "#/about");
  await restore(page, { name: "map.json", mimeType: "text/plain", buffer: Buffer.from("[[1, 3]]") });
  await expect(page.locator("hp-backup")).toContainText("Это не тот файл");
  await restore(page, BACKUP);
  await expect(page.locator("hp-backup")).toContainText("Работа из файла добавлена.");
  await open(page, TASK);
  await expect(page.locator(".answer input")).toHaveValue("на 10%");
  await expect(page.locator("[data-task]")).toHaveAttribute("data-verdict", "wrong");
});

test("a damaged value is named until it is dismissed, and its remains can be saved", async ({ page }) => {
  await open(page, "#/about");
  await page.evaluate(() => localStorage.setItem("honest-path:progress", '{"v":1,"data":{"1.3":{"ans'));
  await open(page, TASK);
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("повреждена");
  const file = await downloaded(page, () => page.getByRole("button", { name: "Скачать всё в файл" }).click());
  expect(JSON.parse(readFileSync(await file.path(), "utf8")).values["damaged/progress"]).toContain('{"ans');
  await page.getByRole("button", { name: "Понятно" }).click();
  await page.reload();
  await expect(page.locator("[data-task]")).toBeVisible();
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a newer release's value is never written over", async ({ page }) => {
  const newer = '{"v":99,"data":"from the future"}';
  await open(page, "#/about");
  await page.evaluate((newer) => localStorage.setItem("honest-path:log/1.3", newer), newer);
  await open(page, TASK);
  await answer(page, "в полтора раза");
  await expect(page.getByRole("alert")).toContainText("более новой версией");
  expect(await page.evaluate(() => localStorage.getItem("honest-path:log/1.3"))).toBe(newer);
});

test("an unexpected error gets a notice with a way on", async ({ page, problems }) => {
  await open(page, "#/about");
  await page.evaluate(() => void Promise.reject(new Error("a bug")));
  await expect(page.getByRole("alert")).toContainText("На странице произошла ошибка");
  await expect.poll(() => problems).toEqual([expect.stringContaining("a bug")]);
  problems.length = 0;
  await page.getByRole("alert").getByRole("link", { name: "На главную" }).click();
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a browser that cannot run the script gets a message", async ({ browser }) => {
  const page = await browser.newPage({ javaScriptEnabled: false });
  await page.goto(PAGE_URL);
  await expect(page.getByText("Страница не запустилась")).toBeVisible();
  await page.close();
});
