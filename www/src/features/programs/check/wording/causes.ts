// Why a test failed, in one sentence with her own numbers.

import type { FailedTest, ProgramCause } from "astar-wasm";
import { capitalised, counted, STEPS, TIMES } from "../../../../base/russian";
import { amount, type Terms } from "./terms";

type CauseOf<Kind> = Extract<ProgramCause, { kind: Kind }>;

export function causeText({ cause, line, step }: FailedTest, terms: Terms): string {
  if (!cause) return "";
  const text = sentence(cause, terms);
  const hasLine = step !== undefined || cause.kind === "sharedRows" || cause.kind === "smallBase";
  return hasLine ? `Строка ${line}: ${text}.` : `${capitalised(text)}.`;
}

function sentence(cause: ProgramCause, terms: Terms): string {
  const { name, named, noun } = terms;
  switch (cause.kind) {
    case "overestimate":
      return overestimate(cause, terms);
    case "estimateAlone":
      return `приоритет — одна только оценка остатка, без пройденного пути: ${named(cause.node)} получает приоритет ${amount(cause.priority)}, и её g\u00a0=\u00a0${amount(cause.g)} в нём не участвует, так что это жадный поиск`;
    case "parentPriority":
      return `вместо g родителя (${amount(cause.parentG)}) взят весь его приоритет f (${amount(cause.parentPriority)}), поэтому оценки копятся вдоль пути, и ${named(cause.node)} получает приоритет ${amount(cause.priority)}`;
    case "lastStepAlone":
      return `в приоритет входит цена только последнего шага, а не всего пути: ${named(cause.node)} получает приоритет ${amount(cause.priority)}, хотя путь до неё стоит ${amount(cause.g)}`;
    case "stepsForCosts":
      return `приоритет считает шаги, а не их цены: до ${named(cause.node, "of")} ${counted(cause.steps, STEPS)}, но стоит этот путь ${amount(cause.g)}`;
    case "order":
      return order(cause, terms);
    case "notLeast":
      return `из очереди выходит не наименьший приоритет: взята ${named(cause.node)} с приоритетом ${amount(cause.priority)}, хотя ждёт ${name(cause.waiting)} с приоритетом ${amount(cause.waitingPriority)}`;
    case "lostImprovement":
      return `из очереди выходит ${named(cause.from)}, и через неё до ${named(cause.node, "of")} можно дойти за ${amount(cause.new)}, но та остаётся в очереди со старым g\u00a0=\u00a0${amount(cause.old)}: улучшение потеряно`;
    case "notReopened":
      return `${named(cause.node)} раскрыта с g\u00a0=\u00a0${amount(cause.old)}, потом к ней находится путь за ${amount(cause.new)}, но заново она не раскрывается: при несогласованной оценке нужно переоткрытие`;
    case "stopsAtSight":
      return `поиск останавливается, как только видит цель за ${amount(cause.cost)}, а не когда достаёт её из очереди, и путь дешевле, через ${named(cause.waiting, "object")}, остаётся нерассмотренным`;
    case "pathRebuilt":
      return `сам поиск дошёл до цели по пути за ${amount(cause.cost)}, а в ответ попал другой: проверь, когда меняются родители`;
    case "takenEarly":
      return `первый неверный шаг — ${named(cause.node)} выходит из очереди, когда до неё найден путь за ${amount(cause.g)}, хотя есть путь за ${amount(cause.least)}`;
    case "neighbourSkipped":
      return `первый неверный шаг — ${named(cause.from)} вышла из очереди, а её соседка ${name(cause.node)}, через которую идёт путь, туда так и не попала`;
    case "queuedAt":
      return `первое расхождение — ${named(cause.node)} попадает в очередь с приоритетом ${amount(cause.priority)}, а путь, которым до неё дошли, стоит ${amount(cause.g)}`;
    case "sharedRows":
      return "умножение списка не копирует строки, так что все строки этой таблицы — один и тот же список. Если создать каждую отдельно, как в [[0] * m for _ in range(n)], этот тест проходит";
    case "smallBase":
      return `два числа упакованы в одно, а основания ${amount(cause.base)} на этой карте не хватает, и они смешиваются. Если основание увеличить, этот тест проходит`;
    case "nothingClosed":
      return `уже раскрытая ${named(cause.node)} снова попадает в очередь, и поиск ходит по кругу: за первые шаги он достал её ${counted(cause.times, TIMES)}`;
    case "innerContinue":
      return `continue пропускает только шаг внутреннего цикла, а не соседа, поэтому уже раскрытая ${named(cause.node)} всё равно снова попадает в очередь`;
    case "parentsLoop":
      return `${name(cause.first)} и ${name(cause.second)} записаны родителями друг друга, поэтому сборка пути ходит по кругу`;
    case "emptyQueue":
      return `случай «пути нет» не обработан: очередь опустела, а программа берёт из неё ещё одну ${noun.object}`;
    case "goalNeverReached":
      return "случай «пути нет» не обработан: очередь опустела, цель не достигнута, а программа всё равно ищет её в словаре";
    case "startIsGoal":
      return `этот случай особый: когда старт равен цели, путь состоит из одной ${noun.of} и стоит 0`;
    case "objectsCompared":
      return `у двух записей очереди равный приоритет ${amount(cause.priority)}, и Python переходит к сравнению самих объектов, а их сравнивать нельзя: поставь между ними счётчик или определи __lt__`;
    case "negativeIndex":
      return `программа выходит за край карты, в ${named(cause.node, "object")}: отрицательный индекс в Python — не ошибка, а отсчёт с другого конца, так что нужна проверка «не меньше нуля»`;
    case "onlySquares":
      return `на квадратных картах (проверено ${cause.squares}) ответы верны, а на этой нет: число строк где-то перепутано с числом столбцов`;
    case "readsTransposed":
      return "строки и столбцы перепутаны: на квадратных картах ответы верны для карты, отражённой по диагонали, как при grid[столбец][строка]";
    case "joinsCorners":
      return "программа соединяет клетки и по диагонали, а ходить можно только в четыре стороны";
    case "joinsRowEnds":
      return "программа считает конец строки соседом начала следующей, а на карте они не соприкасаются";
    case "joinsEdges":
      return "программа соединяет противоположные края карты, а они не соприкасаются: проверь границы с обеих сторон";
  }
}

