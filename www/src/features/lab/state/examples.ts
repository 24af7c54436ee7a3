import { GraphHandle, MapHandle } from "astar-wasm";
import { CITY_SEED } from "../../../engine/roads";
import { VALLEY } from "../../../lesson/valley";
import { type Kind, newWork, PLAIN_SEARCH, type SearchSettings, type Work } from "../../../works/work";
import { cityWork, roadSearch } from "../roads/work";

export interface Example {
  name: string;
  /** What to look for in it. */
  about: string;
  work: () => Work;
}

type Searches = Partial<SearchSettings>[];

/** Distances and straight lines as in Russell and Norvig's textbook. */
const ROMANIA = `# Дороги Румынии из учебника Рассела и Норвига
h(Арад) = 366; Арад @ 50 95
h(Бухарест) = 0; Бухарест @ 530 325
h(Васлуй) = 199; Васлуй @ 720 140
h(Джурджу) = 77; Джурджу @ 450 395
h(Дробета) = 242; Дробета @ 80 390
h(Зеринд) = 374; Зеринд @ 70 25
h(Крайова) = 160; Крайова @ 285 370
h(Лугож) = 244; Лугож @ 100 240
h(Мехадия) = 241; Мехадия @ 100 305
h(Нямц) = 234; Нямц @ 495 0
h(Орадя) = 380; Орадя @ 190 0
h(Питешти) = 100; Питешти @ 395 240
h(Рымнику) = 193; Рымнику @ 210 215
h(Сибиу) = 253; Сибиу @ 225 125
h(Тимишоара) = 329; Тимишоара @ 0 170
h(Урзичени) = 80; Урзичени @ 640 240
h(Фэгэраш) = 176; Фэгэраш @ 385 100
h(Хыршова) = 151; Хыршова @ 760 310
h(Эфорие) = 161; Эфорие @ 750 390
h(Яссы) = 226; Яссы @ 650 60
Арад -- Зеринд 75; Арад -- Сибиу 140; Арад -- Тимишоара 118
Зеринд -- Орадя 71; Орадя -- Сибиу 151
Тимишоара -- Лугож 111; Лугож -- Мехадия 70
Мехадия -- Дробета 75; Дробета -- Крайова 120
Крайова -- Рымнику 146; Крайова -- Питешти 138
Сибиу -- Фэгэраш 99; Фэгэраш -- Бухарест 211
Сибиу -- Рымнику 80; Рымнику -- Питешти 97; Питешти -- Бухарест 101
Бухарест -- Джурджу 90; Бухарест -- Урзичени 85
Урзичени -- Хыршова 98; Хыршова -- Эфорие 86
Урзичени -- Васлуй 142; Васлуй -- Яссы 92; Яссы -- Нямц 87
start Арад
goal Бухарест
`;

const MAZE = `..#.......#..........
#.#.#####.#.#######.#
#...#...#...#.....#.#
#.###.#.#####.###.#.#
#.#...#.......#.....#
#.#.#######.###.#####
#...#.....#...#.#...#
###.#.###.###.#.#.#.#
#...#.#.....#.#...#.#
#.###.#.###.#.#####.#
#.....#...#.........#
#######.#.#########.#
#.......#............`;

const WALLS = `...#.......#.....
...#..ff...#..f..
.f.#...#...#..f..
.f.#...#...#.....
...#...#.f.#..###
...#...#.f.#.....
...#...#...#.....
...#.f.#...####..
...#.f.#.........
.......#...ff....
.......#.........`;

const TRIANGLE = "s -> a 1\na -> t 1\ns -> t 3\nh(a) = 5\ns @ 0 100; a @ 100 0; t @ 200 100\nstart s\ngoal t\n";
const CLOSED_TOO_EARLY =
  "s -> a 1\ns -> b 3\na -> b 1\nb -> t 3\nh(a) = 4\nstart s\ngoal t\ns @ 0 70; a @ 100 0\nb @ 200 70; t @ 330 70\n";
const ENDS_ALONE = "h(s) = 0; h(t) = 0\ns @ 0 100; t @ 400 100\nstart s\ngoal t\n";
const LOOP = "s -> a 1\na -- b 1\nb -> t 1\ns @ 0 70; a @ 100 0\nb @ 200 70; t @ 330 70\nstart s\ngoal t\n";

