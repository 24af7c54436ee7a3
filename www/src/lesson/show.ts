import { isRecord } from "../base/json";
import { Stored } from "../base/store";
import { type Lesson, screensOf } from "./catalogue";

/** What the projector shows: a lesson, or any other screens. */
export interface Show {
  name: string;
  /** Inert elements with `data-screen`, of which the wall gets a copy. The child with an id is the figure. */
  screens: HTMLElement[];
  /** The address of a screen, with a query to which `&screen=` and `&beat=` are added. */
  address(screen: HTMLElement): string;
  /** Where Escape leads. */
  exit(screen: HTMLElement, index: number): string;
  /** Whether the first screen is a title. */
  hasTitle?: boolean;
}

export function lessonShow(lesson: Lesson): Show {
  const place = (screen: HTMLElement): string => {
    const section = screen.closest<HTMLElement>("[data-section]")?.dataset.section;
    return `#/${lesson.id}${section ? `/${section}` : ""}`;
  };
  return {
    name: lesson.name,
    screens: screensOf(lesson),
    hasTitle: true,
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

/** What was last on the wall in this tab. */
export interface Shown {
  address: string;
  /** Whether the figure has been worked by hand since the clicker set it. */
  isHandled: boolean;
}

export const lastShown = new Stored<Shown>({
  name: "shown",
  version: 1,
  area: "tab",
  revive: (data) => ({
    address: isRecord(data) && typeof data.address === "string" ? data.address : "",
    isHandled: isRecord(data) && data.isHandled === true,
  }),
});

/** A clicker's play button sends F5, or Shift+F5, and on its next press Escape. */
export function isPlayKey({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  return key === "F5" && !ctrlKey && !metaKey && !altKey;
}

export function enterFullScreen(): void {
  // A browser may refuse, as it does to a key that it does not count as a gesture.
  if (document.fullscreenEnabled) document.documentElement.requestFullscreen().catch(() => {});
}
