import { type GraphHandle, isScenario, MapHandle, type Problem, type ReadNote, swapWalls } from "astar-wasm";
import { explain, InputError } from "../../../engine/problems";
import { openWorld, type World } from "../../../engine/world";
import { findCode, readCode } from "../../../works/link";
import { MOST_BYTES, newWork, PLAIN_SEARCH, readWorkFile, type Work } from "../../../works/work";
import type { Bench, Notice } from "../state/bench";
import { endsOf } from "../views/graph-editor";
import { cornerToCorner } from "../views/map-tools";
import { tellNote } from "./notes";

type Kind = Work["kind"];
type Reading = { world: World; problem?: undefined } | { world?: undefined; problem: Problem };

const OPEN_AS: Record<Kind, string> = { map: "Прочитать как карту", graph: "Прочитать как граф" };

/** Opens whatever the user pastes, drops or picks. A refusal becomes the bench's notice and changes nothing else. */
export class Bringer {
  constructor(
    private readonly bench: Bench,
    private readonly runScenario: (text: string) => void,
  ) {}

  /** A scenario goes after its map. Like the other methods, tells whether all was opened. */
  async files(files: readonly File[]): Promise<boolean> {
    const rank = (file: File): number => Number(/\.scen$/i.test(file.name));
    for (const file of [...files].sort((a, b) => rank(a) - rank(b))) {
      const read = async (): Promise<void> => {
        if (file.size > MOST_BYTES) throw new InputError("Файл слишком велик: предел — 32 МиБ.");
        const text = await file.text().catch(() => Promise.reject(new InputError("Не удалось прочитать файл.")));
        await this.open(text);
      };
      if (!(await this.guarded(read))) return false;
    }
    return true;
  }

  text(text: string): Promise<boolean> {
    return this.guarded(() => this.open(text));
  }

  link(query: URLSearchParams): Promise<boolean> {
    return this.guarded(async () => this.openWork(await readCode(query)));
  }

  private async guarded(action: () => Promise<void>): Promise<boolean> {
    const before = this.bench.notice;
    try {
      await action();
    } catch (thrown) {
      this.bench.tell({ isBad: true, lines: [explain(thrown)] });
    }
    return this.bench.notice === before || !this.bench.notice?.isBad;
  }

  private async open(text: string): Promise<void> {
    const code = findCode(text);
    if (code) this.openWork(await readCode(code));
    else if (/^\s*\{/.test(text)) this.openWork(readWorkFile(text));
    else if (isScenario(text)) this.runScenario(text);
    else this.openText(text);
  }

  private openWork(work: Work): void {
    const { bench } = this;
    const displaced = bench.replace(work, false);
    if (!displaced) return;
    const restore = (): unknown => bench.attempt(() => bench.replace(displaced, true));
    bench.tell({ lines: ["Твоя прежняя работа не пропала."], offers: [["Вернуть её", restore]] });
  }

  private openText(text: string, forced?: Kind): void {
    const { bench } = this;
    const readings = { map: read(text, "map"), graph: read(text, "graph") };
    const kind = forced ?? guessKind(text, readings, bench.work.kind);
    const [reading, other] = [readings[kind], kind === "map" ? "graph" : "map"] as const;
    readings[other].world?.free();
    const offers: Notice["offers"] = [];
    if (!readings[other].problem) offers.push([OPEN_AS[other], () => bench.attempt(() => this.openText(text, other))]);
    if (reading.problem) {
      bench.tell({ isBad: true, lines: [explain(reading.problem)], offers });
      return;
    }
    const { world } = reading;
    const notes = world.notes();
    const has = (note: ReadNote["kind"]): boolean => notes.some(({ kind }) => kind === note);
    if (world instanceof MapHandle) this.openMap(world, has("movingAi"));
    else this.openGraph(world, text);
    const lines = kind === "map" ? notes.map(tellNote) : [];
    if (offers.length > 0)
      lines.push(`Такую таблицу можно понять двояко; она прочитана как ${kind === "map" ? "карта" : "граф"}.`);
    if (has("zerosAndOnes")) offers.unshift(["Гора — это 1", () => bench.attempt(() => this.swapWalls())]);
    if (lines.length > 0) bench.tell({ lines, offers });
  }

  private openGraph(world: GraphHandle, text: string): void {
    const { bench } = this;
    const { start, goal } = endsOf(world.data());
    const searches = bench.graph ? bench.work.searches : [PLAIN_SEARCH];
    bench.replace({ ...newWork("graph", text, start, goal), searches }, true, world);
  }

  private openMap(map: MapHandle, isBenchmark: boolean): void {
    const { bench } = this;
    const { searches, diagonal } = bench.map ? bench.work : newWork("map", "", 0, 0);
    const moves = isBenchmark
      ? { diagonal: true, searches: [{ ...PLAIN_SEARCH, heuristic: "octile" }] }
      : { searches, diagonal };
    bench.replace({ ...newWork("map", "", 0, 0), ...cornerToCorner(map), ...moves }, true, map);
  }

  private swapWalls(): void {
    const map = swapWalls(this.bench.map as MapHandle);
    this.bench.edit(cornerToCorner(map), undefined, map);
  }
}

function read(text: string, kind: Kind): Reading {
  try {
    return { world: openWorld(kind, text) };
  } catch (thrown) {
    explain(thrown);
    return { problem: thrown as Problem };
  }
}

/** A table of three columns may be either. A map with one typo must not pass for a graph with an odd name. */
function guessKind(text: string, { map, graph }: Record<Kind, Reading>, current: Kind): Kind {
  if (!map.problem) return graph.problem ? "map" : current;
  const lines = text
    .slice(0, 2000)
    .trim()
    .split(/[\r\n]+/);
  const count = (pattern: RegExp): number => lines.filter((line) => pattern.test(line)).length;
  if (count(/->|→|\S\s*--\s*\S|^\s*h\s*\(/i) > 0) return "graph";
  if (!graph.problem) return current === "graph" || 2 * count(/^\s*"?[^\d\s.,;"-]/) > lines.length ? "graph" : "map";
  // The reader that got further has the better complaint.
  const reach = ({ problem }: Reading): number =>
    problem?.kind === "read" ? (problem.error.line ?? 0) : Number.MAX_VALUE;
  if (reach(map) !== reach(graph)) return reach(map) > reach(graph) ? "map" : "graph";
  return count(/[.#]{2}|\[/) > 0 ? "map" : current;
}
