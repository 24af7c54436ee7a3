import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { Page } from "../common/page";
import { navigate, noteAddress } from "../common/router";
import { Figure } from "../elements/figure/figure";
import { clamp } from "../elements/grid/viewport";
import { figureOf, forTheWall, type Lesson, screensOf, screenTitle } from "./catalogue";

const LAST_BEAT = Number.POSITIVE_INFINITY;
const HELP =
  "PageDown, →, пробел — дальше · PageUp, ← — назад · F — весь экран · B — погасить · O — обзор · Esc — к статье";

/** A lesson on the projector: one of its screens at a time, and that screen's figure beat by beat. */
@customElement("hp-presenter")
export class Presenter extends Page {
  @property({ attribute: false }) lesson!: Lesson;
  @state() private screen = 0;
  @state() private beat = 0;
  @state() private isBlank = false;
  @state() private showsOverview = false;
  @state() private showsHelp = false;

  override connectedCallback(): void {
    super.connectedCallback();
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
    if (document.fullscreenElement) void document.exitFullscreen();
  }

  /** Inert originals, of which the stage gets a copy. */
  private get screens(): HTMLElement[] {
    return this.memo("screens", [this.lesson], () => screensOf(this.lesson));
  }

  private get stage(): HTMLElement {
    return this.memo("stage", [this.lesson, this.screen], () => forTheWall(this.screens[this.screen] as HTMLElement));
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
    const inSection = this.screens.findIndex((screen) =>
      [screen, screen.closest("section")].some((around) => path[1] && around?.dataset.section === path[1]),
    );
    const counted = (name: string): number | undefined => Math.floor(Number(query.get(name))) || undefined;
    this.screen = clamp((counted("screen") ?? inSection + 1) - 1, 0, this.screens.length - 1);
    this.beat = Math.max(counted("beat") ?? 0, 0);
  }

  protected override render(): TemplateResult {
    const source = this.screens[this.screen] as HTMLElement;
    const part = source.closest("section")?.querySelector("h2")?.textContent ?? this.lesson.name;
    return html`
      <div class="wall ${this.screen === 0 ? "title" : ""}" ?inert=${this.isBlank || this.showsOverview}>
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
        <button type="button" @click=${toggleFullScreen}>Весь экран</button>
        <button type="button" aria-pressed=${this.showsHelp} @click=${() => (this.showsHelp = !this.showsHelp)}>Клавиши</button>
        <button type="button" @click=${this.leave}>К статье</button>
      </nav>
      ${this.isBlank ? html`<button type="button" class="blank" aria-label="Вернуть экран" @click=${() => (this.isBlank = false)}></button>` : nothing}
    `;
  }

  protected override updated(changes: PropertyValues): void {
    const isNewScreen = changes.has("screen") || changes.has("route");
    if (!isNewScreen && !changes.has("beat")) return;
    // Only now is the figure on the page, and able to count its beats.
    const beat = Math.min(this.beat, this.beats - 1);
    this.figure?.showBeat(beat, !isNewScreen && beat > changes.get("beat"));
    noteAddress(`${this.place}?present&screen=${this.screen + 1}${beat > 0 ? `&beat=${beat}` : ""}`);
  }

  /** The address of the current screen's section. */
  private get place(): string {
    const section = this.screens[this.screen]?.closest<HTMLElement>("[data-section]")?.dataset.section;
    return `#/${this.lesson.id}${section ? `/${section}` : ""}`;
  }

  private overview(): TemplateResult {
    const jump = (index: number): void => {
      [this.screen, this.beat, this.showsOverview] = [index, 0, false];
    };
    return html`<nav class="overview" aria-label="Все экраны">
      ${this.screens.map(
        (screen, index) => html`<button type="button" aria-current=${index === this.screen ? "step" : nothing}
          @click=${() => jump(index)}><b>${index + 1}</b> ${screenTitle(screen)}</button>`,
      )}
    </nav>`;
  }

  private turn(direction: 1 | -1): void {
    this.querySelector<HTMLElement>(".wall :focus")?.blur();
    const beat = Math.min(this.beat, this.beats - 1) + direction;
    if (this.isBlank || this.showsOverview) [this.isBlank, this.showsOverview] = [false, false];
    else if (beat >= 0 && beat < this.beats) this.beat = beat;
    else if (this.screens[this.screen + direction])
      [this.screen, this.beat] = [this.screen + direction, direction > 0 ? 0 : LAST_BEAT];
  }

  private async toggleOverview(): Promise<void> {
    this.showsOverview = !this.showsOverview;
    await this.updateComplete;
    this.querySelector<HTMLElement>(".overview [aria-current]")?.focus();
  }

  private leave(): void {
    navigate(`${this.place}?screen=${this.screen + 1}`);
  }

  private onKey(event: KeyboardEvent): void {
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    const target = event.target as Element;
    // A clicker's two keys and Escape work from anywhere; the others give way to a control that needs them.
    const isAlwaysOurs = ["PageDown", "PageUp", "Escape"].includes(event.key);
    const isTaken =
      target.matches("input, select, textarea") || (event.key === " " && target.matches("button, summary"));
    const action = this.actionFor(event);
    if (!action || (isTaken && !isAlwaysOurs)) return;
    event.preventDefault();
    action();
  }

  private actionFor({ key, code, shiftKey }: KeyboardEvent): (() => unknown) | undefined {
    if (["PageUp", "ArrowLeft", "ArrowUp"].includes(key) || (key === " " && shiftKey)) return () => this.turn(-1);
    if (["PageDown", "ArrowRight", "ArrowDown", " "].includes(key)) return () => this.turn(1);
    if (key === "Escape") return () => (this.isBlank || this.showsOverview ? this.turn(1) : this.leave());
    if (key === "Home" || key === "End")
      return () => ([this.screen, this.beat] = [key === "Home" ? 0 : this.screens.length - 1, 0]);
    if (key === "?") return () => (this.showsHelp = !this.showsHelp);
    // By position, so that the letters work in a Russian layout too. Clickers blank the screen with a full stop.
    if (code === "KeyB" || code === "Period") return () => (this.isBlank = !this.isBlank);
    if (code === "KeyO") return () => this.toggleOverview();
    return code === "KeyF" ? toggleFullScreen : undefined;
  }
}

function toggleFullScreen(): void {
  if (document.fullscreenElement) void document.exitFullscreen();
  else if (document.fullscreenEnabled) void document.documentElement.requestFullscreen();
}
