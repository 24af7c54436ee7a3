import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";
import { strToU8, zipSync } from "fflate";
import { downloaded, expectAccessible, expectNoSidewaysScroll, open, PHONE, test } from "../../../../tests/support";
import { expectRows, fixture, plainCode, reportV1 } from "../../../../tests/support/classroom";

/** The right replies are 4 and 0,25. */
const sent = (device: number, name: string, first: string[], second: string[] = [], tasks = "scale.1.17") =>
  reportV1(device, name, tasks, [
    [0, ...first],
    [0, ...second],
  ]);

const paste = (page: Page, ...reports: string[]) =>
  page.getByLabel("Отчёты класса").fill(reports.map((report) => `[18:00] Кто-то: ${report}`).join("\n"));

async function addClass(page: Page, name: string, list: string): Promise<void> {
  await open(page, "#/teacher/classes");
  await page.getByLabel("Название класса").fill(name);
  await page.getByLabel("Список из журнала").fill(list);
  await page.getByRole("button", { name: /Сохранить класс|Заменить список/ }).click();
}

async function copiedMarks(page: Page): Promise<string> {
  await page.evaluate(() => {
    navigator.clipboard.writeText = async (text) => void Object.assign(window, { copied: text });
  });
  await page.getByRole("button", { name: "Скопировать отметки" }).click();
  return page.evaluate(() => Reflect.get(window, "copied"));
}

test.describe("on a phone", () => {
  test.use(PHONE);
  test("a pasted chat becomes a column of marks in the register's order", async ({ page }) => {
    // A list pasted again under its class's name replaces the first.
    await addClass(page, "9 б", "Щукин Фёдор\nВыбыл Олег");
    await addClass(page, "9Б", "Щукин Фёдор");
    await addClass(
      page,
      "9А",
      "№\tФИО\n1\tЯшина Вера\t5\n2\tИванова Мария\n3\tБелов Глеб\n4\tЁлкина Алёна Игоревна\n5\tКим Ян",
    );
    await page.getByRole("link", { name: "К отчётам" }).click();
    await paste(
      page,
      sent(9, "Щукин Федор", ["4"]),
      sent(1, "алена елкина", ["4"], ["1", "0,25"]),
      sent(2, "Вера Яшина", ["4"], ["не знаю"]),
      sent(3, "Иванова Маша", ["100"], ["1"]),
      sent(4, "Ким Ян", ["4"]).slice(0, -20),
    );
    await expect(page.locator("hp-report-intake [role=status]")).toContainText(/4\sотчёта. Всё сохранено/);
    await expect(page.getByRole("alert")).toHaveText([/«Ким Ян»:\s+он обрезан/]);
    await expect(page.locator(".gradebook tbody tr").nth(1)).toContainText("есть отчёт с похожей подписью");
    await page.getByRole("button", { name: "Это Иванова Мария" }).click();
    const rows = [
      ["Яшина Вера", "3", "1", "✓", "✎"],
      ["Иванова Мария", "2", "0", "… 1", "… 1"],
      ["Белов Глеб", "отчёта нет"],
      ["Ёлкина Алёна Игоревна", "5", "2", "✓", "± 1"],
      ["Ким Ян", "есть непрочитанный отчёт"],
    ];
    await expectRows(page, rows);
    await expect(page.locator(".absent")).toHaveText("Нет отчёта (1): Белов Глеб.");
    await expect(page.locator("hp-marks")).toContainText("отчёт можно подделать");
    await expect(page.locator(".hardest tbody tr").first()).toContainText(/2\. Честный.*1\sиз\s3/);
    expect(await copiedMarks(page)).toBe("3\n2\n\n5\n\n");
    await page.getByLabel("«5» от").fill("");
    await page.getByLabel("«5» от").pressSequentially("150");
    await page.getByLabel("«3» от").fill("51");
    await expect(page.getByLabel("«5» от"), "the limit, and not the 15 typed on the way").toHaveValue("100");
    expect(await copiedMarks(page)).toBe("2\n2\n\n5\n\n");
    await page.getByRole("button", { name: "Яшина Вера, задача 2" }).click();
    await expect(page.locator(".opened")).toContainText("не знаю");
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
    const saved = await downloaded(page, () => page.getByRole("button", { name: "Скачать CSV" }).click());
    const csv = readFileSync(await saved.path(), "utf8").split("\r\n");
    expect(csv.slice(1, -1).map((line) => line.replace(/;.*;(9.;\d?)$/, " $1"))).toEqual([
      "Яшина Вера 9А;2",
      "Иванова Мария 9А;2",
      "Белов Глеб 9А;",
      "Ёлкина Алёна Игоревна 9А;5",
      "Ким Ян 9А;",
      "Щукин Фёдор 9Б;2",
    ]);

    // The next homework opens, her answer about the name holds, and the thresholds are its own.
    await paste(page, sent(7, "Иванова Маша", ["0,25"], [], "scale.17.1"));
    await page.reload();
    await expect(page.locator(".gradebook tbody tr").nth(1)).toContainText(/Иванова Мария\s+3/);
    await expect(page.locator(".doubts")).toHaveCount(0);

    page.on("dialog", (dialog) => dialog.accept());
    await page.getByRole("button", { name: "Убрать задание в архив" }).click();
    await expect(page.locator(".gradebook tbody tr").first()).toContainText(/Яшина Вера\s+2/);
    await page.getByRole("link", { name: "Классы" }).click();
    await page.getByRole("button", { name: "Стереть: 9А" }).click();
    await expect(page.locator(".class-list li")).toHaveCount(1);
    await page.getByRole("link", { name: "Проверить" }).click();
    await expectRows(page, [["Щукин Фёдор", "2", "1", "✓", "·"]]);
    await expect(page.getByLabel("Задание", { exact: true })).toHaveCount(0);
  });
});

