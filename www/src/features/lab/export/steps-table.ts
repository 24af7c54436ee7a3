import type { EventKind } from "astar-wasm";
import { csvFile, csvRow } from "../../../base/csv";
import type { Playback } from "../../../pictures/trace/playback";
import { estimateName } from "../../../pictures/trace/terms";

/** A sheet of Excel has 1,048,576 rows. */
const MOST_ROWS = 1_000_000;
const ROWS_A_TURN = 200;

const EVENT_NAMES: Record<Exclude<EventKind, "pushed">, string> = {
  improved: "улучшена",
  reopened: "переоткрыта",
  discarded: "улучшение выброшено",
  expanded: "раскрыта",
  stale: "устаревшая запись",
  requeued: "снова положена в стек",
};

/** A job that writes each event of a search as a row of CSV. Rows and columns of a map count from 0. */
export function* writeSteps(shown: Playback, onDone: (file: Blob, isCut: boolean) => void): Generator<number, void> {
  const playback = shown.fork();
  try {
    yield* writeRows(playback, onDone);
  } finally {
    playback.free();
  }
}

function* writeRows(playback: Playback, onDone: (file: Blob, isCut: boolean) => void): Generator<number, void> {
  const cols = playback.map?.cols;
  const name = (node: number): string | number => (cols ? node : playback.name(node));
  const place = cols ? ["клетка", "строка", "столбец"] : ["вершина"];
  const { into, inside } = playback.facts.words;
  const names = { ...EVENT_NAMES, pushed: `положена ${into}` };
  const hasF = playback.facts.letter !== undefined;
  const rows = [
    csvRow(["шаг", "событие", ...place, "g", estimateName(playback), "f", "откуда", "раскрытий", `записей ${inside}`]),
  ];
  const count = Math.min(playback.lastStep, MOST_ROWS);
  for (let index = 0; index < count; index++) {
    const { event, current, expanded, queued } = playback.seek(index);
    if (!event) break;
    const { kind, node, g, h, f, moveCost } = event;
    const position = cols ? [Math.floor(node / cols), node % cols] : [];
    const source = moveCost === undefined || current === undefined ? undefined : name(current);
    const numbers = hasF ? [g, h, f] : [g, undefined, undefined];
    rows.push(csvRow([index, names[kind], name(node), ...position, ...numbers, source, expanded, queued]));
    if (index % ROWS_A_TURN === 0) yield index / count;
  }
  onDone(csvFile(rows), count < playback.lastStep);
}
