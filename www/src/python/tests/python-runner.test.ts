import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { nodePython } from "../../../tests/unit/support/python";
import { explainFailure, type Failure, LIMITS, pythonWords } from "..";

const python = await nodePython();
const run = (source: string) =>
  python.call<{ output: string; isCut: boolean; failure?: Failure }>("script.run", { source });

async function failureOf(source: string): Promise<Failure> {
  const { failure } = await run(source);
  if (!failure) throw new Error("the program did not fail");
  return failure;
}

test("a program runs as the main module, with a BOM, Windows line ends and dataclasses", async () => {
  const source =
    "\ufefffrom dataclasses import dataclass\r\n@dataclass\r\nclass Клетка:\r\n    r: 'int'\r\n" +
    "if __name__ == '__main__':\r\n    print(Клетка(1))\r\n    exit()\r\n";
  expect(await run(source)).toEqual({ output: "Клетка(r=1)\n", isCut: false });
});

test.each([
  ["x = 1\nif x\n  pass", "Строка 2: не хватает двоеточия."],
  ["def f():\nreturn 1", "Строка 2: после двоеточия в строке 1 нужен блок с отступом."],
  ["if 1:\n\tx = 1\n        y = 2", "Строка 3: в отступах смешаны табуляции и пробелы."],
  ["x = (1,\ny = 2", "Строка 1: скобка ( открыта, но не закрыта."],
  ["print(«да»)", "Строка 1: символа « в Python нет."],
  ["x =\u00a01", "Строка 1: здесь невидимый символ"],
  ["if x = 1: pass", "Строка 1: знак = присваивает значение"],
  ["return 1", "Строка 1: return стоит вне функции."],
  ["x\0", "В тексте есть нулевые символы."],
  ["start = 1\nprint(strat)", "Строка 2: имя strat не определено. Может быть, имелось в виду start?"],
  ["heapq.heapify([])", "Строка 1: не хватает строки import heapq."],
  ["def f():\n  n += 1\nf()", "Строка 2: переменная n читается раньше"],
  ["[[1]][0][1]", "Строка 1: элемента с таким номером нет."],
  ["[[1]][0, 0]", "Строка 1: номером в списке оказался кортеж."],
  ["{}[1, 2]", "Строка 1: в словаре или множестве нет ключа (1, 2)."],
  ["set().add([0, 0])", "Строка 1: список не может быть ключом"],
  ["a, b = None", "Строка 1: по нескольким переменным раскладывается то, у чего нет частей: None."],
  ["[].add(1)", "Строка 1: перед точкой стоит список, а у такого значения нет поля или метода add."],
  [
    "import queue\nclass N: pass\nq = queue.PriorityQueue()\nq.put(N())\nq.put(N())",
    "Строка 5: знаком < сравниваются объект N и объект N",
  ],
  ["import numpy", "Строка 1: модуля numpy здесь нет."],
  ["x = 1\nn = int(input('n? '))", "Строка 2: программа ждёт ввода с клавиатуры"],
  ["import sys\nfor line in sys.stdin: pass", "Строка 2: программа ждёт ввода с клавиатуры"],
  ["def f():\n  f()\nf()", "Строка 2: слишком много вложенных вызовов."],
  ["x = [0] * 10**9", "Строка 1: программе не хватило памяти"],
  ["while True:\n  print('x' * 50)", "Строка 2: программа напечатала больше 2\u00a0000\u00a0000 символов"],
  ["#".repeat(200_001), "Программа слишком длинная"],
])("failure %# is explained", async (source, beginning) => {
  expect(explainFailure(await failureOf(source)).slice(0, beginning.length)).toBe(beginning);
});

test("Python's own words are kept", async () => {
  expect(pythonWords(await failureOf("{}[1, 2]"))).toBe("KeyError: (1, 2)");
});

test.each([
  ["x = 0\nwhile True: pass", 2, true],
  ["def f(n):\n  return n\nwhile True:\n  try:\n    for i in range(3):\n      f(i)\n  except:\n    pass", 3, true],
  ["n = 0\nwhile n < 10**8:\n  n += 1", 2, false],
  ["for _ in [0] * 10**7:\n  n = 0\n  while n < 2:\n    n += 1", 1, false],
  ["import time\nend = time.time() + 600\nwhile time.time() < end:\n  pass", 3, false],
])("loop %# is stopped, and called endless only if it is", async (source, line, endless) => {
  expect(await failureOf(source)).toMatchObject({ kind: "steps", line, endless });
});

test("a loop of few but slow steps is stopped at its line too", async () => {
  const failure = await failureOf("n = 0\nwhile n >= 0:\n  n += sum(range(100000))");
  expect(failure).toMatchObject({ kind: "steps", line: 2, endless: false });
});

test("an unseeded program draws other numbers in each interpreter", async () => {
  const draw = async () => (await nodePython()).call("script.run", { source: "import random\nprint(random.random())" });
  expect(await draw()).not.toEqual(await draw());
});

test("long output is cut, and the program goes on", async () => {
  const { output, isCut, failure } = await run("for i in range(30000): print(i)");
  expect([output.length, isCut, failure]).toEqual([20_000, true, undefined]);
});

test("the limits that are stated are those of the runner", () => {
  const text = readFileSync(new URL("../runner/limits.py", import.meta.url), "utf8");
  const limits = [...text.matchAll(/^(\w+) = (\w+)$/gm)].map(([, name, value]) => [
    name.toLowerCase().replace(/_(.)/g, (_, letter) => letter.toUpperCase()),
    Number(value.replaceAll("_", "")),
  ]);
  expect(limits).toHaveLength(6);
  expect(LIMITS).toMatchObject(Object.fromEntries(limits));
});
