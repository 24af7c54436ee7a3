// What homework needs to know of a task. Loading this enters every kind of task.

import type { Homework, TaskRef, TaskWork } from "astar-wasm";
import { html, type TemplateResult } from "lit";
import type { Forms } from "../../../base/russian";
import { logIdOf, shapeOf, titleOf } from "../../../task/catalogue";
import "../../../task/element";
import type { Progress, Scope } from "../../../task/progress";
import type { GivenAnswer } from "../../../task/variant";
import "../../lessons/tasks";
import "../../practice/kinds";
import "../../programs/kind";
import "../own-task/kind";

export { logIdOf, titleOf };

export const POINTS: Forms = ["балл", "балла", "баллов"];

export function homeworkTitle({ title, isTest }: Homework): string {
  return title.trim() || (isTest ? "Проверочная работа" : "Домашнее задание");
}

export function questionCountOf(task: TaskRef): number {
  return shapeOf(task).questions;
}

/** What goes into the report. Of a program that is the last one to pass, or else the last one checked. */
export function workOn(task: TaskRef, { help, answers }: Progress): TaskWork {
  const passed = answers.filter(({ outcome }) => outcome === "solved");
  const sent = task.source === "program" ? (passed.length > 0 ? passed : answers).slice(-1) : answers;
  return { help, replies: sent.map(({ text }) => text) };
}

/** The task to solve in a `scope`, or with someone's answer to `review`. */
export function taskView(task: TaskRef, { scope, review }: { scope?: Scope; review?: GivenAnswer }): TemplateResult {
  return html`<hp-task .task=${task} .scope=${scope} .review=${review}></hp-task>`;
}
