// `#/code/own`: a search from her game, her course or a contest, taken as it is.

import type { Corrections, ProgramReport } from "astar-wasm";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { Page, type PageEntry } from "../../../base/page";
import "../../../pictures/program/editor";
import type { CodeEditor } from "../../../pictures/program/editor";
import { KeptSource } from "../../../pictures/program/kept-source";
import "../../../pictures/program/status";
import { warmUp } from "../../../python";
import type { Result } from "../check";
import { Checking } from "../checking";
import { fileButtons } from "../files";
import { LIMITS_NOTE } from "../limits";
import { verdictView } from "../result";
import { correctionsFor, keepCorrections, keepSampleInput, sampleInput } from "./choices";
import "./findings";
import { optionsOf } from "./question";
import { choice, type Rules, rulesForm } from "./rules-form";
import { EXAMPLE, withDemo } from "./texts";
import "./understanding";

interface Checked {
  source: string;
  input: string;
  corrections: Corrections;
  result: Result;
}

const LONGEST_SAMPLE = 100_000;

@customElement("hp-own-search")
export class OwnSearch extends Page {
  @state() private checked: Checked | undefined;
  /** The rules in the form, while it is open. */
  @state() private draft: Rules | undefined;
  @state() private complaint = "";
  @state() private isSampleOpen = sampleInput() !== "";

  private readonly kept = new KeptSource(this, () => ({ id: "code/own", original: "" }));
  private readonly checking = new Checking(this);

  override connectedCallback(): void {
    super.connectedCallback();
    warmUp();
  }

  protected override render(): TemplateResult {
    const { kept, checked } = this;
    const current = this.current();
    const isShown = checked && !this.checking.isRunning;
    return html`
      <div class="own-head">
        <p class="crumb"><a href="#/practice">← Все задачи</a></p>
        <h1 tabindex="-1">Проверь свой поиск</h1>
        <p>
          Вставь поиск пути на Python из своей игры, курса или олимпиады: весь файл как есть, вместе с примером запуска.
          По примеру страница поймёт, как устроена твоя карта или граф, и составит такие же тесты.
        </p>
      </div>
      <div class="own-columns">
        <div>
          <hp-editor .value=${kept.text} .line=${current?.line}
            @edit=${({ detail }: CustomEvent<string>) => kept.edit(detail)} @editor-submit=${() => this.check()}></hp-editor>
          ${this.sample()}
          <div class="program-buttons">
            <button type="button" class="primary" title="Ctrl+Enter" @click=${() => this.check()}>Проверить</button>
            ${fileButtons("search.py", kept.text, (text) => kept.replace(text))}
            ${kept.isChanged ? nothing : html`<button type="button" @click=${() => kept.replace(EXAMPLE)}>Взять пример</button>`}
            ${kept.resetButton("Очистить")}
          </div>
          <hp-python-status></hp-python-status>
        </div>
        <div class="own-outcome" data-verdict=${(isShown && current?.verdict) || nothing}>
          <div role="status">${this.status()}</div>
          ${isShown && current ? html`${this.replies(current.report)}${this.understanding(checked)}` : nothing}
        </div>
      </div>
      ${isShown ? html`<hp-own-findings .source=${checked.source} .report=${checked.result.report}></hp-own-findings>` : nothing}
      ${LIMITS_NOTE}
    `;
  }

  /** A verdict belongs to the text and the sample that earned it. */
  private current(): Result | undefined {
    const { checked } = this;
    return checked?.source === this.kept.text && checked.input === sampleInput() ? checked.result : undefined;
  }

  private sample(): TemplateResult {
    const type = ({ target }: Event): void => {
      keepSampleInput((target as HTMLTextAreaElement).value);
      this.requestUpdate();
    };
    const toggle = ({ target }: Event): void => {
      this.isSampleOpen = (target as HTMLDetailsElement).open;
    };
    return html`<details class="own-sample" .open=${this.isSampleOpen} @toggle=${toggle}>
      <summary>Пример ввода, если программа читает данные</summary>
      <textarea aria-label="Пример ввода" rows="5" maxlength=${LONGEST_SAMPLE} wrap="off" autocapitalize="off" spellcheck="false"
        .value=${sampleInput()} @input=${type}></textarea>
    </details>`;
  }

  private status(): unknown {
    const { checked, checking, complaint } = this;
    if (checking.isRunning) return checking.view();
    if (complaint || !checked) return complaint ? html`<p class="bad">${complaint}</p>` : nothing;
    if (this.current()) return verdictView(checked.result, (line) => this.goToLine(line));
    return html`<p class="small muted">Программа или ввод изменены и ещё не проверены. Прошлая проверка:</p>
      <div class="outdated">${verdictView(checked.result)}</div>`;
  }

