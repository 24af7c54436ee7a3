import type { Query, RoadQuery } from "astar-wasm";
import { navigate } from "../base/router";
import { finish } from "./job";
import { writeCode } from "./link";
import { addWork, workAddress } from "./list";
import { previewOfClosed } from "./preview";
import { storeWork } from "./record";
import { KIND_NAMES, MOST_SEARCHES, newWork, PLAIN_SEARCH, type Work } from "./work";

/** A figure's state, as the lab takes it over. */
export interface LabScene {
  kind: "map" | "graph";
  text: string;
  /** One to three searches. The first one's start, goal, diagonals and landmarks hold for all. */
  queries: Query[];
  /** The expansions made so far; absent for a finished search. */
  expanded?: number;
}

export function openInLab({ kind, text, queries, expanded }: LabScene): void {
  const { start = 0, goal = 0, diagonal = false, landmarks = [] } = queries[0] ?? {};
  const searches = queries.slice(0, MOST_SEARCHES).map((query) => ({
    algorithm: query.algorithm ?? PLAIN_SEARCH.algorithm,
    tree: query.tree ?? PLAIN_SEARCH.tree,
    heuristic: query.heuristic ?? PLAIN_SEARCH.heuristic,
    weight: query.weight ?? PLAIN_SEARCH.weight,
    tieBreak: query.tieBreak ?? PLAIN_SEARCH.tieBreak,
    reopen: query.reopen ?? PLAIN_SEARCH.reopen,
  }));
  const moment = { byExpansions: expanded !== undefined, step: expanded };
  open({ ...newWork(kind, text, start, goal), diagonal, landmarks: [...landmarks], searches, ...moment });
}

/** A trip in the generated city. The lab places its own landmarks. */
export function openCityInLab(seed: number, query: RoadQuery): void {
  const { start, goal, measure, jams = [], closed = [], heuristic = "landmarks", weight = 1, speed } = query;
  const search = { ...PLAIN_SEARCH, heuristic, weight, speed, bidirectional: query.bidirectional || undefined };
  const traffic = { jams: [...jams], closed: [...closed] };
  open({ ...newWork("roads", `city ${seed}`, start, goal), measure, ...traffic, searches: [search] });
}

function open(work: Work): void {
  writeCode(work).then(
    (code) => navigate(`#/lab?${code}`),
    // A browser that cannot make a link can still keep the work.
    () => navigate(workAddress(keep(work))),
  );
}

function keep(work: Work): string {
  return addWork(finish(storeWork(work)), previewOfClosed(work), KIND_NAMES[work.kind]).id;
}
