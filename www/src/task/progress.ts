// What a student did, kept as one log for each task. Entries are only ever added; the engine derives the marks.

import {
  type AnswerOutcome,
  type Help,
  type LogAction,
  type LogEntry,
  type Progress,
  progressFrom,
  type Scope,
} from "astar-wasm";
import { StoredList, type StoredValue } from "../base/store";
import { openSlot } from "../base/store/slots";
import { upgradeStored } from "../base/store/upgrade";
import { shownIn, type Versions } from "../base/store/versions";
import { forgetWallFigures } from "../pictures/figure/kept";
import { forgetTrialSources } from "../pictures/program/kept-source";
import { clearHands } from "./choices";
import { DRAFT, type Draft, drafts, isProgram, writeDraft } from "./draft";
import { joinLogs, LOG, nextEntry, soundEntries } from "./log";
import "./version-1";

export type { Progress, Scope };

const PRACTICE: Scope = { name: "" };

const STUDENT = { logs: new StoredList(LOG), drafts };
const WALL = {
  logs: new StoredList({ ...LOG, name: "wall-log", area: "tab" }),
  drafts: new StoredList({ ...DRAFT, name: "wall-draft", area: "tab" }),
};

/** Logs that a full storage has refused. The tab has room of its own, or a reload would wipe out help and mistakes. */
const refused = new StoredList({ ...LOG, name: "refused-log", area: "tab" });
const preparedSlots = new Set<string>();

/** Once after a reload, offers those logs to the storage again. If it is still full, the store holds them and warns anew. */
function prepare(): void {
  if (preparedSlots.has(openSlot())) return;
  preparedSlots.add(openSlot());
  upgradeStored();
  for (const [id, entries] of refused.all()) {
    if (STUDENT.logs.item(id).update((log) => joinLogs(log, entries))) refused.item(id).remove();
  }
}

/** One task's log and draft, as one scope sees them. Every read is from the store, of the person it was made for. */
export class TaskLog {
  private readonly storedLog: StoredValue<LogEntry[]>;
  private readonly storedDraft: StoredValue<Versions<Draft>>;
  private readonly refusedLog: StoredValue<LogEntry[]> | undefined;

  constructor(
    private readonly id: string,
    private readonly scope = PRACTICE,
    lists = STUDENT,
  ) {
    prepare();
    this.storedLog = lists.logs.item(id);
    this.storedDraft = lists.drafts.item(scope.name ? `${id}@${scope.name}` : id);
    this.refusedLog = lists === STUDENT ? refused.item(id) : undefined;
  }

  /** On the projector, where nothing is the student's progress. */
  static onWall(id: string): TaskLog {
    return new TaskLog(id, PRACTICE, WALL);
  }

  get progress(): Progress {
    const hasDraft = Boolean(this.keptDraft?.text);
    const progress = progressFrom(this.entries, this.scope, hasDraft);
    const draftedAt = hasDraft ? (this.storedDraft.read().versions[0]?.at ?? 0) : 0;
    return { ...progress, touchedAt: Math.max(progress.touchedAt, draftedAt) };
  }

  /** What has been typed, drawn or marked for the open question since its last answer. */
  get draft(): string | undefined {
    const draft = this.keptDraft;
    return draft && draft.question === this.progress.question ? draft.text : undefined;
  }

  /** The whole log, of every scope. */
  get entries(): LogEntry[] {
    return this.storedLog.read();
  }

  /** Adds the sound ones of another copy's entries. */
  join(entries: readonly unknown[]): void {
    const sound = soundEntries(entries);
    if (!this.storedLog.update((log) => joinLogs(log, sound))) this.refusedLog?.write(this.entries);
  }

  keepDraft(text: string): void {
    writeDraft(this.storedDraft, { question: this.progress.question, text });
  }

  /** Answers the open question. The same answer twice running is one answer. */
  answer(text: string, outcome: AnswerOutcome): void {
    const { question, answers } = this.progress;
    const { name, isTest } = this.scope;
    const answer = { question, text, outcome };
    const last = answers.at(-1);
    if (last?.question !== question || last.text !== text || last.outcome !== outcome) {
      if (isTest) this.add({ kind: "testAnswer", scope: name, answer });
      else this.add({ kind: "answer", ...answer }, name);
    }
    this.closeDraft(isProgram(this.id) ? text : "");
  }

  openHelp(help: Help): void {
    this.add({ kind: "help", question: this.progress.question, help });
  }

  /** Starts the task again in this scope. The mark that it has earned stays. */
  restart(): void {
    this.add({ kind: "restart", scope: this.scope.name });
    this.closeDraft();
  }

  /** Makes the task untouched in this scope. Help and mistakes stay counted. */
  reset(): void {
    this.add({ kind: "reset", scope: this.scope.name });
    this.closeDraft();
  }

  private get keptDraft(): Draft | undefined {
    const draft = shownIn(this.storedDraft.read());
    return draft?.isChecked ? undefined : draft;
  }

  private closeDraft(text = ""): void {
    if (text || this.storedDraft.exists) writeDraft(this.storedDraft, { question: 0, text, isChecked: true });
  }

  private add(action: LogAction, givenIn?: string): void {
    this.join([nextEntry(this.entries, action, givenIn)]);
  }
}

export function progressOf(id: string, scope?: Scope): Progress {
  return new TaskLog(id, scope).progress;
}

/** The tasks outside homework that have a draft and no answer, the latest first. */
export function draftedTasks(): string[] {
  const drafted = withDrafts().map((id) => ({ id, ...progressOf(id) }));
  return drafted
    .filter(({ answers }) => answers.length === 0)
    .sort((a, b) => b.touchedAt - a.touchedAt)
    .map(({ id }) => id);
}

function withDrafts(): string[] {
  prepare();
  return drafts.all().flatMap(([id, versions]) => {
    const draft = shownIn(versions);
    return !id.includes("@") && draft?.text && !draft.isChecked ? [id] : [];
  });
}

/** Every task that the student has touched. */
export function touchedTasks(): string[] {
  return [...new Set([...withDrafts(), ...STUDENT.logs.ids()])];
}

/** Resets tasks of the lessons or of practice. Homework keeps its answers. */
export function restartTasks(matches: (id: string) => boolean): void {
  for (const id of touchedTasks().filter(matches)) new TaskLog(id).reset();
}

/** For the next class. */
export function clearWall(): void {
  for (const list of [WALL.logs, WALL.drafts]) for (const id of list.ids()) list.item(id).remove();
  clearHands();
  forgetWallFigures();
  forgetTrialSources();
}
