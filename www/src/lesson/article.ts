import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { Page } from "../base/page";
import { navigate } from "../base/router";
import { STORE_CHANGE } from "../base/store";
import { forgetFigures } from "../pictures/figure/kept";
import { progressOf, restartTasks } from "../task/progress";
import { contentOf, type Lesson, taskIds } from "./catalogue";
import { currentVisit, keepPlace, lastPlace, placeOf } from "./place";
import { ReadingPosition } from "./reading-position";
import { enterFullScreen, isPlayKey, lastShown, screenAt } from "./show";

/** Pixels above a section that a link leads to. */
const MARGIN = 16;
/** The place is stored once scrolling has paused for this long, and whenever the reader leaves. */
const PAUSE_MS = 150;

interface Section {
  element: HTMLElement;
  id: string;
  title: string;
  isNested: boolean;
}

/** A lesson as an article, with a contents rail that follows the reader. */
@customElement("hp-lesson")
export class Article extends Page {
  @property({ attribute: false }) lesson!: Lesson;
  @state() private current = "";
  /** Counts resets: each one builds the article afresh. */
  @state() private edition = 0;
  @state() private asksToReset = false;
  /** The entry of the history that is being read. */
  private visit = "";
  private pause: number | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    const signal = this.whileConnected;
    window.addEventListener("scroll", () => this.follow(), { signal, passive: true });
    window.addEventListener(STORE_CHANGE, () => this.requestUpdate(), { signal });
    window.addEventListener("keydown", (event) => this.onKey(event), { signal });
    for (const leaving of ["pagehide", "click"]) {
      window.addEventListener(leaving, () => this.keepPlace(), { signal, capture: true });
    }
    // A link to the address that is already open fires no `hashchange`.
    const revisit = ({ target }: Event): void => {
      if ((target as Element).closest("a")?.hash === location.hash) this.goToAddress(true);
    };
    this.addEventListener("click", revisit, { signal });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearTimeout(this.pause);
    history.scrollRestoration = "auto";
  }

  private get position(): ReadingPosition {
    const { article } = this;
    return this.memo("position", [article], () => new ReadingPosition(article));
  }

  private get article(): HTMLElement {
    return this.memo("article", [this.lesson, this.edition], () => {
      const article = document.createElement("article");
      article.append(contentOf(this.lesson));
      return article;
    });
  }

  private get sections(): Section[] {
    const describe = (element: HTMLElement): Section => ({
      element,
      id: element.dataset.section ?? "",
      title: element.querySelector("h2, h3")?.textContent ?? "",
      isNested: element.localName !== "section",
    });
    const { article } = this;
    return this.memo("sections", [article], () =>
      [...article.querySelectorAll<HTMLElement>("[data-section]")].map(describe).filter(({ title }) => title),
    );
  }

  protected override render(): TemplateResult {
    const { id } = this.lesson;
    const tasks = taskIds(this.lesson);
    const solved = tasks.filter((task) => progressOf(task).solved).length;
    const reached = this.sections.findIndex((section) => section.id === this.current);
    const link = (section: Section, index: number): TemplateResult => html`
      <a href="#/${id}/${section.id}" class="${section.isNested ? "nested" : ""} ${index <= reached ? "reached" : ""}"
        aria-current=${index === reached ? "location" : nothing}>${section.title}</a>`;
    return html`
      <nav class="rail" aria-label="Содержание урока">
        <details ?open=${matchMedia("(min-width: 62em)").matches}>
          <summary>Содержание</summary>
          <div class="contents">${this.sections.map(link)}</div>
        </details>
        <span class="small">Решено задач: ${solved} из ${tasks.length}</span>
        <a class="button present" href=${this.showAddress}>Показать на проекторе</a>
      </nav>
      <div class="text">${this.article}<div class="prose reset">${this.resetControls()}</div></div>
    `;
  }

  protected override updated(changes: PropertyValues): void {
    if (!changes.has("route")) return;
    // The browser would restore a number of pixels, before the figures have their height.
    history.scrollRestoration = "manual";
    this.visit = currentVisit();
    const place = placeOf(this.visit) ?? (this.route.query.has("resume") ? lastPlace() : undefined);
    // After the shell has scrolled a new page to its top.
    queueMicrotask(() => {
      if (place?.lesson === this.lesson.id) this.position.restore(place);
      else this.goToAddress(changes.get("route")?.path[0] === this.lesson.id);
    });
  }

  private resetControls(): TemplateResult {
    const ask = (): void => {
      this.asksToReset = !this.asksToReset;
    };
    const reset = (): void => {
      const ids = [...this.article.querySelectorAll("[id]")].map(({ id }) => id);
      restartTasks((id) => [...taskIds(this.lesson), ...ids].includes(id));
      forgetFigures(ids);
      this.querySelector<HTMLElement>(".reset [aria-expanded]")?.focus();
      [this.edition, this.asksToReset] = [this.edition + 1, false];
    };
    return html`
      <button type="button" class="link" aria-expanded=${this.asksToReset} @click=${ask}>Сбросить прогресс урока</button>
      ${this.asksToReset ? html`<button type="button" @click=${reset}>Да, стереть мои ответы</button>` : nothing}
    `;
  }

  /** Goes to the section in the address, or to the screen at which the projector was left. */
  private goToAddress(movesFocus: boolean): void {
    const { path, query } = this.route;
    const screens = [...this.article.querySelectorAll<HTMLElement>("[data-screen]")];
    const target = query.has("screen")
      ? screens[screenAt(screens, path[1], Number(query.get("screen")) || 0)]
      : this.article.querySelector<HTMLElement>(`[data-section="${CSS.escape(path[1] ?? "")}"]`);
    if (!target) {
      this.position.release();
      window.scrollTo(0, 0);
      return;
    }
    const fold = target.closest("details");
    if (fold) fold.open = true;
    this.position.hold(target, MARGIN);
    if (!movesFocus) return;
    target.tabIndex = -1;
    target.focus({ preventScroll: true });
  }

  /** The projector at the section being read; where it was left, if that was in this section. */
  private get showAddress(): string {
    const section = `#/${this.lesson.id}${this.current && `/${this.current}`}?present`;
    const { address } = lastShown.read();
    const wasJustLeft = address.startsWith(`#/${this.route.path.join("/")}?`) && this.route.query.has("screen");
    return address.startsWith(section) || (wasJustLeft && this.position.isHeld) ? address : section;
  }

  private onKey(event: KeyboardEvent): void {
    if (!isPlayKey(event)) return;
    event.preventDefault();
    this.keepPlace();
    enterFullScreen();
    navigate(this.showAddress);
  }

  private follow(): void {
    this.position.noteScroll();
    const hasBegun = ({ element }: Section): boolean =>
      !element.parentElement?.closest("details:not([open])") && element.getBoundingClientRect().top < innerHeight / 3;
    this.current = this.sections.filter(hasBegun).at(-1)?.id ?? "";
    clearTimeout(this.pause);
    this.pause = setTimeout(() => this.keepPlace(), PAUSE_MS);
  }

  private keepPlace(): void {
    clearTimeout(this.pause);
    if (scrollY > 0 || placeOf(this.visit)) keepPlace(this.visit, { lesson: this.lesson.id, ...this.position.read() });
  }
}
