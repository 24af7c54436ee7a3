import type { HomeworkReport, TaskRef } from "astar-wasm";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { download } from "../../../base/download";
import { HpElement } from "../../../base/element";
import { listed } from "../../../base/russian";
import { STORE_CHANGE } from "../../../base/store";
import { explain } from "../../../engine/problems";
import "../../../pictures/copy-box";
import type { Progress } from "../../../task/progress";
import type { PupilHomework } from "./begun";
import { LONGEST_MESSAGE, writeReport } from "./report";
import { handOverButton, nameField, student, studentName } from "./student";
import { workOn } from "./tasks";

/** The pupil's name and her report, which follows the store, and so every tab. */
@customElement("hp-homework-report")
export class ReportView extends HpElement {
  @property({ attribute: false }) work!: PupilHomework;
  @state() private hasSharingFailed = false;

  override connectedCallback(): void {
    super.connectedCallback();
    window.addEventListener(STORE_CHANGE, () => this.requestUpdate(), { signal: this.whileConnected });
  }

  private get reports(): HomeworkReport[] {
    const { homework, parts, scope } = this.work;
    return parts.map(({ seed, tasks, progress }) => ({
      device: student.read().id,
      name: studentName(),
      seed,
      workedAt: Math.max(...progress.map(({ touchedAt }) => touchedAt)),
      homework,
      work: progress.map((done, index) => workOn(tasks[index] as TaskRef, done, scope)),
    }));
  }

  protected override render(): TemplateResult {
    const { work } = this;
    const hasPrograms = work.tasks.some(({ source }) => source === "program");
    const canHandOver = work.homework.isPersonal || work.progress.some(({ standing }) => standing !== "untouched");
    const unchecked = work.tasks.flatMap((task, at) =>
      workOn(task, work.progress[at] as Progress, work.scope).draft === undefined ? [] : [`№\u00a0${at + 1}`],
    );
    return html`<section class="stack">
      <h2 tabindex="-1">Отчёт учителю</h2>
      <p>${work.summary}. В отчёт попадут твоё имя${work.homework.isTest ? "" : ", открытые подсказки"} и все ответы, даже недописанные${hasPrograms ? ", а из программ — только отправленные на проверку" : ""}.
        Сам он никуда не уйдёт: отправь его учителю. Если потом решишь ещё что-то, отправь новый отчёт.</p>
      ${unchecked.length > 0 ? html`<p class="warning">Есть начатые, но не сданные ответы: ${listed(unchecked)}. Допиши и сдай их, иначе баллов за них не будет.</p>` : nothing}
      ${nameField()}
      ${studentName() ? this.offer() : html`<p class="muted">Впиши имя, и здесь появится отчёт.</p>`}
      ${canHandOver ? html`<p>${handOverButton()}</p>` : nothing}
    </section>`;
  }

  private offer(): TemplateResult {
    const { reports } = this;
    let text: string;
    try {
      text = this.memo("text", [JSON.stringify(reports)], () => reports.map(writeReport).join("\n"));
    } catch (thrown) {
      return html`<p class="bad" role="alert">${explain(thrown)}</p>`;
    }
    const isLong = text.length > LONGEST_MESSAGE;
    const file = new File([`${text}\n`], `Отчёт ${studentName()}.txt`, { type: "text/plain" });
    const shared: ShareData = isLong ? { files: [file] } : { text };
    const canShare = navigator.canShare?.(shared) === true;
    const save = (): void => download(file.name, `${text}\n`);
    return html`
      ${isLong ? html`<p>Отчёт не поместится в сообщение. Отправь его файлом.</p>` : nothing}
      ${canShare ? html`<p><button type="button" class="primary" @click=${() => this.share(shared)}>Отправить учителю…</button></p>` : nothing}
      ${this.hasSharingFailed ? html`<p class="bad" role="alert">Отправить отсюда не вышло. ${isLong ? "Скачай" : "Скопируй"} отчёт и перешли его.</p>` : nothing}
      ${isLong ? nothing : html`<hp-copy-box class=${canShare ? "secondary" : ""} label="Отчёт" action="Скопировать отчёт" .text=${text}></hp-copy-box>`}
      <p><button type="button" class=${isLong && !canShare ? "primary" : "link"} @click=${save}>Скачать отчёт файлом</button></p>
    `;
  }

  private async share(data: ShareData): Promise<void> {
    // She has only closed the sheet, if it is aborted.
    this.hasSharingFailed = await navigator.share(data).then(
      () => false,
      ({ name }) => name !== "AbortError",
    );
  }
}
