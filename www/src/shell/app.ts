import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { HpElement } from "../base/element";
import type { PageEntry } from "../base/page";
import { adoptOuterPresent, currentRoute, type Route } from "../base/router";
import { isTrial, PERSON_LEAVING } from "../base/store/people";
import { watchStore } from "../base/store/watch";
import "./backup";
import { takeFromFrame } from "./frame";
import "./notices";
import "./offline";
import "./people/switcher";

const SITE = "Честный путь";

/** An item of the menu. It leads to the first of its pages. */
export interface Place {
  name: string;
  pages: readonly PageEntry[];
}

/** The site around the pages, and the choice of page by address. */
@customElement("hp-app")
export class App extends HpElement {
  @property({ attribute: false }) menu: readonly Place[] = [];
  @property({ attribute: false }) otherPages: readonly PageEntry[] = [];
  @state() private route = currentRoute();
  /** How many times another person has been opened. */
  @state() private turn = 0;

  override connectedCallback(): void {
    super.connectedCallback();
    adoptOuterPresent();
    this.route = currentRoute();
    window.addEventListener("hashchange", () => (this.route = currentRoute()), { signal: this.whileConnected });
    window.addEventListener(PERSON_LEAVING, () => this.takePageDown(), { signal: this.whileConnected });
    watchStore(this.whileConnected);
    takeFromFrame(this.whileConnected);
  }

  /** At once, so that what the page saves as it goes is still the last person's, and none of it is shown to the next. */
  private takePageDown(): void {
    this.querySelector("main")?.remove();
    this.turn++;
  }

  protected override render(): TemplateResult {
    const { route } = this;
    const page = this.pageAt(route);
    const isEmbed = route.query.has("embed") || route.path[0] === "embed";
    const isBare = isEmbed || page?.isBare?.(route);
    return html`
      ${isBare ? nothing : this.header(page)}
      <hp-notices></hp-notices>
      ${keyed(this.turn, html`<main tabindex="-1" class=${isBare ? "bare" : ""}>${keyed(page, page?.render(route) ?? NOT_FOUND)}</main>`)}
      ${isEmbed || (window.parent !== window && !isBare) ? html`<hp-frame-bar></hp-frame-bar>` : nothing}
      ${isBare || isTrial() ? nothing : FOOTER}
    `;
  }

  protected override updated(changes: PropertyValues): void {
    const page = this.pageAt(this.route);
    document.title = page?.title ? `${page.title} — ${SITE}` : `${SITE}: как работает A*`;
    const before: Route | undefined = changes.get("route");
    if ((before && this.pageAt(before) !== page) || changes.get("turn") !== undefined) {
      window.scrollTo(0, 0);
      this.focusMain();
    }
  }

  /** The page with the longest path that begins the route's. */
  private pageAt({ path }: Route): PageEntry | undefined {
    const pages = [...this.menu.flatMap((place) => place.pages), ...this.otherPages];
    const [first = "", second] = path;
    const candidates = second === undefined ? [first] : [`${first}/${second}`, `${first}/*`, first];
    return candidates.flatMap((candidate) => pages.filter((page) => page.path === candidate))[0];
  }

  private focusMain(): void {
    this.querySelector("main")?.focus({ preventScroll: true });
  }

  private header(current: PageEntry | undefined): TemplateResult {
    const link = ({ name, pages }: Place): TemplateResult =>
      html`<a href="#/${pages[0]?.path}" aria-current=${current && pages.includes(current) ? "page" : nothing}>${name}</a>`;
    return html`
      <header class="site-header">
        <button class="skip" @click=${this.focusMain}>К содержимому</button>
        <a class="site-name" href="#/">${LOGO}${SITE}</a>
        <hp-person></hp-person>
        <nav aria-label="Разделы сайта">${this.menu.map(link)}</nav>
      </header>
    `;
  }
}

const LOGO = html`<svg viewBox="0 0 24 24" aria-hidden="true">
  <path d="M0 8h8v16H0z" fill="#a494ec" /><path d="M8 8h8v8H8z" fill="#f29ec2" /><path d="M8 0h8v8H8z" fill="#fdb294" />
  <path d="M16 0h8v8h-8z" fill="#ffde28" />
  <path d="M4 20v-8h8V4h8" fill="none" stroke="#231d3d" stroke-width="2.4" stroke-linecap="round" stroke-linejoin="round" />
</svg>`;

const FOOTER = html`
  <footer class="site-footer">
    <p><hp-offline-note></hp-offline-note> Прогресс хранится только в этом браузере. <a href="#/about">О&nbsp;проекте и лицензии</a></p>
    <hp-backup></hp-backup>
  </footer>
`;

const NOT_FOUND = html`
  <div class="prose">
    <h1>Сюда пути нет</h1>
    <p>По этому адресу ничего не нашлось. Возможно, ссылка скопирована не целиком. <a href="#/">На главную</a></p>
  </div>
`;
