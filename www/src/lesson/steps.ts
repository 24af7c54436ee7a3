// The one division of a lesson. Its screens are the projector's, and those of the main line are the article's steps.

import { contentOf, figureOf, type Lesson, screenTitle } from "./catalogue";

const ASKING = "hp-question, hp-prediction, [data-question], [data-task]";

/** What one press of «Дальше» brings. */
export interface Step {
  /** What it is remembered by, so that an edit of the lesson moves nobody's place. */
  name: string;
  title: string;
  section: HTMLElement;
  /** Its screen, with the heading before it and the folds after it. */
  nodes: HTMLElement[];
  figure: HTMLElement | null;
  /** The text that gives the answer away. */
  afterTry: HTMLElement[];
  /** Whether it waits for her try. */
  asks: boolean;
  /** The `data-section` of every entry of the contents that it is part of. */
  parts: string[];
}

/** An entry of the contents. */
export interface Part {
  id: string;
  title: string;
  isNested: boolean;
}

/** A lesson's markup, divided. */
export interface Outline {
  content: DocumentFragment;
  screens: HTMLElement[];
  steps: Step[];
  parts: Part[];
}

const outlines = new WeakMap<Lesson, Outline>();

/** To look things up in. It is shared, so its elements never go on the page. */
export function outlineOf(lesson: Lesson): Outline {
  const outline = outlines.get(lesson) ?? freshOutline(lesson);
  outlines.set(lesson, outline);
  return outline;
}

export function freshOutline(lesson: Lesson): Outline {
  const content = contentOf(lesson);
  const all = (selector: string): HTMLElement[] => [...content.querySelectorAll<HTMLElement>(selector)];
  const parts = all("[data-section]").map((part) => ({
    id: part.dataset.section ?? "",
    title: part.querySelector("h2, h3")?.textContent ?? "",
    isNested: part.localName !== "section",
  }));
  return { content, parts, screens: all("[data-screen]"), steps: all("section[data-section]").flatMap(stepsOf) };
}

/** The index of the last step of an entry of the contents, or -1. */
export function lastStepOf({ steps }: Outline, part: string): number {
  return steps.map(({ parts }) => parts.includes(part)).lastIndexOf(true);
}

function stepsOf(section: HTMLElement): Step[] {
  const children = [...section.children] as HTMLElement[];
  const screens = children.filter((child) => child.matches("[data-screen]"));
  const starts = screens.map((screen, index) => (index === 0 ? 0 : children.indexOf(screen)));
  // An entry that begins on a screen lasts until the next one begins.
  let nested: string | undefined;
  return screens.map((screen, index) => {
    nested = screen.dataset.section ?? nested;
    const nodes = children.slice(starts[index], starts[index + 1]);
    const folded = nodes.flatMap((node) => [...node.querySelectorAll<HTMLElement>("[data-section]")]);
    const afterTry = [...screen.children, ...nodes].filter((node) => node.matches("[data-after-try]")) as HTMLElement[];
    const [figure, title] = [figureOf(screen), screenTitle(screen)];
    return {
      name: figure?.id ?? title,
      title,
      section,
      nodes,
      figure,
      afterTry,
      asks: figure !== null && (afterTry.length > 0 || figure.matches(ASKING)),
      parts: [section.dataset.section, nested, ...folded.map(({ dataset }) => dataset.section)].flatMap(
        (id) => id ?? [],
      ),
    };
  });
}
