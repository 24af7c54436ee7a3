// The 45-minute plan, read from the lesson's own markup.

import { html, nothing, type TemplateResult } from "lit";
import { templateContent } from "lit/directives/template-content.js";
import type { Lesson } from "./catalogue";
import { outlineOf } from "./steps";

/** A screen of the plan, and the minutes of the lesson between which it is shown. */
export interface Slot {
  screen: HTMLElement;
  /** Among all the lesson's screens. */
  index: number;
  from: number;
  to: number;
}

export function planOf(lesson: Lesson): Slot[] {
  let to = 0;
  return outlineOf(lesson).screens.flatMap((screen, index) => {
    if (screen.dataset.minutes === undefined) return [];
    const from = to;
    to += Number(screen.dataset.minutes);
    return [{ screen, index, from, to }];
  });
}

/** The indexes of the screens that a clicker visits: the title and the plan's, or else all that are not folded. */
export function clickerRoute(screens: readonly HTMLElement[], followsPlan: boolean): number[] {
  const isOnRoute = (screen: HTMLElement): boolean =>
    followsPlan ? screen.dataset.minutes !== undefined : !screen.closest("details");
  return screens.flatMap((screen, index) => (index === 0 || isOnRoute(screen) ? [index] : []));
}

/** The teacher's notes for a screen, with the right choice of its question. The title's notes are the lesson's aims. */
export function notesOf(screen: HTMLElement): TemplateResult {
  const notes = screen.querySelector<HTMLTemplateElement>(":scope > template:is([data-notes], [data-plan])");
  const right = screen.querySelector<HTMLElement>("template[data-choice][data-right]")?.dataset.choice;
  return html`<div class="notes">
    ${notes ? templateContent(notes) : nothing}${right ? html`<p data-answer>${right}</p>` : nothing}
  </div>`;
}
