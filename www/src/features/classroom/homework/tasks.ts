// What homework needs to know of a task, be it generated, the teacher's own or a program.

import type { Homework, HomeworkTask, TaskWork } from "astar-wasm";
import { html, type TemplateResult } from "lit";
import type { Forms } from "../../../base/russian";
import { programTask } from "../../programs/check/tasks";
import "../../programs/review";
import "../../programs/task";
import type { GivenAnswer } from "../../../task/exercise";
import { Handles } from "../../practice/handles";
import { kindAt, openVariant } from "../../practice/kinds";
import { titleOfOwn } from "../own-task/opened";
import { ownLogId } from "../own-task/task";
import "../../practice/task";
import type { Progress, Scope } from "../../../task/progress";
import { type Assignment, progressId } from "../../practice/variants";

export const POINTS: Forms = ["балл", "балла", "баллов"];

export function homeworkTitle({ title, isTest }: Homework): string {
  return title.trim() || (isTest ? "Проверочная работа" : "Домашнее задание");
}

export function titleOf(task: HomeworkTask): string {
  if (task.source === "own") return titleOfOwn(task.own);
  return (task.source === "practice" ? kindAt(task.kind) : programTask(task.program))?.title ?? "";
}

export function logIdOf(task: HomeworkTask): string {
  if (task.source === "own") return ownLogId(task.own);
  return task.source === "practice" ? progressId(task) : `code/${task.program}`;
}

export function questionCountOf(task: HomeworkTask): number {
  if (task.source === "own") return task.own.questions.length;
  return task.source === "practice" ? shapeOf(task).questions : 1;
}

const shapes = new Map<string, { questions: number; allowsTrials: boolean }>();

/** Remembered, since it takes making the task. */
export function shapeOf(assignment: Assignment): { questions: number; allowsTrials: boolean } {
  const known = shapes.get(progressId(assignment));
  if (known) return known;
  const handles = new Handles();
  const { keys, allowsTrials } = openVariant(assignment, handles);
  handles.free();
  const shape = { questions: keys.length, allowsTrials };
  shapes.set(progressId(assignment), shape);
  return shape;
}

/** What goes into the report. Of a program that is the last one to pass, or else the last one checked. */
export function workOn(task: HomeworkTask, { help, answers }: Progress): TaskWork {
  const passed = answers.filter(({ outcome }) => outcome === "solved");
  const sent = task.source === "program" ? (passed.length > 0 ? passed : answers).slice(-1) : answers;
  return { help, replies: sent.map(({ text }) => text) };
}

/** The task to solve in a `scope`, or with someone's answer to `review`. Another task needs another element. */
export function taskView(
  task: HomeworkTask,
  { scope, review }: { scope?: Scope; review?: GivenAnswer },
): TemplateResult {
  switch (task.source) {
    case "practice":
      return html`<hp-practice-task data-task=${task.kind} .variant=${task.variant} .scope=${scope} .review=${review}></hp-practice-task>`;
    case "own":
      return html`<hp-own-task .task=${task.own} .scope=${scope} .review=${review}></hp-own-task>`;
    case "program":
      return review
        ? html`<hp-code-review .task=${task.program} .source=${review.text}></hp-code-review>`
        : html`<hp-code-task .task=${task.program} .scope=${scope}></hp-code-task>`;
  }
}
