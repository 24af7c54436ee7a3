import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { classMap } from "lit/directives/class-map.js";
import { Page } from "../base/page";
import { absoluteAddress, navigate, noteAddress } from "../base/router";
import { newId } from "../base/store";
import { Figure } from "../pictures/figure/figure";
import { figureOf, forTheWall, screenTitle } from "./catalogue";
import { type Command, commandOf, enterFullScreen, keysHelp, toggleFullScreen } from "./clicker";
import { NotesLink } from "./notes-link";
import { overview } from "./overview";
import { clickerRoute } from "./plan";
import { exitOf, lastShown, noteEntrance, projectorUsed, type Show, screenAt } from "./show";
import { forgetClass, lastTaught, mayBeNewClass, newClassOffer, noteTaught } from "./taught";

const LAST_BEAT = Number.POSITIVE_INFINITY;
const NO_WINDOW =
  "Браузер не открыл окно заметок. Разрешите всплывающие окна или распечатайте план со страницы «Учителю».";

window.addEventListener("hashchange", noteEntrance);

/** The projector: one screen of a show at a time, and that screen's figure beat by beat. */
@customElement("hp-presenter")
export class Presenter extends Page {
  @property({ attribute: false }) show!: Show;
  @state() private screen = 0;
  @state() private beat = 0;
  @state() private followsPlan = false;
  /** What stands in the screen's place. */
  @state() private cover: "blank" | "overview" | "new class" | undefined;
  /** A line over the teacher's controls. */
  @state() private tip: string | undefined;
  /** Counts classes: each gets its figures afresh. */
  @state() private classes = 0;
  /** Whether the figure has been worked by hand since the clicker set it. */
  private isHandled = false;
  /** Set when the clicker has asked for a beat that is yet to be shown. */
  private wanted: { animate: boolean } | undefined;
  private readonly projector = newId();
  private readonly link = new NotesLink(this, (message) => {
    if (message.kind === "hello") this.tellNotes();
    else if (message.kind === "turn" && message.projector === this.projector) this.turn(message.direction);
  });

  private readonly commands: Record<Command, () => unknown> = {
    next: () => this.turn(1),
    back: () => this.turn(-1),
    first: () => this.goTo(0),
    last: () => this.goTo(this.clickerRoute.at(-1) ?? 0),
    play: () => [this.uncover(), enterFullScreen()],
    escape: () => this.uncover() || this.leave(),
    help: () => (this.tip = this.tip ? undefined : keysHelp(Boolean(this.show.lesson))),
    blank: () => this.toggleCover("blank"),
    overview: () => this.toggleCover("overview"),
    notes: () => this.openNotes(),
    "full screen": toggleFullScreen,
  };

  override connectedCallback(): void {
    super.connectedCallback();
    document.documentElement.classList.add("presenting");
    if (!projectorUsed.read()) projectorUsed.write(true);
    const signal = this.whileConnected;
    window.addEventListener("keydown", (event) => this.onKey(event), { signal });
    window.addEventListener("pagehide", () => this.link.send({ kind: "left", projector: this.projector }), { signal });
    // After a click the space bar and the arrows must turn the page, not press the same control again.
    const releaseFocus = (): void => {
      setTimeout(() => this.querySelector<HTMLElement>(':focus:not([type="text"], [type="number"], select)')?.blur());
    };
    this.addEventListener("pointerup", releaseFocus, { signal });
  }

  override disconnectedCallback(): void {
    this.link.send({ kind: "left", projector: this.projector });
    super.disconnectedCallback();
    document.documentElement.classList.remove("presenting");
    if (document.fullscreenElement) void document.exitFullscreen();
  }

  private get source(): HTMLElement {
    return this.show.screens[this.screen] as HTMLElement;
  }

  private get stage(): HTMLElement {
    return this.memo("stage", [this.source, this.classes], () => forTheWall(this.source));
  }

  private get figure(): Figure | undefined {
    const figure = figureOf(this.stage);
    return figure instanceof Figure ? figure : undefined;
  }

  private get beats(): number {
    return this.figure?.beats ?? 1;
  }

