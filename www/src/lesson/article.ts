import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { prefersReducedMotion } from "../base/element";
import { navigate, noteAddress } from "../base/router";
import { forgetFigures } from "../pictures/figure/kept";
import { Pause } from "../task/pause";
import { restartTasks } from "../task/progress";
import { ProgressPage } from "../task/progress-page";
import "./bar";
import { type Lesson, lessons, taskIds } from "./catalogue";
import { commandOf, enterFullScreen } from "./clicker";
import { currentVisit, keepPlace, type Place, placeOf } from "./place";
import { furthestStep, lessonProgress } from "./progress";
import { forgetReading } from "./reading";
import { ReadingPosition } from "./reading-position";
import { lastShown, projectorUsed, screenAt } from "./show";
import { lastStepOf, outlineOf } from "./steps";
import { Unfolding } from "./unfolding";

/** The place is stored once scrolling has paused for this long, and whenever the reader leaves. */
const PAUSE_MS = 150;
const WHOLE = Number.POSITIVE_INFINITY;

/** A lesson as an article that appears a step at a time. */
@customElement("hp-lesson")
export class Article extends ProgressPage {
  @property({ attribute: false }) lesson!: Lesson;
  @state() private current = "";
  @state() private isPastHeader = false;
  /** Each change builds the article afresh. */
  @state() private edition = 0;
  @state() private asksToReset = false;
  /** The entry of the history that is being read. */
  private visit = "";
  private scrollPause: number | undefined;
  private readonly tapPause = new Pause(this);

  override connectedCallback(): void {
    super.connectedCallback();
    const signal = this.whileConnected;
    window.addEventListener("scroll", () => this.follow(), { signal, passive: true });
    window.addEventListener("keydown", (event) => this.onKey(event), { signal });
    for (const leaving of ["pagehide", "click"]) {
      window.addEventListener(leaving, () => this.keepPlace(), { signal, capture: true });
    }
    // A link to the address that is already open fires no `hashchange`.
    const revisit = ({ target }: Event): void => {
      if ((target as Element).closest("a")?.hash === location.hash) this.goTo(this.unfoldToAddress(), true);
    };
    this.addEventListener("click", revisit, { signal });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearTimeout(this.scrollPause);
    history.scrollRestoration = "auto";
  }

  private get unfolding(): Unfolding {
    return this.memo("unfolding", [this.lesson, this.edition], () => new Unfolding(this.lesson));
  }

  private get position(): ReadingPosition {
    const { article } = this.unfolding;
    return this.memo("position", [article], () => new ReadingPosition(article));
  }

  protected override willUpdate(changes: PropertyValues): void {
    if (changes.has("route")) this.arrive(changes.get("route")?.path[0] === this.lesson.id);
    // Another tab may have gone further.
    this.unfolding.unfold(Math.max(furthestStep(this.lesson), 0) + 1);
  }

  protected override render(): TemplateResult {
    const { article, hasMore, isWhole, waiting } = this.unfolding;
    const onward = html`<div class="prose onward">
      <button type="button" class=${waiting ? "" : "primary"} @click=${this.advance}>${waiting ? "Пропустить" : "Дальше"}</button>
      <button type="button" class="link" @click=${this.showWhole}>Показать весь урок</button>
    </div>`;
    return html`
      <hp-lesson-bar .lesson=${this.lesson} .current=${this.current} .isWhole=${isWhole} .showAddress=${this.showAddress}
        .offersMenu=${this.isPastHeader}></hp-lesson-bar>
      <div class="text">${article}${hasMore ? onward : [this.nextLesson(), this.resetControls()]}</div>
    `;
  }

  /** Unfolds what the address needs, and goes there: to the very line, if this entry of the history has been read. */
  private arrive(isFromThisLesson: boolean): void {
    const { path, query } = this.route;
    // The browser would restore a number of pixels, before the figures have their height.
    history.scrollRestoration = "manual";
    this.visit = currentVisit();
    const kept = placeOf(this.visit);
    const place = kept?.lesson === this.lesson.id ? kept : undefined;
    if (this.unfolding.isWhole && !query.has("all") && !path[1]) this.edition += 1;
    const target = this.unfoldToAddress();
    this.unfolding.unfold(place?.shown ?? 0);
    // After the shell has scrolled a new page to its top.
    void this.updateComplete.then(() => {
      if (!this.isConnected) return;
      if (place) this.position.restore(place);
      else this.goTo(target, isFromThisLesson);
    });
  }

