import { readFileSync } from "node:fs";
import { MapHandle } from "astar-wasm";
import { expect, test } from "vitest";
import { tellAnswer } from "../../features/lab/import/answer";
import { readText } from "../readings";
import { tellDifference, tellReading } from "../readings/words";

const plain = (sentence: string) => sentence.replaceAll("\u00a0", " ");

test.each([
  [
    "S  #\n #\n   F",
    "Карта 3 × 4: лабиринт из знаков. Стена — «#». Проход ценой 1 — пробел. Старт — «S», цель — «F». Короткие строки дополнены проходом справа.",
  ],
  [
    "2 1 2\n0 5\n-1 0",
    "Граф из 2 вершин: матрица смежности. В начале — число вершин, старт и цель. Рёбра односторонние: строка — откуда, столбец — куда. Нет ребра — «-1». Вершины пронумерованы с 1.",
  ],
  [
    "g = {'a': {'b': 1}}\nh = {'a': 1}",
    "Граф из 2 вершин: списки соседей. Данные взяты из «g»; код не выполнялся. Рёбра односторонние. Эвристика взята из «h»; у 1 вершины её там нет, и h = 0. Цель — вершина «b»: только у неё h = 0.",
  ],
  [
    "Дороги\n№;куда;откуда;вес;вид\n1;a;b;2;тропа",
    "Граф из 2 вершин: список рёбер. Строка «Дороги» пропущена. Рёбра двусторонние. Концы ребра — в столбцах «откуда» и «куда», вес — в столбце «вес». Не учтено: «вид».",
  ],
])("says what was assumed in %j", (text, says) => {
  expect(plain(tellReading(readText(text).list[0]))).toBe(says);
});

test("no two readings of a text are told alike", () => {
  const read = (name: string) =>
    JSON.parse(
      readFileSync(new URL(`../../../../crates/formats/tests/readings/${name}.json`, import.meta.url), "utf8"),
    );
  const cases = [...read("cases"), ...read("misreadings")].filter(({ mayRefuse }) => !mayRefuse);
  for (const { text } of cases) {
    const { list } = readText(text);
    expect(new Set(list.map((reading) => tellDifference(reading, list))).size, text).toBe(list.length);
  }
});

test("a name is one vertex however its letters are composed", () => {
  expect(readText(`a -> й 1\n${"й".normalize("NFD")} -> b 1`).list[0].size).toEqual({ vertices: 3 });
});

test.each([
  ["..x.f\n.....", /строка 1.*«x»/],
  ["s -> a 1\na -> t -2", /строка 2.*отрицательный/],
  ["s;a;1\n;t;2\na;t;1", /строка 2.*не указана вершина/],
  ["{'a': {'b': 1},\n 'b': 7}", /строка 2.*«7» не похожа на соседей/],
  ["4 5\n1 2 6\n1 3 2", /Рёбер в тексте 2.*обещано 5/],
  ["2024", /одно число/],
  [".".repeat(2049), /2048/],
])("names the cause of refusal %#", (text, message) => {
  expect(() => readText(text)).toThrow(message);
});

test.each([
  ["0 4 5 9 10 11", "Твой путь рвётся на шаге 2: клетка 5 — гора. Кратчайший путь стоит 5."],
  ["11 10 9 8 4 0\ncost: 5", "Твой путь — кратчайший: он стоит 5. Твоя цена, 5, с ценой этого пути сходится."],
  ["3", "Твоя цена, 3, слишком мала: так дёшево не пройти. Кратчайший путь стоит 5."],
  ["None", "Твоя программа не нашла пути, а он есть. Кратчайший путь стоит 5."],
])("tells the verdict on %j", (text, verdict) => {
  const report = MapHandle.open(".f..\n.##.\n....").judgeAnswer(text, { start: 0, goal: 11 }, false);
  expect(tellAnswer(report, report.paths[0], String)[0]).toBe(verdict);
});

test.each(["problems/engine", "problems/text", "problems/reading", "readings/words", "../works/files"])(
  "%s, which pupils and teachers both see, says neither «ты» nor «вы»",
  (name) => {
    const words = readFileSync(new URL(`../${name}.ts`, import.meta.url), "utf8").toLowerCase();
    const pronouns = "ты|теб[яе]|тво[йяёи]|вы|ва[мс]|ваш[аеи]?";
    const orders = "[а-я]*пиши|[а-я]{2,}[уя]й|[а-я]*ставь|проверь|сохрани|выбери|открой|раздели|возьми";
    expect(words.match(new RegExp(`(?<![а-яё])(${pronouns}|(${orders})(те)?)(?![а-яё])`, "g"))).toBeNull();
  },
);
