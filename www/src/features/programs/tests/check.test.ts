// What the page says of a check. The verdicts themselves are tested in crates/checker/tests.

import { readdirSync } from "node:fs";
import type { ProgramTask } from "astar-wasm";
import { afterEach, expect, test, vi } from "vitest";
import { checked, corpusFile } from "../../../../tests/unit/support/programs";
import { nodePython, systemPython } from "../../../../tests/unit/support/python";
import { LIMITS, type Python, PythonError } from "../../../python";
import { PROGRAM_TASKS } from "../check/tasks";
import { EXAMPLE } from "../own/texts";

const python = systemPython();
const plain = (text: string): string => text.replaceAll("\u00a0", " ");
const ASTAR = corpusFile("astar/usual.py");

afterEach(() => void vi.restoreAllMocks());

test.for(PROGRAM_TASKS)("the solution of $id passes", async ({ id, solution }) => {
  const { verdict, message } = await checked(python, id, solution);
  // Where a step costs as much as the cell that it enters, Dijkstra's first way to a cell is never improved.
  expect([verdict, message.includes("ни в одном тесте")]).toEqual(["right", id === "dijkstra"]);
});

const STARTERS: Record<ProgramTask, [verdict: string, message: string]> = {
  bfs: ["wrong", "На карте 1×2 программа отвечает, что пути нет, а он есть и стоит 1."],
  dijkstra: ["wrong", "очередь отдаёт записи в порядке добавления, не глядя на цену"],
  heap: ["wrong", "После вызова push([2], 1) список стал [2, 1], и правило кучи нарушено"],
  astar: ["wrong", "так что это жадный поиск"],
  labels: ["wrong", "стоит −1, как у горы"],
  reopen: ["wrong", "нужно переоткрытие"],
  puzzle: ["partly", "твоя оценка слабее"],
};

test.for(PROGRAM_TASKS)("the starter of $id fails for its own reason", async ({ id, starter }) => {
  const { verdict, message } = await checked(python, id, starter);
  expect([verdict, message]).toEqual([STARTERS[id][0], expect.stringContaining(STARTERS[id][1])]);
});

const CASES: Record<string, { task: ProgramTask; never?: string }> = JSON.parse(
  corpusFile("cases/expected.json") ?? "",
);

test.for(Object.entries(CASES).filter(([, { never }]) => never))(
  "%s is told no false cause",
  async ([file, { task, never = "" }]) => {
    expect((await checked(python, task, corpusFile(`cases/${file}`))).message).not.toMatch(new RegExp(never, "i"));
  },
);

// biome-ignore format: a row for each program
test.for<[file: string, task: ProgramTask | "own", words: string]>([
  ["cases/not-python.cpp", "own", "Это программа на C++"],
  ["cases/labels-share-their-rows.py", "labels", "Строка 3: умножение списка не копирует строки"],
  ["cases/astar-key-overflows.py", "astar", "основания 256 на этой карте не хватает"],
  ["own/window-of-her-own.py", "own", "Путь у тебя идёт от цели к старту"],
  ["cases/reads-input.py", "own", "Строка 2: программа читает данные"],
  ["cases/method-beside-a-heuristic.py", "own", "поиск в нём ни разу не вызван"],
  ["own/three-floors.py", "own", "Что значат эти клетки?"],
  ["own/graph-h-in-branches.py", "own", "годится только для твоего графа?"],
  ["other-rules/sliding-tiles.py", "own", "не удалось узнать ни путь, ни его цену"],
])("%s is explained", async ([file, task, words]) => {
  expect(plain((await checked(python, task, corpusFile(file))).message)).toContain(words);
});

