import { html, type TemplateResult } from "lit";
import { property } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { HpElement } from "../../../base/element";
import type { Job } from "../../../works/job";
import type { WorkEditor } from "../state/editor";
import type { Notice } from "../state/notice";

/** A piece of the lab's page. The editor changes in place, so a part is drawn whenever the page is. */
export class LabPart extends HpElement {
  @property({ attribute: false, hasChanged: () => true }) editor!: WorkEditor;
}

export function button(label: unknown, onClick: () => void, look = ""): TemplateResult {
  return html`<button type="button" class=${look} @click=${onClick}>${label}</button>`;
}

/** A drop-down list with its label. */
export function choice<T extends string>(
  label: string,
  options: readonly (readonly [value: T, name: string])[],
  current: T,
  onChoose: (value: T) => void,
): TemplateResult {
  const option = ([value, name]: readonly [T, string]): TemplateResult =>
    html`<option value=${value} .selected=${live(value === current)}>${name}</option>`;
  return html`<label class="lab-choice"><span>${label}</span>
    <select @change=${(event: Event) => onChoose((event.target as HTMLSelectElement).value as T)}>${options.map(option)}</select>
  </label>`;
}

export function iconButton(name: string, icon: unknown, onClick: () => void, disabled = false): TemplateResult {
  return html`<button type="button" class="icon" aria-label=${name} title=${name} ?disabled=${disabled}
    @click=${onClick}>${icon}</button>`;
}

export function progressBar(job: Job, label: string): TemplateResult {
  return html`<div class="lab-job"><label>${label}<progress value=${job.progress}></progress></label></div>`;
}

/** A progress bar with the button that stops the job or lets it go on. */
export function jobBar(job: Job, label: string): TemplateResult {
  const isRunning = job.state === "running";
  const toggle = (): unknown => (isRunning ? job.pause() : job.resume());
  return html`<div class="lab-job">
    <label>${isRunning ? label : "Расчёт остановлен"}<progress value=${job.progress}></progress></label>
    ${button(isRunning ? "Отменить" : "Продолжить", toggle)}
  </div>`;
}

export function noticeBox({ isBad, lines, offers = [] }: Notice, onClose?: () => void): TemplateResult {
  return html`<div class="lab-notice ${isBad ? "refusal" : ""}" role=${isBad ? "alert" : "status"}>
    <div>${lines.map((line) => html`<p>${line}</p>`)}${offers.map(([label, act]) => button(label, act, "link"))}</div>
    ${onClose && iconButton("Закрыть сообщение", "×", onClose)}
  </div>`;
}