test("released reports and corrections move in, and one that cannot be read is shown as such", async ({ page }) => {
  await open(page);
  const codeOf = (report: string) => /\)(.+)\(/.exec(report)[1];
  const tasks = /tasks=(.+)&/.exec(fixture("homework-v1.txt"))[1];
  const stored = {
    reports: `${fixture("reports-v1.txt")}ЧП1(Обрыв)eJyLNjI2`,
    "report/a": {
      version: 1,
      code: codeOf(reportV1(3, "Лишний", tasks, [[0], [0], [0]])),
      receivedAt: 1,
      decision: "removed",
    },
    "report/b": { version: 2, code: plainCode({ name: "Старый" }), receivedAt: 2 },
  };
  await page.evaluate((stored) => {
    for (const [key, data] of Object.entries(stored))
      localStorage.setItem(`honest-path:${key}`, JSON.stringify({ v: 1, data }));
  }, stored);
  await open(page, "#/teacher/reports");
  for (const _ of ["at first", "after a reload"]) {
    await expectRows(page, [
      ["Андреев Петя", "2", "0", "!✓", "… 2", "·"],
      ["Иванова Маша", "5", "3", "✓", "± 1", "✓"],
    ]);
    await expect(page.getByRole("alert")).toHaveText([
      /один из сохранённых отчётов:\s+он повреждён/,
      /«Обрыв»:\s+он обрезан/,
    ]);
    await expect(page.getByRole("button", { name: "Вернуть убранные отчёты: 1" })).toBeVisible();
    await page.reload();
  }
});

