import { execFileSync } from "node:child_process";
import { MapHandle } from "astar-wasm";
import { expect, test } from "vitest";
import { type Setup, workOf } from "../../../../tests/support/work";
import { ALGORITHMS } from "../../../engine/choices";
import { Playback } from "../../../pictures/trace/playback";
import { openWork } from "../../../works/open";
import { queriesOf } from "../../../works/searches";
import { writePython } from "../export/python";
import { tableMarkup, tableText } from "../export/table";
import { writeText } from "../export/text";

const ODD_NAMES = {
  kind: "graph",
  text: `<b>x</b> -> =1+1 0,5; =1+1 -> it's 1; it's -> "a;""b\\" 0; h(=1+1) = -0,25`,
  goal: 3,
} as const;

function martelli(n: number) {
  const lines = ["h(v0) = 0", `v1 -> v0 ${2 ** (n - 1) + n - 2}`];
  for (let i = 2; i <= n; i++) {
    lines.push(`h(v${i}) = ${2 ** (i - 1) + 2 * i - 3}`);
    for (let j = 1; j < i; j++) lines.push(`v${i} -> v${j} ${2 ** (i - 2) + i - 2 ** (j - 1) - j}`);
  }
  return lines.join("\n");
}

/** Runs each program with a namespace of its own, in one interpreter. */
function printedBy(programs: string[]) {
  const driver = "import json, sys\nfor program in json.load(sys.stdin): exec(program, {}); print('\\f', end='')";
  const options = {
    input: JSON.stringify(programs),
    encoding: "utf8",
    env: { ...process.env, PYTHONUTF8: "1" },
  } as const;
  return execFileSync("python3", ["-c", driver], options).replaceAll("\r", "").split("\f");
}

function expectSameAsEngine(setups: Setup[]) {
  const works = setups.map((setup) => openWork(workOf(setup)));
  const printed = printedBy(works.map((open) => writePython(open, 0)));
  for (const [index, { work, world, graph }] of works.entries()) {
    const playback = new Playback(world, queriesOf(work)[0]);
    const { cost, status, expanded } = playback.outcome;
    const answer = cost ?? (status === "limit" ? "достигнут предел" : "пути нет");
    const order = graph
      ? `Порядок: ${Array.from(playback.run.order(), (node) => playback.name(node)).join(", ")}\n`
      : "";
    expect(printed[index], JSON.stringify(work)).toBe(`Цена пути: ${answer}\nРаскрытий: ${expanded}\n${order}`);
  }
}

const [seed41, seed44] = [41, 44].map((seed) => MapHandle.generate(seed, 20, 20).text());

test("an exported A* prints the engine's numbers, whatever its formula", () => {
  const mixed = seed41.replaceAll("..f", "rrs");
  const table = mixed.replace(
    /[^\n]/g,
    (letter) => ({ ".": "0.1 ", f: "0.7 ", s: "1234.567891 ", r: "0.000001 ", "#": "0 " })[letter],
  );
  const formulas = [
    "octile",
    "h = ½·манхэттен",
    "euclid",
    "0",
    "1,3 chebyshev",
    "dx^2 + dy²",
    "-dx/128 + 2dy - (dx - dy)",
    "max(dx, dy, 3) * min(2; √dy) / (1 + |dx - 7|)",
    "octile / 3 + 2^(-dy) * 9",
  ];
  const setups: Setup[] = [
    { text: seed41 },
    { text: seed44 },
    { text: ".#", searches: [{ reopen: true }] },
    { text: "." },
    { text: `Карта\n${table}`, goal: 399, diagonal: true, landmarks: [19, 380], searches: [{ heuristic: "0" }] },
    { text: mixed, start: 399, goal: 0, landmarks: [20, 19, 210], searches: [{ weight: 1.5, reopen: true }] },
    ...formulas.flatMap((heuristic, index) =>
      [0, 1].map((turn) => ({
        text: mixed,
        diagonal: (index + turn) % 2 === 0,
        searches: [
          {
            heuristic,
            weight: [1, 2.37, 0.5][(index + turn) % 3],
            reopen: turn === 1,
            tieBreak: index % 4 < 2 ? "deeper" : "index",
          },
        ],
      })),
    ),
    ODD_NAMES,
    { kind: "graph", text: "s -> a 1; s -> b 3; a -> b 1; b -> t 3; b -> t 4; a -> a 0; h(a) = 4", goal: 3 },
    { kind: "graph", text: martelli(8), start: 8, goal: 0, searches: [{ reopen: true }] },
    { kind: "graph", text: martelli(8), start: 0, goal: 8, searches: [{ weight: 0, tieBreak: "deeper" }] },
  ];
  expectSameAsEngine(setups);
});

