import { whenIdle } from "../base/idle";
import type { Lesson } from "./catalogue";
import { noteStep, readingOf } from "./reading";
import { freshOutline, type Step } from "./steps";

const TRIED = '[data-tried], [data-verdict]:not([data-verdict="unreadable"])';
/** The scroll to a new step ends before the next one is built. */
const SCROLL_MS = 400;

/** A lesson's article, which grows a step at a time and notes what she does in it. */
export class Unfolding {
  readonly article = document.createElement("article");
  readonly screens: HTMLElement[];
  readonly steps: Step[];
  /** How many steps can be seen. One more than there are means that nothing waits for her try either. */
  shown = 0;
  /** How many are in the article: the next one is built ahead, out of sight. */
  private placed = 0;
  private cancelBuilding = (): void => {};
  private readonly answers = new MutationObserver((changes) => this.noteTries(changes.map(({ target }) => target)));

  constructor(private readonly lesson: Lesson) {
    const { content, screens, steps } = freshOutline(lesson);
    [this.screens, this.steps] = [screens, steps];
    for (const { section } of steps) section.remove();
    for (const node of steps.flatMap(({ nodes }) => nodes)) node.remove();
    this.article.append(content);
    this.answers.observe(this.article, { subtree: true, attributeFilter: ["data-tried", "data-verdict"] });
    for (const type of ["click", "input", "edit-end"])
      this.article.addEventListener(type, (event) => this.noteWork(event));
  }

  get isWhole(): boolean {
    return this.shown > this.steps.length;
  }

  /** The last step shown, if it has yet to be tried. */
  get waiting(): Step | undefined {
    const step = this.steps[this.shown - 1];
    return step?.asks && !readingOf(this.lesson).tried.includes(step.name) ? step : undefined;
  }

  /** Whether «Дальше» has anything to bring. */
  get hasMore(): boolean {
    return this.shown < this.steps.length || Boolean(this.waiting?.afterTry.length);
  }

  /** Shows at least this many steps. Nothing is ever folded back. */
  unfold(count: number): void {
    if (count > this.shown && !this.isWhole) {
      const builtAhead = this.steps.slice(this.shown, this.placed).map(({ figure }) => figure);
      this.shown = Math.min(count, this.steps.length + 1);
      this.noteTries(builtAhead);
      for (const node of this.article.querySelectorAll<HTMLElement>(":is(article, section) > .upcoming"))
        node.classList.remove("upcoming");
      while (this.placed < Math.min(this.shown, this.steps.length)) this.placeNext(false);
      this.cancelBuilding();
      this.cancelBuilding = whenIdle(() => this.placeNext(true), SCROLL_MS);
    }
    const { waiting } = this;
    for (const step of this.steps.slice(0, this.shown))
      for (const node of step.afterTry) node.hidden = step === waiting;
  }

  /** Goes on by her choice, and gives the first thing that has appeared. */
  advance(): HTMLElement | undefined {
    const [skipped] = this.waiting?.afterTry ?? [];
    const next = this.steps[this.shown];
    this.unfold(this.shown + 1);

    if (next) noteStep(this.lesson, "opened", next.name);
    return skipped ?? next?.nodes[0];
  }

  free(): void {
    this.cancelBuilding();
    this.answers.disconnect();
  }

  private placeNext(isUpcoming: boolean): void {
    const step = this.steps[this.placed];
    if (!step) return;
    this.placed += 1;
    const { section, nodes, afterTry } = step;
    const opensSection = section.parentNode !== this.article;
    for (const node of afterTry) node.hidden = true;
    for (const node of opensSection ? [section] : nodes) node.classList.toggle("upcoming", isUpcoming);
    section.append(...nodes);
    if (opensSection) this.article.append(section);
  }

  private noteTries(changed: readonly (Node | null)[]): void {
    for (const { asks, figure, name } of this.steps.slice(0, this.shown)) {
      if (asks && changed.includes(figure) && figure?.matches(TRIED)) noteStep(this.lesson, "tried", name);
    }
  }

  private noteWork({ target }: Event): void {
    const step = this.steps.find(({ figure }) => figure?.contains(target as Node));
    if (step) noteStep(this.lesson, "opened", step.name);
  }
}
