import { readFileSync } from "node:fs";
import { afterEach, describe, expect, test } from "vitest";
import { textOf } from "../../../../tests/unit/support/text";
import type { GridScene } from "../../../pictures/grid/scene";
import { openTask } from "../../../task/catalogue";
import { gradeReplies } from "../../../task/grading";
import { Handles } from "../../../task/handles";
import type { Answering, Graded, Told, Variant } from "../../../task/variant";
import { KINDS } from "../kinds";

const handles = new Handles();
afterEach(() => handles.free());

const open = (kind: string, variant: number): Variant => openTask({ source: "practice", kind, variant }, handles);
const IDLE: Answering = { isSolved: false, draft: "", help: "none", edit() {}, reply() {} };
const UNWORDED = /undefined|NaN|null|\[object|\d\.\d| [,.]|\.\./;

function said(kind: string, variant: number, question: number, reply: string): string {
  const { verdict, tell } = open(kind, variant).grade(question, reply);
  return `${verdict}: ${textOf(tell().text)}`;
}

/** Every option, numbers round the key, and the key with one part changed. */
function gradesOf(task: Variant, question: number): Graded[] {
  const key = task.keys[question];
  const numbers = [0.5, 2, 10].map((factor) => Number(key) * factor).concat(Number(key) - 1, Number(key) + 1, -1, 1000);
  const spoilt = [
    key.replace(/\d+/g, "1"),
    key.replace(/\d+$/, "99"),
    key.replace(/[#fs]/, "."),
    key.replace(/\n.*$/, ""),
    "none",
  ];
  return [...Array(15).keys(), ...numbers.filter(Number.isFinite), key, ...spoilt].map((reply) =>
    task.grade(question, String(reply)),
  );
}

function scenesIn(figure): GridScene[] {
  if (figure?.map && !Array.isArray(figure)) return [figure];
  const parts = Array.isArray(figure) ? figure : figure?.strings ? figure.values : [];
  return parts.flatMap(scenesIn);
}

/** The cells that a text calls by number, and a map beside it does not. */
function unmarkedCells({ text, figure }: Told, board: unknown): number[] {
  const [scene] = [...scenesIn(figure), ...scenesIn(board)];
  const named = [
    ...text.replace(/(?<=\d)\s(?=\d{3})/g, "").matchAll(/[Кк]летк[а-я]+,? (\d+)(?: и (\d+)(?![,\d]))?/g),
  ].flatMap(([, ...cells]) => cells.filter(Boolean));
  const isMarked = (cell: string) =>
    Number(cell) >= scene.map.rows * scene.map.cols ||
    scene.text?.(Number(cell)) === cell ||
    scene.rings?.some(({ label }) => label === cell);
  return scene ? named.filter((cell) => !isMarked(cell)).map(Number) : [];
}

describe.each(KINDS.map(({ id }) => id))("%s", (kind) => {
  test.each([1, 2, 3, 4, 5, 6])("variant %i is worded whole, and marks the cells that it names", (variant) => {
    const task = open(kind, variant);
    const { questions, key } = task.paper();
    expect(key).toHaveLength(questions.length);
    expect([task.statement, ...questions, ...key].join(" ")).not.toMatch(UNWORDED);
    for (const question of task.keys.keys()) {
      const asked = task.question(question);
      const told = [
        asked,
        { text: asked.hint },
        ...task.solution(question),
        ...gradesOf(task, question).flatMap(({ verdict, tell }) => (verdict === "unreadable" ? [] : tell())),
      ];
      for (const words of told) {
        expect(words.text).toMatch(/.{12}[.?]$/);
        expect(words.text).not.toMatch(UNWORDED);
        expect(unmarkedCells(words, asked.board?.(IDLE)), words.text).toEqual([]);
      }
    }
  });
});

test("the browser's engine makes the tasks that the native one pinned", () => {
  const tasksOf = (name: string) =>
    JSON.parse(readFileSync(new URL(`../../../../../crates/course/tests/fixtures/${name}`, import.meta.url), "utf8"))
      .tasks;
  for (const { kind, variant, questions, keys } of [...tasksOf("practice.json"), ...tasksOf("practice-graphs.json")])
    expect(open(kind, variant).keys).toEqual(keys ?? questions.map(([, , key]) => key));
});

test.each([
  [
    "key",
    6,
    3,
    "11339",
    "wrong: Основание слишком мало, и это не степень двойки. Возьмём последнюю клетку, 11 339, и f = 7. Ключ 7 · 11 339 + 11 339 = 90 712 распакуется в клетку 0.",
  ],
  [
    "key",
    1,
    3,
    "3999",
    "wrong: Не хватило единицы: остаток всегда меньше основания. Возьмём последнюю клетку, 3999, и f = 7. Ключ 7 · 3999 + 3999 = 31 992 распакуется в клетку 0.",
  ],
  ["key", 1, 0, "151", "wrong: Из суммы слагаемые не восстановить. Твой ключ 151 распакуется в f = 0 и клетку 151."],
  ["heap", 1, 0, "7", "wrong: Останавливаться рано: 57 стоит над 14, а верхнее число не может быть больше нижнего."],
  ["heap", 17, 1, "2", "wrong: После такого обмена 31 стоит над 15, а верхнее число не может быть больше нижнего."],
  ["next-pop", 1, 0, "0", "wrong: Клетка 0 даёт f = 1 + 5 = 6, а клетка 5 — меньше: f = 1 + 3 = 4."],
  ["next-pop", 1, 1, "4", "right: До клетки 5 дошли за 1, вход в клетку 9 стоит 3: g = 1 + 3 = 4."],
  [
    "scale",
    1,
    0,
    "8",
    "wrong: Клетки ценой 8 встречаются чаще всего, но есть и дешевле. Пусть до цели четыре клетки, и все — снег. Тогда h = 8 · 4 = 32, а путь стоит 16: оценка завышена. На карте ниже A* из-за этого платит 28 вместо 24.",
  ],
  [
    "bound",
    1,
    0,
    "1,5",
    "wrong: w = 1,5 слишком велико. На графе ниже кратчайший путь стоит 80, а A* при w = 1,5 платит 119 — больше, чем 112.",
  ],
] as const)("%s %i, question %i, reply %s", (kind, variant, question, reply, expected) => {
  expect(said(kind, variant, question, reply)).toBe(expected);
});

test("a w that the student never typed is derived from her k before it is used", () => {
  expect(said("bound", 6, 0, "10")).toMatch(
    /^wrong: 10 — это проценты.* k = 10 — это w = 10 \/ 4 = 2,5\. На графе ниже/,
  );
  for (let variant = 3; variant <= 60; variant += 3) {
    const texts = gradesOf(open("bound", variant), 0).map(({ tell }) => tell().text);
    for (const text of texts) {
      const weight = /при w = ([\d,\s]+) платит/.exec(text)?.[1];
      if (weight) expect(text).toMatch(new RegExp(`это w = .+ [=≈] ${weight}\\.`));
    }
  }
});

test("every wrong answer in classify names a belief", () => {
  for (let variant = 1; variant <= 60; variant++) {
    const task = open("classify", variant);
    const wrong = [...task.keys.keys()]
      .flatMap((question) => gradesOf(task, question))
      .filter(({ verdict }) => verdict === "wrong");
    expect(wrong.length).toBeGreaterThan(1);
    for (const { belief, tell } of wrong) expect([typeof belief, typeof tell().figure]).toEqual(["string", "object"]);
  }
});

test("the key to classify lists edges beside vertices", () => {
  const keys = [...Array(30).keys()].map((index) => open("classify", index + 1).paper().key[0]);
  const neither = keys.filter((key) => key.startsWith("ни та") && !key.includes("вершина t"));
  expect(neither.length).toBeGreaterThan(5);
  for (const key of neither) expect(key).toMatch(/; вершина \w или ребро \w → \w/);
});

test("the next-pop sheet explains its signs and its moves", () => {
  const { statement, paper } = open("next-pop", 17);
  const { figure, key } = paper();
  expect(statement).toContain("в четыре стороны, горы непроходимы");
  expect(textOf(figure)).toContain("▲ — гора");
  expect(key.slice(1)).toEqual(["g = 7, f = 9", "клетка 16 с g = 9"]);
});

test("a review names the belief behind each wrong reply", async () => {
  expect(await gradeReplies({ source: "practice", kind: "scale", variant: 17 }, ["0,5", "?", "1/4"], false)).toEqual({
    questions: 1,
    allowsTrials: false,
    unread: 1,
    replies: [
      { question: 0, text: "0,5", verdict: "wrong", belief: "множитель — цена типичной клетки" },
      { question: 0, text: "1/4", verdict: "right", belief: undefined },
    ],
  });
});

test("a task that quotes costs on a map with forest says what the forest costs", () => {
  expect(open("labels", 1).statement).toContain("в лес — 3");
});
