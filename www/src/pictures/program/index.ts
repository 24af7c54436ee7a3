import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { copyText } from "../../base/clipboard";
import { type Failure, PythonError, withPython } from "../../python";
import { TakesTurns } from "../figure/turns";
import "./editor";
import { KeptSource } from "./kept-source";
import { failureView, outputView } from "./outcome";
import { sourceView } from "./source";
import "./status";

interface ScriptRun {
  output: string;
  isCut: boolean;
  failure?: Failure;
}

const programs = new Map<string, { source: string; output: string | undefined }>();

/** Gives `<hp-program name>` its text, and what it prints: that is shown before any run, and without python.js. */
export function registerProgram(name: string, source: string, output?: string): void {
  programs.set(name, { source, output });
}

/** A whole program in a lesson, to read, copy, change and run. Python loads only when a button asks for it. */
@customElement("hp-program")
export class Program extends TakesTurns {
  @property() name = "";
  /** Lines of the original to tint, such as `12 15-17`. */
  @property() marked = "";
  @state() private isEditing = false;
  @state() private running: AbortController | undefined;
  /** The last run, and the text that made it. */
  @state() private last: { source: string; result: ScriptRun | PythonError } | undefined;
  @state() private copied: boolean | undefined;

  private readonly kept = new KeptSource(this, () => ({
    id: `lesson/${this.name}`,
    original: programs.get(this.name)?.source ?? "",
  }));

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.running?.abort();
  }

  protected override render(): TemplateResult {
    const { kept, running } = this;
    const edit = (): void => {
      this.isEditing = !this.isEditing;
    };
    return html`
      ${this.text()}
      <div class="program-buttons">
        <button type="button" class="primary" aria-disabled=${running !== undefined} @click=${this.run}>Запустить</button>
        <button type="button" @click=${edit}>${this.isEditing ? "Готово" : "Изменить"}</button>
        <button type="button" @click=${this.copy}>Скопировать</button>
        ${kept.resetButton("Вернуть исходную")}
        ${running ? html`<button type="button" @click=${() => running.abort()}>Остановить</button>` : nothing}
        <span class="small" role="status">${this.copyNote()}</span>
      </div>
      ${this.isEditing || running || this.last ? html`<hp-python-status></hp-python-status>` : nothing}
      <div class="program-result" aria-live="polite" aria-busy=${running !== undefined}>${this.result()}</div>
    `;
  }

  private text(): TemplateResult {
    const { kept, last } = this;
    const faulty = last?.source === kept.text && "output" in last.result ? last.result.failure?.line : undefined;
    if (!this.isEditing) return sourceView(kept.text, { faulty, marked: kept.isChanged ? [] : linesIn(this.marked) });
    const onEdit = ({ detail }: CustomEvent<string>): void => {
      this.copied = undefined;
      kept.edit(detail);
    };
    return html`<hp-editor .value=${kept.text} .line=${faulty} @edit=${onEdit} @editor-submit=${this.run}></hp-editor>`;
  }

  private result(): unknown {
    const { kept, last } = this;
    const known = programs.get(this.name)?.output;
    const isCurrent = last?.source === kept.text;
    const isUnavailable = last?.result instanceof PythonError && last.result.isUnavailable;
    if ((!isCurrent || isUnavailable) && !kept.isChanged && known !== undefined) {
      return html`<p class="small muted">Программа напечатает:</p>${outputView(known, false)}`;
    }
    if (!last || isUnavailable) return nothing;
    const { result } = last;
    if (result instanceof PythonError) return html`<p class="python-trouble">${result.message}</p>`;
    const heading = result.output ? "Программа напечатала:" : "Программа ничего не напечатала.";
    return html`
      <p class="small muted">${isCurrent ? heading : "Прошлый запуск, до правки:"}</p>
      ${result.output ? outputView(result.output, result.isCut) : nothing}
      ${result.failure ? failureView(result.failure) : nothing}
    `;
  }

  private copyNote(): string {
    if (this.copied === undefined) return "";
    return this.copied ? "Скопировано." : "Текст выделен: осталось скопировать его вручную.";
  }

  private async copy(): Promise<void> {
    this.copied = await copyText(this.kept.text);
    if (this.copied) return;
    this.isEditing = false;
    await this.updateComplete;
    getSelection()?.selectAllChildren(this.querySelector(".source") ?? this);
  }

  private async run(): Promise<void> {
    if (this.running) return;
    const source = this.kept.text;
    this.running = new AbortController();
    try {
      const result = await withPython(
        (python) => python.call<ScriptRun>("script.run", { source }),
        this.running.signal,
      );
      this.last = { source, result };
    } catch (thrown) {
      if (!(thrown instanceof PythonError)) throw thrown;
      this.last = { source, result: thrown };
    } finally {
      this.running = undefined;
    }
  }
}

function linesIn(ranges: string): number[] {
  return [...ranges.matchAll(/(\d+)(?:-(\d+))?/g)].flatMap(([, from, to = from]) =>
    Array.from({ length: Number(to) - Number(from) + 1 }, (_, index) => Number(from) + index),
  );
}
