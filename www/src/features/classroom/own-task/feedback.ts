// The engine's grade of a reply to a teacher's task, in words and as a figure.

import type { OrderFinding, OwnFinding, OwnKey, OwnQuestion, RangeGrade, UnreadableReply } from "astar-wasm";
import { html } from "lit";
import { counted, EXPANSIONS } from "../../../base/russian";
import { explain } from "../../../engine/problems";
import type { Playback } from "../../../pictures/trace/playback";
import { gridScene, searchView } from "../../../pictures/trace/scenes";
import { traceRows, traceTable } from "../../../pictures/trace/table";
import { tellWrongPick } from "../../../task/questions/pick";
import { tellRangeGrade } from "../../../task/questions/range";
import { tellTableGrade, tellUnreadableList } from "../../../task/questions/table-words";
import { methodOf, type OpenedTask } from "./opened";
import { picture } from "./picture";
import { tellProperty } from "./property-words";
import { tellCost, tellPathFinding, type Words } from "./route-words";

export interface OwnFeedback {
  message: string;
  belief?: string;
  /** Made on demand: the teacher's table needs only the belief. */
  evidence?: () => unknown;
  wrongRow?: number;
}

/** A reply to one of the task's questions. */
export interface OwnReply {
  opened: OpenedTask;
  question: OwnQuestion;
  key: OwnKey;
  /** Those that it names. */
  nodes: number[];
  isPartly: boolean;
}

export function tellOwn(finding: OwnFinding, reply: OwnReply): OwnFeedback {
  const { opened, question } = reply;
  const drawn = ({ message, belief, marks }: Words): OwnFeedback => ({
    message,
    belief,
    evidence: marks && (() => picture(opened, marks)),
  });
  const playback = (): Playback => opened.playback(methodOf(question));
  switch (finding.kind) {
    case "cost":
      return drawn(tellCost(opened, finding.found, methodOf(question) !== undefined));
    case "path":
      return drawn(tellPathFinding(opened, finding.found, reply.nodes));
    case "property":
      return drawn(tellProperty(opened, finding.found, reply.isPartly));
    case "order":
      return tellOrder(playback(), finding.found);
    case "table": {
      const { found } = finding;
      const evidence = found.kind === "wrong" ? () => searchBefore(playback(), found.row) : undefined;
      const isAtFault = found.kind !== "right" && found.kind !== "unfinished";
      return { ...tellTableGrade(playback(), found), evidence, wrongRow: isAtFault ? found.row : undefined };
    }
    case "range":
      return tellRange(reply, finding.found);
    case "unreadable":
      return { message: tellUnreadable(opened, finding.found) };
  }
}

function tellRange({ opened, question, key }: OwnReply, grade: RangeGrade): OwnFeedback {
  if (question.ask !== "range" || key.kind !== "range") return { message: "" };
  const { node, path, low, high } = key.range;
  const isTooHigh = grade.kind === "highTooHigh";
  const isOnEdge = isTooHigh && question.property === "consistent" && high;
  const lowMove = grade.kind === "lowTooLow" && low ? ([low.neighbour, node] as const) : undefined;
  const marks = isOnEdge ? { move: [node, high.neighbour] as const } : { move: lowMove, path: isTooHigh ? path : [] };
  return {
    ...tellRangeGrade(key.range, question.property, grade, opened.name),
    evidence: grade.kind === "unreadable" ? undefined : () => picture(opened, { nodes: [node], ...marks }),
  };
}

function tellOrder(playback: Playback, found: OrderFinding): OwnFeedback {
  const at = (row: number, message: string, belief?: string): OwnFeedback => ({
    message,
    belief,
    evidence: () => html`${searchBefore(playback, row)}${traceTable(playback, traceRows(playback, row - 1, row))}`,
  });
  switch (found.kind) {
    case "right":
      return { message: `Всего ${counted(found.count, EXPANSIONS)}.` };
    case "withoutStart":
      return { message: "Не хватает только старта: его раскрывают первым." };
    case "withoutGoal":
      return { message: "Не хватает только цели: поиск кончается, когда раскрыта и она." };
    case "unfinished":
      return { message: "Пока всё верно, но поиск ещё не окончен: продолжи список. Попыткой это не считается." };
    case "onlyPath":
      return at(
        found.row,
        `Это найденный путь, а раскрытия идут иначе, начиная с ${found.row}-го.`,
        "раскрываются только вершины найденного пути",
      );
    case "pick": {
      const { message, belief } = tellWrongPick(playback, found.pick);
      const isExtra = found.pick.cause.kind === "searchEnded";
      if (isExtra)
        return { message: `Раскрытий всего ${found.row - 1}: после них поиск окончен, и дальше в списке лишнее.` };
      return at(found.row, `Первая ошибка — на ${found.row}-м месте. ${message}`, belief);
    }
  }
}

/** The search as it stands before this expansion. */
function searchBefore(playback: Playback, row: number): unknown {
  const [step, label] = [playback.seek(playback.stepAfter(row - 1)), `Поиск перед раскрытием ${row}`];
  if (!playback.map) return searchView(playback, step, label);
  // The message calls cells by their numbers.
  return html`<hp-grid .scene=${{ ...gridScene(playback, step), text: String }} label=${label}></hp-grid>`;
}

function tellUnreadable(opened: OpenedTask, cause: UnreadableReply): string {
  const { map, name } = opened;
  switch (cause.kind) {
    case "empty":
      return "Ответ пока пустой.";
    case "number":
      return cause.error.kind === "empty"
        ? "Поле пустое: впиши число."
        : explain({ topic: "engine", cause: { kind: "formula", error: cause.error } });
    case "list":
      return `${tellUnreadableList(opened.playback(), cause.cause)} Разделяй ${map ? "номера" : "имена"} запятыми или пробелами.`;
    case "needsVerdict":
      return "Выбери «да» или «нет».";
    case "needsNode":
      return `Укажи одну ${map ? "клетку" : "вершину"}, в которой оценка завышена.`;
    case "needsMove":
      return `Укажи начало и конец ${map ? "хода" : "ребра"}, на котором нарушено неравенство, или одну только цель.`;
    case "mountain":
      return `Клетка ${cause.node} — гора, оценки у неё нет.`;
    case "noMove":
      return `Хода из ${name(cause.from)} в ${name(cause.to)} нет.`;
  }
}
