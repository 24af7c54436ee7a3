// Every task, whatever its source, is listed, worded, graded without an element and printed.

import { type OwnQuestion, type TaskRef, taskKinds } from "astar-wasm";
import { afterEach, expect, test } from "vitest";
import { textOf } from "../../../../tests/unit/support/text";
import { kinds, logIdOf, openTask, shapeOf, taskOf, titleOf } from "../../../task/catalogue";
import { gradeReplies, keyOf } from "../../../task/grading";
import { Handles } from "../../../task/handles";
import { paperOf } from "../../../task/paper";
import "../homework/tasks";

const handles = new Handles();
afterEach(() => handles.free());

const TOWNS =
  "А -- Б 2; А -- В 5; А -- Г 1; А -- Е 15; Б -- В 3; Б -- Г 2; Б -- Д 7; В -- Г 4; В -- Д 4; В -- Е 9; Г -- Д 8; Д -- Е 2";
const DIJKSTRA = { algorithm: "dijkstra", tieBreak: "name", weight: 1, reopen: false, tree: false } as const;
const UNWORDED = /undefined|NaN|null|\[object Object/;

function own(questions: OwnQuestion[], text = TOWNS, goal = 4): TaskRef {
  const kind = text.includes("--") ? "graph" : "map";
  const words = { title: "", statement: "" };
  return {
    source: "own",
    own: { ...words, kind, text, start: 0, goal, diagonal: false, heuristic: "manhattan", questions },
  };
}

const lesson = (id: string): TaskRef => ({ source: "lesson", id });
const said = (task: TaskRef, reply: string): string => textOf(openTask(task, handles).grade(0, reply).tell().text);

test("the page words every kind that the engine has, and lists them in the course's order", () => {
  const listed = kinds().filter(({ source }) => source !== "program");
  expect(listed.map(({ id }) => id).sort()).toEqual(taskKinds().sort());
  expect(
    kinds()
      .slice(0, 6)
      .map(({ id }) => id),
  ).toEqual(["0.1", "0.2", "0.3", "trace-table", "bfs", "dijkstra"]);
  const ofLesson = kinds("lesson").filter(({ lesson }) => lesson === 1);
  expect(ofLesson.map((kind) => logIdOf(taskOf(kind)))).toEqual(["1.1", "1.2", "1.3"]);
  expect(titleOf(lesson("1.1"))).toBe("Задача 1.1. Болото и дорога");
});

const EVERY_QUESTION: OwnQuestion[] = [
  { ask: "cost" },
  { ask: "path" },
  { ask: "order", method: DIJKSTRA },
  { ask: "table", method: DIJKSTRA },
  { ask: "admissible" },
  { ask: "consistent" },
  { ask: "range", node: 1, property: "consistent" },
];

test.each([
  ...[...kinds("lesson"), ...kinds("practice")].map((kind) => [kind.id, taskOf(kind, 17)] as const),
  ["own graph", own(EVERY_QUESTION)] as const,
  ["own map", own(EVERY_QUESTION, "..f\n.#.\n...", 8)] as const,
])("%s is solved by its keys in a homework and in a test, and is printed with its key", async (_, task) => {
  const variant = openTask(task, handles);
  for (const isTest of [false, true]) {
    const { replies, questions, unread } = await gradeReplies(task, variant.keys, isTest);
    expect([replies.map(({ verdict }) => verdict), unread]).toEqual([Array(questions).fill("right"), 0]);
  }
  const printed = paperOf(task, handles);
  const onWall = openTask(task, handles, true);
  const told = variant.keys.flatMap((key, question) => [
    variant.question(question).text,
    variant.grade(question, key).tell().text,
    variant.grade(question, "").tell().text,
    ...onWall.solution(question).map(({ text }) => text),
  ]);
  for (const words of [printed.title, ...printed.questions, printed.key, ...told]) {
    expect(textOf(words)).toMatch(/.{4}/);
    expect(textOf(words)).not.toMatch(UNWORDED);
  }
});

test("a program is a task with one question, and has no paper", () => {
  const task: TaskRef = { source: "program", program: "astar" };
  expect([shapeOf(task), paperOf(task, handles)]).toEqual([{ questions: 1, allowsTrials: true }, undefined]);
});

test("a lesson's task names the mistake in a report", async () => {
  const { replies } = await gradeReplies(lesson("1.1"), ["манхэттен", "1/2"], false);
  expect(replies.map(({ belief }) => belief)).toEqual(["множитель — цена типичной клетки", undefined]);
});

test("a key never names one cheapest path as if it were the only one", () => {
  const all = "А → Б → Д → Е|А → Б → В → Д → Е|А → В → Д → Е|А → Г → В → Д → Е|А → Г → Д → Е".split("|");
  for (const key of [paperOf(own([{ ask: "path" }]), handles).key, keyOf(own([{ ask: "path" }]), 0)]) {
    const [, count, paths] = /^Цена 11\. Таких путей (\d), и верен любой: (.*)\.$/.exec(textOf(key));
    expect([Number(count), paths.split("; ").sort()]).toEqual([all.length, all.sort()]);
  }
  expect(textOf(keyOf(own([{ ask: "cost" }], "....\n....\n....", 11), 0))).toMatch(/несколько\. Например, 0 →/);
  expect(textOf(keyOf(own([{ ask: "cost" }], "...", 2), 0))).toBe("Цена 2, путь 0 → 1 → 2.");
});

test("her own table has its sample row on paper", () => {
  const [question] = paperOf(own([{ ask: "table", method: DIJKSTRA }]), handles).questions;
  expect(textOf(question)).toMatch(/Куча \(вершина: g\) ?0—А: 0 ?1/);
});

test("a wrong move in Dijkstra by hand is answered with both sums", () => {
  expect(said(lesson("0.1"), "0 1 2 3")).toBe(
    "Важна цена всего пути от старта, а не одной клетки. У твоей клетки g = 3 + 1 = 4, а у клетки с галочкой g = 0 + 3 = 3.",
  );
});

test.each([
  ["может оказаться дороже в 1,5 раза", "путь дороже не больше чем в 1,5 раза"],
  ["не меньше, чем в 5 раз", "путь дороже не меньше чем в 5 раз"],
  ["ровно 50%", "путь дороже ровно на 50%"],
  ["вдвое (на 100%)", "путь дороже не больше чем в 2 раза, то есть путь дороже не больше чем на 100%"],
  ["150% от кратчайшего", "цена пути не больше чем 150% от кратчайшего"],
  ["нисколько", "путь не дороже кратчайшего"],
])("task 1.3 says «%s» back", (answer, reading) => {
  expect(openTask(lesson("1.3"), handles).read(0, answer).spellings).toEqual([reading]);
});
