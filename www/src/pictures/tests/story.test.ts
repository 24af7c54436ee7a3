import { GraphHandle, type Query } from "astar-wasm";
import { expect, test } from "vitest";
import { textOf } from "../../../tests/unit/support/text";
import { Playback } from "../trace/playback";
import { tellStep } from "../trace/story";

const graph = GraphHandle.open("s -> a 1; s -> b 3; a -> b 1; b -> t 3; h(a) = 4; h(b) = 2");
const play = (options: Partial<Query>) => new Playback(graph, { start: 0, goal: 3, ...options });

test.each<[Partial<Query>, number, string]>([
  [{}, 2, "Кладём в кучу вершину a: g = 0 + 1 = 1, h = 4, f = 5."],
  [{ algorithm: "dijkstra" }, 4, "Достаём из кучи вершину a с наименьшим g = 1 и раскрываем её."],
  [{ algorithm: "greedy", weight: 3 }, 4, "Достаём из кучи вершину b с наименьшим h = 2 и раскрываем её."],
  [{ algorithm: "bfs" }, 2, "Кладём в конец очереди вершину a."],
  [{ algorithm: "dfs" }, 2, "Кладём в стек вершину b."],
  [
    { algorithm: "dfs" },
    5,
    "Вершина b уже лежит в стеке, но встретилась снова: кладём её наверх, а старая запись устарела.",
  ],
  [{ algorithm: "dijkstra", tree: true }, 5, "Кладём в кучу путь s → a → b: g = 1 + 1 = 2."],
])("%o tells step %i by what it looks at", (options, step, sentence) => {
  const playback = play(options);
  expect(textOf(tellStep(playback, playback.seek(step)))).toBe(sentence);
});

test("a fork's cursor leaves the picture's alone", () => {
  const playback = play({ algorithm: "dijkstra" });
  playback.seek(3);
  const fork = playback.fork();
  fork.seek();
  expect([playback.run.facts(2).g, fork.run.facts(2).g]).toEqual([3, 2]);
});
