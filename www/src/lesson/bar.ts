import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { HpElement } from "../base/element";
import { STORE_CHANGE } from "../base/store";
import type { Lesson } from "./catalogue";
import { lessonProgress } from "./progress";
import { outlineOf, type Part } from "./steps";

type Panel = "contents" | "menu";

/** The bar that stays over a lesson: the contents, her progress and the site's menu. */
@customElement("hp-lesson-bar")
export class LessonBar extends HpElement {
  @property({ attribute: false }) lesson!: Lesson;
  /** The entry of the contents that is being read. */
  @property() current = "";
  @property({ type: Boolean }) isWhole = false;
  @property() showAddress = "";
  /** Until the site's own header has scrolled away, the menu is there. */
  @property({ type: Boolean }) offersMenu = false;
  @state() private open: Panel | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    const signal = this.whileConnected;
    window.addEventListener(STORE_CHANGE, () => this.requestUpdate(), { signal });
    const closeFromOutside = ({ target, type }: Event): void => {
      const isChoice = type === "click" && (target as Element).closest("a") !== null;
      if (isChoice || !this.contains(target as Node)) this.open = undefined;
    };
    for (const type of ["click", "focusin"]) window.addEventListener(type, closeFromOutside, { signal });
    const closeOnEscape = ({ key }: KeyboardEvent): void => {
      if (key !== "Escape") return;
      this.querySelector<HTMLElement>('[aria-expanded="true"]')?.focus();
      this.open = undefined;
    };
    this.addEventListener("keydown", closeOnEscape, { signal });
  }

  protected override render(): TemplateResult {
    const { lesson, open } = this;
    const { share, solved, tasks } = lessonProgress(lesson);
    const { parts } = outlineOf(lesson);
    const percent = Math.floor(share * 100);
    const link = ({ id, title, isNested }: Part): TemplateResult => html`
      <a href="#/${lesson.id}/${id}${this.isWhole ? "?all" : ""}" class=${isNested ? "nested" : ""}
        aria-current=${id === this.current ? "location" : nothing}>${title}</a>`;
    return html`
      ${this.toggle("contents", "Содержание")}
      <nav class="bar-panel contents" aria-label="Содержание урока" ?hidden=${open !== "contents"}>
        ${parts.map(link)}
        <p class="muted">Решено задач: ${solved} из ${tasks}</p>
        ${this.isWhole ? html`<a class="mode" href="#/${lesson.id}">Читать по шагам</a>` : html`<a class="mode" href="#/${lesson.id}?all">Показать весь урок</a>`}
      </nav>
      <span class="where">${parts.find(({ id }) => id === this.current)?.title ?? lesson.name}</span>
      <a class="present" href=${this.showAddress}>Показать на проекторе</a>
      <span class="share" role="progressbar" aria-label="Пройдено в уроке" aria-valuenow=${percent} style="--done: ${share}">${percent}%</span>
      ${this.offersMenu || open === "menu" ? this.toggle("menu", "Меню") : nothing}
      ${open === "menu" ? html`<nav class="bar-panel menu" aria-label="Меню">${siteLinks()}</nav>` : nothing}
    `;
  }

  private toggle(panel: Panel, name: string): TemplateResult {
    return html`<button type="button" aria-expanded=${this.open === panel}
      @click=${() => (this.open = this.open === panel ? undefined : panel)}>${name}</button>`;
  }
}

function siteLinks(): TemplateResult[] {
  const links = [...document.querySelectorAll<HTMLAnchorElement>(".site-header nav a")];
  return links.map((link) => html`<a href=${link.getAttribute("href") ?? ""}>${link.textContent}</a>`);
}
