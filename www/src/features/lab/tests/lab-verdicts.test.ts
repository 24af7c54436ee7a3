import { explainDetour, guaranteeOf } from "astar-wasm";
import { expect, test } from "vitest";
import { textOf } from "../../../../tests/unit/support/text";
import { audited } from "../../../engine/world";
import { Playback } from "../../../pictures/trace/playback";
import { openWork } from "../../../works/open";
import { queriesOf } from "../../../works/searches";
import { EXAMPLES } from "../state/examples";
import { tellAudit, tellDetour } from "../views/verdict";

const examples = Object.values(EXAMPLES)
  .flat()
  .filter((example) => example.work().kind !== "roads");

function said(name: string, changes = {}) {
  const { work, world } = openWork(examples.find((example) => example.name === name).work());
  const [query] = queriesOf({ ...work, searches: [{ ...work.searches[0], ...changes }] });
  const [playback, audit] = [new Playback(world, query), audited(world, query)];
  const [detour, guarantee] = [explainDetour(playback.run, audit), guaranteeOf(playback.run, audit)];
  return textOf([
    detour && tellDetour(playback, detour),
    " ",
    tellAudit(playback, { summary: audit.summary(), guarantee }),
  ]);
}

test("each example shows what its card says", () => {
  const scores = examples.map(({ name, work: makeWork }) => {
    const { work, world } = openWork(makeWork());
    const outcomes = queriesOf(work).map((query) => new Playback(world, query).outcome);
    return `${name}: ${outcomes.map(({ cost, status, expanded }) => `${cost ?? status} in ${expanded}`).join(", ")}`;
  });
  expect(scores).toMatchInlineSnapshot(`
    [
      "Пустая карта: 33 in 300",
      "Пустой граф: unreachable in 1",
      "Румыния: 418 in 6",
      "Лабиринт: 40 in 133, 96 in 138, 40 in 84",
      "Напрямик через болото: 26 in 23, 10 in 13",
      "Цель за спиной: 28 in 29, 2 in 13",
      "Чистое поле: 10 in 170, 10 in 11",
      "Лес на пути: 18 in 9, 12 in 22",
      "Завышенная оценка: 3 in 2",
      "По кругу: limit in 10000",
      "Долина: 37 in 209, 45 in 28, 21 in 66",
      "Три поиска: 46 in 359, 46 in 258, 52 in 41",
      "Отрезанный угол: unreachable in 337",
      "Дорога: 4 in 5, 3.5 in 10",
      "Закрыли слишком рано: 6 in 4, 5 in 5",
      "Стены и ориентир: 44 in 116",
    ]
  `);
});

test("each algorithm has its own reason for a dear path, and its own guarantee", () => {
  expect(said("Румыния", { algorithm: "greedy" })).toMatchInlineSnapshot(
    `"Путь стоит 450, а кратчайший — 418. Вершина «Рымнику» лежит на кратчайшем пути, но осталась ждать в куче с h = 193: поиск предпочёл вершину «Фэгэраш» с h = 176. Жадный поиск сравнивает только h, а сколько уже пройдено, не учитывает. Жадный поиск не гарантирует кратчайшего пути, даже если эвристика согласована."`,
  );
  expect(said("Румыния", { algorithm: "bfs" })).toMatchInlineSnapshot(
    `"Путь стоит 450, а кратчайший — 418. Поиск в ширину считает шаги, а не цены: в найденном пути 3 шага, а в самом дешёвом — 4. Поиск в ширину гарантирует наименьшее число шагов, но не наименьшую цену: здесь шаги стоят по-разному."`,
  );
  expect(said("Румыния", { algorithm: "dfs", tieBreak: "name" })).toMatchInlineSnapshot(
    `"Путь стоит 762, а кратчайший — 418. Поиск в глубину не смотрит на цены и берёт первый путь, который довёл до цели. Из вершины «Арад» этот путь идёт в вершину «Зеринд», а кратчайший — в вершину «Сибиу». Поиск в глубину находит какой-нибудь путь и не гарантирует, что он кратчайший."`,
  );
  expect(said("Завышенная оценка", { algorithm: "dijkstra" })).toMatchInlineSnapshot(
    `"Поиск идёт по возрастанию g, а отрицательных цен нет, поэтому найденный путь — кратчайший."`,
  );
  expect(said("Завышенная оценка", { tree: true })).toMatchInlineSnapshot(
    `"Путь стоит 3, а кратчайший — 2. Вершина «a» лежит на кратчайшем пути, но лучший путь в неё остался ждать в куче с g = 1 и f = 6: цель вышла раньше, с f = 3. Оценка завышена: h = 5, а на самом деле до цели оставалось 1. Оценка h больше настоящего остатка в 1 вершине; на 1 ребре падает больше, чем стоит шаг. Гарантии кратчайшего пути нет."`,
  );
  expect(said("Закрыли слишком рано", { tree: true })).toMatchInlineSnapshot(
    `"Оценка h на 1 ребре падает больше, чем стоит шаг. Но она допустима, а поиску по дереву этого достаточно, поэтому найденный путь — кратчайший."`,
  );
  expect(said("Лабиринт")).toMatchInlineSnapshot(
    `"Поиск в ширину находит путь с наименьшим числом шагов. Здесь все шаги стоят одинаково, поэтому найденный путь — кратчайший."`,
  );
});