  /** What she can do about a question or a refusal. */
  private replies(report: ProgramReport): unknown {
    const { finding } = report;
    if (finding.kind === "noDemo" && finding.suggestion) {
      const { suggestion } = finding;
      return html`<p class="own-replies"><button type="button" @click=${() => this.addDemo(suggestion)}>Добавить вызов</button></p>`;
    }
    if (finding.kind !== "question") return nothing;
    const buttons = optionsOf(finding.question, report).map(
      ([text, corrections]) => html`<button type="button" @click=${() => this.check(corrections)}>${text}</button>`,
    );
    const otherwise =
      report.understanding?.demo.kind === "map"
        ? "Если нет, поправь правила ниже. Цены поворотов, телепорты и подобное страница проверять не умеет."
        : "Если нет, эту программу проверить не получится: в графе страница учитывает только веса рёбер.";
    const other = html`<p class="small muted">${otherwise}</p>`;
    return html`<p class="own-replies">${buttons}</p>${finding.question.kind === "reading" ? other : nothing}`;
  }

  /** What the verdict rests on, and the ways to put it right. */
  private understanding({ result, corrections }: Checked): unknown {
    const { understanding, calls } = result.report;
    const options = calls.map(({ index, line, text }) => [index, `${line}: ${text}`] as const);
    const isPicked = options.length > 1 && corrections.call !== undefined;
    const picker = isPicked ? choice("Вызов", options, corrections.call, (call) => this.check({ call }, {})) : nothing;
    if (!understanding) return picker;
    const isCorrected =
      Boolean(corrections.terrain ?? corrections.moves ?? corrections.isConfirmed) ||
      corrections.hasEstimate !== undefined;
    const correct = (): void => {
      this.draft = { terrain: understanding.terrain, moves: understanding.moves };
    };
    const buttons = html`<p class="controls">
      ${understanding.demo.kind === "map" ? html`<button type="button" @click=${correct}>Поправить правила</button>` : nothing}
      ${isCorrected ? html`<button type="button" @click=${() => this.check({ call: corrections.call }, {})}>Сбросить мои поправки</button>` : nothing}
    </p>`;
    return html`<section class="own-rules" aria-labelledby="own-rules">
      <h2 id="own-rules">${isCorrected ? "Правила с твоими поправками" : "Как понят твой пример"}</h2>
      ${picker}<hp-own-demo .understanding=${understanding}></hp-own-demo>${this.draft ? this.form(this.draft) : buttons}
    </section>`;
  }

  private form(draft: Rules): TemplateResult {
    const setDraft = (rules?: Rules): void => {
      this.draft = rules;
    };
    const submit = (event: Event): void => {
      event.preventDefault();
      const { terrain, moves } = this.draft ?? draft;
      const hasGround = terrain.length === 0 || terrain.some(({ price }) => price !== undefined);
      if (hasGround) void this.check({ terrain, moves, isConfirmed: true });
      else this.complaint = "Хотя бы у одной клетки должна быть цена: иначе на карте одни стены.";
    };
    return html`<form @submit=${submit}>
      ${rulesForm(draft, (changes) => setDraft({ ...draft, ...this.draft, ...changes }))}
      <p class="controls">
        <button class="primary">Проверить по этим правилам</button>
        <button type="button" @click=${() => setDraft()}>Отмена</button>
      </p>
    </form>`;
  }

  private async addDemo(call: string): Promise<void> {
    const text = withDemo(this.kept.text, call);
    this.kept.replace(text);
    await this.updateComplete;
    this.goToLine(text.trimEnd().split("\n").length);
  }

  private goToLine(line: number): void {
    this.querySelector<CodeEditor>("hp-editor")?.goToLine(line);
  }

  private async check(added: Corrections = {}, earlier = correctionsFor(this.kept.text)): Promise<void> {
    const [source, input, corrections] = [this.kept.text, sampleInput(), { ...earlier, ...added }];
    this.complaint = source.trim() ? "" : "Сначала вставь свою программу или возьми пример.";
    if (this.complaint) return;
    this.draft = undefined;
    keepCorrections(source, corrections);
    const result = await this.checking.run("own", source, { input, corrections });
    if (typeof result !== "object") return;
    this.checked = { source, input, corrections, result };
    this.isSampleOpen ||= result.report.finding.kind === "needsInput";
    await this.updateComplete;
    this.querySelector(".program-verdict")?.scrollIntoView({ block: "nearest" });
  }
}

export const ownSearchPage: PageEntry = {
  path: "code/own",
  title: "Свой поиск",
  render: (route) => html`<hp-own-search .route=${route}></hp-own-search>`,
};
