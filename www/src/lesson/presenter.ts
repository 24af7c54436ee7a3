import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { classMap } from "lit/directives/class-map.js";
import { Page } from "../base/page";
import { navigate, noteAddress } from "../base/router";
import { Figure } from "../pictures/figure/figure";
import { clearWall } from "../task/progress";
import { figureOf, forTheWall, screenTitle } from "./catalogue";
import { enterFullScreen, isPlayKey, lastShown, type Show, screenAt } from "./show";

const LAST_BEAT = Number.POSITIVE_INFINITY;
const HELP =
  "PageDown, →, пробел — дальше · PageUp, ← — назад · F или F5 — весь экран · B — погасить · O — обзор · Esc — выйти";

/** The projector: one screen of a show at a time, and that screen's figure beat by beat. */
@customElement("hp-presenter")
export class Presenter extends Page {
  @property({ attribute: false }) show!: Show;
  @state() private screen = 0;
  @state() private beat = 0;
  @state() private isBlank = false;
  @state() private showsOverview = false;
  @state() private showsHelp = false;
  /** Whether the figure has been worked by hand since the clicker set it. */
  private isHandled = false;
  /** Set when the clicker has asked for a beat that is yet to be shown. */
  private wanted: { animate: boolean } | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    document.documentElement.classList.add("presenting");
    const signal = this.whileConnected;
    window.addEventListener("keydown", (event) => this.onKey(event), { signal });
    // After a click the space bar and the arrows must turn the page, not press the same control again.
    const releaseFocus = (): void => {
      setTimeout(() => this.querySelector<HTMLElement>(':focus:not([type="text"], [type="number"], select)')?.blur());
    };
    this.addEventListener("pointerup", releaseFocus, { signal });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    document.documentElement.classList.remove("presenting");
    if (document.fullscreenElement) void document.exitFullscreen();
  }

  private get screens(): HTMLElement[] {
    return this.show.screens;
  }

  private get stage(): HTMLElement {
    return this.memo("stage", [this.screens[this.screen]], () => forTheWall(this.screens[this.screen] as HTMLElement));
  }

  private get figure(): Figure | undefined {
    const figure = figureOf(this.stage);
    return figure instanceof Figure ? figure : undefined;
  }

  private get beats(): number {
    return this.figure?.beats ?? 1;
  }

  protected override willUpdate(changes: PropertyValues): void {
    if (!changes.has("route")) return;
    const { path, query } = this.route;
    const counted = (name: string): number => Math.floor(Number(query.get(name))) || 0;
    this.screen = screenAt(this.screens, path[1], counted("screen"));
    this.beat = Math.max(counted("beat"), 0);
    const last = lastShown.read();
    this.isHandled = last.isHandled && last.address === location.hash;
    this.wanted = { animate: false };
  }

  protected override render(): TemplateResult {
    const source = this.screens[this.screen] as HTMLElement;
    const part = source.closest("section")?.querySelector("h2")?.textContent ?? this.show.name;
    const layout = { title: this.screen === 0 && this.show.hasTitle === true, words: !figureOf(source) };
    return html`
      <div class="wall ${classMap(layout)}" ?inert=${this.isBlank || this.showsOverview} @click=${this.noteHandling}
        @input=${this.noteHandling} @pointerup=${this.noteHandling}>
        <h1 aria-live="polite">${screenTitle(source)}</h1>
        ${this.stage}
      </div>
      ${this.showsOverview ? this.overview() : nothing}
      <nav class="remote" aria-label="Показ" style="--done: ${(this.screen + 1) / this.screens.length}">
        ${this.showsHelp || this.screen === 0 ? html`<p class="keys">${HELP}</p>` : nothing}
        <button type="button" aria-label="Назад" @click=${() => this.turn(-1)}>←</button>
        <button type="button" aria-label="Дальше" @click=${() => this.turn(1)}>→</button>
        <span class="where">${this.screen + 1} / ${this.screens.length} · ${part}</span>
        <button type="button" aria-pressed=${this.showsOverview} @click=${this.toggleOverview}>Обзор</button>
        <button type="button" @click=${() => (this.isBlank = true)}>Погасить</button>
        ${document.fullscreenEnabled ? html`<button type="button" @click=${toggleFullScreen}>Весь экран</button>` : nothing}
        <button type="button" aria-pressed=${this.showsHelp} @click=${() => (this.showsHelp = !this.showsHelp)}>Клавиши</button>
        <button type="button" @click=${this.leave}>${this.show.hasTitle ? "К статье" : "Выйти"}</button>
      </nav>
      ${this.isBlank ? html`<button type="button" class="blank" aria-label="Вернуть экран" @click=${() => (this.isBlank = false)}></button>` : nothing}
    `;
  }

  protected override updated(): void {
    const { wanted, figure } = this;
    if (!wanted) return;
    this.wanted = undefined;
    // Only now is the figure on the page, and able to count its beats.
    const beat = Math.min(this.beat, this.beats - 1);
    // A figure comes back as it was left. Showing its beat afresh would undo what was done to it by hand.
    const isKept = figure?.beat !== undefined && (this.isHandled || figure.beat === beat);
    if (!isKept) figure?.showBeat(beat, wanted.animate);
    this.noteShown();
  }

  private noteHandling(): void {
    this.isHandled = true;
    this.noteShown();
  }

  private noteShown(): void {
    const beat = Math.min(this.beat, this.beats - 1);
    const screen = this.show.address(this.screens[this.screen] as HTMLElement);
    const address = `${screen}&screen=${this.screen + 1}${beat > 0 ? `&beat=${beat}` : ""}`;
    if (address !== location.hash) noteAddress(address);
    lastShown.write({ address, isHandled: this.isHandled });
  }

  private overview(): TemplateResult {
    const link = (screen: HTMLElement, index: number): TemplateResult => html`
      <button type="button" class=${screen.closest("details") ? "aside" : ""} @click=${() => this.goTo(index, 0)}
        aria-current=${index === this.screen ? "step" : nothing}><b>${index + 1}</b> ${screenTitle(screen)}</button>`;
    const startAfresh = (): void => {
      clearWall();
      this.goTo(0, 0);
    };
    return html`<nav class="overview" aria-label="Все экраны">
      ${this.screens.map(link)}
      <button type="button" class="link" @click=${startAfresh}>Новый класс: стереть ответы и руки</button>
    </nav>`;
  }

  private goTo(screen: number, beat: number, animate = false): void {
    [this.screen, this.beat, this.showsOverview, this.isHandled] = [screen, beat, false, false];
    this.wanted = { animate };
    this.requestUpdate();
  }

  /** Goes on from what is on the wall, be it set by the clicker or by hand. */
  private turn(direction: 1 | -1): void {
    this.querySelector<HTMLElement>(".wall :focus")?.blur();
    if (this.isBlank || this.showsOverview) {
      [this.isBlank, this.showsOverview] = [false, false];
      return;
    }
    const shown = (this.isHandled ? this.figure?.beat : undefined) ?? Math.min(this.beat, this.beats - 1);
    const beat = direction > 0 ? Math.floor(shown) + 1 : Math.ceil(shown) - 1;
    const screen = this.screenBeside(direction);
    if (beat >= 0 && beat < this.beats) this.goTo(this.screen, beat, direction > 0);
    else if (screen !== undefined) this.goTo(screen, direction > 0 ? 0 : LAST_BEAT);
  }

  /** The clicker steps over folded screens, unless it is among them already. */
  private screenBeside(direction: 1 | -1): number | undefined {
    const fold = this.screens[this.screen]?.closest("details");
    for (let index = this.screen + direction; this.screens[index]; index += direction) {
      const other = this.screens[index]?.closest("details");
      if (!other || other === fold) return index;
    }
    return undefined;
  }

  private async toggleOverview(): Promise<void> {
    this.showsOverview = !this.showsOverview;
    await this.updateComplete;
    this.querySelector<HTMLElement>(".overview [aria-current]")?.focus();
  }

  private resume(): void {
    [this.isBlank, this.showsOverview] = [false, false];
    enterFullScreen();
  }

  private leave(): void {
    navigate(this.show.exit(this.screens[this.screen] as HTMLElement, this.screen));
  }

  private onKey(event: KeyboardEvent): void {
    if (event.defaultPrevented && this.querySelector(".wall :focus")) this.noteHandling();
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    const target = event.target as Element;
    // A clicker's keys work from anywhere; the others give way to a control that needs them.
    const isAlwaysOurs = ["PageDown", "PageUp", "F5", "Escape"].includes(event.key);
    const isTaken =
      target.matches("input, select, textarea") || (event.key === " " && target.matches("button, summary"));
    const action = this.actionFor(event);
    if (!action || (isTaken && !isAlwaysOurs)) return;
    event.preventDefault();
    action();
  }

  private actionFor(event: KeyboardEvent): (() => unknown) | undefined {
    const { key, code, shiftKey } = event;
    if (isPlayKey(event)) return () => this.resume();
    if (["PageUp", "ArrowLeft", "ArrowUp"].includes(key) || (key === " " && shiftKey)) return () => this.turn(-1);
    if (["PageDown", "ArrowRight", "ArrowDown", " "].includes(key)) return () => this.turn(1);
    if (key === "Escape") return () => (this.isBlank || this.showsOverview ? this.turn(1) : this.leave());
    if (key === "Home" || key === "End") return () => this.goTo(key === "Home" ? 0 : this.screens.length - 1, 0);
    if (key === "?") return () => (this.showsHelp = !this.showsHelp);
    // By position, so that the letters work in a Russian layout too. Clickers blank the screen with a full stop.
    if (code === "KeyB" || code === "Period") return () => (this.isBlank = !this.isBlank);
    if (code === "KeyO") return () => this.toggleOverview();
    return code === "KeyF" ? toggleFullScreen : undefined;
  }
}

function toggleFullScreen(): void {
  if (document.fullscreenElement) void document.exitFullscreen();
  else enterFullScreen();
}