  /** Gives what the address leads to: a section, the screen at which the projector was left, or her furthest step. */
  private unfoldToAddress(): HTMLElement | null | undefined {
    const { lesson, unfolding } = this;
    const { path, query } = this.route;
    const [outline, furthest, section = ""] = [outlineOf(lesson), furthestStep(lesson), path[1]];
    unfolding.unfold(query.has("all") ? WHOLE : Math.max(furthest, lastStepOf(outline, section), 0) + 1);
    if (query.has("screen")) {
      const screen = unfolding.screens[screenAt(outline.screens, section, Number(query.get("screen")) || 0)] ?? null;
      unfolding.unfold(unfolding.steps.findIndex(({ nodes }) => nodes.some((node) => node.contains(screen))) + 1);
      return screen;
    }
    const resumes = query.has("resume") || !(section || query.has("all") || lessonProgress(lesson).isFinished);
    if (resumes && furthest > 0) return unfolding.steps[furthest]?.nodes[0];
    return unfolding.article.querySelector<HTMLElement>(`[data-section="${CSS.escape(section)}"]`);
  }

  private goTo(target: HTMLElement | null | undefined, movesFocus: boolean): void {
    if (!target?.isConnected) {
      this.position.release();
      window.scrollTo(0, 0);
      return;
    }
    const fold = target.closest("details");
    if (fold) fold.open = true;
    this.position.hold(target, Number.parseFloat(getComputedStyle(target).scrollMarginTop) || 0);
    if (movesFocus) focus(target);
  }

  private async advance(): Promise<void> {
    // The new step appears under her finger, and the second half of a double tap must not answer it.
    this.tapPause.start();
    const first = this.unfolding.advance();
    this.position.release();
    this.requestUpdate();
    await this.updateComplete;
    if (!first) return;
    focus(first);
    first.scrollIntoView({ behavior: prefersReducedMotion() ? "auto" : "smooth" });
  }

  private showWhole(): void {
    const { unfolding } = this;
    const first = unfolding.waiting?.afterTry[0] ?? unfolding.steps[unfolding.shown]?.nodes[0];
    unfolding.unfold(WHOLE);
    noteAddress(`#/${this.lesson.id}?all`);
    this.requestUpdate();
    if (first) focus(first);
  }

  private nextLesson(): unknown {
    const next = lessons()[lessons().indexOf(this.lesson) + 1];
    return next && html`<p class="prose"><a class="button" href="#/${next.id}">${next.name}. ${next.title} →</a></p>`;
  }

  private resetControls(): TemplateResult {
    const { lesson } = this;

    const reset = (): void => {
      const ids = [...outlineOf(lesson).content.querySelectorAll("[id]")].map(({ id }) => id);
      const { isWhole } = this.unfolding;
      this.unfolding.free();
      restartTasks((id) => [...taskIds(lesson), ...ids].includes(id));
      forgetFigures(ids);
      forgetReading(lesson);
      [this.edition, this.asksToReset] = [this.edition + 1, false];
      this.unfolding.unfold(isWhole ? WHOLE : 1);
      noteAddress(`#/${lesson.id}${isWhole ? "?all" : ""}`);
      void this.updateComplete.then(() => this.goTo(this.unfolding.screens[0], true));
    };
    return html`<div class="prose reset">
      <button type="button" class="link" aria-expanded=${this.asksToReset}
        @click=${() => (this.asksToReset = !this.asksToReset)}>Сбросить прогресс урока</button>
      ${this.asksToReset ? html`<button type="button" @click=${reset}>Да, стереть мои ответы</button>` : nothing}
    </div>`;
  }

  /** The projector at the section being read; where it was left, if that was in this section. */
  private get showAddress(): string {
    const section = `#/${this.lesson.id}${this.current && `/${this.current}`}?present`;
    const { address } = lastShown.read();
    const wasJustLeft = address.startsWith(`#/${this.route.path.join("/")}?`) && this.route.query.has("screen");
    const isSameSection = this.current !== "" && address.startsWith(section);
    return isSameSection || (wasJustLeft && this.position.isHeld) ? address : section;
  }

  private onKey(event: KeyboardEvent): void {
    // For a pupil F5 stays the key that reloads.
    if (commandOf(event) !== "play" || !projectorUsed.read()) return;
    event.preventDefault();
    this.keepPlace();
    enterFullScreen();
    navigate(this.showAddress);
  }

  private follow(): void {
    this.position.noteScroll();
    this.current = this.position.section;
    this.isPastHeader = (document.querySelector(".site-header")?.getBoundingClientRect().bottom ?? 1) <= 0;
    clearTimeout(this.scrollPause);
    this.scrollPause = setTimeout(() => this.keepPlace(), PAUSE_MS);
  }

  private keepPlace(): void {
    clearTimeout(this.scrollPause);
    if (scrollY === 0 && !placeOf(this.visit)) return;
    const place: Place = { lesson: this.lesson.id, shown: this.unfolding.shown, ...this.position.read() };
    keepPlace(this.visit, place);
  }
}

function focus(element: HTMLElement): void {
  if (element.localName !== "details") element.tabIndex = -1;
  (element.querySelector<HTMLElement>(":scope > summary") ?? element).focus({ preventScroll: true });
}
