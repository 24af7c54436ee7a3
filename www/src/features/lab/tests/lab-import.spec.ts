import { deflateSync } from "node:zlib";
import { expect, open, test } from "../../../../tests/support";
import { currentWork, openLab, paste, pickFiles, press, workOf } from "../../../../tests/support/lab";
import { writeCode } from "../../../works/link";

const ARENA = "type octile\nheight 2\nwidth 4\nmap\n..W.\n..@.\n";

test("bad input names its cause and leaves the work alone", async ({ page }) => {
  await openLab(page, { text: ".f\nr." });
  const before = await currentWork(page);
  const code = await writeCode(workOf({ text: "...\n..." }));
  const bomb = deflateSync(Buffer.alloc(33 * 2 ** 20, " ")).toString("base64url");
  for (const [input, message] of [
    ["...\n...\n..", /строка 3.*разной длины/],
    [code.slice(0, -5), /обрезана/],
    [code.replace(/v=\d/, "v=4"), /более новой версии/],
    [`v=1&s=${bomb}`, /32 МиБ/],
    [await writeCode(workOf({ text: "..", goal: 7 })), /Клетки 7 нет/],
    ['{"format": "honest-path-lab", "version": 4}', /более новой версией/],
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

test("opens a sure reading with a plain A*, and the other is one click away", async ({ page }) => {
  await openLab(page, { text: "..\n..", diagonal: true, searches: [{ algorithm: "greedy" }] });
  await paste(page, "S..#\n.#..\n...F");
  await expect(page.locator(".score")).toContainText("цена 5");
  expect(await currentWork(page)).toEqual(workOf({ text: "...#\n.#..\n....", goal: 11 }));
  await page.getByRole("button", { name: /Иначе: карта/ }).click();
  expect((await currentWork(page)).text).toBe("s..#\n.#..\n...f");
});

test("asks for the end that a graph's text does not give", async ({ page }) => {
  await openLab(page, { text: ".f\nr." });
  await paste(page, "g = {'A': {'B': 4}, 'B': {'C': 2}, 'C': {'D': 9}}\nh = {'A': 5, 'B': 2, 'C': 0, 'D': 3}");
  const question = page.getByRole("region", { name: "Прочтения" });
  await expect(question).toContainText(/выбрать старт.*Цель — вершина «C».*из «A» в «C» стоит\s6/s);
  await question.getByLabel("Старт").selectOption("B");
  await expect(question).toContainText(/из «B» в «C» стоит\s2/);
  await press(page, "Рёбра односторонние.");
  await expect(page.locator(".score")).toContainText("цена 2");
});

test("asks which way the roads go, and opens nothing until told", async ({ page }) => {
  await openLab(page, { text: ".f\nr." });
  await paste(page, "A,B,4\nC,B,2\nA,C,9");
  await expect(page.getByRole("region", { name: "Прочтения" }).getByRole("listitem")).toHaveText([
    /двусторонние.*стоит\s6/s,
    /односторонние.*стоит\s9/s,
  ]);
  await expect(page.locator(".score")).toContainText("цена 1,5");
  await page.getByRole("button", { name: "Рёбра двусторонние." }).dblclick();
  await expect(page.locator(".score")).toContainText("цена 6");
});

test("opens «Текст Юникод», and Windows-1251 only when told to", async ({ page }) => {
  await openLab(page);
  await pickFiles(page, { "рёбра.txt": Buffer.from("\ufeffкуда\tоткуда\tвес\r\nб\tа\t2\r\nа\tб\t3\r\n", "utf16le") });
  await page.getByRole("button", { name: /односторонние/ }).click();
  await expect(page.locator(".score")).toContainText("цена 2");
  const windows1251 = [..."куда;откуда;вес\nb;a;7\na;b;3"].map(
    (letter) => letter.charCodeAt(0) - (letter >= "а" ? 848 : 0),
  );
  await pickFiles(page, { "рёбра.csv": Buffer.from(windows1251) });
  await expect(page.getByRole("alert")).toContainText("не в UTF-8");
  await press(page, "Прочитать как Windows-1251");
  await page.getByRole("button", { name: /односторонние/ }).click();
  await expect(page.locator(".score")).toContainText("цена 7");
});

test("opens a picture of a maze", async ({ page }) => {
  await openLab(page);
  const rows = ["#.#####", "#...#.#", "###.#.#", "#.....#", "#####.#"];
  await page.evaluate(async (rows) => {
    const canvas = new OffscreenCanvas(130, 100);
    const context = canvas.getContext("2d");
    context.fillStyle = "white";
    context.fillRect(0, 0, 130, 100);
    context.fillStyle = "black";
    for (const [y, row] of rows.entries()) {
      for (const [x, cell] of [...row].entries()) if (cell === "#") context.fillRect(9 + 15 * x, 11 + 15 * y, 15, 15);
    }
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(
      new File([await canvas.convertToBlob({ type: "image/jpeg", quality: 0.5 })], "maze.jpg", { type: "image/jpeg" }),
    );
    document.querySelector("hp-lab").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  }, rows);
  await expect(page.locator(".score")).toContainText("цена 8");
  expect((await currentWork(page)).text).toBe(rows.join("\n"));
});

test("judges a pasted path or cost, and keeps the map", async ({ page }) => {
  await openLab(page, { text: ".f..\n.##.\n...." });
  const before = await currentWork(page);
  await paste(page, "[(0, 0), (1, 0), (2, 0), (3, 0), (3, 1), (3, 2)]");
  await expect(page.locator(".lab-notice")).toContainText(/стоит 7, а кратчайший — 5.*\(столбец, строка\)/s);
  await expect(page.locator(".legend")).toContainText("твой путь");
  await paste(page, "2024");
  await expect(page.locator(".lab-notice")).toContainText("слишком велика");
  expect(await currentWork(page)).toEqual(before);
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
  const field = page.getByLabel("Номер карты");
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

test("a text that is typed but not opened survives a reload", async ({ page }) => {
  await openLab(page);
  await press(page, "Открыть…");
  await page.locator("hp-open textarea").fill("S..\n.#");
  await page.reload();
  await press(page, "Открыть…");
  await expect(page.locator("hp-open textarea")).toHaveValue("S..\n.#");
});
