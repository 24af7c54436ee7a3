import type { RaceTrack } from "astar-wasm";
import { counted, EXPANSIONS, number, percent } from "../../../base/russian";
import { explainFailure } from "../../../python";
import type { WatchedRun } from "./run";

/** The expansions, if the run counts: the path is a cheapest one, and the search for it was seen. */
export function scoreOf({ run: { ending, expanded } }: WatchedRun): number | undefined {
  return ending.kind === "found" && ending.isCounted && ending.cost === ending.least ? expanded : undefined;
}

export function tellRace(watched: WatchedRun, { dijkstra }: RaceTrack): string {
  const { failure, run } = watched;
  const { ending, expanded } = run;
  if (failure) return `На большой карте программа не дошла до конца. ${explainFailure(failure)}`;
  if (ending.kind !== "found") return "На большой карте программа не вернула путь от отряда до флага, а он есть.";
  if (ending.cost > ending.least) {
    return `На большой карте путь стоит ${number(ending.cost)}, а можно за ${number(ending.least)}. В зачёт идёт только самый дешёвый.`;
  }
  if (!ending.isCounted) {
    return "Путь верный, но раскрытия сосчитать не вышло. Раскрытие здесь — это оборот цикла while, в котором программа читает клетки из самой grid, а не из её копии.";
  }
  const work = `${counted(expanded, EXPANSIONS)} против ${number(dijkstra)} у Дейкстры`;
  if (expanded < dijkstra)
    return `Победа! ${work}: работы на ${percent(1 - expanded / dijkstra)} меньше, а путь не хуже.`;
  return `${expanded === dijkstra ? "Ничья" : "Дейкстра впереди"}: ${work}.`;
}

/** The next thing to try. Each figure is the engine's own on this map. */
export function tellNextIdea(expanded: number, { manhattan, deeper }: RaceTrack): string {
  if (expanded > manhattan) {
    return `Можно за ${number(manhattan)}. Дорог на этой карте нет: умножай оценку на цену самой дешёвой клетки именно этой карты.`;
  }
  if (expanded > deeper) {
    return `Можно за ${number(deeper)}. У многих клеток f одинаково: из таких бери сначала ту, что ближе к флагу. Приоритетом может быть и пара чисел.`;
  }
  return "Это не хуже нашего лучшего результата. Придумаешь, как раскрыть ещё меньше?";
}
