// What a class has left on the wall lasts as long as the tab, so the next class must be offered a clean start.

import { html, type TemplateResult } from "lit";
import * as v from "valibot";
import { StoredList } from "../base/store";
import { clearWall } from "../task/progress";
import type { Lesson } from "./catalogue";

/** After so long without a press, whoever opens the lesson in its middle may have another class. */
const BREAK_MS = 10 * 60_000;

const TAUGHT = v.object({ screen: v.number(), beat: v.number(), startedAt: v.number(), at: v.number() });

/** Where a lesson stopped, when it began, and the time of its last press. */
export type Taught = v.InferOutput<typeof TAUGHT>;

const taught = new StoredList({
  name: "taught",
  version: 1,
  area: "tab",
  isMinor: true,
  schema: v.fallback(v.optional(TAUGHT), undefined),
  empty: undefined,
});

export function lastTaught(lesson: Lesson | undefined): Taught | undefined {
  return lesson && taught.item(lesson.id).read();
}

export function noteTaught({ id }: Lesson, screen: number, beat: number): void {
  const at = Date.now();
  taught.item(id).update((before) => ({ screen, beat, at, startedAt: before?.startedAt ?? at }));
}

/** Whether to ask, on opening the lesson at this screen, if it is a new class. */
export function mayBeNewClass(lesson: Lesson | undefined, screen: number): boolean {
  const last = lastTaught(lesson);
  return last !== undefined && (screen === 0 || Date.now() - last.at > BREAK_MS);
}

export function forgetClass(): void {
  clearWall();
  for (const id of taught.ids()) taught.item(id).remove();
}

/** The screen that asks. */
export function newClassOffer(stoppedAt: string, startClean: () => void, resume: () => void): TemplateResult {
  return html`<div class="wall title new-class">
    <h1>Новый класс?</h1>
    <p>Этот урок уже показывали: на экранах могли остаться ответы и итоги голосований.</p>
    <button type="button" class="primary" @click=${startClean}>Стереть их и начать заново</button>
    <button type="button" @click=${resume}>Продолжить с экрана «${stoppedAt}»</button>
    <p class="muted">Кнопка «вперёд» на пульте тоже начинает заново.</p>
  </div>`;
}
