// What a student did, kept as one log for each task. Entries are only ever added; the engine derives the marks.

import {
  type AnswerOutcome,
  type Help,
  isLogEntry,
  type LogAction,
  type LogEntry,
  type Progress,
  progressFrom,
  type Scope,
} from "astar-wasm";
import { isRecord } from "../base/json";
import { type Format, StoredList, type StoredValue } from "../base/store";
import { forgetWallFigures } from "../pictures/figure/kept";
import { clearHands } from "./choices";
import { version1Draft, version1Ids, version1Log } from "./version-1";

export type { Progress, Scope };

/** An answer that is not checked yet. */
interface Draft {
  question: number;
  text: string;
}

const PRACTICE: Scope = { name: "" };

const LOG: Format<LogEntry[]> = {
  name: "log",
  version: 1,
  revive: (data = [], _, lose) => {
    const entries = Array.isArray(data) ? data.filter(isLogEntry) : [];
    if (!Array.isArray(data) || entries.length < data.length) lose();
    return entries;
  },
  merge: joinLogs,
};

function joinLogs(own: LogEntry[], other: LogEntry[]): LogEntry[] {
  const known = new Set(own.map((entry) => JSON.stringify(entry)));
  return [...own, ...other.filter((entry) => !known.has(JSON.stringify(entry)))].sort((a, b) => a.at - b.at);
}

const DRAFT: Format<Draft | undefined> = {
  name: "draft",
  version: 1,
  revive: (data, _, lose) => {
    const { question, text } = isRecord(data) ? data : {};
    if (typeof question === "number" && typeof text === "string") return { question, text };
    if (data !== undefined) lose();
    return undefined;
  },
};

const STUDENT = { logs: new StoredList(LOG), drafts: new StoredList(DRAFT) };
const WALL = {
  logs: new StoredList({ ...LOG, name: "wall-log", area: "tab" }),
  drafts: new StoredList({ ...DRAFT, name: "wall-draft", area: "tab" }),
};

/** Logs that a full storage has refused. The tab has room of its own, or a reload would wipe out help and mistakes. */
const refused = new StoredList({ ...LOG, name: "refused-log", area: "tab" });
let hasOfferedRefused = false;

/** Once after a reload, offers them to the storage again. If it is still full, the store holds them and warns anew. */
function studentLogs(): StoredList<LogEntry[]> {
  for (const id of hasOfferedRefused ? [] : refused.ids()) {
    const entries = refused.item(id).read();
    if (STUDENT.logs.item(id).update((log) => joinLogs(log, entries))) refused.item(id).remove();
  }
  hasOfferedRefused = true;
  return STUDENT.logs;
}

/** One task's log and draft, as one scope sees them. It holds no state: every read is from the store. */
export class TaskLog {
  constructor(
    private readonly id: string,
    private readonly scope = PRACTICE,
    private readonly lists = STUDENT,
  ) {}

  /** On the projector, where nothing is the student's progress. */
  static onWall(id: string): TaskLog {
    return new TaskLog(id, PRACTICE, WALL);
  }

  get progress(): Progress {
    return progressFrom(this.entries, this.scope, Boolean(this.keptDraft?.text));
  }

  /** What has been typed, drawn or marked for the open question since its last answer. */
  get draft(): string | undefined {
    const draft = this.keptDraft;
    return draft && draft.question === this.progress.question ? draft.text : undefined;
  }

  keepDraft(text: string): void {
    this.storedDraft.write({ question: this.progress.question, text });
  }

  /** Answers the open question. The same answer twice running is one answer. */
  answer(text: string, outcome: AnswerOutcome): void {
    const { question, answers } = this.progress;
    const answer = { question, text, outcome };
    const last = answers.at(-1);
    if (last?.question !== question || last.text !== text || last.outcome !== outcome)
      this.add(
        this.scope.isTest ? { kind: "testAnswer", scope: this.scope.name, answer } : { kind: "answer", ...answer },
      );
    this.storedDraft.remove();
  }

  openHelp(help: Help): void {
    this.add({ kind: "help", question: this.progress.question, help });
  }

  /** Starts the task again in this scope. Help and mistakes stay counted. */
  restart(): void {
    this.add({ kind: "restart", scope: this.scope.name });
    this.storedDraft.remove();
  }

  /** Gives this scope to another student, who inherits nothing. */
  handOver(): void {
    this.add({ kind: "handOver", scope: this.scope.name });
    this.storedDraft.remove();
  }

  private get entries(): LogEntry[] {
    return [...(this.lists === STUDENT ? version1Log(this.id) : []), ...this.storedLog.read()];
  }

  private get storedLog(): StoredValue<LogEntry[]> {
    return (this.lists === STUDENT ? studentLogs() : this.lists.logs).item(this.id);
  }

  private get storedDraft(): StoredValue<Draft | undefined> {
    return this.lists.drafts.item(this.scope.name ? `${this.id}@${this.scope.name}` : this.id);
  }

  private get keptDraft(): Draft | undefined {
    const isAsReleased = this.lists === STUDENT && !this.scope.isTest && !this.storedLog.exists;
    const text = isAsReleased ? version1Draft(this.id) : undefined;
    return this.storedDraft.read() ?? (text === undefined ? undefined : { question: 0, text });
  }

  private add(action: LogAction): void {
    const { storedLog } = this;
    // A clock may be put back, and the order must outlast a merge.
    const entry = { at: Math.max(Date.now(), (storedLog.read().at(-1)?.at ?? 0) + 1), action };
    const isSaved = storedLog.update((log) => joinLogs(log, [entry]));
    if (!isSaved && this.lists === STUDENT) refused.item(this.id).write(storedLog.read());
  }
}

export function progressOf(id: string, scope?: Scope): Progress {
  return new TaskLog(id, scope).progress;
}

/** Every task that the student has touched. */
export function touchedTasks(): string[] {
  const drafted = STUDENT.drafts.ids().filter((id) => !id.includes("@"));
  return [...new Set([...version1Ids(), ...studentLogs().ids(), ...drafted])];
}

/** Starts tasks of the lessons or of practice again. Homework keeps its answers. */
export function restartTasks(matches: (id: string) => boolean): void {
  for (const id of touchedTasks().filter(matches)) new TaskLog(id).restart();
}

/** For the next class. */
export function clearWall(): void {
  for (const list of [WALL.logs, WALL.drafts]) for (const id of list.ids()) list.item(id).remove();
  clearHands();
  forgetWallFigures();
}
