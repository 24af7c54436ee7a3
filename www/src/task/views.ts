// The parts of a task's element. They hold no state.

import type { ReplyReading } from "astar-wasm";
import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { answerField } from "../pictures/controls";
import { handFields } from "./choices";
import type { Answering, Asked, Graded, Told, Variant } from "./variant";
import { prose, type Words } from "./words";

/** A graded reply, told. */
export type Feedback = Omit<Graded, "tell"> & Told;

const HEADINGS = {
  right: "✓ Верно.",
  partly: "≈ Почти.",
  wrong: "✗ Неверно.",
  unreadable: "Ответ не прочитан.",
  unfinished: "Ответ не дописан.",
  unconfirmed: "Уточни ответ.",
};

/** Where and how a question is shown. */
interface Place {
  question: number;
  /** Whether it is still asked. If not, only what is given stays. */
  isOpen: boolean;
  isReview: boolean;
  /** On the projector, where the hands for a typed answer are counted under it. */
  wallId: string | undefined;
}

export function questionView(variant: Variant, asked: Asked, answering: Answering, place: Place): TemplateResult {
  const { question, isOpen, isReview } = place;
  const answer = (): TemplateResult => html`
    ${asked.rules ? html`<p class="rules">${prose(asked.rules)}</p>` : nothing}
    <fieldset class="answering ${asked.controls || asked.options ? "" : "typed"}" ?disabled=${isReview}>
      ${controlsView(asked, answering, place)}${readingView(asked, variant.read(question, answering.draft))}
    </fieldset>`;
  return html`
    ${variant.statement ? html`<p class="given">${prose(variant.statement)}</p>` : nothing}
    ${asked.board ? html`<div class="task-board">${asked.board(answering)}</div>` : nothing}
    <div class="asking">
      <p class="ask" tabindex="-1" aria-live="polite">${isOpen ? prose(asked.text) : nothing}</p>
      ${isOpen ? answer() : nothing}
    </div>
  `;
}

function controlsView(asked: Asked, answering: Answering, { question, isReview, wallId }: Place): unknown {
  const { draft, edit, reply } = answering;
  if (isReview && asked.nameOf) return html`<p>Ответ: <b>${asked.nameOf(Number(draft))}</b></p>`;
  if (asked.controls) return asked.controls(answering);
  if (asked.options) {
    const button = (name: string, index: number): TemplateResult =>
      html`<button type="button" class=${draft === String(index) ? "chosen" : ""} @click=${() => reply(index)}><span>${prose(name)}</span></button>`;
    // Keyed, so that the focus does not stay on a button that now means something else.
    return html`<div class="options" role="group" aria-label="Ответ">${keyed(question, asked.options.map(button))}</div>`;
  }
  const field = answerField({ label: "Ответ", ...asked.field, value: draft }, edit, () => reply(draft));
  if (!wallId) return field;
  return html`${field}<div class="controls">
    <label>Сколько учеников за этот ответ:</label>${keyed(draft, handFields(`${wallId} ${draft}`, "за этот ответ"))}
  </div>`;
}

/** How her reply is understood. The line keeps its place while it is empty, so that nothing jumps as she types. */
function readingView({ readingOf }: Asked, reading: ReplyReading | undefined): unknown {
  if (!readingOf) return nothing;
  const spellings = reading?.spellings.slice(0, reading.certainty === "unclear" ? undefined : 1) ?? [];
  const told = spellings.map((spelling, index) => html`${index ? " или " : ""}<b>${prose(readingOf(spelling))}</b>`);
  const opening = told.length > 1 ? "Ответ можно понять по-разному:" : "Ответ понят так:";
  return html`<p class="reading" aria-live="polite">${told.length > 0 ? html`${opening} ${told}.` : nothing}</p>`;
}

export function feedbackView(
  { verdict, pending, belief, text }: Feedback,
  isTest: boolean,
  after: unknown,
): TemplateResult {
  const diagnosis = belief ? html`<span class="belief">Похоже на заблуждение: «${prose(belief)}».</span> ` : nothing;
  const message =
    pending?.kind === "unconfirmed" ? tellChoice(pending.spellings) : pending && isTest ? "Продолжи его." : text;
  return html`<p><b>${HEADINGS[pending?.kind ?? verdict]}</b> ${diagnosis}${prose(message)} ${after}</p>`;
}

function tellChoice(spellings: readonly string[]): string {
  return spellings.length > 1
    ? "Его можно понять по-разному. Выбери нужное или запиши иначе. Попыткой это не считается."
    : "Если он понят правильно, подтверди его. Если нет, запиши иначе. Попыткой это не считается.";
}

/** A button for each reading. What she presses becomes her reply. */
export function choicesView(spellings: string[], { readingOf }: Asked, reply: (text: string) => void): TemplateResult {
  const button = (spelling: string): TemplateResult => {
    const words: Words = readingOf?.(spelling) ?? spelling;
    return html`<button type="button" @click=${() => reply(spelling)}><span>${spellings.length > 1 ? "" : "Да, "}${prose(words)}</span></button>`;
  };
  return html`<div class="options" role="group" aria-label="Как понимать ответ">${spellings.map(button)}</div>`;
}

/** The steps up to `count`, with the figure of the last. */
export function solutionView(steps: Told[], count: number, onNext: () => void): TemplateResult {
  const shown = steps.slice(0, count);
  if (steps.length === 1) return html`${shown.map(stepView)}`;
  return html`
    <b>Решение</b>
    <ol>${shown.map(({ text }) => html`<li>${prose(text)}</li>`)}</ol>
    ${shown.at(-1)?.figure}
    ${count < steps.length ? html`<button type="button" @click=${onNext}>Следующий шаг</button>` : nothing}
  `;
}

export function stepView({ text, figure }: Told, index: number): TemplateResult {
  return html`<p>${index === 0 ? html`<b>Решение.</b> ` : nothing}${prose(text)}</p>${figure}`;
}

export function testStatus(answered: number, questions: number): string {
  if (answered >= questions)
    return questions > 1 ? "Ответы записаны. Их проверит учитель." : "Ответ записан. Его проверит учитель.";
  const place = questions > 1 ? `Вопрос ${answered + 1} из ${questions}. ` : "";
  return `${answered > 0 ? "Ответ записан. " : ""}${place}Попытка одна: изменить ответ будет нельзя.`;
}
