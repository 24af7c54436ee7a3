import { html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { LabPart, noticeBox } from "../views/part";
import type { Bringer } from "./bring";

/** Takes pasted text or files, and closes its dialog once they are open. */
@customElement("hp-lab-open")
export class OpenForm extends LabPart {
  @property({ attribute: false }) bringer!: Bringer;

  protected override render(): TemplateResult {
    const { notice } = this.editor;
    return html`
      <form @submit=${this.onSubmit}>
        <label class="lab-field"><span>Вставь карту, граф, ссылку или код</span>
          <textarea rows="7" spellcheck="false" autocapitalize="off" autofocus placeholder=${"..f#\n.rs.\n\nили  s -> a 1; a -> t 2; h(a) = 2"}></textarea>
        </label>
        <div class="lab-row">
          <button class="primary">Открыть текст</button>
          <button type="button" @click=${() => this.querySelector("input")?.click()}>Выбрать файлы…</button>
          <input type="file" multiple hidden @change=${this.onFiles} />
        </div>
      </form>
      ${notice?.isBad ? noticeBox({ ...notice, offers: notice.offers?.map(([label, act]) => [label, () => this.finish(act)]) }) : nothing}
      <ul class="small">
        <li><b>Карта:</b> буквы <code>. f s r #</code>, таблица цен (0 — гора), список строк из Python или JSON, файл
          Moving AI <code>.map</code> и его сценарий <code>.scen</code>.</li>
        <li><b>Граф:</b> записи <code>s -> a 1</code>, <code>a -- b 2</code>, <code>h(a) = 4</code>, <code>start s</code>,
          <code>goal t</code> или таблица «откуда, куда, вес».</li>
        <li>Файл можно просто перетащить на страницу. Прежняя работа останется в списке «Мои работы».</li>
      </ul>
    `;
  }

  private async onSubmit(event: Event): Promise<void> {
    event.preventDefault();
    if (await this.bringer.text(this.querySelector("textarea")?.value ?? "")) this.finish();
  }

  private async onFiles(event: Event): Promise<void> {
    const input = event.target as HTMLInputElement;
    const files = [...(input.files ?? [])];
    // Or the same file, mended, could not be picked again.
    input.value = "";
    if (await this.bringer.files(files)) this.finish();
  }

  private finish(act?: () => void): void {
    act?.();
    this.closest("dialog")?.close();
  }
}
