// Short names of the causes, for a teacher's table of the commonest mistakes.

import type { ProgramCause } from "astar-wasm";

/** A first wrong fact is no cause, and has no name. */
export const MISTAKES: Record<ProgramCause["kind"], string | undefined> = {
  overestimate: "оценка завышена",
  estimateAlone: "в приоритете нет пройденного пути",
  parentPriority: "вместо g родителя взят его приоритет",
  lastStepAlone: "в приоритете только последний шаг",
  stepsForCosts: "считаются шаги, а не цены",
  order: "очередь не смотрит на цену",
  notLeast: "из очереди выходит не наименьший приоритет",
  lostImprovement: "теряется путь дешевле",
  notReopened: "нет переоткрытия",
  stopsAtSight: "остановка, как только видна цель",
  pathRebuilt: "путь собран неверно",
  takenEarly: undefined,
  neighbourSkipped: undefined,
  queuedAt: undefined,
  sharedRows: "строки таблицы — один список",
  smallBase: "ключу не хватает основания",
  nothingClosed: "раскрытые клетки снова идут в очередь",
  innerContinue: "continue во внутреннем цикле",
  parentsLoop: "родители замкнуты в круг",
  emptyQueue: "не обработан случай «пути нет»",
  goalNeverReached: "не обработан случай «пути нет»",
  startIsGoal: "не обработан случай «старт равен цели»",
  objectsCompared: "при равных приоритетах сравниваются объекты",
  negativeIndex: "отрицательный индекс",
  onlySquares: "перепутаны строки и столбцы",
  readsTransposed: "перепутаны строки и столбцы",
  joinsCorners: "клетки соединяются по диагонали",
  joinsRowEnds: "конец строки соединён с началом следующей",
  joinsEdges: "соединены края карты",
};
