// `honestPath.openRoads`.

import { type RoadHeuristic, type RoadMeasure, RoadReaderHandle, type RoadsHandle } from "astar-wasm";
import { quoted } from "../../base/russian";
import { expect, expectOneOf } from "../expect";
import { InputError, worded } from "../problems";

export interface RoadOptions {
  start: string;
  goal: string;
  measure?: RoadMeasure;
  heuristic?: RoadHeuristic;
  weight?: number;
  bidirectional?: boolean;
}

export interface RoadNetwork {
  /** The network as plain data. x and y are longitude and latitude, where the file has those. */
  graph(): {
    junctions: { id: string; x: number; y: number }[];
    edges: { from: string; to: string; seconds: number; metres: number }[];
  };
  search(options: RoadOptions): { status: string; cost: number | null; expanded: number; path: string[] };
  free(): void;
}

const MEASURES = ["seconds", "metres"] as const;
const HEURISTICS = ["landmarks", "straight", "none"] as const;
const PIECE = 1 << 18;

/** OpenStreetMap's XML, or the two texts of a pair of files. */
export function openRoads(text: string, second?: string): RoadNetwork {
  let roads: RoadsHandle | undefined = worded(() => read(second === undefined ? [text] : [text, second]));
  const junctions = roads.ids();
  const numbers = new Map(junctions.map((id, junction) => [id, junction]));
  const find = (id: unknown, role: string): number => {
    const junction = numbers.get(String(id));
    if (junction === undefined) throw new InputError(`${role}: в сети нет перекрёстка ${quoted(String(id))}.`);
    return junction;
  };
  const use = (): RoadsHandle => {
    if (!roads) throw new InputError("Для этой сети уже вызван free(): открой текст заново.");
    return roads;
  };
  const search: RoadNetwork["search"] = (options) => {
    const { start, goal, measure, heuristic, weight, bidirectional } = options ?? {};
    const estimate = expectOneOf(heuristic, HEURISTICS, "Оценка (heuristic)");
    const found = use().search(
      find(start, "Старт (start)"),
      find(goal, "Цель (goal)"),
      expectOneOf(measure, MEASURES, "Мера (measure)") === "metres",
      estimate === "none" ? undefined : estimate !== "straight",
      expect(weight ?? 1, "number", "Коэффициент w (weight)"),
      expect(bidirectional ?? false, "boolean", "Поиск с двух концов (bidirectional)"),
    );
    const path: string[] = [];
    for (let at = 2; at < found.length; at++) path.push(junctions[found[at] ?? 0] ?? "");
    const cost = path.length > 0 ? (found[0] ?? null) : null;
    return { status: cost === null ? "unreachable" : "found", cost, expanded: found[1] ?? 0, path };
  };
  const free = (): void => {
    roads?.free();
    roads = undefined;
  };
  return { graph: () => graphOf(use(), junctions), search: (options) => worded(() => search(options)), free };
}

function graphOf(roads: RoadsHandle, ids: string[]): ReturnType<RoadNetwork["graph"]> {
  const numbers = roads.edges();
  const junctions = ids.map((id, junction) => {
    const [x = 0, y = 0] = roads.place(junction) ?? [];
    return { id, x, y };
  });
  const edges = Array.from({ length: numbers.length / 4 }, (_, edge) => {
    const [from = 0, to = 0, seconds = 0, metres = 0] = numbers.subarray(4 * edge, 4 * edge + 4);
    return { from: ids[from] ?? "", to: ids[to] ?? "", seconds, metres };
  });
  return { junctions, edges };
}

function read(texts: string[]): RoadsHandle {
  const reader = new RoadReaderHandle();
  try {
    for (const text of texts) {
      RoadReaderHandle.checkSize(expect(text, "string", "Текст дорог").length);
      // In pieces, since the engine's memory never shrinks. A cut must not part the two halves of one character.
      for (let at = 0, end = 0; at < text.length; at = end) {
        end = at + PIECE + Number((text.codePointAt(at + PIECE - 1) ?? 0) > 0xffff);
        reader.push(text.slice(at, end));
      }
      reader.endFile();
    }
    return reader.finish();
  } finally {
    reader.free();
  }
}
