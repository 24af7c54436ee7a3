import { MapHandle } from "astar-wasm";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import * as v from "valibot";
import { STORE_CHANGE } from "../../../base/store";
import { Figure } from "../../../pictures/figure/figure";
import { ends, type GridScene } from "../../../pictures/grid/scene";
import "../../../pictures/program/editor";
import { KeptSource } from "../../../pictures/program/kept-source";
import "../../../pictures/program/status";
import { Timeline } from "../../../pictures/timeline";
import { PythonError, warmUp, withPython } from "../../../python";
import { runOnMap, runScene, type WatchedRun } from "../race/run";
import { gapView } from "./gap";
import { type Fills, programWith, type Stage, stageAt } from "./stages";
import { keepWorkingFills, workedIn, workingFills } from "./store";
import { type StageVerdict, stageVerdict } from "./verdict";

/** One stage of her program: she fills its gaps, Python runs it, and the map shows what it did. */
@customElement("hp-stage")
export class StageFigure extends Figure {
  @property({ attribute: "stage" }) stageId = "";
  @state() private running: AbortController | undefined;
  @state() private last: { source: string; watched: WatchedRun; verdict: StageVerdict } | undefined;
  @state() private trouble: PythonError | undefined;
  @state() private isEditing = false;

  private readonly fills = this.keep<Fills>("fills", {}, v.record(v.string(), v.string()));
  /** The program that she last ran, so that a reload shows its run again. */
  private readonly ran = this.keep("ran", "", v.string());
  private readonly timeline = new Timeline(this, 40);
  /** The whole text, once she changes more than the gaps. */
  private readonly whole = new KeptSource(this, () => ({
    id: `lesson/lesson-0/${this.stageId}`,
    original: this.filledProgram(),
  }));

  private get stage(): Stage {
    return stageAt(this.stageId);
  }

  private get map(): MapHandle {
    return this.memo("map", [], () => MapHandle.open(this.setup.text));
  }

  private get isRewritten(): boolean {
    return !this.isOnWall && this.whole.isChanged;
  }

  private get source(): string {
    return this.isRewritten ? this.whole.text : this.filledProgram();
  }

  private get isComplete(): boolean {
    return this.isRewritten || this.stage.gaps.every(({ id }) => this.fills.value[id]?.trim());
  }

  override get beats(): number {
    return 2;
  }

  override get beat(): number {
    return this.stage.gaps.every(({ id, answer }) => this.fills.value[id] === answer) ? 1 : 0;
  }

  override showBeat(beat: number): void {
    if (beat > 0) this.showAnswer();
    else this.reset();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    // The wall has no earlier step that would have started it.
    if (this.isOnWall) warmUp();
    let known = "";
    // A restore, or another tab, may bring more of her lines.
    const follow = (): void => {
      const lines = JSON.stringify(this.stage.gaps.map(({ id }) => workedIn(id)));
      if (lines !== known) this.requestUpdate();
      known = lines;
    };
    window.addEventListener(STORE_CHANGE, follow, { signal: this.whileConnected });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.running?.abort();
  }

  protected override firstUpdated(): void {
    if (this.ran.value === this.source) queueMicrotask(() => void this.run());
  }

  protected override render(): TemplateResult {
    if (this.isEditing) return this.wholeProgram();
    const shown = this.last?.source === this.source ? this.last : undefined;
    const offersAnswer = !this.isOnWall && !this.isRewritten && (this.trouble || this.last?.verdict.isRight === false);
    return html`<div class="split">
        <div class="stack">${this.isRewritten ? html`<p>Пропусков больше нет: теперь ты правишь всю программу.</p>` : this.gaps()}</div>
        <hp-grid .scene=${this.scene(shown)} label="Что сделала программа"></hp-grid>
      </div>
      <div class="story" role="status">${this.story(shown?.verdict)}</div>
      <div class="links">
        <button type="button" class="link" aria-disabled=${!this.isComplete} @click=${this.run}>Запустить</button>
        ${offersAnswer ? html`<button type="button" class="link" @click=${this.showAnswer}>Показать ответ</button>` : nothing}
        ${this.isOnWall ? nothing : html`<button type="button" class="link" @click=${() => this.showEditor(true)}>Вся программа</button>`}
      </div>`;
  }

