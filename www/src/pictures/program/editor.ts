import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { HpElement } from "../../base/element";
import { loadKit } from "../../python/load";
import type { Editor } from "../../python/protocol";
import { PYTHON_STATUS, pythonStatus } from "../../python/status";

declare global {
  interface HTMLElementEventMap {
    edit: CustomEvent<string>;
    /** Ctrl+Enter. */
    "editor-submit": CustomEvent<undefined>;
  }
}

/** What a phone's keyboard hides two screens deep. */
const SIGNS = [":", "(", ")", "[", "]", "=", ",", "_", ".", "+", "-", "<", ">", "{", "}", "*", "#"];
const COMMANDS = [
  ["indent", "⇥", "Добавить отступ"],
  ["dedent", "⇤", "Убрать отступ"],
  ["undo", "↶", "Отменить"],
] as const;

/** A Python editor. It is a plain text field until python.js has loaded, and stays one without it. */
@customElement("hp-editor")
export class CodeEditor extends HpElement {
  @property() value = "";
  @property() label = "Программа на Python";
  /** The line of an error, from 1. */
  @property({ attribute: false }) line: number | undefined;
  @state() private editor: Editor | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    const retry = (): void => {
      if (pythonStatus().stage === "starting") this.upgrade();
    };
    window.addEventListener(PYTHON_STATUS, retry, { signal: this.whileConnected });
    this.upgrade();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.editor?.destroy();
    this.editor = undefined;
  }

  goToLine(line: number): void {
    this.editor?.goToLine(line);
    this.querySelector(".cm-activeLineGutter, textarea")?.scrollIntoView({ block: "center" });
  }

  protected override render(): TemplateResult {
    return html`
      ${this.editor ? this.keys(this.editor) : this.textField()}
      <div class="editor-box"></div>
      ${this.editor ? html`<p class="editor-help">Tab — отступ. Чтобы выйти из редактора, нажми Esc, потом Tab.</p>` : nothing}
    `;
  }

  protected override updated(changes: PropertyValues): void {
    if (changes.has("value")) this.editor?.setText(this.value);
    if (changes.has("line") || changes.has("editor")) this.editor?.markLine(this.line);
  }

  private textField(): TemplateResult {
    return html`<textarea aria-label=${this.label} rows=${this.value.split("\n").length + 1} wrap="off" spellcheck="false"
      autocapitalize="off" autocorrect="off" .value=${live(this.value)}
      @input=${(event: Event) => this.onEdit((event.target as HTMLTextAreaElement).value)}></textarea>`;
  }

  private keys(editor: Editor): TemplateResult {
    const key = (face: string, press: () => void, name?: string): TemplateResult =>
      html`<button type="button" aria-label=${name ?? nothing} @click=${press}>${face}</button>`;
    // A button that took the focus would close the keyboard.
    return html`<div class="editor-keys" role="group" aria-label="Клавиши" @mousedown=${(event: Event) => event.preventDefault()}>
      ${COMMANDS.map(([command, face, name]) => key(face, () => editor.run(command), name))}
      ${SIGNS.map((sign) => key(sign, () => editor.insert(sign)))}
    </div>`;
  }

  private onEdit(text: string): void {
    this.value = text;
    this.emit("edit", text);
  }

  private async upgrade(): Promise<void> {
    // `hp-python-status` tells of a failure.
    const kit = await loadKit().catch(() => undefined);
    await this.updateComplete;
    const parent = this.querySelector<HTMLElement>(".editor-box");
    if (!kit || !parent || this.editor || !this.isConnected) return;
    const field = this.querySelector("textarea");
    this.editor = kit.createEditor({
      parent,
      text: this.value,
      label: this.label,
      onEdit: (text) => this.onEdit(text),
      onSubmit: () => this.emit("editor-submit", undefined),
    });
    if (field && field === document.activeElement) this.editor.select(field.selectionStart, field.selectionEnd);
  }
}
