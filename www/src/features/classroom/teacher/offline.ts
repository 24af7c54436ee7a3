import { bytes } from "astar-python";
import { html, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { download } from "../../../base/download";
import { HpElement } from "../../../base/element";
import { pristineCopy } from "../../../base/pristine";
import { number } from "../../../base/russian";
import { kitScript } from "../../../python/load";

const MEGABYTE = 1_000_000;

@customElement("hp-offline-copy")
export class OfflineCopy extends HpElement {
  @state() private python: "loading" | "missing" | undefined;

  protected override render(): TemplateResult {
    const save = (): void => download("honest-path.html", pristineCopy());
    const notes = {
      loading: "Загружается Python…",
      missing:
        "Не удалось загрузить python.js этой версии: он должен лежать рядом со страницей. В копии без Python работает " +
        "всё, кроме запуска программ.",
    };
    return html`
      <button type="button" @click=${save}>Скачать для работы без интернета</button>
      <button type="button" @click=${this.saveWithPython}>Скачать вместе с Python, ${number(bytes / MEGABYTE + 1, 0)} МБ</button>
      <span class=${this.python === "missing" ? "bad" : "muted"} role="status">${this.python && notes[this.python]}</span>
    `;
  }

  private async saveWithPython(): Promise<void> {
    if (this.python === "loading") return;
    this.python = "loading";
    const script = await kitScript().catch(() => undefined);
    this.python = script === undefined ? "missing" : undefined;
    if (script !== undefined) download("honest-path-python.html", pristineCopy(script));
  }
}
