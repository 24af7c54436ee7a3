import type { QueueEntry, WrongPick } from "astar-wasm";
import { number } from "../../base/russian";
import type { Playback } from "../../pictures/trace/playback";
import type { Diagnosis } from "../words";

/** Why this node is not the next to be expanded. */
export function tellWrongPick(playback: Playback, { named, cause }: WrongPick): Diagnosis {
  const subject = `${playback.map ? "Клетка" : "Вершина"} ${playback.name(named)}`;
  const { inside } = playback.facts.words;
  switch (cause.kind) {
    case "searchEnded":
      return playback.outcome.status === "found"
        ? { message: "Эта строка лишняя: цель уже раскрыта, и поиск окончен." }
        : { message: "Эта строка лишняя: раскрывать больше нечего, и поиск окончен." };
    case "closed":
      return { message: `${subject} уже раскрыта и закрыта, второй раз её не раскрывают.` };
    case "notQueued":
      return { message: `${subject} сейчас не ждёт ${inside}, а раскрыть можно только то, что там лежит.` };
    case "tie":
      return { message: `У ${both(playback, cause.entry, cause.first)}, а при равенстве ${tieRule(playback)}.` };
    case "goalTooEarly":
      return {
        message: `Цель уже ${inside}, но до неё ещё не дошёл черёд. ${comparison(playback, cause.entry, cause.first)}`,
        belief: "поиск можно остановить, как только цель попала в очередь",
      };
    case "leastG":
      return {
        message: `${subject} ближе всех к старту, но этот алгоритм выбирает иначе. ${comparison(playback, cause.entry, cause.first)}`,
        belief: "первой всегда идёт вершина с наименьшим g",
      };
    case "leastH":
      return {
        message: `${subject} кажется ближе всех к цели, но A* смотрит на сумму g + h. ${comparison(playback, cause.entry, cause.first)}`,
        belief: "A* выбирает вершину с наименьшим h",
      };
    case "notFirst":
      return { message: comparison(playback, cause.entry, cause.first) };
  }
}

/** How ties are broken, to follow «при равенстве». */
export function tieRule({ query: { tieBreak }, map }: Playback): string {
  const byIndex = map ? "клетка с меньшим номером" : "вершина, которая раньше упомянута в записи графа";
  if (tieBreak === "name") return "первой идёт вершина, чьё имя раньше по алфавиту";
  return tieBreak === "deeper" ? `первой идёт запись с бо́льшим g, затем ${byIndex}` : `первой идёт ${byIndex}`;
}

function both(playback: Playback, entry: QueueEntry, first: QueueEntry): string {
  const letter = playback.facts.letter;
  return `${playback.name(entry.node)} и ${playback.name(first.node)} одинаковое ${letter} = ${number(entry.f)}`;
}

function comparison(playback: Playback, entry: QueueEntry, first: QueueEntry): string {
  const [named, right] = [playback.name(entry.node), playback.name(first.node)];
  const letter = playback.facts.letter;
  if (letter) return `У ${named} ${letter} = ${number(entry.f)}, а у ${right} меньше: ${number(first.f)}.`;
  return playback.facts.queue === "queue"
    ? `Поиск в ширину берёт из начала очереди, а там стоит ${right}.`
    : `Поиск в глубину снимает с верха стека, а там лежит ${right}.`;
}
