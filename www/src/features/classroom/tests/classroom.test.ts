import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import { type HomeworkReport, homeworkId } from "astar-wasm";
import { describe, expect, test } from "vitest";
import { pack } from "../../../base/packing";
import { codeIn, findHomeworkCode, readHomework, spelledHomework, writeHomeworkCode } from "../homework/link";
import { findReports, readReport, writeReport } from "../homework/report";
import { readOwnTask, writeOwnCode } from "../own-task/link";
import { layOut } from "../teacher/sheets/layout";
import { readVariants } from "../teacher/variants";

const fixture = (name: string) => readFileSync(new URL(`../../../../tests/fixtures/${name}`, import.meta.url), "utf8");
const queryOf = (link: string) => new URLSearchParams(link.trim().split("?")[1]);
const code = (payload: unknown) => deflateSync(JSON.stringify(payload)).toString("base64").replaceAll("=", "");

describe("variants", () => {
  test.each([
    ["1 и 2", [1, 2]],
    ["Варианты 1, 4 и 7.", [1, 4, 7]],
    ["с 3 по 5", [3, 4, 5]],
    ["№ 1 - 2, 17;17", [1, 2, 17]],
  ])("«%s» is read", (typed, variants) => expect(readVariants(typed)).toEqual(variants));

  test.each([
    ["1-999999", "не больше 40"],
    ["5-2", "начало больше"],
    ["1 или 2", "«или»"],
    ["1.2", "«1.2»"],
    ["0", "от 1"],
    ["и", "Укажите"],
  ])("«%s» is refused", (typed, cause) => expect(() => readVariants(typed)).toThrow(cause));
});

describe("links", () => {
  test("a homework link is safe in a chat, and is found in a wrapped message", () => {
    const homework = { ...spelledHomework("heap.1.2"), title: "__9А__ <b>", isTest: true };
    const written = writeHomeworkCode(homework);
    expect(written).toMatch(/^set=[A-Za-z0-9]+&v=3$/);
    expect(readHomework(findHomeworkCode(`На дом: ${written.replace(/.{30}/g, "$&\n")}.`))).toEqual(homework);
  });

  test("released links open", async () => {
    const homework = readHomework(codeIn(queryOf(fixture("homework-v2.txt"))));
    expect(homework.items.map(({ task, points }) => [task.source, points])).toEqual([
      ["practice", 2],
      ["own", 3],
      ["program", 5],
    ]);
    expect(homeworkId(homework)).toBe("85bdafa045631270");
    expect(readHomework(codeIn(queryOf(fixture("homework-v3.txt")))).items[0].task).toEqual({
      source: "lesson",
      id: "1.1",
    });
    expect(await readOwnTask(queryOf(fixture("own-task-v1.txt")))).toEqual(
      JSON.parse(fixture("own-tasks-v1.json")).tasks[0],
    );
  });

  test.each([
    ["tasks=heap.1.2", "обрезана"],
    ["tasks=heap.1&v=2", "новой версии"],
    ["set=Z&v=4", "новой версии"],
    ["set=ZeJwL&v=2", "повреждена"],
    ["tasks=pile.1&v=1", "«pile»"],
    ["tasks=heap.0&v=1", "«0»"],
    [`tasks=heap${".1".repeat(41)}&v=1`, "не больше 40"],
  ])("%s is refused with its cause", (query, cause) =>
    expect(() => readHomework(codeIn(new URLSearchParams(query)))).toThrow(cause),
  );

  test("an oversized or unanswerable task is refused with its cause", async () => {
    const [task] = JSON.parse(fixture("own-tasks-v1.json")).tasks;
    const opening = async (changed: unknown) =>
      readOwnTask(new URLSearchParams({ own: await pack(JSON.stringify(changed)), v: "1" }));
    await expect(opening({ ...task, statement: "я".repeat(400_000) })).rejects.toThrow("512 КиБ");
    await expect(opening({ ...task, text: "s -> " })).rejects.toThrow("строка 1");
    await expect(opening({ ...task, questions: [{ ask: "why" }] })).rejects.toThrow("повреждены");
    expect(() => writeOwnCode({ ...task, questions: [] })).toThrow("нет ни одного вопроса");
  });
});

