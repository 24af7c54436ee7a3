import type { HomeworkReport, HomeworkTask } from "astar-wasm";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { download } from "../../../base/download";
import { HpElement } from "../../../base/element";
import { STORE_CHANGE } from "../../../base/store";
import "../../../pictures/copy-box";
import { explain } from "../../../engine/problems";
import type { PupilHomework } from "./begun";
import { LONGEST_MESSAGE, writeReport } from "./report";
import { handOverButton, nameField, student, studentName } from "./student";
import { workOn } from "./tasks";

/** The text of a report, or why there is none. */
type Written = { text: string } | { refusal: string };

/** The pupil's name and her report, which follows the store, and so every tab. */
@customElement("hp-homework-report")
export class ReportView extends HpElement {
  @property({ attribute: false }) work!: PupilHomework;
  @state() private written: (Written & { json: string }) | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    window.addEventListener(STORE_CHANGE, () => this.requestUpdate(), { signal: this.whileConnected });
  }

  private get reports(): HomeworkReport[] {
    const { homework, parts } = this.work;
    return parts.map(({ seed, tasks, progress }) => ({
      device: student.read().id,
      name: studentName(),
      seed,
      workedAt: Math.max(...progress.map(({ touchedAt }) => touchedAt)),
      homework,
      work: progress.map((done, index) => workOn(tasks[index] as HomeworkTask, done)),
    }));
  }

  protected override render(): TemplateResult {
    const { work, reports } = this;
    const hasPrograms = work.tasks.some(({ source }) => source === "program");
    const canHandOver = work.homework.isPersonal || work.progress.some(({ standing }) => standing !== "untouched");
    return html`<section class="stack">
      <h2 tabindex="-1">Отчёт учителю</h2>
      <p>${work.summary}. В отчёт попадут твоё имя, все ответы и открытые подсказки${hasPrograms ? ", а из программ — только отправленные на проверку" : ""}.
        Сам он никуда не уйдёт: отправь его учителю. Решишь ещё — отправь новый.</p>
      ${nameField()}
      ${studentName() ? this.offer(reports) : html`<p class="muted">Впиши имя, и здесь появится отчёт.</p>`}
      ${canHandOver ? html`<p>${handOverButton()}</p>` : nothing}
    </section>`;
  }

  private offer(reports: HomeworkReport[]): unknown {
    const json = JSON.stringify(reports);
    this.memo("writing", [json], async () => {
      const written = await write(reports);
      if (json === JSON.stringify(this.reports)) this.written = { ...written, json };
    });
    const { written } = this;
    if (!written) return nothing;
    if ("refusal" in written) return html`<p class="bad" role="alert">${written.refusal}</p>`;
    const save = (): void => download(`Отчёт ${studentName()}.txt`, `${written.text}\n`);
    // An outdated report stays for a moment, so that the page does not jump, but cannot be taken.
    return html`<div class="stack" ?inert=${written.json !== json}>${
      written.text.length > LONGEST_MESSAGE
        ? html`<p>Отчёт не поместится в сообщение. Скачай его и отправь файлом.</p>
          <p><button type="button" class="primary" @click=${save}>Скачать отчёт</button></p>`
        : html`<hp-copy-box label="Отчёт" action="Скопировать отчёт" .text=${written.json === json ? written.text : ""}></hp-copy-box>
          <p><button type="button" class="link" @click=${save}>Скачать отчёт файлом</button></p>`
    }</div>`;
  }
}

async function write(reports: HomeworkReport[]): Promise<Written> {
  try {
    return { text: (await Promise.all(reports.map(writeReport))).join("\n") };
  } catch (thrown) {
    return { refusal: explain(thrown) };
  }
}
