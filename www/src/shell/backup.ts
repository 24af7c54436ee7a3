import { html, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { download } from "../base/download";
import { HpElement } from "../base/element";
import { type Restored, restoreBackup, writeBackup } from "../base/store/backup";

export function saveBackup(): void {
  download("honest-path-backup.json", writeBackup());
}

/** Carries all of the user's work out of this browser, and into it. */
@customElement("hp-backup")
export class Backup extends HpElement {
  @state() private result: Restored | undefined;

  protected override render(): TemplateResult {
    const restore = async (event: Event): Promise<void> => {
      const input = event.target as HTMLInputElement;
      const file = input.files?.[0];
      if (file) this.result = restoreBackup(await file.text());
      input.value = "";
    };
    return html`
      <button type="button" class="link" @click=${saveBackup}>Скачать мою работу</button>
      <button type="button" class="link" @click=${() => this.querySelector("input")?.click()}>Вернуть из файла</button>
      <input type="file" accept=".json" hidden @change=${restore} />
      <span aria-live="polite">${this.result && tell(this.result)}</span>
    `;
  }
}

function tell(result: Restored): string {
  switch (result.kind) {
    case "notBackup":
      return "Это не тот файл: нужен сохранённый кнопкой «Скачать мою работу».";
    case "newer":
      return "Файл сохранён более новой версией «Честного пути». Открой его в ней.";
    case "restored":
      return result.left === 0
        ? "Работа из файла добавлена."
        : `Работа из файла добавлена не вся. Записей, которые повреждены или расходятся со здешними: ${result.left}. Здешние остались как были.`;
  }
}
