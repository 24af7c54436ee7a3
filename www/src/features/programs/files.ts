import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { download } from "../../base/download";
import { HpElement } from "../../base/element";
import { number, quoted } from "../../base/russian";
import { LIMITS } from "../../python";

const MOST_BYTES_A_CHARACTER = 4;

/** Opens and saves a program as a .py file. */
export function fileButtons(name: string, text: string, onOpen: (text: string) => void): TemplateResult {
  return html`<hp-program-file .name=${name} .text=${text} .onOpen=${onOpen}></hp-program-file>`;
}

@customElement("hp-program-file")
export class ProgramFile extends HpElement {
  /** With its `.py`. */
  @property() name = "program.py";
  @property() text = "";
  @property({ attribute: false }) onOpen: (text: string) => void = () => {};
  @state() private complaint: unknown = nothing;

  protected override render(): TemplateResult {
    return html`
      <button type="button" @click=${() => this.querySelector("input")?.click()}>Открыть .py</button>
      <button type="button" @click=${() => download(this.name, this.text)}>Сохранить .py</button>
      <input type="file" accept=".py,.txt,text/*" hidden @change=${this.choose} />
      <p class="bad small" role="status">${this.complaint}</p>
    `;
  }

  private async choose({ target }: Event): Promise<void> {
    const input = target as HTMLInputElement;
    const [file] = input.files ?? [];
    if (file) await this.read(file, "utf-8");
    input.value = "";
  }

  private async read(file: File, encoding: string): Promise<void> {
    const name = quoted(file.name);
    const isHuge = file.size > LIMITS.sourceCharacters * MOST_BYTES_A_CHARACTER;
    const text = isHuge ? "" : await textOf(file, encoding);
    if (isHuge || (text?.length ?? 0) > LIMITS.sourceCharacters) {
      this.complaint = `Файл ${name} слишком велик: можно не больше ${number(LIMITS.sourceCharacters)} символов.`;
    } else if (text === undefined || text.includes("\0")) {
      this.complaint = `Файл ${name} не читается как текст программы.`;
    } else if (text.trim() === "") {
      this.complaint = `Файл ${name} пуст.`;
    } else if (text.includes("\ufffd") && encoding === "utf-8") {
      this.complaint = html`Файл ${name} сохранён не в UTF-8.
        <button type="button" class="link" @click=${() => this.read(file, "windows-1251")}>Открыть как Windows-1251</button>`;
    } else {
      this.complaint = nothing;
      this.onOpen(text.replace(/\r\n?/g, "\n"));
    }
  }
}

/** A BOM outranks `encoding`. */
function textOf(file: File, encoding: string): Promise<string | undefined> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(typeof reader.result === "string" ? reader.result : undefined);
    reader.readAsText(file, encoding);
  });
}