  private get clickerRoute(): number[] {
    const { show, followsPlan } = this;
    return this.memo("route", [show, followsPlan], () => clickerRoute(show.screens, followsPlan));
  }

  protected override willUpdate(changes: PropertyValues): void {
    if (!changes.has("route")) return;
    const { path, query } = this.route;
    const counted = (name: string): number => Math.floor(Number(query.get(name))) || 0;
    this.goTo(screenAt(this.show.screens, path[1], counted("screen")), Math.max(counted("beat"), 0));
    this.followsPlan = query.has("plan") && this.show.lesson !== undefined;
    if (!query.has("screen") && mayBeNewClass(this.show.lesson, this.screen)) this.cover = "new class";
    const last = lastShown.read();
    this.isHandled = last.isHandled && last.address === location.hash;
  }

  protected override render(): TemplateResult {
    const { show, screen, cover, source } = this;
    const layout = { title: screen === 0 && show.lesson !== undefined, words: !figureOf(source) };
    const wall = (): TemplateResult => html`
      <div class="wall ${classMap(layout)}" ?inert=${cover !== undefined} @click=${this.noteHandling}
        @input=${this.noteHandling} @pointerup=${this.noteHandling}>
        <h1 aria-live="polite">${screenTitle(source)}</h1>
        ${this.stage}
      </div>`;
    return html`
      ${cover === "new class" ? this.offer() : wall()}
      ${cover === "overview" ? this.overview() : nothing}
      ${this.remote()}
      ${cover === "blank" ? html`<button type="button" class="blank" aria-label="Вернуть экран" @click=${this.uncover}></button>` : nothing}
    `;
  }

  private remote(): TemplateResult {
    const { show, screen, commands, clickerRoute: route } = this;
    const part = this.source.closest("section")?.querySelector("h2")?.textContent ?? show.name;
    const passed = route.filter((index) => index <= screen).length;
    const where = route.includes(screen) ? `${passed} / ${route.length}` : this.followsPlan ? "Вне плана" : "Подробнее";
    const button = (name: string, action: () => unknown): TemplateResult =>
      html`<button type="button" @click=${action}>${name}</button>`;
    const tip = this.tip ?? (screen === 0 ? keysHelp(Boolean(this.show.lesson)) : undefined);
    const isUsed = screen === 0 && !this.cover && lastTaught(show.lesson) !== undefined;
    return html`<nav class="remote" aria-label="Показ" style="--done: ${passed / route.length}">
      ${tip ? html`<p class="keys" role="status">${tip}</p>` : nothing}
      <button type="button" aria-label="Назад" @click=${commands.back}>←</button>
      <button type="button" aria-label="Дальше" @click=${commands.next}>→</button>
      <span class="where">${where} · ${part}</span>
      ${isUsed ? button("Новый класс", () => (this.cover = "new class")) : nothing}
      <button type="button" aria-pressed=${this.cover === "overview"} @click=${commands.overview}>Обзор</button>
      ${show.lesson ? button("Заметки", commands.notes) : nothing}
      ${button("Погасить", commands.blank)}
      ${document.fullscreenEnabled ? button("Весь экран", toggleFullScreen) : nothing}
      ${button("Клавиши", commands.help)}${button("Выйти", () => this.leave())}
    </nav>`;
  }

  private offer(): TemplateResult {
    const { screen = 0, beat = 0 } = lastTaught(this.show.lesson) ?? {};
    const stop = Math.min(screen, this.show.screens.length - 1);
    const resume = (): void => {
      this.goTo(stop, beat);
      // The figure is shown as the class left it.
      this.isHandled = true;
    };
    return newClassOffer(
      screenTitle(this.show.screens[stop] as HTMLElement),
      () => this.startClean(this.screen),
      resume,
    );
  }

  private overview(): TemplateResult {
    return overview({
      show: this.show,
      current: this.screen,
      route: this.clickerRoute,
      followsPlan: this.followsPlan,
      goTo: (screen) => this.goTo(screen),
      startClean: () => this.startClean(0),
      togglePlan: () => {
        this.followsPlan = !this.followsPlan;
        this.noteShown();
      },
    });
  }

