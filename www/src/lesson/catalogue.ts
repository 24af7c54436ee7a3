export interface Lesson {
  /** Its address, and the start of its tasks' ids. */
  id: string;
  name: string;
  title: string;
  /** A line or two for the start page. */
  summary: string;
  source: string;
}

/** A figure or a task that has an address of its own. */
export interface Embeddable {
  address: string;
  title: string;
  isTask: boolean;
}

let course: readonly Lesson[] = [];

export function setLessons(lessons: readonly Lesson[]): void {
  course = lessons;
}

/** In the order of study. */
export function lessons(): readonly Lesson[] {
  return course;
}

export function lessonAt(id: string | undefined): Lesson | undefined {
  return course.find((lesson) => lesson.id === id);
}

/** A fresh copy of the lesson's markup. Its elements come alive only once they are put on the page. */
export function contentOf(lesson: Lesson): DocumentFragment {
  const template = document.createElement("template");
  template.innerHTML = lesson.source;
  return template.content;
}

export function screensOf(lesson: Lesson): HTMLElement[] {
  return [...contentOf(lesson).querySelectorAll<HTMLElement>("[data-screen]")];
}

/** A screen is named by its `data-screen`, or else by its first heading. */
export function screenTitle(screen: HTMLElement): string {
  return screen.dataset.screen || (screen.querySelector("h1, h2, h3")?.textContent ?? "");
}

/** The screen's figure or task: its child with an id. */
export function figureOf(screen: HTMLElement): HTMLElement | null {
  return screen.querySelector(":scope > [id]");
}

/** The ids under which the lesson's tasks keep their progress. */
export function taskIds(lesson: Lesson): string[] {
  return [...lesson.source.matchAll(/data-task="(.+?)"/g)].map(([, id = ""]) => id);
}

export function embeddables(lesson: Lesson): Embeddable[] {
  return screensOf(lesson).flatMap((screen) => {
    const figure = figureOf(screen);
    if (!figure) return [];
    return [
      { address: `#/embed/${lesson.id}/${figure.id}`, title: screenTitle(screen), isTask: "task" in figure.dataset },
    ];
  });
}

/** A copy of a screen with only what stands on the wall: its figure and the lines marked `data-wall`. */
export function forTheWall(screen: HTMLElement): HTMLElement {
  const copy = screen.cloneNode(true) as HTMLElement;
  // The copy leaves its section behind, and with it the map that the section describes.
  Object.assign(copy.dataset, screen.closest("section")?.dataset, screen.dataset);
  const figure = figureOf(copy);
  for (const child of [...copy.children]) {
    if (child !== figure && !child.hasAttribute("data-wall")) child.remove();
  }
  return copy;
}
