import type { ReadingProblem } from "astar-wasm";
import { number, quoted } from "../../base/russian";
import { explainEngineError } from "./engine";

/** Why a text or a picture is neither a map nor a graph, with the line where there is one. */
export function explainReadingProblem(problem: ReadingProblem): string {
  const cause = explainCause(problem);
  return "line" in problem ? `Не читается строка ${problem.line}. ${cause}` : cause;
}

function explainCause(problem: ReadingProblem): string {
  switch (problem.kind) {
    case "engine":
      return explainEngineError(problem.problem);
    case "tooLarge":
      return `Данных слишком много. Предел для карты — ${problem.side} × ${problem.side} клеток, для графа — ${number(problem.vertices)} вершин и ${number(problem.edges)} рёбер.`;
    case "unrecognised":
      return "Это не похоже ни на карту, ни на граф. Карта — это строки одной длины из знаков или чисел; граф — рёбра вида «A B 5», матрица смежности или словарь соседей.";
    case "scenario":
      return "Это сценарий Moving AI, а не карта. Его запускают в лаборатории, когда карта для него (файл .map) уже открыта.";
    case "loneNumber":
      return `${quoted(problem.text)} — одно число, а не карта и не граф. Если каждая цифра — клетка, между ними нужны пробелы.`;
    case "onlyEstimates":
      return "Здесь у каждой вершины одно число, а рёбер нет. Если это значения h, их дописывают к графу так: h(A) = 5.";
    case "onlyPlaces":
      return "Это список точек с координатами, а дорог между ними в нём нет. Чтобы получить дорожную сеть, в лаборатории выбирают сразу два файла: этот и файл с рёбрами.";
    case "xml":
      return "Это XML, а не карта и не граф. Выгрузку OpenStreetMap, файл .osm, можно открыть в лаборатории.";
    case "endOffMap":
      return `Старт или цель указаны вне карты: её размер — ${problem.rows} × ${problem.cols}.`;
    case "edgeCount":
      return `Рёбер в тексте ${number(problem.found)}, а в его первой строке обещано ${number(problem.expected)}. Возможно, скопировано не всё.`;
    case "vertexNumber":
      return `Вершины ${quoted(problem.text)} быть не может: в заголовке сказано, что вершин ${number(problem.count)}.`;
    case "notSquare":
      return `Матрица смежности квадратная, а здесь строк ${number(problem.rows)}, столбцов ${number(problem.cols)}.`;
    case "rowName":
      return `В матрице смежности у каждой вершины одна строка и один столбец с тем же именем, а у ${quoted(problem.text)} это не так.`;
    case "blanksLost":
      return "В этой строке матрицы не хватает ячеек: между пробелами пустые не видны. Можно поставить на их месте 0 или прочерк либо скопировать таблицу из Excel.";
    case "columnCount":
      return `Ячеек здесь ${problem.found}, а столбцов в таблице ${problem.expected}. Если в числе или имени есть разделитель, ячейку берут в "кавычки".`;
    case "emptyName":
      return "У ребра не указана вершина: ячейка с её именем пуста.";
    case "brackets":
      return "Не сходятся скобки или кавычки. Возможно, скопировано не всё.";
    case "tooDeep":
      return "Скобки вложены слишком глубоко для карты или графа.";
    case "noLiteral":
      return "Это похоже на код или JSON, но ни карты, ни графа в нём не нашлось. Нужен список строк, [[1, 3], [0, 1]], список рёбер или словарь соседей, {'A': {'B': 5}}.";
    case "computed":
      return `Около ${quoted(problem.text)} стоит выражение или лишний знак, а код здесь не выполняется. Нужно напечатать готовые данные через print и вставить то, что получилось.`;
    case "neighbour":
      return `Запись ${quoted(problem.text)} не похожа на соседей вершины. Подойдёт {'B': 5}, [('B', 5)] или ['B', 'C'].`;
    case "dot":
      return `Ошибка в записи DOT около ${quoted(problem.text)}. Имена и подписи с пробелами, точками или запятыми пишут в "двойных кавычках": [label="1,5 км"].`;
    case "dotArrow":
      return "В DOT рёбра в digraph пишут через «->», а в graph — через «--». Двустороннее ребро в digraph — это a -> b [dir=both].";
    case "dotFeature":
      return `Запись ${quoted(problem.text)} здесь не читается. Из DOT не поддерживаются второй граф в том же тексте, два subgraph с одним именем, key в strict-графе и перенос строки внутри кавычек.`;
    case "mixedUnits":
      return `Веса даны в разных единицах: ${quoted(problem.first)} и ${quoted(problem.second)}. Нужна одна единица для всех.`;
    case "dimacs":
      return `В формате DIMACS ребро записывают как «a откуда куда вес», а здесь ${quoted(problem.text)}.`;
    case "pictureSize":
      return `Картинка слишком велика: предел — ${problem.limit} × ${problem.limit} точек.`;
    case "notBlackAndWhite":
      return "Это не чёрно-белый рисунок лабиринта. Нужны тёмные стены на светлом фоне или наоборот; фотография не подойдёт.";
  }
}
