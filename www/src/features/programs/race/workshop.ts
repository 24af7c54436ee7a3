import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { download } from "../../../base/download";
import { STORE_CHANGE } from "../../../base/store";
import { Figure } from "../../../pictures/figure/figure";
import "../../../pictures/program/editor";
import { KeptSource } from "../../../pictures/program/kept-source";
import "../../../pictures/program/status";
import { type Result, renderEvidence } from "../check";
import { Checking } from "../checking";
import { grownProgram } from "../growing/store";
import { verdictView } from "../result";
import { recordView } from "./race";
import { raceRecord } from "./record";

/** Her A* from lesson 0, to check, to race and to improve. */
@customElement("hp-workshop")
export class Workshop extends Figure {
  /** Whether the program is on show from the start. */
  @property({ type: Boolean }) editing = false;
  @state() private checked: { source: string; result: Result } | undefined;

  private readonly checking = new Checking(this);
  private readonly program = new KeptSource(this, () => ({ id: "race", original: grownProgram("road") }));

  override connectedCallback(): void {
    super.connectedCallback();
    window.addEventListener(STORE_CHANGE, () => this.requestUpdate(), { signal: this.whileConnected });
  }

  protected override render(): TemplateResult {
    const { checked, checking, program } = this;
    const isCurrent = checked?.source === program.text;
    return html`
      ${this.isOnWall ? nothing : html`<div class="controls"><button type="button" aria-expanded=${this.editing} @click=${() => (this.editing = !this.editing)}>Моя программа</button></div>`}
      ${this.editing ? this.editor() : nothing}
      <div class="controls">
        <button type="button" class="primary" aria-disabled=${checking.isRunning} @click=${this.check}>Проверить и пустить в гонку</button>
      </div>
      <hp-python-status></hp-python-status>
      <div role="status">${checking.view()}${checked && isCurrent && !checking.isRunning ? verdictView(checked.result) : nothing}</div>
      ${checked && isCurrent ? renderEvidence(checked.result) : nothing}
      ${checked && earnsRace(checked.result) ? html`<hp-program-race .source=${checked.source}></hp-program-race>` : this.isOnWall ? nothing : recordView()}
    `;
  }

  protected override updated(): void {
    if (this.checked) this.dataset.verdict = this.checked.result.verdict;
  }

  private editor(): TemplateResult {
    const { program, checked } = this;
    const best = raceRecord()?.source;
    return html`<hp-editor .value=${program.text} .line=${checked?.source === program.text ? checked.result.line : undefined}
        @edit=${({ detail }: CustomEvent<string>) => program.edit(detail)} @editor-submit=${this.check}></hp-editor>
      <div class="program-buttons">
        <button type="button" @click=${() => download("astar.py", program.text)}>Скачать</button>
        ${best && best !== program.text ? html`<button type="button" @click=${() => program.replace(best)}>Взять рекордную программу</button>` : nothing}
        ${program.resetButton("Вернуть программу из урока")}
      </div>`;
  }

  private async check(): Promise<void> {
    if (this.checking.isRunning) return;
    const source = this.program.text;
    const result = await this.checking.run("astar", source);
    if (typeof result === "object") this.checked = { source, result };
  }
}

/** A right search that wastes work may race too: that is how she sees the waste. */
function earnsRace({ verdict }: Result): boolean {
  return verdict === "right" || verdict === "partly";
}
