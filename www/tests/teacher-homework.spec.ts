import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { expect } from "@playwright/test";
import {
  downloaded,
  expectAccessible,
  expectNoSidewaysScroll,
  open,
  PHONE,
  skipWithoutChromium,
  test,
} from "./support";
import { answer, pinned, solve } from "./support/practice";
import { publish, SITE_URL, visit } from "./support/site";

const fixture = (name: string) => readFileSync(new URL(`fixtures/${name}`, import.meta.url), "utf8");
const code = (payload) => deflateSync(JSON.stringify(payload)).toString("base64").replaceAll("=", "");
const report = (id: number, name: string, tasks: string, work) => `ЧП1(${name})${code([id, name, tasks, work])}(конец)`;

async function rows(page) {
  await expect(page.locator(".gradebook").first()).toBeVisible();
  const cells = (row) => [...row.children].map((cell) => cell.textContent.trim());
  return Promise.all((await page.locator(".gradebook tbody tr").all()).map((row) => row.evaluate(cells)));
}

test("homework goes from a link to a table and a CSV", async ({ page, context, problems }) => {
  await publish(context);
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const copied = async (action: string) => {
    await page.getByRole("button", { name: action }).click();
    await expect(page.getByText("Скопировано.")).toBeVisible();
    return page.evaluate(() => navigator.clipboard.readText());
  };
  await visit(page, `${SITE_URL}#/teacher/homework`, problems);
  const form = page.locator("hp-set-homework");
  await form.getByLabel("Сыграй за A*").uncheck();
  await form.getByLabel("Обмани взвешенный").check();
  await form.getByLabel("Варианты").fill("17");

  await visit(page, await copied("Скопировать ссылку"), problems);
  await solve(page, pinned("heap", 17));
  await page.getByRole("link", { name: "Следующая задача" }).click();
  await page.getByLabel("Ответ").fill("0,5");
  await page.keyboard.press("Enter");
  await solve(page, pinned("scale", 17));
  await page.getByLabel("Фамилия и имя").fill("=Иванова <b>Маша</b>; (9А)");
  await expect(page.getByLabel("Отчёт", { exact: true })).toHaveValue(/^ЧП1/);
  const early = await copied("Скопировать отчёт");
  await page.getByRole("link", { name: "Следующая задача" }).click();
  await page.reload();
  await answer(page, pinned("break-weight", 17), 0, false);
  await page.getByRole("button", { name: "Подсказка" }).click();
  await solve(page, pinned("break-weight", 17));
  await expect(page.getByText("Решено 3 из 3")).toBeVisible();
  const late = await copied("Скопировать отчёт");
  expect(late.length).toBeLessThan(300);

  await visit(page, `${SITE_URL}#/teacher/reports`, problems);
  await page
    .getByLabel("Отчёты класса")
    .fill(`[18:02] Маша: вот\n${late}\n[18:05] Маша: ой, или этот? ${early} спасибо`);
  expect(await rows(page)).toEqual([["=Иванова <b>Маша</b>; (9А)", "3", "1", "✓", "± 1", "? 1"]]);
  await expect(page.locator("hp-reports li")).toHaveText([
    /цена типичной клетки»\s— у 1\sученика/,
    /всегда портит путь»\s— у 1\sученика/,
  ]);
  const download = await downloaded(page, () => page.getByRole("button", { name: "Скачать CSV" }).click());
  const csv = readFileSync(await download.path(), "utf8").split("\r\n");
  expect(csv[0]).toMatch(/^\ufeffУченик;Решено;Самостоятельно;Всего задач;"Куча, вариант 17";Ошибок/);
  expect(csv[1]).toMatch(
    /^"'=Иванова <b>Маша<\/b>; \(9А\)";3;1;3;решено самостоятельно;0;решено после ошибок;1;решено с подсказкой;1;/,
  );
});

test("version 1 of the link and of the report still open", async ({ page }) => {
  await open(page, fixture("homework-v1.txt").trim());
  await expect(page.locator(".steps a")).toHaveCount(3);
  await solve(page, pinned("scale", 1));
  await open(page, "#/teacher");
  await page.getByLabel("Отчёты класса").fill(fixture("reports-v1.txt"));
  expect(await rows(page)).toEqual([
    ["Андреев Петя", "1", "0", "!", "… 2", "·"],
    ["Иванова Маша", "3", "2", "✓", "± 1", "✓"],
  ]);
});