function overestimate(cause: CauseOf<"overestimate">, { named }: Terms): string {
  // The picture of a graph shows the given h, which she may have multiplied.
  const { factor = 1 } = cause;
  const isScaled = Math.abs(factor - 1) > 1e-4;
  const term = isScaled ? `${amount(factor)}·h` : "h";
  const facts = `оценка ${isScaled ? "в приоритете " : ""}завышена: у ${named(cause.node, "of")} ${term}\u00a0=\u00a0${amount(cause.h)}, а до цели от неё на самом деле ${amount(cause.remainder)}`;
  if (cause.isSquared) return `${facts}, потому что взят квадрат расстояния`;
  if (cause.countsDiagonalsTwice) return `${facts}, ведь манхэттенское расстояние считает ход по диагонали за два`;
  return `${facts}, поэтому дешёвый путь через неё ждёт слишком долго`;
}

function order(cause: CauseOf<"order">, { name, named }: Terms): string {
  const rule = {
    oldest: "очередь отдаёт записи в порядке добавления, не глядя на цену",
    newest: "из очереди выходит последняя добавленная запись, как в поиске в глубину",
    coordinates: "записи в очереди упорядочены по координатам или именам, а не по приоритету",
    putArgument:
      "второй аргумент put — не приоритет (нужна пара в скобках), и записи упорядочены по координатам или именам",
  }[cause.order];
  return `${rule}: ${named(cause.node)} с g\u00a0=\u00a0${amount(cause.g)} выходит раньше, чем ${name(cause.waiting)} с g\u00a0=\u00a0${amount(cause.waitingG)}`;
}
