import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { HpElement } from "../base/element";
import { type Lesson, lessonAt, screenTitle } from "./catalogue";
import { commandOf } from "./clicker";
import { NotesLink, type OnTheWall } from "./notes-link";
import { notesOf, planOf } from "./plan";
import { outlineOf } from "./steps";

const MINUTE_MS = 60_000;
const CLOCK_MS = 5000;

/** The teacher's second window: the notes for whatever is on the wall, the clock, and what comes next. */
@customElement("hp-notes")
export class Notes extends HpElement {
  @property({ attribute: false }) lesson!: Lesson;
  @state() private wall: OnTheWall | undefined;

  private readonly link = new NotesLink(this, (message) => {
    if (message.kind === "shown") this.wall = message;
    else if (message.kind === "left" && message.projector === this.wall?.projector) this.wall = undefined;
  });

  override connectedCallback(): void {
    super.connectedCallback();
    const signal = this.whileConnected;
    this.link.send({ kind: "hello" });
    const clock = setInterval(() => this.requestUpdate(), CLOCK_MS);
    signal.addEventListener("abort", () => clearInterval(clock));
    const onKey = (event: KeyboardEvent): void => {
      const command = commandOf(event);
      if (command !== "next" && command !== "back") return;
      event.preventDefault();
      this.turn(command === "next" ? 1 : -1);
    };
    window.addEventListener("keydown", onKey, { signal });
  }

  protected override render(): TemplateResult {
    const { wall } = this;
    const lesson = lessonAt(wall?.lesson) ?? this.lesson;
    const { screens } = outlineOf(lesson);
    const [screen, next] = [screens[wall?.screen ?? 0], screens[wall?.next ?? -1]];
    if (!wall || !screen) {
      return html`<h1>${lesson.name}: заметки</h1>
        <p>Показ не идёт. Нажмите «Вести урок» в другом окне этого браузера, и здесь появятся заметки к каждому экрану.</p>`;
    }
    const slot = planOf(lesson).find(({ index }) => index === wall.screen);
    const minutes = wall.startedAt === undefined ? undefined : Math.floor((Date.now() - wall.startedAt) / MINUTE_MS);
    const delay = slot && minutes !== undefined ? minutes - slot.to : 0;
    return html`
      <p class="clock">
        <b>${slot ? `По плану: ${slot.from}–${slot.to} мин` : wall.screen === 0 ? lesson.name : "Экран вне плана"}</b>
        ${minutes === undefined ? nothing : html`<span class=${delay > 0 ? "bad" : ""}>Прошло ${minutes} мин${delay > 0 ? `, отстаём на ${delay}` : ""}</span>`}
      </p>
      <h1 aria-live="polite">${screenTitle(screen)}</h1>
      ${notesOf(screen)}${wrongChoices(screen)}
      ${next || wall.screen === 0 ? nothing : notesOf(screens[0] as HTMLElement)}
      <div class="coming">
        <p>${wall.beats > 1 ? `Кадр ${wall.beat + 1} из ${wall.beats}. ` : ""}${next ? `Следующий экран: «${screenTitle(next)}».` : "Это последний экран."}</p>
        <button type="button" @click=${() => this.turn(-1)}>← Назад</button>
        <button type="button" class="primary" @click=${() => this.turn(1)}>Дальше →</button>
      </div>
    `;
  }

  private turn(direction: 1 | -1): void {
    if (this.wall) this.link.send({ kind: "turn", projector: this.wall.projector, direction });
  }
}

function wrongChoices(screen: HTMLElement): unknown {
  const wrong = [...screen.querySelectorAll<HTMLElement>("template[data-choice]:not([data-right])")];
  if (wrong.length === 0) return nothing;
  return html`<div class="muted">Неверные варианты:<ul>${wrong.map(({ dataset }) => html`<li>${dataset.choice}</li>`)}</ul></div>`;
}