  protected override updated(): void {
    if (this.last) this.dataset.verdict = this.last.verdict.isRight ? "right" : "wrong";
  }

  private filledProgram(): string {
    const own = this.stage.gaps.map(({ id }) => [id, this.fills.value[id]?.trim() || "..."]);
    return programWith(this.stage, { ...(this.isOnWall ? {} : workingFills()), ...Object.fromEntries(own) });
  }

  private gaps(): TemplateResult[] {
    return this.stage.gaps.map((gap) => {
      const type = (text: string): void => {
        this.fills.value = { ...this.fills.value, [gap.id]: text };
      };
      const commit = (text: string): void => {
        type(text);
        void this.run();
      };
      const worked = this.isOnWall ? [] : workedIn(gap.id);
      return gapView(this.stage.source, gap, this.fills.value[gap.id] ?? "", { worked, type, commit });
    });
  }

  private scene(shown: typeof this.last): GridScene {
    const { map, setup, timeline } = this;
    if (!shown) return { map, markers: ends(setup.query.start, setup.query.goal) };
    const { slip } = shown.verdict;
    const rings: GridScene["rings"] = slip && [
      { cell: slip.taken, tone: "bad", label: "А" },
      { cell: slip.better, tone: "good", label: "Б" },
    ];
    return {
      ...runScene(map, setup.query, shown.watched.run, timeline.position),
      rings: timeline.isAtEnd ? rings : [],
    };
  }

  private story(verdict: StageVerdict | undefined): unknown {
    const { trouble } = this;
    if (this.running) return html`Программа работает…<hp-python-status></hp-python-status>`;
    if (trouble) return `${trouble.message} Урок можно читать и без запуска.`;
    if (verdict)
      return html`<b class=${verdict.isRight ? "good" : "bad"}>${verdict.isRight ? "✓" : "✗"}</b> ${verdict.message}`;
    if (this.isComplete) return "Нажми «Запустить».";
    return this.stage.gaps.length > 1
      ? "Заполни оба пропуска, и программа запустится."
      : "Выбери, что вставить в пропуск, или впиши своё и нажми Enter.";
  }

  /** It takes the map's place, so that either fits a phone's screen. */
  private wholeProgram(): TemplateResult {
    const { whole } = this;
    const run = (): void => {
      void this.showEditor(false);
      void this.run();
    };
    return html`<hp-editor .value=${whole.text} @edit=${({ detail }: CustomEvent<string>) => whole.edit(detail)}
        @editor-submit=${run}></hp-editor>
      <div class="program-buttons">
        <button type="button" class="primary" @click=${run}>Запустить</button>
        <button type="button" @click=${() => this.showEditor(false)}>К карте</button>${whole.resetButton("Вернуть пропуски")}
      </div>`;
  }

  private async showEditor(isShown: boolean): Promise<void> {
    this.isEditing = isShown;
    await this.updateComplete;
    // The button that had the focus is gone.
    this.querySelector<HTMLElement>(".program-buttons button, .links button")?.focus();
  }

  private showAnswer(): void {
    this.fills.value = Object.fromEntries(this.stage.gaps.map(({ id, answer }) => [id, answer]));
    void this.run();
  }

  private async run(): Promise<void> {
    if (!this.isComplete) return;
    const { source, stage, map } = this;
    const fills = this.isRewritten ? undefined : this.fills.value;
    const query = { ...this.setup.query, algorithm: stage.algorithm, heuristic: stage.heuristic };
    this.running?.abort();
    const running = new AbortController();
    [this.running, this.trouble, this.ran.value] = [running, undefined, source];
    try {
      const watched = await withPython((python) => runOnMap(python, source, map, query), running.signal);
      const verdict = stageVerdict(stage, source, watched, fills);
      this.last = { source, watched, verdict };
      if (verdict.isRight && fills && !this.isOnWall) keepWorkingFills(fills);
      this.timeline.last = watched.run.expanded;
      this.timeline.seek(0);
      this.timeline.glideTo(watched.run.expanded);
      if (this.contains(document.activeElement)) this.querySelector(".story")?.scrollIntoView({ block: "nearest" });
    } catch (thrown) {
      if (running.signal.aborted) return;
      if (!(thrown instanceof PythonError)) throw thrown;
      this.trouble = thrown;
    } finally {
      if (this.running === running) this.running = undefined;
    }
  }
}
