import { html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import * as v from "valibot";
import { HpElement } from "../../base/element";
import { type Format, STORE_CHANGE, StoredList, type StoredValue } from "../../base/store";
import { sourceView } from "../../pictures/program/source";
import { Pause } from "../../task/pause";
import type { TaskLog } from "../../task/progress";
import type { ProgramTaskText } from "./check/tasks";

/** By task: how many hints are open. The log only knows that one was. */
const HINTS: Format<number> = {
  name: "program-hints",
  version: 1,
  schema: v.fallback(v.pipe(v.number(), v.integer(), v.minValue(0)), 0),
  empty: 0,
  merge: Math.max,
};
const openHints = new StoredList(HINTS);
const trialHints = new StoredList({ ...HINTS, area: "tab" });

/** The hints one by one. The solution comes after the last of them and an attempt, or once the task is solved. */
@customElement("hp-code-help")
export class CodeHelp extends HpElement {
  @property({ attribute: false }) task?: ProgramTaskText;
  @property({ attribute: false, hasChanged: () => true }) log?: TaskLog;
  @property({ type: Boolean }) trial = false;
  private readonly pause = new Pause(this);

  override connectedCallback(): void {
    super.connectedCallback();
    window.addEventListener(STORE_CHANGE, () => this.requestUpdate(), { signal: this.whileConnected });
  }

  protected override render(): unknown {
    const { task, log } = this;
    if (!task || !log) return nothing;
    const { openHelp } = log.progress;
    const count = openHelp === "none" ? 0 : this.opened(task.id).read();
    const hint = (text: string, index: number): TemplateResult =>
      html`<p class="hint"><b>Подсказка ${index + 1}.</b> ${text}</p>`;
    const solution = html`<div class="solution"><b>Решение</b>${sourceView(task.solution, { label: "Решение" })}</div>`;
    return html`<div class="help" aria-live="polite" tabindex="-1">
      ${task.hints.slice(0, count).map(hint)}${openHelp === "solution" ? solution : this.button(task, log, count)}
    </div>`;
  }

  private opened(id: string): StoredValue<number> {
    return (this.trial ? trialHints : openHints).item(id);
  }

  private button({ id, hints }: ProgramTaskText, log: TaskLog, count: number): unknown {
    const { solved, answers } = log.progress;
    const isHint = count < hints.length && !solved;
    if (!isHint && answers.length === 0) {
      return html`<p class="small muted">Решение откроется после первой проверки твоей программы.</p>`;
    }
    const open = (): void => {
      if (this.pause.isOn) return;
      this.pause.start();
      if (isHint) this.opened(id).write(count + 1);
      log.openHelp(isHint ? "hint" : "solution");
      if (!isHint || (count + 1 === hints.length && answers.length === 0))
        this.querySelector<HTMLElement>(".help")?.focus();
      this.requestUpdate();
    };
    return html`<button type="button" @click=${open}>${isHint ? `Подсказка ${count + 1} из ${hints.length}` : "Показать решение"}</button>`;
  }
}
