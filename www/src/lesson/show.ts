import * as v from "valibot";
import { Stored } from "../base/store";
import type { Lesson } from "./catalogue";
import { outlineOf } from "./steps";

/** What the projector shows: a lesson, or any other screens. */
export interface Show {
  name: string;
  /** Inert elements with `data-screen`, of which the wall gets a copy. The child with an id is the figure. */
  screens: HTMLElement[];
  /** The address of a screen, with a query to which `&screen=` and `&beat=` are added. */
  address(screen: HTMLElement): string;
  /** Its own page, at this screen. Escape leads there unless she came from another. */
  exit(screen: HTMLElement, index: number): string;
  /** A lesson opens with a title, and has a plan and notes. */
  lesson?: Lesson;
}

export function lessonShow(lesson: Lesson): Show {
  const place = (screen: HTMLElement): string => {
    const section = screen.closest<HTMLElement>("[data-section]")?.dataset.section;
    return `#/${lesson.id}${section ? `/${section}` : ""}`;
  };
  return {
    name: lesson.name,
    screens: outlineOf(lesson).screens,
    lesson,
    address: (screen) => `${place(screen)}?present`,
    exit: (screen, index) => `${place(screen)}?screen=${index + 1}`,
  };
}

/** The index of the screen that an address names. A number counts only inside the named section: lessons are edited. */
export function screenAt(screens: HTMLElement[], section: string | undefined, number: number): number {
  const isInSection = (screen: HTMLElement | undefined): boolean => {
    const mark = `[data-section="${CSS.escape(section ?? "")}"]`;
    return Boolean(screen?.closest(mark) ?? screen?.querySelector(mark));
  };
  const first = screens.findIndex(isInSection);
  if (first >= 0) return isInSection(screens[number - 1]) ? number - 1 : first;
  return Math.min(Math.max(number - 1, 0), screens.length - 1);
}

const NOTHING_SHOWN = { address: "", isHandled: false };

/** What was last on the wall in this tab, and whether its figure has been worked by hand since the clicker set it. */
export const lastShown = new Stored({
  name: "shown",
  version: 1,
  area: "tab",
  isMinor: true,
  schema: v.fallback(v.object({ address: v.string(), isHandled: v.boolean() }), NOTHING_SHOWN),
  empty: NOTHING_SHOWN,
});

/** Whether anything has been shown in this browser, which is then taken for a teacher's. */
export const projectorUsed = new Stored({
  name: "projector-used",
  version: 1,
  owner: "device",
  isMinor: true,
  schema: v.fallback(v.boolean(), false),
  empty: false,
});

const isShow = (address: string): boolean => /[?&]present\b/.test(address);

/** Notes in the history from which page a show was entered, so that a reload does not forget it. */
export function noteEntrance({ oldURL }: HashChangeEvent): void {
  const from = new URL(oldURL).hash || "#/";
  if (isShow(location.hash) && !isShow(from) && entrance() === undefined) history.replaceState({ from }, "");
}

function entrance(): string | undefined {
  const state: unknown = history.state;
  return v.is(v.object({ from: v.string() }), state) ? state.from : undefined;
}

/** Where she came from. If that is the lesson's article, it opens at the screen that is on the wall. */
export function exitOf(show: Show, index: number): string {
  const [from, own] = [entrance(), show.exit(show.screens[index] as HTMLElement, index)];
  if (from === undefined) return own;
  if (!show.lesson || from.split(/[/?]/)[1] !== show.lesson.id) return from;
  return /[?&]all\b/.test(from) ? `${own}&all` : own;
}
