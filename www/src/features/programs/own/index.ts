// `#/code/own`: a search from her game or her course, taken as it is.

import type { Conventions } from "astar-wasm";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { Page, type PageEntry } from "../../../base/page";
import "../../../pictures/program/editor";
import type { CodeEditor } from "../../../pictures/program/editor";
import { KeptSource } from "../../../pictures/program/kept-source";
import "../../../pictures/program/status";
import { PythonError, warmUp } from "../../../python";
import { checkOwnSearch, type Result } from "../check";
import { fileButtons } from "../files";
import { LIMITS_NOTE } from "../limits";
import { verdictView } from "../result";
import { type Choices, choices } from "./choices";
import "./findings";
import { choice, rulesForm } from "./rules-form";
import { functionName, rulesText } from "./rules-text";
import { EXAMPLE, hasWrapper, withWrapper } from "./texts";

@customElement("hp-own-search")
export class OwnSearch extends Page {
  @state() private checked: { source: string; result: Result } | undefined;
  @state() private running: AbortController | undefined;
  @state() private share: number | undefined;
  /** The rules in the form, while it is open. */
  @state() private draft: Conventions | undefined;
  @state() private complaint = "";

  private readonly kept = new KeptSource(this, () => ({ id: "code/own", original: "" }));

  override connectedCallback(): void {
    super.connectedCallback();
    this.whileConnected.addEventListener("abort", () => this.running?.abort());
    warmUp();
  }

  protected override render(): TemplateResult {
    const { kept, checked } = this;
    const isCurrent = checked?.source === kept.text;
    return html`
      <div class="own-head">
        <p class="small"><a href="#/code">← Все задачи</a></p>
        <h1 tabindex="-1">Проверь свой поиск</h1>
        <p>
          Вставь поиск пути по клеткам из своей игры или учебного курса, весь файл как есть. Страница сама выяснит, как его
          вызывать, и проверит по твоим же правилам. Примеры запуска и лишние импорты не мешают.
        </p>
      </div>
      <div class="own-columns">
        <div>
          <hp-editor .value=${kept.text} .line=${isCurrent ? checked.result.line : undefined}
            @edit=${({ detail }: CustomEvent<string>) => kept.edit(detail)} @editor-submit=${() => this.check()}></hp-editor>
          <div class="program-buttons">
            <button type="button" class="primary" title="Ctrl+Enter" @click=${() => this.check()}>Проверить</button>
            ${fileButtons("search.py", kept.text, (text) => this.replace(text))}
            ${kept.isChanged ? nothing : html`<button type="button" @click=${() => this.replace(EXAMPLE)}>Взять пример</button>`}
            ${kept.resetButton("Очистить")}
          </div>
          <hp-python-status></hp-python-status>
        </div>
        <div class="own-outcome" data-verdict=${(isCurrent && !this.running && checked.result.verdict) || nothing}>
          <div role="status">${this.status()}</div>
          ${this.running ? nothing : this.understanding()}
        </div>
      </div>
      ${checked && !this.running ? html`<hp-own-findings .source=${checked.source} .report=${checked.result.report}></hp-own-findings>` : nothing}
      ${LIMITS_NOTE}
    `;
  }

  private status(): unknown {
    const { checked, running } = this;
    if (running) {
      return html`<p class="waiting">
        <label>Идёт проверка… <progress value=${this.share || nothing}></progress></label>
        <button type="button" class="link" @click=${() => running.abort()}>Остановить</button>
      </p>`;
    }
    if (this.complaint || !checked) return this.complaint ? html`<p class="bad">${this.complaint}</p>` : nothing;
    if (checked.source === this.kept.text) return verdictView(checked.result, (line) => this.goToLine(line));
    return html`<p class="small muted">Программа изменена и ещё не проверена. Прошлая проверка:</p>
      <div class="outdated">${verdictView(checked.result)}</div>`;
  }

