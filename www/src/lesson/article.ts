import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { Page } from "../common/page";
import { forgetProgress, PROGRESS_CHANGE, progressOf } from "../task/progress";
import { contentOf, type Lesson, taskIds } from "./catalogue";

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

  override connectedCallback(): void {
    super.connectedCallback();
    const signal = this.whileConnected;
    window.addEventListener("scroll", () => this.follow(), { signal, passive: true });
    window.addEventListener(PROGRESS_CHANGE, () => this.requestUpdate(), { signal });
    // A link to the address that is already open fires no `hashchange`.
    const revisit = ({ target }: Event): void => {
      if ((target as Element).closest("a")?.hash === location.hash) this.scrollToAddress();
    };
    this.addEventListener("click", revisit, { signal });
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
      [...article.querySelectorAll<HTMLElement>("[data-section]")].map(describe),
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
        <a class="button" href="#/${id}${this.current && `/${this.current}`}?present">Показать на проекторе</a>
      </nav>
      <div class="text">${this.article}<div class="prose reset">${this.resetControls()}</div></div>
    `;
  }

  protected override updated(changes: PropertyValues): void {
    if (changes.has("route")) this.scrollToAddress();
  }

  private resetControls(): TemplateResult {
    const ask = (): void => {
      this.asksToReset = !this.asksToReset;
    };
    const reset = (): void => {
      const predictions = [...this.querySelectorAll("hp-prediction")].map((prediction) => prediction.id);
      forgetProgress((id) => [...taskIds(this.lesson), ...predictions].includes(id));
      [this.edition, this.asksToReset] = [this.edition + 1, false];
    };
    return html`
      <button type="button" class="link" aria-expanded=${this.asksToReset} @click=${ask}>Сбросить прогресс урока</button>
      ${this.asksToReset ? html`<button type="button" @click=${reset}>Да, стереть мои ответы</button>` : nothing}
    `;
  }

  /** Goes to the section in the address, or to the screen at which the projector was left. */
  private scrollToAddress(): void {
    const screen = this.querySelectorAll("[data-screen]")[Number(this.route.query.get("screen")) - 1];
    const target = screen ?? this.sections.find((section) => section.id === this.route.path[1])?.element;
    if (!target) return;
    target.scrollIntoView();
    // Figures above it take their height over the next frames, and Safari does not anchor the scroll.
    requestAnimationFrame(() => requestAnimationFrame(() => target.scrollIntoView()));
  }

  private follow(): void {
    const begun = this.sections.filter(({ element }) => element.getBoundingClientRect().top < innerHeight / 3);
    this.current = begun.at(-1)?.id ?? "";
  }
}