test("reports are found in a messy chat, and damaged ones are named", async ({ page }) => {
  const work = (id, name, reply = "4") => report(id, name, "scale.1", [[0, reply]]);
  const wrapped = work(2, "Перенос").replace(/.{17}/g, "$&\r\n> ");
  const altered = work(5, "Опечатка").replace(/(\).{12})(.)/, (_, head, letter) => head + (letter === "A" ? "B" : "A"));
  const split = work(9, "Пополам").replace(/\).{20}/, "$&\n[19:01] Пополам: ");
  const chat = [
    work(6, "Обрыв").slice(0, -25),
    `Аня, [25.12 18:00]\n${work(1, "Аня")}${work(1, "Аня")}`,
    work(3, "Аня", "8"),
    wrapped,
    altered,
    work(7, "Без начала").slice(30),
    split,
    work(8, "Будущее").replace("ЧП1", "ЧП2"),
    `ЧП1(Самодел)${code({ solved: true })}(конец)`,
    `ЧП1(Бомба)${code("0".repeat(5_000_000))}(конец)`,
    report(4, "Другое", "key.1", [[0, "всё верно"]]),
  ];
  await open(page, "#/teacher");
  await page.getByLabel("Отчёты класса").fill(chat.join("\n"));
  expect(await rows(page)).toEqual([
    ["Аня", "1", "1", "✓"],
    ["Аня", "0", "0", "… 1"],
    ["Перенос", "1", "1", "✓"],
    ["Другое", "0", "0", "·"],
  ]);
  await expect(page.locator("hp-reports [role=alert]")).toHaveText([
    /«Обрыв»: он обрезан/,
    /«Опечатка»: он повреждён/,
    /нет начала/,
    /«Пополам»/,
    /«Будущее».*новой версии/,
    /«Самодел»/,
    /«Бомба»/,
  ]);
  await page.reload();
  await expect(page.locator(".gradebook")).toHaveCount(2);
  await page.getByLabel("Отчёты класса").fill("привет");
  await expect(page.locator("hp-reports")).toContainText("Целых отчётов в тексте нет");
});

test("a damaged report is named once however often it is quoted, and a resent one is noticed", async ({ page }) => {
  const whole = report(1, "Иванова Маша", "scale.1", [[0, "4"]]);
  const cut = `${whole.slice(0, -20)}(конец)`;
  await open(page, "#/teacher");
  await page.getByLabel("Отчёты класса").fill(`${cut}\nМаша пишет:\n> ${cut.replace(" ", "\n> ")}\n${whole}`);
  await expect(page.locator("hp-reports [role=alert]")).toHaveText([/«Иванова Маша».*засчитан/]);
  expect(await rows(page)).toHaveLength(1);
});

test("the next student at a shared computer starts afresh", async ({ page }) => {
  await open(page, fixture("homework-v1.txt").trim());
  await solve(page, pinned("scale", 1));
  await page.getByLabel("Фамилия и имя").fill("Маша");
  page.once("dialog", (dialog) => dialog.accept());
  await page.getByRole("button", { name: "другой ученик" }).click();
  await expect(page.getByLabel("Фамилия и имя")).toHaveValue("");
  await expect(page.getByText("Решено 0 из 3")).toBeVisible();
  await solve(page, pinned("scale", 1));
});

test("a bad homework link gets its cause and a way on", async ({ page }) => {
  const causes = [
    ["tasks=heap.1.2", "обрезаны"],
    ["tasks=heap.1&v=2", "новой версии"],
    ["tasks=pile.1&v=1", "«pile»"],
    ["tasks=heap.0&v=1", "«0»"],
    [`tasks=heap${".1".repeat(41)}&v=1`, "не больше 40"],
  ];
  for (const [query, cause] of causes) {
    await open(page, `#/practice/homework?${query}`);
    await expect(page.getByRole("alert")).toContainText(cause);
    await expect(page.getByLabel("Код или ссылка")).toBeVisible();
  }
});

test.describe("on a phone", () => {
  test.use(PHONE);
  test("homework set from a file opens by its code", async ({ page }) => {
    await open(page, "#/teacher");
    const code = await page.getByLabel("Код задания").inputValue();
    await open(page, "#/practice");
    await page.getByLabel("Код или ссылка").fill(`На дом: ${code.replace(",", ",\n")}.`);
    skipWithoutChromium();
    await page.getByRole("button", { name: "Открыть" }).tap();
    await expect(page.locator(".steps a")).toHaveCount(9);
    await page.getByLabel("Фамилия и имя").fill("Петя");
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
  });
});
