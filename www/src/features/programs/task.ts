import type { Verdict } from "astar-wasm";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { HpElement } from "../../base/element";
import { STORE_CHANGE } from "../../base/store";
import "../../pictures/program/editor";
import type { CodeEditor } from "../../pictures/program/editor";
import { KeptSource } from "../../pictures/program/kept-source";
import { sourceView } from "../../pictures/program/source";
import "../../pictures/program/status";
import { warmUp } from "../../python";
import { Pause } from "../../task/pause";
import { type Progress, type Scope, TaskLog } from "../../task/progress";
import { type Result, renderEvidence } from "./check";
import { type ProgramTaskText, programTask } from "./check/tasks";
import { Checking } from "./checking";
import { fileButtons } from "./files";
import "./help";
import { faultView, verdictView } from "./result";
import "./statement";
import "./trial";
import { ALGORITHMS } from "./watch/examples";

const PASSED = { verdict: "right", message: "Эта программа уже прошла проверку." } as const;

/**
 * A programming task, with `data-task` and, while the text is the one that was checked, `data-verdict`. Her text is the
 * draft of the task's log, and each check is an answer in it. A test takes one answer, and shows no verdict or help.
 */
@customElement("hp-code-task")
export class CodeTask extends HpElement {
  /** Set once: another task needs another element. */
  @property() task = "";
  /** The homework or test that it is part of. */
  @property({ attribute: false }) scope: Scope | undefined;
  /** On the projector or in a teacher's trial: all of it stays in this tab. */
  @property({ type: Boolean }) trial = false;
  /** It stays while she edits, since she mends the program by it. */
  @state() private checked: { source: string; result: Result } | undefined;
  /** The text in the stepper, if she has asked to watch it since the last check. */
  @state() private watched: string | undefined;
  @state() private isConfirming = false;
  /** Where the watched text failed. */
  @state() private watchedLine: number | undefined;

  private readonly checking = new Checking(this);
  private readonly pause = new Pause(this);
  /** The log as it was last read: deriving it anew for each use would slow her typing. */
  private stored: { answers: Progress["answers"]; draft: string | undefined } = { answers: [], draft: undefined };
  private readonly kept = new KeptSource(this, () => ({
    id: `code/${this.task}@${this.scope?.name ?? ""}`,
    original: programTask(this.task)?.starter ?? "",
    isTrial: this.trial,
    home: {
      read: () => this.stored.draft ?? this.stored.answers.at(-1)?.text,
      write: (text) => {
        this.log.keepDraft(text);
        this.stored = { ...this.stored, draft: text };
      },
    },
  }));

  private get log(): TaskLog {
    const id = `code/${this.task}`;
    return this.trial ? TaskLog.onWall(id) : new TaskLog(id, this.scope);
  }

  private get isTest(): boolean {
    return this.scope?.isTest === true;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    window.addEventListener(STORE_CHANGE, () => this.requestUpdate(), { signal: this.whileConnected });
    warmUp();
  }

  protected override willUpdate(): void {
    const { progress, draft } = this.log;
    this.stored = { answers: progress.answers, draft };
  }

  /** A counterexample is not stored, so after a reload it is found again. */
  protected override firstUpdated(): void {
    const last = this.stored.answers.at(-1);
    if (last && last.outcome !== "solved" && !this.isTest) queueMicrotask(() => void this.recheck(last.text));
  }

  protected override render(): unknown {
    const task = programTask(this.task);
    if (!task) return html`<p role="alert">Такой задачи по программированию нет.</p>`;
    const isHandedIn = this.isTest && this.stored.answers.length > 0;
    return html`
      <hp-code-statement .task=${task}></hp-code-statement>
      <div class="code-work">
        ${isHandedIn ? this.handedIn() : this.editor()}
        <hp-python-status></hp-python-status>
        <div class="code-feedback" role="status" tabindex="-1">${this.checking.view()}${this.feedback()}</div>
      </div>
      ${this.isTest ? nothing : html`<hp-code-help .task=${task} .log=${this.log} ?trial=${this.trial}></hp-code-help>`}
      <div class="code-run">${this.stepper(task)}</div>
    `;
  }

  protected override updated(): void {
    this.dataset.task = `code/${this.task}`;
    const verdict = this.currentResult()?.verdict;
    if (verdict) this.dataset.verdict = verdict;
    else delete this.dataset.verdict;
  }

  private editor(): TemplateResult {
    const { kept } = this;
    const line = kept.text === this.watched ? this.watchedLine : this.currentResult()?.line;
    const edit = ({ detail }: CustomEvent<string>): void => {
      this.isConfirming = false;
      kept.edit(detail);
    };
    return html`
      <hp-editor .value=${kept.text} .line=${line} @edit=${edit} @editor-submit=${this.submit}></hp-editor>
      <div class="program-buttons">
        <button type="button" class="primary" aria-disabled=${this.checking.isRunning} title="Ctrl+Enter" @click=${this.submit}>
          ${this.isTest ? "Сдать" : "Проверить"}
        </button>
        <button type="button" @click=${this.watch}>Запустить по шагам</button>
        ${fileButtons(`${this.task}.py`, kept.text, (text) => kept.replace(text))}
        ${kept.resetButton("Вернуть заготовку")}
      </div>
    `;
  }