test("each exported algorithm prints the engine's numbers on maps", () => {
  const maps = [{ text: seed41 }, { text: seed41, diagonal: true, landmarks: [19] }, { text: seed44 }, { text: ".#" }];
  const choices = [{}, { tieBreak: "deeper", reopen: true, weight: 2 }] as const;
  expectSameAsEngine(
    maps.flatMap((map) =>
      ALGORITHMS.flatMap((algorithm) => choices.map((own) => ({ ...map, searches: [{ algorithm, ...own }] }))),
    ),
  );
});

test("each exported algorithm expands a graph's vertices in the engine's order, as a tree too", () => {
  let seed = 7;
  const roll = (limit: number) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0;
    return Math.floor((seed / 2 ** 32) * limit);
  };
  const names = ["v10", "ёж", "B", "v2", "ель", "a", "жук", "b"];
  const setups = Array.from({ length: 240 }, (_, round): Setup => {
    const tree = round % 3 === 0;
    const pairs = Array.from({ length: 18 }, () => [roll(8), roll(8)]);
    // Tree searches that go round cycles until the limit are slow, so only a few do.
    const edges = pairs.filter(([from, to]) => !tree || from < to || round < (process.env.FULL ? 15 : 4));
    const lines = [
      ...names.map((name) => `h(${name}) = ${roll(6)}`),
      ...edges.map(([from, to]) => `${names[from]} -> ${names[to]} ${roll(4)}`),
    ];
    const tieBreak = (["index", "name", "deeper"] as const)[roll(3)];
    return {
      kind: "graph",
      text: lines.join("\n"),
      goal: 7,
      searches: [{ algorithm: ALGORITHMS[round % 5], tree, tieBreak, reopen: roll(2) === 0 }],
    };
  });
  expectSameAsEngine(setups);
});

test("a text keeps the start and the goal, and its map stays the same", () => {
  for (const text of [".f\nr#", "1 2 7 1\n3 4 5 6", "2 7\n7 2\n1 1", "7\n2\n2\n2", ".".repeat(14)]) {
    const written = writeText(openWork(workOf({ text, start: 2, goal: 1 })));
    expect(written).toBe(`Старт 2, цель 1\n${text}\n`);
    expect(MapHandle.open(written).text()).toBe(text);
  }
  const graph = openWork(workOf({ kind: "graph", text: "# мой\ns -> a 1; a -> t 2; goal t", goal: 1 }));
  expect(writeText(graph)).toMatch(/^# мой\n.*start s\ngoal a\n$/s);
});

test("a copied table has tabs between its cells, and no name in it is a formula", () => {
  const { work, world } = openWork(workOf({ kind: "graph", text: "s -> =x 1; s -> t 5; =x -> t 1", goal: 2 }));
  expect(tableText(new Playback(world, queriesOf(work)[0])).split("\n")).toEqual([
    "Шаг\tРаскрыли\tКуча (вершина: f)\tЗакрыты",
    "0\t—\ts: 0\t—",
    "1\ts\t'=x: 1; t: 5\ts",
    "2\t'=x\tt: 2; t: 5 (устарела)\ts, =x",
    "3\tt\tt: 5 (устарела)\ts, =x, t",
  ]);
  const odd = openWork(workOf(ODD_NAMES));
  expect(tableMarkup(new Playback(odd.world, queriesOf(odd.work)[0]))).toMatch(
    /<td>&lt;b>x&lt;\/b><\/td>.*<td>'=1\+1<\/td>/,
  );
});
