import type { Place } from "./place";

/** What a place is counted in: a section's paragraphs and figures. Folded ones count as one. */
const BLOCKS = ":scope > :not([data-screen]), :scope > [data-screen] > *";

/** Reads and sets how far an article is scrolled. */
export class ReadingPosition {
  /** The element that must stay where it was put, while the figures above it take their height. */
  private held: { element: Element; offset: number; scroll: number; height: number } | undefined;
  private readonly resizes = new ResizeObserver(() => this.keepHold());

  constructor(private readonly article: HTMLElement) {
    this.resizes.observe(article);
    // What her answer adds to the article must not move the control under her finger.
    for (const type of ["pointerdown", "keydown"]) article.addEventListener(type, () => this.release());
  }

  /** Puts an element this far below the top of the window, and keeps it there until the reader scrolls. */
  hold(element: Element, offset: number): void {
    window.scrollBy(0, element.getBoundingClientRect().top - offset);
    this.held = { element, offset, scroll: scrollY, height: this.article.offsetHeight };
  }

  get isHeld(): boolean {
    return this.held !== undefined;
  }

  release(): void {
    this.held = undefined;
  }

  /** Call it on every scroll: one that no change of height explains is the reader's own. */
  noteScroll(): void {
    const { held } = this;
    if (held && Math.abs(scrollY - held.scroll) > 1 && this.article.offsetHeight === held.height) this.release();
  }

  /** The entry of the contents that is being read. */
  get section(): string {
    const hasBegun = (part: Element): boolean =>
      !part.closest(".upcoming, details:not([open])") && part.getBoundingClientRect().top < innerHeight / 3;
    return (
      [...this.article.querySelectorAll<HTMLElement>("[data-section]")].filter(hasBegun).at(-1)?.dataset.section ?? ""
    );
  }

  read(): Pick<Place, "section" | "block" | "offset"> {
    // A figure above may have grown since the last frame, and the window has yet to follow it.
    this.noteScroll();
    this.keepHold();
    // What is held is the place: a figure above it may be in view only because it is not yet built.
    const held = this.held?.element;
    const isBelow = (element: Element): boolean =>
      held ? element.contains(held) || follows(element, held) : element.getBoundingClientRect().bottom > 0;
    const parts = [...this.article.querySelectorAll(":scope > :not(.upcoming)")];
    const part = parts.find(isBelow) ?? parts.at(-1) ?? this.article;
    const blocks = [...part.querySelectorAll(BLOCKS)].filter((block) => !block.closest(".upcoming"));
    const block = Math.max(blocks.findIndex(isBelow), 0);
    return {
      section: part.getAttribute("data-section") ?? "",
      block,
      offset: Math.round((blocks[block] ?? part).getBoundingClientRect().top),
    };
  }

  restore({ section, block, offset }: Place): void {
    const part = [...this.article.children].find((part) => (part.getAttribute("data-section") ?? "") === section);
    const element = part?.querySelectorAll(BLOCKS)[block] ?? part;
    if (element) this.hold(element, offset);
  }

  free(): void {
    this.resizes.disconnect();
  }

  private keepHold(): void {
    if (this.held?.element.isConnected) this.hold(this.held.element, this.held.offset);
  }
}

function follows(element: Element, other: Element): boolean {
  return Boolean(other.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_FOLLOWING);
}
