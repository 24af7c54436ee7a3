// What homework needs to know of a task. Loading this enters every kind of task.

import type { GradedAttempt, Help, Homework, TaskRef, TaskWork } from "astar-wasm";
import { html, type TemplateResult } from "lit";
import type { Forms } from "../../../base/russian";
import { kindOf, logIdOf, shapeOf, titleOf } from "../../../task/catalogue";
import "../../../task/element";
import type { Graded } from "../../../task/grading";
import { type Progress, type Scope, TaskLog } from "../../../task/progress";
import type { GivenAnswer } from "../../../task/variant";
import "../../lessons/tasks";
import "../../practice/kinds";
import "../../programs/kind";
import "../own-task/kind";

export { logIdOf, titleOf };

/** A longer draft is a drawing or a program, and would only swell the report. */
const LONGEST_DRAFT = 200;

export const POINTS: Forms = ["балл", "балла", "баллов"];

export function homeworkTitle({ title, isTest }: Homework): string {
  return title.trim() || (isTest ? "Проверочная работа" : "Домашнее задание");
}

/** With its place in a homework, from 1. A lesson's task has a number of its own, which goes last. */
export function numberedTitle(task: TaskRef, place: number): string {
  return `${place}. ${task.source === "lesson" ? `${kindOf(task).title} (задача\u00a0${task.id})` : titleOf(task)}`;
}

export function questionCountOf(task: TaskRef): number {
  return shapeOf(task).questions;
}

/** What goes into the report. Of a program that is the last one to pass, or else the last one checked. */
export function workOn(task: TaskRef, { help, answers, solved }: Progress, scope: Scope): TaskWork {
  const passed = answers.filter(({ outcome }) => outcome === "solved");
  const sent = task.source === "program" ? (passed.length > 0 ? passed : answers).slice(-1) : answers;
  const typed = solved ? undefined : new TaskLog(logIdOf(task), scope).draft?.trim();
  const isNew = typed && typed !== answers.at(-1)?.text.trim();
  const draft = isNew ? (task.source === "program" || typed.length > LONGEST_DRAFT ? "" : typed) : undefined;
  return { help, replies: sent.map(({ text }) => text), draft };
}

/** An attempt as `markRow` takes it. One that is not graded counts as having no replies. */
export function forMarking(help: Help, graded: Omit<Graded, "unread"> | undefined): GradedAttempt {
  return {
    help,
    questions: graded?.questions ?? 1,
    allowsTrials: graded?.allowsTrials ?? false,
    verdicts: (graded?.replies ?? []).map(({ question, verdict }) => [question, verdict]),
  };
}

/** The task to solve in a `scope`, or with someone's answer to `review`. */
export function taskView(task: TaskRef, { scope, review }: { scope?: Scope; review?: GivenAnswer }): TemplateResult {
  return html`<hp-task .task=${task} .scope=${scope} .review=${review}></hp-task>`;
}
