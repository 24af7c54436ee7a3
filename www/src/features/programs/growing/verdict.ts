// What a run of a stage comes to, in words. Only what the run showed is said.

import type { Slip } from "astar-wasm";
import { counted, EXPANSIONS, number, STEPS } from "../../../base/russian";
import { explainFailure } from "../../../python";
import type { WatchedRun } from "../race/run";
import type { Fills, Stage } from "./stages";

export interface StageVerdict {
  isRight: boolean;
  message: string;
  /** Set if the message speaks of the two cells. */
  slip?: Slip;
}

export function stageVerdict(stage: Stage, source: string, watched: WatchedRun, fills: Fills = {}): StageVerdict {
  const { run, slip, failure, lacksFunction } = watched;
  const { ending } = run;
  const wrong = (fact: string, slip?: Slip): StageVerdict => ({
    isRight: false,
    message: `${fact} ${reasonOf(stage, fills)}`.trim(),
    slip,
  });
  if (lacksFunction) return wrong("В программе нет функции find_path(grid, start, goal), а карту рисует её вызов.");
  if (failure) {
    // Beside the gaps there are no line numbers.
    const line = failure.line && source.split("\n")[failure.line - 1]?.trim();
    return wrong(`${explainFailure(failure)}${line ? ` Вот эта строка: «${line}».` : ""}`);
  }
  if (ending.kind === "noPath") return wrong("Программа ответила, что пути нет, а он есть.");
  if (ending.kind === "notAPath") return wrong("Программа вернула не путь от отряда до флага.");
  if (!ending.isCounted || !run.isOrderKnown)
    return wrong("Путь найден, но в каком порядке программа раскрывала клетки, не видно.");
  const work = counted(run.expanded, EXPANSIONS);
  const isDear = ending.cost > ending.least;
  if (isDear && MEASURES[stage.id].isCheapest) {
    return wrong(`Путь стоит ${number(ending.cost)}, а можно за ${number(ending.least)}.`);
  }
  if (slip) {
    const values = `${MEASURES[stage.id].word}: у А — ${number(slip.takenValue)}, у Б — ${number(slip.betterValue)}`;
    return wrong(`Порядок не тот: клетка А раскрыта, пока ждала Б. ${values}.`, slip);
  }
  const path = `${counted(ending.path.length - 1, STEPS)}, цена ${number(ending.cost)}`;
  return { isRight: true, message: `${stage.praise} ${work}; путь — ${path}${isDear ? "" : ", дешевле не бывает"}.` };
}

/** What each stage should choose by, and whether it promises the cheapest path. */
const MEASURES: Record<Stage["id"], { word: string; isCheapest: boolean }> = {
  bfs: { word: "Шагов от старта", isCheapest: false },
  dijkstra: { word: "Цена пути от старта", isCheapest: true },
  greedy: { word: "Шагов до флага", isCheapest: false },
  astar: { word: "Прогноз g + h", isCheapest: true },
  road: { word: "Прогноз g + h / 2", isCheapest: true },
};

/** With two gaps amiss, the run does not tell which of them did the harm. */
function reasonOf({ gaps }: Stage, fills: Fills): string {
  const [gap, another] = gaps.filter(({ id, answer }) => fills[id]?.trim() !== answer);
  return gap && !another ? (new Map(Object.entries(gap.options)).get(fills[gap.id]?.trim() ?? "") ?? "") : "";
}
