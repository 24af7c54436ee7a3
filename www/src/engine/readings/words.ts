import type { Assumption, EndSign, HeaderNumber, Reading, ReadNote, TextFormat } from "astar-wasm";
import { counted, type Forms, listed, number, quoted } from "../../base/russian";

const OF_VERTICES: Forms = ["вершины", "вершин", "вершин"];
const OF_EDGES: Forms = ["ребра", "рёбер", "рёбер"];

const FORMATS: Record<TextFormat, string> = {
  letters: "буквы местности",
  movingAi: "формат Moving AI",
  costTable: "таблица чисел",
  joinedDigits: "каждая цифра — клетка",
  maze: "лабиринт из знаков",
  picture: "рисунок лабиринта",
  statements: "записи вида s -> a 1",
  edgeList: "список рёбер",
  matrix: "матрица смежности",
  adjacencyList: "списки соседей",
  dot: "формат DOT",
  dimacs: "формат DIMACS",
};

const HEADER_NUMBERS: Record<HeaderNumber, string> = {
  vertices: "число вершин",
  edges: "число рёбер",
  rows: "число строк",
  columns: "число столбцов",
  side: "размер",
  start: "старт",
  goal: "цель",
  unused: "число, которое здесь не нужно",
};

const WARNINGS: readonly Assumption["kind"][] = [
  "unknownEnd",
  "infiniteEdges",
  "someUnitWeights",
  "unreadCaption",
  "unreadChange",
];

const END_SIGNS: Record<EndSign, string> = {
  phrase: "так сказано в условии",
  line: "она названа в строке без веса",
  onlyZeroEstimate: "только у неё h\u00a0=\u00a00",
  name: "судя по имени",
};

/** What the text was taken for, and all that was assumed. */
export function tellReading(reading: Reading): string {
  return sentences(reading).join(" ");
}

/** What all these readings have in common. */
export function tellShared(readings: readonly Reading[]): string {
  const [first = [], ...others] = readings.map(sentences);
  return first.filter((said) => others.every((other) => other.includes(said))).join(" ");
}

/** What sets a reading apart from the others, and what the user must hear before choosing it. */
export function tellDifference(reading: Reading, list: readonly Reading[]): string {
  const others = list.filter((other) => other !== reading);
  const alike = others.filter((other) => other.format === reading.format).map(sentences);
  const isOwn = (assumption: Assumption): boolean => {
    const rivals = WARNINGS.includes(assumption.kind) ? others.map(sentences) : alike;
    return rivals.some((other) => !other.includes(tellAssumption(assumption)));
  };
  const own = reading.assumptions.filter(isOwn).map(tellAssumption);
  return [...(alike.length < others.length || own.length === 0 ? [tellFormat(reading)] : []), ...own].join(" ");
}

function sentences(reading: Reading): string[] {
  return [tellFormat(reading), ...reading.assumptions.map(tellAssumption)];
}

function tellFormat({ format, size }: Reading): string {
  const what =
    "rows" in size ? `Карта ${size.rows}\u00a0×\u00a0${size.cols}` : `Граф из ${counted(size.vertices, OF_VERTICES)}`;
  return `${what}: ${FORMATS[format]}.`;
}

