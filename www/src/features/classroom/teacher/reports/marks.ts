import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { copyText } from "../../../../base/clipboard";
import { HpElement } from "../../../../base/element";
import { numberField } from "../fields";
import type { Row } from "./groups";
import { changeSettings, thresholdsOf } from "./settings";

/** The column of marks for her register, the thresholds behind it, and who has not sent. */
@customElement("hp-marks")
export class Marks extends HpElement {
  /** Its id. */
  @property() homework = "";
  @property({ attribute: false }) rows: readonly Row[] = [];
  /** Whether the rows are a class's list, and not just those who have sent. */
  @property({ attribute: false }) isRegister = false;
  @property({ attribute: false }) isReady = false;
  @state() private copied: { column: string; isCopied: boolean } | undefined;

  /** A line for every pupil, empty where there is no mark, so that it lines up with the register. */
  private get column(): string {
    return this.rows.map(({ mark }) => `${mark ?? ""}\n`).join("");
  }

  protected override render(): TemplateResult {
    const { column, rows, isRegister } = this;
    const copied = this.copied?.column === column ? this.copied : undefined;
    const copy = async (): Promise<void> => {
      this.copied = { column, isCopied: await copyText(column) };
    };
    const absent = rows.filter((row) => !row.pupil && !row.hasDamaged && !row.isInDoubt).map(({ name }) => name);
    const order = isRegister ? "в порядке журнала" : "по алфавиту, как в таблице";
    return html`<div class="tool stack">
      <p class="aids"><button type="button" class="primary" ?disabled=${!this.isReady || rows.length === 0} @click=${copy}>Скопировать отметки</button>
        <span role="status">${copied?.isCopied ? `Столбец скопирован: ${order}.` : nothing}</span></p>
      ${copied && !copied.isCopied ? html`<label class="field">Браузер не дал скопировать. Столбец выделен: нажмите Ctrl+C<textarea readonly rows="4" .value=${column}></textarea></label>` : nothing}
      <p class="small">Отметка — только предложение. Помните, что отчёт можно подделать.
        ${isRegister ? "Где отметки нет, строка в столбце пустая." : html`Чтобы столбец шёл в порядке журнала, добавьте <a href="#/teacher/classes">список класса</a>.`}</p>
      ${this.thresholds()}
      ${absent.length > 0 ? html`<p class="absent"><b>Нет отчёта (${absent.length}):</b> ${absent.join(", ")}.</p>` : nothing}
    </div>`;
  }

  private thresholds(): TemplateResult {
    const thresholds = thresholdsOf(this.homework);
    const field = (value: number, index: number): TemplateResult => {
      const change = (percent: number): void =>
        changeSettings(this.homework, { thresholds: thresholds.map((old, at) => (at === index ? percent : old)) });
      return numberField(`«${index + 3}» от, %`, { value, most: 100 }, change);
    };
    const isRising = thresholds.every((percent, index) => percent >= (thresholds[index - 1] ?? 0));
    return html`<div class="thresholds" role="group" aria-label="Пороги отметок, в процентах баллов">${thresholds.map(field)}</div>
      ${isRising ? nothing : html`<p class="warning">Пороги идут не по возрастанию. Ставится высшая отметка, порог которой достигнут.</p>`}`;
  }

  protected override updated(changes: PropertyValues): void {
    if (changes.has("copied")) this.querySelector("textarea")?.select();
  }
}