  /** What the verdict rests on, and the ways to put it right. */
  private understanding(): unknown {
    const { checked, draft } = this;
    if (!checked || checked.result.report.finding.kind === "unreadable") return nothing;
    const { conventions, functions, isCorrected } = checked.result.report;
    const options = functions.map((name) => [name, name] as const);
    const name = conventions ? functionName(conventions) : (choices.read().name ?? functions[0]);
    const picker =
      options.length > 1
        ? choice("Проверить другую функцию", options, name ?? "", (name) => this.check({ name }))
        : nothing;
    if (!conventions) return html`${picker}${this.wrapperOffer(name)}`;
    return html`<section class="own-rules" aria-labelledby="own-rules">
      <h2 id="own-rules">${isCorrected ? "Правила с твоими поправками" : "Как понята программа"}</h2>
      ${draft ? this.form(draft) : this.summary(conventions, isCorrected)} ${picker} ${this.wrapperOffer(name)}
    </section>`;
  }

  private summary(rules: Conventions, isCorrected: boolean): TemplateResult {
    const correct = (): void => {
      this.draft = rules;
    };
    return html`<dl>${rulesText(rules).map(([aspect, text]) => html`<dt>${aspect}</dt><dd>${text}</dd>`)}</dl>
      <p class="controls">
        <button type="button" @click=${correct}>Поправить</button>
        ${isCorrected ? html`<button type="button" @click=${() => this.check({})}>Определить заново</button>` : nothing}
      </p>`;
  }

  private form(draft: Conventions): TemplateResult {
    const setDraft = (rules?: Conventions): void => {
      this.draft = rules;
    };
    const submit = (event: Event): void => {
      event.preventDefault();
      void this.check({ conventions: this.draft });
    };
    return html`<form @submit=${submit}>
      ${rulesForm(draft, (changes) => setDraft({ ...draft, ...this.draft, ...changes }))}
      <p class="controls">
        <button class="primary">Проверить по этим правилам</button>
        <button type="button" @click=${() => setDraft()}>Отмена</button>
      </p>
    </form>`;
  }

  private wrapperOffer(name?: string): unknown {
    const { text } = this.kept;
    if (hasWrapper(text)) return nothing;
    const add = async (): Promise<void> => {
      const wrapped = withWrapper(text, name);
      this.replace(wrapped);
      await this.updateComplete;
      this.goToLine(wrapped.split("\n").length - 2);
    };
    return html`<p class="small">
      Твой поиск устроен иначе? <button type="button" class="link" @click=${add}>Добавь обёртку</button> из трёх строк и
      поправь её под себя.
    </p>`;
  }

  private goToLine(line: number): void {
    this.querySelector<CodeEditor>("hp-editor")?.goToLine(line);
  }

  /** Another program has other rules. */
  private replace(text: string): void {
    this.kept.replace(text);
    choices.write({});
  }

  private async check(chosen: Choices = choices.read()): Promise<void> {
    const source = this.kept.text;
    this.complaint = source.trim() ? "" : "Сначала вставь свою программу или возьми пример.";
    if (this.complaint) return;
    this.running?.abort();
    const running = new AbortController();
    [this.running, this.share, this.draft] = [running, undefined, undefined];
    choices.write(chosen);
    const onProgress = (share: number): void => {
      this.share = share;
    };
    try {
      const result = await checkOwnSearch({ source, ...chosen }, { signal: running.signal, onProgress });
      this.checked = { source, result };
    } catch (thrown) {
      // `hp-python-status` says why Python is unavailable.
      if (!(thrown instanceof PythonError)) throw thrown;
    } finally {
      if (this.running === running) this.running = undefined;
    }
    await this.updateComplete;
    this.querySelector(".program-verdict")?.scrollIntoView({ block: "nearest" });
  }
}

export const ownSearchPage: PageEntry = {
  path: "code/own",
  title: "Свой поиск",
  render: (route) => html`<hp-own-search .route=${route}></hp-own-search>`,
};
