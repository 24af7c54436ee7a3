import { deflateSync } from "node:zlib";
import { writeCode } from "../src/works/link";
import { expect, open, test } from "./support";
import { currentWork, openLab, paste, pickFiles, press, workOf } from "./support/lab";

const ARENA = "type octile\nheight 2\nwidth 4\nmap\n..W.\n..@.\n";

test("bad input names its cause and leaves the work alone", async ({ page }) => {
  await openLab(page, { text: ".f\nr." });
  const before = await currentWork(page);
  const code = await writeCode(workOf({ text: "...\n..." }));
  const bomb = deflateSync(Buffer.alloc(33 * 2 ** 20, " ")).toString("base64url");
  for (const [input, message] of [
    ["...\n...\n..", /строка 3.*разной длины/],
    ["..x.f\n.....", /строка 1.*«x»/],
    ["1 2 3\n1 x 3\n1 1 1", /строка 2.*«x»/],
    ["s -> a 1\na -> t -2", /строка 2.*отрицательный/],
    ["s -> a 1\ngoal t", /строка 2.*«t»/],
    ["s;a;1\na;t;много", /строка 2.*«много»/],
    [".".repeat(2049), /2048/],
    [code.slice(0, -5), /обрезана/],
    [code.replace("v=1", "v=3"), /более новой версии/],
    [`v=1&s=${bomb}`, /32 МиБ/],
    [await writeCode(workOf({ text: "..", goal: 7 })), /Клетки 7 нет/],
    ['{"format": "honest-path-lab", "version": 3}', /более новой версией/],
    ["version 1\n0\ta.map\t9\t9\t0\t0\t1\t1\t1.41", /строка 2.*другой карты/],
    [Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0, 1]), /двоичный/],
    [Buffer.alloc(32 * 2 ** 20 + 1, "."), /32 МиБ/],
  ] as const) {
    if (typeof input === "string") await paste(page, input);
    else await pickFiles(page, { "file.txt": input });
    await expect(page.getByRole("alert")).toContainText(message);
  }
  await press(page, "Закрыть окно");
  await open(page, `#/lab?${code.slice(0, -9)}`);
  await expect(page.getByRole("alert")).toContainText("обрезана");
  expect(await currentWork(page)).toEqual(before);
});

test("finds a link amid a message, but not in a graph's comment", async ({ page }) => {
  await openLab(page);
  for (const [cost, wrapping] of ["<LINK>", '"LINK"', "Вот ссылка: LINK, посмотри!"].entries()) {
    const link = `https://school.test/#/lab?${await writeCode(workOf({ text: `1 ${cost + 2}`, goal: 1 }))}`;
    await paste(page, wrapping.replace("LINK", link));
    await expect(page.locator(".score")).toContainText(`цена ${cost + 2}`);
  }
  await paste(page, " # из https://school.test/#/lab?v=1&s=x\ns -> t 9");
  await expect(page.locator(".score")).toContainText("цена 9");
});

test("tells maps from graphs, and offers the other reading of a table", async ({ page }) => {
  await openLab(page);
  await paste(page, "1 2 4\n2 3 1");
  expect((await currentWork(page)).kind).toBe("map");
  await press(page, "Прочитать как граф");
  await expect(page.locator(".score")).toContainText("цена 5");
  await paste(page, "karta = [[1, 3], [0, 1]]");
  await expect(page.locator(".score")).toContainText("цена 4");
  await pickFiles(page, { "рёбра.csv": "\ufeffОткуда;Куда;Вес\r\nA;a;0,5\r\na;Тверь;2\r\n" });
  await expect(page.locator(".score")).toContainText("цена 2,5");
  await expect(page.getByText("«A» и «a» — разные вершины")).toBeVisible();
});

test("a table of 0 and 1 can have its walls swapped", async ({ page }) => {
  await openLab(page);
  await paste(page, "0 1\n0 0");
  await expect(page.getByText("Горой считается 0")).toBeVisible();
  await press(page, "Гора — это 1");
  expect((await currentWork(page)).text).toBe(".#\n..");
});

test("takes a dropped file and pasted text", async ({ page }) => {
  await openLab(page);
  await page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "arena.map"));
    document.querySelector("hp-lab").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  }, ARENA);
  await expect(page.getByText("Вода (W) считается непроходимой")).toBeVisible();
  expect(await currentWork(page)).toMatchObject({ diagonal: true, searches: [{ heuristic: "octile" }] });
  const field = page.getByLabel("Зерно");
  await field.fill("s → t = 7");
  await field.selectText();
  await page.keyboard.press("ControlOrMeta+C");
  await field.blur();
  await page.keyboard.press("ControlOrMeta+V");
  await expect(page.locator(".score")).toContainText("цена 7");
});

test("a scenario is compared row by row", async ({ page }) => {
  await openLab(page);
  const rows = ["0 0 1 1 1.41421", "0 0 3 0 0", "0 0 1 0 2"].map((row) => `0 arena.map 4 2 ${row}\n`);
  await pickFiles(page, { "arena.map.scen": `version 1.0\n${rows.join("")}`, "arena.map": ARENA });
  const scenario = page.getByRole("region", { name: "Сценарий" });
  await expect(scenario).toContainText(/3 из 3.*: 2,\s+не совпала: 1/s);
  await expect(scenario).toContainText("Строка 4: в файле 2, у поиска 1");
  await expect(scenario.getByRole("img")).toBeVisible();
  await expect(page.getByText("Вода (W) считается непроходимой")).toBeVisible();
});

test("a long scenario can be cancelled", async ({ page }) => {
  await openLab(page);
  const map = `${`${".".repeat(198)}#.\n`.repeat(200)}`;
  await pickFiles(page, { "a.map": map, "a.scen": `version 1\n${"0 a.map 200 200 0 0 199 199 0\n".repeat(20_000)}` });
  const scenario = page.getByRole("region", { name: "Сценарий" });
  await expect(scenario).toContainText(/строк: [1-9]/);
  await scenario.getByRole("button", { name: "Отменить" }).click();
  await expect(scenario).toContainText("Расчёт остановлен");
  const stopped = await scenario.innerText();
  await page.getByLabel("Слой").selectOption("g");
  expect(await scenario.innerText()).toBe(stopped);
});

test("a long graph opens with its text folded", async ({ page }) => {
  await openLab(page);
  const text = "s -> t 1\n".repeat(4000);
  await pickFiles(page, { "graph.txt": text });
  await expect(page.locator(".legend")).toContainText("Рёбер слишком много");
  await press(page, "Показать текст графа");
  await expect(page.getByLabel("Граф текстом")).toHaveValue(text);
});
