import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { templateContent } from "lit/directives/template-content.js";
import * as v from "valibot";
import { Figure } from "../pictures/figure/figure";
import { inherited } from "../pictures/figure/setup";
import { choiceList, handTally } from "../task/choices";
import { TaskLog } from "../task/progress";
import type { Compare } from "./compare";
import { Reveal } from "./reveal";

/**
 * A guess that is committed before the figure reveals the answer. Its children are templates: `data-before` and
 * `data-after` hold the figure; each `data-choice`, one of them `data-right`, holds the reply to that choice.
 */
@customElement("hp-prediction")
export class Prediction extends Figure {
  @state() private chosen: number | undefined;
  @state() private isCommitted = false;
  private readonly isRevealedOnWall = this.keepView("revealed", false, v.boolean());
  private readonly outcome = new Reveal(this);

  override connectedCallback(): void {
    super.connectedCallback();
    this.toggleAttribute("data-question", true);
    this.toggleAttribute("on-map", inherited(this, "graph") === undefined);
    const { progress, draft } = this.log;
    const stored = Number(draft ?? progress.answers.at(-1)?.text);
    if (this.choices[stored]) [this.chosen, this.isCommitted] = [stored, draft === undefined];
  }

  private get log(): TaskLog {
    return this.isOnWall ? TaskLog.onWall(this.id) : new TaskLog(this.id);
  }

  private choose(choice: number): void {
    this.chosen = choice;
    this.log.keepDraft(String(choice));
  }

  override get beats(): number {
    return 2;
  }

  override get beat(): number {
    return Number(this.revealed);
  }

  override showBeat(beat: number): void {
    this.isRevealedOnWall.value = beat > 0;
  }

  protected override get isTried(): boolean {
    return this.isCommitted;
  }

  private get revealed(): boolean {
    return this.isOnWall ? this.isRevealedOnWall.value : this.isCommitted;
  }

  private get choices(): HTMLTemplateElement[] {
    return [...this.querySelectorAll<HTMLTemplateElement>(":scope > template[data-choice]")];
  }

  private get right(): number {
    return this.choices.findIndex((choice) => "right" in choice.dataset);
  }

  protected override render(): TemplateResult {
    const { choices, chosen, revealed, right, isOnWall } = this;

    const reply = choices[isOnWall ? right : (chosen ?? right)];
    const list = {
      name: this.id,
      label: "Твой прогноз",
      choices: choices.map((choice) => choice.dataset.choice),
      chosen,
      right: revealed ? right : undefined,
      countsHands: isOnWall,
    };
    if (revealed && !this.hasAttribute("revealed"))
      this.querySelector<Compare>(".upcoming > hp-compare[autoplay]")?.replay();
    this.toggleAttribute("revealed", revealed);
    return html`
      ${revealed ? nothing : html`<div class="shown">${this.figure("before")}</div>`}
      ${this.outcome.view(revealed, () => this.figure("after"))}
      <div class="asked">
        ${
          revealed && isOnWall
            ? html`<p class="good"><b>✓ ${list.choices[right]}</b></p>${handTally(list)}`
            : choiceList(list, (choice) => this.choose(choice))
        }
        ${
          revealed
            ? nothing
            : html`<button type="button" class="primary" ?disabled=${chosen === undefined && !isOnWall} @click=${this.commit}>
                ${isOnWall ? "Показать ответ" : "Проверить прогноз"}
              </button>`
        }
        <div class="reply" role="status" tabindex="-1">${revealed && reply ? templateContent(reply) : nothing}</div>
      </div>
    `;
  }

  private figure(when: "before" | "after"): unknown {
    const template = this.querySelector<HTMLTemplateElement>(`:scope > template[data-${when}]`);
    return template ? templateContent(template) : nothing;
  }

  private async commit(): Promise<void> {
    if (this.isOnWall) this.showBeat(1);
    else this.log.answer(String(this.chosen), this.chosen === this.right ? "solved" : "mistake");
    this.isCommitted = true;
    await this.updateComplete;
    // The button is gone, and the focus must not go with it.
    this.querySelector<HTMLElement>(".reply")?.focus();
  }
}