  protected override updated(): void {
    const { wanted } = this;
    if (this.cover === "new class") this.tellNotes();
    if (!wanted || this.cover === "new class") return;
    this.wanted = undefined;
    // Only now is the figure on the page, and able to count its beats.
    const { figure } = this;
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
    const { show, screen } = this;
    const beat = Math.min(this.beat, this.beats - 1);
    const query = `${this.followsPlan ? "&plan" : ""}&screen=${screen + 1}${beat > 0 ? `&beat=${beat}` : ""}`;
    const address = show.address(this.source) + query;
    if (address !== location.hash) noteAddress(address);
    lastShown.write({ address, isHandled: this.isHandled });
    if (show.lesson && screen > 0) noteTaught(show.lesson, screen, beat);
    this.tellNotes();
  }

  private tellNotes(): void {
    const { show, projector } = this;
    if (!show.lesson) return;
    const isAsking = this.cover === "new class";
    const [screen, beats] = isAsking ? [0, 1] : [this.screen, this.beats];
    const startedAt = isAsking ? undefined : lastTaught(show.lesson)?.startedAt;
    const [beat, next] = [Math.min(this.beat, beats - 1), this.screenBeside(1)];
    this.link.send({ kind: "shown", projector, lesson: show.lesson.id, screen, beat, beats, next, startedAt });
  }

  private goTo(screen: number, beat = 0, animate = false): void {
    [this.screen, this.beat, this.cover, this.isHandled] = [screen, beat, undefined, false];
    this.wanted = { animate };
    this.requestUpdate();
  }

  private startClean(screen: number): void {
    forgetClass();
    this.classes += 1;
    this.goTo(screen);
  }

  /** Goes on from what is on the wall, be it set by the clicker or by hand. */
  private turn(direction: 1 | -1): void {
    this.querySelector<HTMLElement>(".wall :focus")?.blur();
    if (this.cover === "new class" && direction > 0) this.startClean(this.screen);
    else if (this.cover) this.uncover();
    else {
      const shown = (this.isHandled ? this.figure?.beat : undefined) ?? Math.min(this.beat, this.beats - 1);
      const beat = direction > 0 ? Math.floor(shown) + 1 : Math.ceil(shown) - 1;
      const screen = this.screenBeside(direction);
      if (beat >= 0 && beat < this.beats) this.goTo(this.screen, beat, direction > 0);
      else if (screen !== undefined) this.goTo(screen, direction > 0 ? 0 : LAST_BEAT);
    }
  }

  /** The nearest screen of the clicker's route. A fold, once entered, is walked to its end. */
  private screenBeside(direction: 1 | -1): number | undefined {
    const { screen, clickerRoute: route } = this;
    if (this.source.closest("details")?.contains(this.show.screens[screen + direction] ?? null))
      return screen + direction;
    return direction > 0 ? route.find((index) => index > screen) : route.filter((index) => index < screen).at(-1);
  }

  private async toggleCover(cover: "blank" | "overview"): Promise<void> {
    if (this.cover === "new class") return;
    this.cover = this.cover === cover ? undefined : cover;
    await this.updateComplete;
    this.querySelector<HTMLElement>(".overview [aria-current]")?.focus();
  }

  /** Tells whether there was anything to take away. The question about a new class waits for its answer. */
  private uncover(): boolean {
    if (this.cover !== "blank" && this.cover !== "overview") return false;
    this.cover = undefined;
    return true;
  }

  private openNotes(): void {
    const { lesson } = this.show;
    if (!lesson) return;
    const opened = window.open(absoluteAddress(`#/${lesson.id}?notes`), "notes", "popup,width=560,height=720");
    this.tip = opened ? undefined : NO_WINDOW;
  }

  private leave(): void {
    navigate(exitOf(this.show, this.screen));
  }

  private onKey(event: KeyboardEvent): void {
    if (event.defaultPrevented && this.querySelector(".wall :focus")) this.noteHandling();
    const command = commandOf(event);
    if (!command) return;
    event.preventDefault();
    this.commands[command]();
  }
}