test("two tabs keep each other's reports, and what one erases does not come back from the other", async ({
  page,
  context,
}) => {
  const other = await context.newPage();
  for (const tab of [page, other]) await open(tab, "#/teacher/reports");
  await paste(page, sent(1, "Ёлкина Алёна", ["4"], ["1", "2", "3"]), sent(2, "Елкина Алена", ["4"], ["0,25"]));
  await paste(other, reportV1(9, "Лёля", "scale.1.17", [[0], [1]]));
  const [merged, apart] = [
    ["Елкина Алена", "5", "2", "✓", "± 3"],
    ["Лёля", "2", "0", "·", "·"],
  ];
  await expectRows(page, [merged, apart]);
  await expect(page.locator(".row-notes")).toContainText(
    /объединено 2\sотчёта, подписаны «Елкина Алена» и «Ёлкина Алёна»/,
  );

  const act = async (name: string, action: string) => {
    await page.getByRole("button", { name: `${name}: исправить` }).click();
    await page.locator(".opened").getByRole("button", { name: action }).click();
  };
  await act("Лёля", "Убрать");
  await expectRows(other, [merged]);
  await page.getByRole("button", { name: "Вернуть убранные" }).click();
  await act("Лёля", "Объединить");
  await expect(page.locator(".row-notes")).toContainText(/объединено 3\sотчёта/);
  // The hint in the joined report came after the solving, and changes no mark.
  await expectRows(page, [merged]);
  await act("Елкина Алена", "Разделить");
  await expectRows(page, [merged, apart]);
  await act("Елкина Алена", "Разделить");
  await expect(page.locator(".gradebook tbody tr")).toHaveCount(3);

  page.on("dialog", (dialog) => dialog.accept());
  await page.getByRole("button", { name: "Стереть задание" }).click();
  await expect(other.locator("hp-gradebook")).toHaveCount(0);
  await other.reload();
  await expect(other.getByText("ученик пришлёт вам отчёт")).toBeVisible();
  await expect(other.locator("hp-report-intake")).not.toContainText(/Читаем|Прочитано/);
  await expect(page.locator("hp-gradebook")).toHaveCount(0);
});

test("reports taken in while storage is full are not called saved, and are written once there is room", async ({
  page,
}) => {
  await open(page, "#/teacher/reports");
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("", "QuotaExceededError");
    };
    Object.assign(window, { makeRoom: () => Object.assign(IDBObjectStore.prototype, { put }) && undefined });
  });
  await paste(page, ...Array.from({ length: 25 }, (_, index) => sent(index, `Ученик ${index}`, ["4"])));
  const status = page.locator("hp-report-intake [role=status]");
  await expect(status).toContainText("пока не сохранены");
  await expect(page.locator(".school-mark")).toHaveCount(25);
  await page.evaluate(() => Reflect.get(window, "makeRoom")());
  await expect(status).toContainText("Всё сохранено", { timeout: 15_000 });
  await page.evaluate(() => sessionStorage.clear());
  await page.reload();
  await expect(page.locator(".school-mark")).toHaveCount(25);
});

test("an LMS's zip gives its reports, typed or attached, and names what has none", async ({ page }) => {
  await open(page, "#/teacher/reports");
  const typed = sent(2, "Белов Глеб", ["4"], ["0,25"])
    .replace(" ", "&nbsp;")
    .replace(/\w{20}/, "$&<wbr>");
  const zip = zipSync({
    "Ким Ян_1_assignsubmission_file_/Отчёт.txt": strToU8(sent(1, "Ким Ян", ["4"])),
    "Белов Глеб_2_assignsubmission_onlinetext_/onlinetext.html": strToU8(
      `<p>${typed}</p><img src="https://lms.test/x.png">`,
    ),
    "фото.jpg": new Uint8Array([255, 216, 255]),
  });
  await page
    .getByLabel("Выбрать файлы отчётов")
    .setInputFiles({ name: "9А.zip", mimeType: "application/zip", buffer: Buffer.from(zip) });
  await expectRows(page, [
    ["Белов Глеб", "5", "2", "✓", "✓"],
    ["Ким Ян", "3", "1", "✓", "·"],
  ]);
  await expect(page.getByRole("alert")).toHaveText([/Не нашлось отчёта в файле «фото.jpg»/]);
});

test("the teacher's file brings her classes, reports and thresholds to another computer", async ({ page }) => {
  await open(page, "#/teacher/reports");
  await page
    .locator("hp-backup input")
    .setInputFiles({ name: "t.json", mimeType: "application/json", buffer: Buffer.from(fixture("teacher-v1.json")) });
  await expectRows(page, [
    ["Яшина Вера", "отчёта нет"],
    ["Ким Ян Ильич", "3", "1", "✓", "·", "✎"],
  ]);
});