export const EXAMPLES: Record<string, Example[]> = {
  "С чистого листа": [
    { name: "Пустая карта", about: "Луг, на котором можно рисовать.", work: () => map(field(15, 20)) },
    { name: "Пустой граф", about: "Только старт и цель.", work: () => graph(ENDS_ALONE) },
  ],
  Классика: [
    {
      name: "Румыния",
      about: "Из Арада в Бухарест, как в учебнике.",
      work: () => ({ ...graph(ROMANIA), followsPositions: true }),
    },
    {
      name: "Лабиринт",
      about: "В ширину, в глубину и A* на одних и тех же развилках.",
      work: () => map(MAZE, [{ algorithm: "bfs" }, { algorithm: "dfs" }, {}]),
    },
  ],
  Навигатор: [
    { name: "Город", about: "Перетащи цель, устрой пробку, перекрой мост.", work: () => city() },
    {
      name: "Три оценки",
      about: "Без оценки, по прямой и по ориентирам: маршрут один, а работа разная.",
      work: () => city([{ heuristic: "none" }, {}, { heuristic: "landmarks" }]),
    },
    {
      name: "Слишком мрачный прогноз",
      about: "Оценка считает, что машина едет со скоростью 20 км/ч, и поиск теряет быстрый маршрут.",
      work: () => city([{}, { speed: 20 }]),
    },
  ],
  "Ловушка для каждого алгоритма": [
    {
      name: "Напрямик через болото",
      about: "У поиска в ширину меньше шагов, а цена выше.",
      work: () => map(".......\n.sssss.\n.sssss.\n.sssss.", [{ algorithm: "bfs" }, {}], 14, 20),
    },
    {
      name: "Цель за спиной",
      about: "Поиск в глубину идёт в обход, хотя цель рядом.",
      work: () => map(field(6, 9), [{ algorithm: "dfs" }, { algorithm: "bfs" }], 31, 49),
    },
    {
      name: "Чистое поле",
      about: "Дейкстра не ошибается, но ищет во все стороны.",
      work: () => map(field(13, 19), [{ algorithm: "dijkstra" }, {}], 121, 131),
    },
    {
      name: "Лес на пути",
      about: "Жадный поиск ломится к цели сквозь лес.",
      work: () => map(".........\n..fffff..\n..fffff..\n..fffff..\n.........", [{ algorithm: "greedy" }, {}], 18, 26),
    },
    { name: "Завышенная оценка", about: "A* верит h и теряет дешёвый путь.", work: () => graph(TRIANGLE) },
    {
      name: "По кругу",
      about: "Поиск в глубину по дереву не выходит из цикла.",
      work: () => graph(LOOP, [{ algorithm: "dfs", tree: true }]),
    },
  ],
  "Из уроков": [
    {
      name: "Долина",
      about: "Урок 0: в ширину, жадный поиск и A*.",
      work: () =>
        map(VALLEY.text.trim(), [{ algorithm: "bfs" }, { algorithm: "greedy" }, {}], VALLEY.start, VALLEY.goal),
    },
    {
      name: "Три поиска",
      about: "Урок 1: Дейкстра, A* и A* с коэффициентом w = 3.",
      work: () => map(generated(41), [{ algorithm: "dijkstra" }, {}, { weight: 3 }]),
    },
    {
      name: "Отрезанный угол",
      about: "Урок 1: пути нет, и это видно по меткам.",
      work: () => ({ ...map(generated(44)), layer: "labels" }),
    },
    {
      name: "Дорога",
      about: "Урок 1: манхэттен не знает о дешёвых клетках.",
      work: () => map(".....\nrrrrr", [{}, { heuristic: "0,5 * manhattan" }], 0, 4),
    },
    {
      name: "Закрыли слишком рано",
      about: "Урок 2: h допустима, но не согласована.",
      work: () => graph(CLOSED_TOO_EARLY, [{}, { reopen: true }]),
    },
    {
      name: "Стены и ориентир",
      about: "Урок 2: ориентир знает о стенах.",
      work: () => ({ ...map(WALLS), landmarks: [16] }),
    },
  ],
};

/** What the lab shows to someone who has no work of this kind. */
export function firstWork(kind: Kind): Work {
  if (kind === "roads") return city();
  return kind === "graph" ? graph(CLOSED_TOO_EARLY) : map(generated(41));
}

/** From the first cell to the last, unless told otherwise. */
function map(text: string, searches: Searches = [{}], start = 0, goal = text.replaceAll("\n", "").length - 1): Work {
  return { ...newWork("map", text, start, goal), searches: filledIn(searches) };
}

function graph(text: string, searches: Searches = [{}]): Work {
  const world = GraphHandle.open(text);
  const { start = 0, goal = 0 } = world.data();
  world.free();
  return { ...newWork("graph", text, start, goal), searches: filledIn(searches) };
}

let firstCity: Work | undefined;

function city(searches: Searches = [{}]): Work {
  firstCity ??= cityWork(CITY_SEED);
  return { ...firstCity, searches: searches.map(roadSearch) };
}

function filledIn(searches: Searches): SearchSettings[] {
  return searches.map((search) => ({ ...PLAIN_SEARCH, ...search }));
}

function field(rows: number, cols: number): string {
  return Array(rows).fill(".".repeat(cols)).join("\n");
}

function generated(seed: number): string {
  const handle = MapHandle.generate(seed, 20, 20);
  const text = handle.text();
  handle.free();
  return text;
}
