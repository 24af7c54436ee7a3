import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { HpElement } from "../common/element";
import { LESSONS, lessonAt } from "../lesson/catalogue";
import { embedded } from "../lesson/embed";
import { aboutPage } from "./about";
import { adoptOuterPresent, currentRoute, type Route } from "./router";
import "../lab";
import "../lesson";
import "../lesson-1";
import "../lesson-2";
import "../practice";
import "../teacher";
import "./start-page";

const SITE = "Честный путь";
const MENU: [page: string, name: string][] = [
  ...LESSONS.map(({ id, name }): [string, string] => [id, name]),
  ["practice", "Практика"],
  ["lab", "Лаборатория"],
  ["teacher", "Учителю"],
];

/** The site around the pages, and the choice of page by address. */
@customElement("hp-app")
export class App extends HpElement {
  @state() private route = currentRoute();

  override connectedCallback(): void {
    super.connectedCallback();
    adoptOuterPresent();
    this.route = currentRoute();
    window.addEventListener("hashchange", () => (this.route = currentRoute()), { signal: this.whileConnected });
  }

  protected override render(): TemplateResult {
    const [page = ""] = this.route.path;
    const isBare = page === "embed" || this.route.query.has("embed") || this.isPresenting;
    return html`
      ${isBare ? nothing : this.header(page)}
      <main tabindex="-1" class=${isBare ? "bare" : ""}>${keyed(page, this.page(page))}</main>
      ${isBare ? nothing : FOOTER}
    `;
  }

  protected override updated(changes: PropertyValues): void {
    const [page = ""] = this.route.path;
    const name = lessonAt(page)?.title ?? MENU.find(([known]) => known === page)?.[1];
    document.title = name ? `${name} — ${SITE}` : `${SITE}: как работает A*`;
    const before: Route | undefined = changes.get("route");
    if (before && before.path[0] !== this.route.path[0]) {
      window.scrollTo(0, 0);
      this.focusMain();
    }
  }

  private get isPresenting(): boolean {
    return lessonAt(this.route.path[0]) !== undefined && this.route.query.has("present");
  }

  private focusMain(): void {
    this.querySelector("main")?.focus({ preventScroll: true });
  }

  private header(current: string): TemplateResult {
    const link = ([page, name]: [string, string]): TemplateResult =>
      html`<a href="#/${page}" aria-current=${page === current ? "page" : nothing}>${name}</a>`;
    return html`
      <header class="site-header">
        <button class="skip" @click=${this.focusMain}>К содержимому</button>
        <a class="site-name" href="#/">${SITE}</a>
        <nav aria-label="Разделы сайта">${MENU.map(link)}</nav>
      </header>
    `;
  }

  private page(page: string): unknown {
    const { route } = this;
    const lesson = lessonAt(page);
    if (lesson && this.isPresenting) return html`<hp-presenter .lesson=${lesson} .route=${route}></hp-presenter>`;
    if (lesson) return html`<hp-lesson .lesson=${lesson} .route=${route}></hp-lesson>`;
    switch (page) {
      case "":
        return html`<hp-start-page></hp-start-page>`;
      case "lab":
        return html`<hp-lab .route=${route}></hp-lab>`;
      case "practice":
        return html`<hp-practice .route=${route}></hp-practice>`;
      case "teacher":
        return html`<hp-teacher .route=${route}></hp-teacher>`;
      case "about":
        return aboutPage();
      case "embed":
        return embedded(route.path[1], route.path[2]) ?? NOT_FOUND;
      default:
        return NOT_FOUND;
    }
  }
}

const FOOTER = html`
  <footer class="site-footer">
    Работает без интернета. Прогресс хранится только в твоём браузере. <a href="#/about">О проекте и лицензии</a>
  </footer>
`;

const NOT_FOUND = html`
  <div class="prose">
    <h1>Сюда пути нет</h1>
    <p>По этому адресу ничего не нашлось. Возможно, ссылка скопирована не целиком. <a href="#/">На главную</a></p>
  </div>
`;