test("a pass says what it does not cover", async () => {
  const source = corpusFile("cases/script.py")
    ?.replace(/print\(.*/, "")
    .replaceAll("len(pole)", "3");
  const { verdict, message } = await checked(python, "own", source);
  expect(verdict).toBe("right");
  expect(message).toMatch(/значение переменной shagi, а не то, как.*того же размера/);
});

test("a pass names a price of a step that is not 1", async () => {
  const source = corpusFile("cases/script.py")?.replace("c] + 1", "c] + 2");
  expect(plain((await checked(python, "own", source)).message)).toContain("Шаг у тебя стоит 2");
});

test("a pass says so if the number beside her path is not its cost", async () => {
  const source = corpusFile("own/prints-every-step.py");
  const messages = [];
  for (const text of [source, source?.replace('"цена", g)', '"цена", g + 2)').replace(/print\(f"Шаг.*/, "")]) {
    messages.push((await checked(python, "own", text)).message.includes("Проверен только путь"));
  }
  expect(messages).toEqual([false, true]);
});

test("a cost is told as she gave it, though it counts the start", async () => {
  const source = corpusFile("own/corner-to-corner.py")?.replace("(r - 1, c), ", "");
  const { message } = await checked(python, "own", source);
  const words = /называет цену (\d+), а самый дешёвый путь стоит (\d+), и при твоём способе счёта должно выйти (\d+)/;
  const [named = 0, least = 0, due = 0] = words.exec(plain(message))?.slice(1).map(Number) ?? [];
  expect([least < due, due < named], message).toEqual([true, true]);
});

test("a check has one deadline, which ends it with no verdict", async () => {
  let now = 0;
  vi.spyOn(performance, "now").mockImplementation(() => now);
  const slow: Python = {
    call(name, args) {
      now += (LIMITS.checkSeconds * 1000) / 3;
      return python.call(name, args);
    },
  };
  expect(await checked(slow, "astar", ASTAR)).toMatchObject({ verdict: "unreadable", isUnchecked: true });
});

test("a crash of the interpreter is not her wrong answer", async () => {
  const crashing: Python = { call: () => Promise.reject(new PythonError("crashed")) };
  const { isUnchecked, message } = await checked(crashing, "astar", ASTAR);
  expect([isUnchecked, message]).toEqual([true, expect.stringContaining("Не успели проверить")]);
});

test("the page's own Python agrees with the system's", async () => {
  const pyodide = await nodePython();
  const contest = ["py", "txt"].map((ending) => corpusFile(`own/contest-letters.${ending}`));
  for (const [source, input] of [[EXAMPLE], contest, [corpusFile("own/game-xy.py")]]) {
    const [here, there] = [await checked(pyodide, "own", source, input), await checked(python, "own", source, input)];
    expect([here.verdict, here.message]).toEqual([there.verdict, there.message]);
  }
});

// A browser cannot throttle its workers, so here each reply of Pyodide's costs six times its time on the check's clock.
test.runIf(process.env.FULL)(
  "a processor six times slower gives the corpus the same verdicts",
  { timeout: 3_600_000 },
  async () => {
    const realNow = performance.now.bind(performance);
    vi.spyOn(performance, "now").mockImplementation(() => 6 * realNow());
    for (const [task, file] of corpusPrograms()) {
      const pyodide = await nodePython();
      const slow: Python = {
        async call<Result>(name: string, args: object, options?: { seconds?: number }): Promise<Result> {
          const began = performance.now();
          const reply = await pyodide.call<Result>(name, args);
          if (performance.now() - began > 1000 * (options?.seconds ?? 0)) throw new PythonError("timeout");
          return reply;
        },
      };
      const [source, input] = [corpusFile(file), corpusFile(file.replace(/\w+$/, "txt"))];
      const [slowed, usual] = [await checked(slow, task, source, input), await checked(python, task, source, input)];
      expect.soft([slowed.verdict, slowed.isUnchecked], file).toEqual([usual.verdict, false]);
    }
  },
);

function corpusPrograms(): [ProgramTask | "own", string][] {
  const folders = [...PROGRAM_TASKS.map(({ id }) => id), "own"] as const;
  const inFolder = (task: ProgramTask | "own"): [ProgramTask | "own", string][] =>
    readdirSync(new URL(`../../../../tests/corpus/${task}`, import.meta.url))
      .filter((file) => file.endsWith(".py"))
      .map((file) => [task, `${task}/${file}`]);
  return [
    ...folders.flatMap(inFolder),
    ...Object.entries(CASES).map(([file, { task }]): [ProgramTask, string] => [task, `cases/${file}`]),
  ];
}
