import type { Verdict } from "astar-wasm";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { HpElement } from "../../../../base/element";
import { quoted } from "../../../../base/russian";
import { segmented } from "../../../../pictures/controls";
import { taskView } from "../../homework/tasks";
import type { Cell } from "./work";

const MOST_UNREAD = 10;
const LONGEST_SHOWN = 500;
const SIGNS: Record<Verdict, string> = { right: "✓", partly: "≈", wrong: "✗" };
const HELP = { none: "", hint: "Открыта подсказка.", solution: "Открыто решение." };

/** One pupil's answers to one task, each on the task's figure with the feedback that it earns. */
@customElement("hp-pupil-answers")
export class PupilAnswers extends HpElement {
  @property({ attribute: false }) cell!: Cell;
  /** The first wrong answer until she chooses. */
  @state() private chosen: number | undefined;

  protected override render(): TemplateResult {
    const unread = (text: string): TemplateResult =>
      html`<p>${text ? html`Не прочитано или не отправлено на проверку: <code class="wrapped">${text.slice(0, LONGEST_SHOWN)}</code>` : "Ответ начат, но не отправлен на проверку."}</p>`;
    return html`${this.cell.unread.slice(-MOST_UNREAD).map(unread)}${this.graded()}`;
  }

  private graded(): unknown {
    const { attempts, mark, isPending, unread } = this.cell;
    const answers = attempts.flatMap((attempt, index) =>
      (attempt.graded?.replies ?? []).map((reply) => ({ ...reply, attempt, isCounted: index < mark.counted })),
    );
    const at =
      this.chosen ??
      Math.max(
        0,
        answers.findIndex(({ verdict }) => verdict !== "right"),
      );
    const shown = answers[at];
    if (!shown && unread.length > 0) return nothing;
    if (!shown) return html`<p>${isPending ? "Проверка ещё не дошла до этой задачи." : "Ответов нет."}</p>`;
    const { attempt, question, text, isCounted } = shown;
    const choices = answers.map(({ verdict }, index) => [index, `${index + 1} ${SIGNS[verdict]}`] as const);
    const facts = [
      attempt.task.source === "practice" ? `Вариант ${attempt.task.variant}.` : "",
      attempts.length > 1
        ? `Попытка ${attempts.indexOf(attempt) + 1} из ${attempts.length}${isCounted ? "" : ", не засчитана"}.`
        : "",
      HELP[attempt.help],
      attempt.task.source === "own" && !text.includes("\t") ? `Ответ ученика: ${quoted(text)}.` : "",
    ];
    return html`
      ${answers.length > 1 ? html`<div>Ответы по порядку: ${segmented("Ответы ученика", choices, at, (index) => (this.chosen = index))}</div>` : nothing}
      ${facts.some(Boolean) ? html`<p class="small">${facts.join(" ")}</p>` : nothing}
      ${keyed(JSON.stringify([attempt.task, at]), taskView(attempt.task, { review: { question, text } }))}
    `;
  }
}
