// How far she has worked in each lesson. Only work counts: a look ahead, or a scroll up to the menu, moves nothing.

import { progressOf } from "../task/progress";
import { type Lesson, lessonAt, lessons, taskIds } from "./catalogue";
import { type Reading, readingOf, releasedPlace } from "./reading";
import { lastStepOf, outlineOf, type Step } from "./steps";

export interface LessonProgress {
  /** From 0 to 1. */
  share: number;
  solved: number;
  tasks: number;
  isBegun: boolean;
  /** She has come to its last step, or solved all its tasks. */
  isFinished: boolean;
  /** The title of her furthest step. */
  step: string;
  /** Opens the lesson at that step. */
  address: string;
}

/** The index of the furthest step that she has opened or worked in, or -1. */
export function furthestStep(lesson: Lesson): number {
  const { steps } = outlineOf(lesson);
  const { opened, tried } = readingOf(lesson);
  const section = releasedPlace(lesson);
  return Math.max(
    steps.map(({ name }) => opened.includes(name) || tried.includes(name)).lastIndexOf(true),
    steps.findIndex(({ parts }) => parts[0] === section),
  );
}

export function lessonProgress(lesson: Lesson): LessonProgress {
  const { steps } = outlineOf(lesson);
  const [reading, furthest, tasks] = [readingOf(lesson), furthestStep(lesson), taskIds(lesson)];
  const isAtEnd = furthest === steps.length - 1;
  const done = steps.reduce((sum, step, index) => sum + creditFor(step, reading, isAtEnd || index < furthest), 0);
  const solved = tasks.filter((task) => progressOf(task).solved).length;
  return {
    share: done / steps.length,
    solved,
    tasks: tasks.length,
    isBegun: furthest >= 0 || done > 0,
    isFinished: isAtEnd || (solved > 0 && solved === tasks.length),
    step: steps[Math.max(furthest, 0)]?.title ?? "",
    address: `#/${lesson.id}${furthest > 0 ? "?resume" : ""}`,
  };
}

/** A step that asks counts once it is answered, and a task counts half until it is solved. */
function creditFor({ name, asks, figure }: Step, { tried }: Reading, isPassed: boolean): number {
  if (!asks) return Number(isPassed);
  const task = figure?.dataset.task;
  if (task === undefined) return Number(tried.includes(name));
  const { solved, answers } = progressOf(task);
  return solved ? 1 : answers.length > 0 ? 0.5 : 0;
}

/** The lesson that she last worked in; if that is finished, the next one that is not. */
export function nextStep(): (LessonProgress & { lesson: Lesson }) | undefined {
  const course = lessons().map((lesson) => ({ lesson, ...lessonProgress(lesson) }));
  const times = course.map(({ lesson, isBegun }) => (isBegun ? readingOf(lesson).at : -1));
  const last = times.indexOf(Math.max(...times));
  return [...course.slice(last), ...course].find(({ isFinished }) => !isFinished);
}

/** Whether she has come to the end of this section, or without one, of the lesson. */
export function hasCovered(lessonId: string, section?: string): boolean {
  const lesson = lessonAt(lessonId);
  if (!lesson) return false;
  const end = section === undefined ? -1 : lastStepOf(outlineOf(lesson), section);
  return (end >= 0 && furthestStep(lesson) >= end) || lessonProgress(lesson).isFinished;
}