describe("reports", () => {
  const work = [{ help: "hint" as const, replies: ["0,5", "4"] }];
  const report: HomeworkReport = {
    device: 7,
    name: "Аня (9А)",
    seed: 0,
    workedAt: 5,
    homework: spelledHomework("scale.1"),
    work,
  };
  const read = (text: string) =>
    findReports(text).found.map((found) => {
      try {
        return readReport(found);
      } catch ({ message }) {
        return `${found.name}: ${message}`;
      }
    });

  test("a report is read back, packed or not", () => {
    expect(
      read(`${writeReport(report)} и ЧП2(Аня)HEX${Buffer.from(JSON.stringify(report)).toString("hex")}(конец)`),
    ).toEqual([report, report]);
  });

  test("released reports are read", () => {
    const names = read(fixture("reports-v1.txt") + fixture("reports-v2.txt") + fixture("reports-v3.txt")).map(
      (found) => (found as HomeworkReport).name,
    );
    expect(names).toEqual(["Иванова Маша", "Андреев Петя", "Ёлкина Алёна", "Ким Ян"]);
  });

  test("in a messy chat each damaged report is named once, and the rest are read", () => {
    const sent = (name: string) => `ЧП1(${name})${code([1, name, "scale.1", [[0, "4"]]])}(конец)`;
    const cut = `${sent("Иванова Маша").slice(0, -20)}(конец)`;
    const chat = [
      sent("Обрыв").slice(0, -25),
      `Аня, [25.12 18:00]\n${sent("Аня")}${sent("Аня")}`,
      sent("Перенос").replace(/.{17}/g, "$&\r\n> "),
      `${cut}\nМаша пишет:\n> ${cut.replace(" ", "\n> ")}`,
      sent("Без начала").slice(30),
      sent("Пополам").replace(/\).{20}/, "$&\n[19:01] Пополам: "),
      sent("Будущее").replace("ЧП1", "ЧП4"),
      `ЧП2(Самодел)${code({ solved: true })}(конец)`,
      `ЧП1(Бомба)${code("0".repeat(5_000_000))}(конец)`,
    ].join("\n");
    expect(findReports(chat).headless).toBe(1);
    expect(read(chat).map((found) => (typeof found === "string" ? found : found.name))).toEqual([
      "Обрыв: он обрезан.",
      "Аня",
      "Перенос",
      "Иванова Маша: он повреждён.",
      "Пополам: он обрезан.",
      "Будущее: он сделан в более новой версии «Честного пути».",
      "Самодел: он повреждён. Данные задания повреждены.",
      "Бомба: он слишком велик: предел — 2 МиБ в распакованном виде.",
    ]);
  });
});

describe("worksheets", () => {
  const task = (head: number, ...questions: number[]) => ({
    head,
    questions: questions.map((height) => ({ height, lines: 2 })),
  });

  test("tasks fill two columns evenly, and answer lines get the room that is left", () => {
    const tasks = [100, 60, 50, 90].map((height) => task(height - 10, 10));
    expect(layOut(tasks, 2)).toMatchObject([
      [
        { blocks: [{ task: 0 }, { task: 1 }], gain: 6, spare: 47 },
        { blocks: [{ task: 2 }, { task: 3 }], gain: 6, spare: 67 },
      ],
    ]);
    expect(layOut(tasks, 1).map(([column]) => column.blocks.length)).toEqual([3, 1]);
  });

  test("a question is never on a side without its figure", () => {
    const sides = layOut([task(150, 10), task(100, 20, 100, 30, 362)], 1);
    expect(sides.map(([{ blocks }]) => blocks.map(({ task, questions, scale }) => [task, questions, scale]))).toEqual([
      [[0, [0], 1]],
      [[1, [0, 1], 1]],
      [[1, [2], 1]],
      [[1, [3], 0.5]],
    ]);
  });
});