function tellAssumption(assumption: Assumption): string {
  switch (assumption.kind) {
    case "note":
      return tellNote(assumption.note);
    case "skipped":
      return `Строка ${quoted(assumption.text)} пропущена.`;
    case "literal":
      return `Данные взяты из ${assumption.name ? quoted(assumption.name) : "скобок"}; код не выполнялся.`;
    case "unreadChange":
      return `Запись ${quoted(assumption.text)} меняет эти данные, но здесь она не учтена.`;
    case "header":
      return `В начале — ${listed(assumption.numbers.map((role) => HEADER_NUMBERS[role]))}.`;
    case "labelsSkipped":
      return "Подписи по краям таблицы пропущены.";
    case "walls":
      return `Стена — ${symbols(assumption.symbols, "пробел")}.`;
    case "floor":
      return `Проход ценой 1 — ${symbols(assumption.symbols, "пробел")}.`;
    case "allButZeroIsWall":
      return "Проход ценой 1 — «0», остальные числа — стены.";
    case "marks":
      return tellMarks(assumption.start, assumption.goal);
    case "lettersAreTerrain":
      return "Заглавные буквы — тоже местность: S — болото, F — лес.";
    case "paddedRows":
      return "Короткие строки дополнены проходом справа.";
    case "emptyMargin":
      return `Пустые строки и столбцы по краям ${assumption.isFloor ? "входят в карту" : "отброшены"}.`;
    case "endCells":
      return `Старт и цель записаны как ${tellPairs(assumption)}.`;
    case "pictureWalls":
      return `Стены — ${assumption.dark ? "тёмные" : "светлые"}.`;
    case "pixelIsCell":
      return "Ровной сетки на рисунке нет, поэтому каждая точка — клетка.";
    case "colouredMarks":
      return "Зелёным отмечен старт, красным — цель.";
    case "oneWay":
      return "Рёбра односторонние.";
    case "twoWay":
      return "Рёбра двусторонние.";
    case "rowIsSource":
      return "Рёбра односторонние: строка — откуда, столбец — куда.";
    case "unitWeights":
      return "Весов нет, каждое ребро стоит 1.";
    case "someUnitWeights":
      return `У ${counted(assumption.count, OF_EDGES)} вес не указан и принят за 1.`;
    case "noEdge":
      return `Нет ребра — ${symbols(assumption.symbols, "пустая ячейка")}.`;
    case "zeroIsEdge":
      return "Ноль вне диагонали — ребро веса 0.";
    case "numberedFrom":
      return `Вершины пронумерованы с ${assumption.first}.`;
    case "columns":
      return tellColumns(assumption);
    case "directionColumn":
      return `Одностороннее ли ребро, сказано в столбце ${quoted(assumption.name)}.`;
    case "weightFirst":
      return "В паре сначала вес, потом вершина.";
    case "weightAttribute":
      return `Вес взят из атрибута ${assumption.name}.`;
    case "estimates": {
      const missing =
        assumption.missing > 0 ? `; у ${counted(assumption.missing, OF_VERTICES)} её там нет, и h = 0` : "";
      return `Эвристика взята из ${assumption.name ? quoted(assumption.name) : "второй таблицы"}${missing}.`;
    }
    case "infiniteEdges": {
      const more = assumption.count > assumption.edges.length ? " и другие" : "";
      return `Рёбра без конечного веса отброшены: ${assumption.edges.join(", ")}${more}.`;
    }
    case "invisibleEdges":
      return `Невидимые рёбра (style=invis) пропущены: ${number(assumption.count)}.`;
    case "unreadCaption":
      return `Числа в подписях вершин не прочитаны: у ${quoted(assumption.vertex)} написано ${quoted(assumption.text)}, но её h\u00a0=\u00a00. Эвристику задают атрибутом h, например a\u00a0[h=5].`;
    case "merged":
      return `${tellTwins(assumption)} — одна вершина.`;
    case "thousands":
      return `Число ${quoted(assumption.text)} — целое: ${number(Number(assumption.text.replace(/[.,]/, "")))}.`;
    case "impliedEnd":
      return `${assumption.isGoal ? "Цель" : "Старт"} — вершина ${quoted(assumption.name)}: ${END_SIGNS[assumption.by]}.`;
    case "onlyGap":
      return "Другой конец пути — единственный проход в ограде.";
    case "unknownEnd":
      return `Старт или цель в тексте — ${quoted(assumption.text)}, но такого места в данных нет. Нет ли там опечатки?`;
  }
}

/** «(строка, столбец), счёт с 0». */
export function tellPairs({ rowFirst, countedFrom }: { rowFirst: boolean; countedFrom: number }): string {
  return `${rowFirst ? "(строка, столбец)" : "(столбец, строка)"}, счёт с ${number(countedFrom)}`;
}

function symbols(list: readonly string[], empty: string): string {
  return listed(list.map((symbol) => (symbol === "" ? empty : quoted(symbol))));
}

/** A Latin A and a Cyrillic one look the same, so the sentence has to say which is which. */
function tellTwins({ first, second }: { first: string; second: string }): string {
  const count = (name: string): number => name.match(/[а-яё]/gi)?.length ?? 0;
  const tell = (name: string, other: string): string =>
    quoted(name) + (name.length === other.length && count(name) > count(other) ? " (с русской буквой)" : "");
  return `${tell(first, second)} и ${tell(second, first)}`;
}

function tellMarks(start: string | undefined, goal: string | undefined): string {
  if (start === undefined) return `Цель — ${quoted(goal ?? "")}.`;
  return `Старт — ${quoted(start)}${goal === undefined ? "" : `, цель — ${quoted(goal)}`}.`;
}

function tellColumns({ from, to, weight, unused }: Extract<Assumption, { kind: "columns" }>): string {
  const cost = weight === undefined ? "" : `, вес — в столбце ${quoted(weight)}`;
  const rest = unused.length > 0 ? ` Не учтено: ${listed(unused.map(quoted))}.` : "";
  return `Концы ребра — в столбцах ${quoted(from)} и ${quoted(to)}${cost}.${rest}`;
}

/** A choice that a reader of the project's own formats made. */
export function tellNote(note: ReadNote): string {
  switch (note.kind) {
    case "title":
      return `Первая строка, ${quoted(note.text)}, принята за заголовок.`;
    case "zerosAndOnes":
      return "В таблице только нули и единицы. Горой считается 0, а проходимой клеткой — 1.";
    case "oneColumn":
      return "Каждая строка — одно число, и карта вышла в один столбец.";
    case "fraction":
      return `Число ${quoted(note.text)} — дробное: ${number(Number(note.text.replace(",", ".")))}.`;
    case "movingAi":
      return "Ходы в восьми направлениях. В лаборатории для этой карты можно открыть сценарий .scen.";
    case "water":
      return "Вода (W) считается непроходимой.";
    case "twins":
      return `${tellTwins(note)} — разные вершины, хотя имена похожи.`;
  }
}
