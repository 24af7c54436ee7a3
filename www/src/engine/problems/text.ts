import type { ReadError } from "astar-wasm";

/** Words a fault in a map's or a graph's text, with its line where there is one. */
export function explainReadError(error: ReadError): string {
  const cause = explainCause(error);
  return error.line === undefined ? cause : `Не читается строка ${error.line}. ${cause}`;
}

function explainCause({ cause, text }: ReadError): string {
  const piece = `«${text}»`;
  switch (cause.kind) {
    case "empty":
      return "Текст пуст: в нём нет ни клеток, ни вершин.";
    case "tooLong":
      return "Текст слишком велик: предел — 32 МиБ.";
    case "binary":
      return "Это двоичный файл или текст не в кодировке UTF-8. Таблицу можно сохранить как «CSV UTF-8» или вставить её ячейки.";
    case "encoding":
      return "Буквы испорчены: файл не в кодировке UTF-8. Можно сохранить его в UTF-8 или вставить сам текст.";
    case "unknownLetter":
      return `Неизвестный знак ${piece} на месте ${cause.column}. Буквы карты латинские: «.» — луг, f — лес, s — болото, r — дорога, # — гора.`;
    case "ragged":
      return `Строки разной длины: клеток здесь ${cause.found}, а должно быть ${cause.expected}.`;
    case "emptyCell":
      return "В строке есть пустая клетка. В ней должна стоять цена, а у горы — 0.";
    case "notANumber":
      return `Ожидалось число, а написано ${piece}.`;
    case "joinedDigits":
      return `В ${piece} цифры слиплись. Между клетками нужны пробелы или запятые.`;
    case "ambiguousComma":
      return "Неясно, «0,5» — одна клетка или две. Нужно написать 0.5 или разделить клетки точкой с запятой.";
    case "negativeCost":
      return `Цена ${piece} отрицательна. Цена клетки больше нуля, а гора — это 0.`;
    case "tinyCost":
      return `Цена ${piece} слишком мала: наименьшая — 0,000001.`;
    case "hugeNumber":
      return `Число ${piece} слишком велико: предел — 1 000 000.`;
    case "brokenList":
      return `В списке не сходятся скобки или кавычки${text && ` около ${piece}`}. Нужен список строк: [[1, 3], [0, 1]].`;
    case "movingAiHeader":
      return `Карта Moving AI начинается строками «type octile», «height …», «width …» и «map», а здесь ${piece}.`;
    case "movingAiLetter":
      return `Неизвестный знак ${piece} на месте ${cause.column}. В картах Moving AI бывают только . G S @ O T W.`;
    case "rowCount":
      return `Строк в карте ${cause.found}, а в её заголовке указано ${cause.expected}.`;
    case "statement":
      return `Непонятная запись ${piece}. Писать можно так: s -> a 1, a -- b 2, h(a) = 4, start s, goal t, a @ 120 40 — или весь граф таблицей «откуда, куда, вес». Имя с пробелом берут в "кавычки".`;
    case "missingWeight":
      return `У ребра ${piece} нет веса. Его пишут в конце: s -> a 1.`;
    case "negativeWeight":
      return `Вес ${piece} отрицательный. A* и алгоритм Дейкстры полагаются на то, что путь от лишнего ребра не дешевеет, поэтому вес не может быть меньше нуля.`;
    case "unknownVertex":
      return `Вершина ${piece} названа стартом или целью, но в графе её нет. Возможно, дело в опечатке, регистре или раскладке.`;
    case "contradiction":
      return `Запись ${piece} противоречит такой же записи выше. Нужна только одна из них.`;
    case "scenarioRow":
      return "В сценарии после «version 1» в каждой строке девять полей: группа, карта, ширина, высота, x и y старта, x и y цели (в пределах карты), длина.";
    case "scenarioMap":
      return `Сценарий написан для другой карты, ${piece}: шириной ${cause.cols} и высотой ${cause.rows}. Сначала нужно открыть её.`;
    case "scenarioMountain":
      return `Сценарий написан для другой карты, ${piece}: на открытой карте этот путь начинается или кончается горой. Сначала нужно открыть ту карту.`;
  }
}