  private handedIn(): TemplateResult {
    const source = this.stored.answers.at(-1)?.text ?? "";
    return html`${sourceView(source)}<p class="program-verdict">Программа сдана. Её проверит учитель.</p>`;
  }

  private feedback(): unknown {
    const { checked } = this;
    const current = this.currentResult();
    if (this.checking.isRunning) return nothing;
    if (this.isTest && !current) return this.testNote();
    const goToLine = (line: number): void => this.querySelector<CodeEditor>("hp-editor")?.goToLine(line);
    if (current)
      return html`${verdictView(current, goToLine)}${current === checked?.result ? renderEvidence(checked.result) : nothing}`;
    if (!checked || checked.result.verdict === "right") return this.solvedNote();
    return html`<p class="small muted">Программа изменена и ещё не проверена. Прошлая проверка:</p>
      <div class="outdated">${verdictView(checked.result)}${renderEvidence(checked.result)}</div>`;
  }

  private testNote(): unknown {
    if (this.stored.answers.length > 0) return nothing;
    if (!this.isConfirming)
      return html`<p class="small muted">Сдать программу можно один раз. Запускать по шагам — сколько угодно.</p>`;
    return html`<p class="program-verdict">После сдачи изменить программу будет нельзя.
      <button type="button" class="primary" @click=${this.check}>Сдать окончательно</button></p>`;
  }

  private solvedNote(): unknown {
    const right = this.stored.answers.filter(({ outcome }) => outcome === "solved").at(-1);
    if (!right) return nothing;
    return html`<p class="program-verdict">Программа изменена и ещё не проверена. Задача остаётся решённой.
      <button type="button" class="link" @click=${() => this.kept.replace(right.text)}>Вернуть верную программу</button></p>`;
  }

  private stepper(task: ProgramTaskText): unknown {
    const { watched, checked } = this;
    if (watched === undefined)
      return checked ? faultView(checked.source, checked.result, ALGORITHMS[task.id]) : nothing;
    const onReady = ({ detail }: CustomEvent<number | undefined>): void => {
      this.watchedLine = detail;
      if (!this.querySelector("hp-editor")?.contains(document.activeElement)) void this.reveal(".code-run");
    };
    return html`
      ${watched === this.kept.text ? nothing : html`<p class="small muted">Ниже — запуск программы до последней правки.</p>`}
      <hp-code-trial .task=${task} .source=${watched} ?alone=${this.isTest} @watch-ready=${onReady}></hp-code-trial>
    `;
  }

  /** A verdict belongs to the text that earned it. */
  private currentResult(): Pick<Result, "verdict" | "message" | "line"> | undefined {
    const { text } = this.kept;
    if (this.checked?.source === text) return this.checked.result;
    const hasPassed = this.stored.answers.some((answer) => answer.outcome === "solved" && answer.text === text);
    return hasPassed && !this.isTest ? PASSED : undefined;
  }

  private watch(): void {
    if (this.watched !== this.kept.text) this.watchedLine = undefined;
    this.watched = this.kept.text;
    void this.reveal(".code-run");
  }

  private submit(): void {
    if (this.pause.isOn || this.checking.isRunning) return;
    this.pause.start();
    if (this.isTest) this.isConfirming = true;
    else void this.check();
  }

  private async check(): Promise<void> {
    const source = this.kept.text;
    this.isConfirming = false;
    const result = await this.checking.run(this.task, source);
    if (result === "stopped") return;
    // The teacher checks a test afresh, so it can be handed in from a browser that has no Python.
    if (result === "unavailable") return this.isTest ? this.record(source) : undefined;
    if (result.isUnchecked && this.isTest) return this.record(source);
    if (result.verdict !== "unreadable") this.record(source, result.verdict);
    this.checked = this.isTest && result.verdict !== "unreadable" ? undefined : { source, result };
    this.watched = undefined;
    void this.reveal(".code-feedback");
  }

  private async recheck(source: string): Promise<void> {
    const result = await this.checking.run(this.task, source);
    if (typeof result === "object") this.checked = { source, result };
  }

  /** A program is found by trying, so outside a test a failed check is no mistake. An unchecked one has no verdict. */
  private record(source: string, verdict?: Verdict): void {
    const { log, isTest } = this;
    if (isTest && log.progress.answers.length > 0) return;
    const typedSince = this.kept.text;
    const miss = isTest ? "mistake" : "trial";
    log.answer(source, verdict === "right" ? "solved" : miss);
    if (typedSince !== source && !isTest) log.keepDraft(typedSince);
    if (verdict)
      this.emit("task-answer", { id: `code/${this.task}`, question: 0, verdict, solved: log.progress.solved });
    this.requestUpdate();
  }

  private async reveal(part: ".code-feedback" | ".code-run"): Promise<void> {
    await this.updateComplete;
    requestAnimationFrame(() => {
      if (part === ".code-run") this.querySelector(part)?.scrollIntoView({ block: "start" });
      else this.querySelector(`${part} .program-verdict`)?.scrollIntoView({ block: "nearest" });
    });
  }
}
