import { type GraphHandle, isScenario, MapHandle, type Problem, type ReadNote, swapWalls } from "astar-wasm";
import { explain, InputError } from "../../../engine/problems";
import { openWorld, type World } from "../../../engine/world";
import { limits } from "../../../works/limits";
import { findCode } from "../../../works/link";
import { newWork, PLAIN_SEARCH, readWorkFile, type Work } from "../../../works/work";
import type { WorkEditor } from "../state/editor";
import type { Notice } from "../state/notice";
import { endsOf } from "../views/graph-editor";
import { cornerToCorner } from "../views/map-tools";
import { tellNote } from "./notes";

type Kind = Work["kind"];
type Reading = { world: World; problem?: undefined } | { world?: undefined; problem: Problem };

const OPEN_AS: Record<Kind, string> = { map: "Прочитать как карту", graph: "Прочитать как граф" };

/** Opens whatever the user pastes, drops or picks. A refusal becomes the editor's notice and changes nothing else. */
export class Bringer {
  constructor(
    private readonly editor: WorkEditor,
    private readonly runScenario: (text: string) => void,
  ) {}

  /** A scenario goes after its map. Like the other methods, tells whether all was opened. */
  async files(files: readonly File[]): Promise<boolean> {
    const rank = (file: File): number => Number(/\.scen$/i.test(file.name));
    for (const file of [...files].sort((a, b) => rank(a) - rank(b))) {
      const read = async (): Promise<void> => {
        if (file.size > limits().workBytes) throw new InputError("Файл слишком велик: предел — 32 МиБ.");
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

  private async guarded(action: () => Promise<void>): Promise<boolean> {
    const before = this.editor.notice;
    try {
      await action();
    } catch (thrown) {
      this.editor.tell({ isBad: true, lines: [explain(thrown)] });
    }
    return this.editor.notice === before || !this.editor.notice?.isBad;
  }

  private async open(text: string): Promise<void> {
    const code = findCode(text);
    if (code) await this.editor.addLink(code);
    else if (/^\s*\{/.test(text)) await this.editor.add(readWorkFile(text));
    else if (isScenario(text)) this.runScenario(text);
    else await this.openText(text);
  }

  private async openText(text: string, forced?: Kind): Promise<void> {
    const { editor } = this;
    const readings = { map: read(text, "map"), graph: read(text, "graph") };
    const kind = forced ?? guessKind(text, readings, editor.work.kind);
    const [reading, other] = [readings[kind], kind === "map" ? "graph" : "map"] as const;
    readings[other].world?.free();
    const offers: Notice["offers"] = [];
    if (!readings[other].problem) offers.push([OPEN_AS[other], () => editor.attempt(() => this.openText(text, other))]);
    if (reading.problem) {
      editor.tell({ isBad: true, lines: [explain(reading.problem)], offers });
      return;
    }
    const { world } = reading;
    const notes = world.notes();
    const has = (note: ReadNote["kind"]): boolean => notes.some(({ kind }) => kind === note);
    if (world instanceof MapHandle) await this.openMap(world, has("movingAi"));
    else await this.openGraph(world, text);
    const lines = kind === "map" ? notes.map(tellNote) : [];
    if (offers.length > 0)
      lines.push(`Такую таблицу можно понять двояко; она прочитана как ${kind === "map" ? "карта" : "граф"}.`);
    if (has("zerosAndOnes")) offers.unshift(["Гора — это 1", () => editor.attempt(() => this.swapWalls())]);
    if (lines.length > 0) editor.tell({ lines, offers });
  }

  private openGraph(world: GraphHandle, text: string): Promise<void> {
    const { editor } = this;
    const { start, goal } = endsOf(world.data());
    const searches = editor.graph ? editor.work.searches : [PLAIN_SEARCH];
    return editor.add({ ...newWork("graph", text, start, goal), searches }, { world });
  }

  private openMap(map: MapHandle, isBenchmark: boolean): Promise<void> {
    const { editor } = this;
    const { searches, diagonal } = editor.map ? editor.work : newWork("map", "", 0, 0);
    const moves = isBenchmark
      ? { diagonal: true, searches: [{ ...PLAIN_SEARCH, heuristic: "octile" }] }
      : { searches, diagonal };
    return editor.add({ ...newWork("map", "", 0, 0), ...cornerToCorner(map), ...moves }, { world: map });
  }

  private swapWalls(): void {
    const map = swapWalls(this.editor.map as MapHandle);
    this.editor.edit(cornerToCorner(map), undefined, map);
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
