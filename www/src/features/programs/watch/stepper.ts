import type { Algorithm, WatchFrame } from "astar-wasm";
import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { HpElement } from "../../../base/element";
import { Measure } from "../../../base/measure";
import { number } from "../../../base/russian";
import { outputView } from "../../../pictures/program/outcome";
import { colouredLines } from "../../../pictures/program/source";
import { Timeline } from "../../../pictures/timeline";
import { Playback } from "../../../pictures/trace/playback";
import { pythonWords } from "../../../python";
import { type Choices, shownLayers } from "./layers";
import { enginePicture, herPicture, titled } from "./pictures";
import type { Watched, WatchedRun } from "./replay";
import { tellStep } from "./story";
import { layerSwitches, variablesView } from "./variables";

const STEPS_A_SECOND = 12;

export interface Recorded {
  source: string;
  watched: Watched;
  run: WatchedRun;
}

/** A recorded call, forwards and back. */
@customElement("hp-program-stepper")
export class ProgramStepper extends HpElement {
  @property({ attribute: false }) recorded?: Recorded;
  /** The engine's search beside hers. */
  @property({ attribute: false }) compare: Algorithm | undefined;
  /** Leaves out all that the engine knows. */
  @property({ type: Boolean }) alone = false;
  /** The step to open at, from 0. */
  @property({ attribute: false }) firstStep = 0;
  @state() private choices: Choices = new Map();

  private readonly timeline = new Timeline(this, STEPS_A_SECOND, 0);

  constructor() {
    super();
    // A new size wraps the lines anew, and the lit one must be found again.
    new Measure(this);
  }

  protected override willUpdate(changes: PropertyValues): void {
    if (!changes.has("recorded") || !this.recorded) return;
    this.timeline.last = this.recorded.run.summary.lastStep;
    this.timeline.seek(this.firstStep);
  }

  protected override render(): unknown {
    if (!this.recorded) return nothing;
    const { source, watched, run } = this.recorded;
    const { position, last, isPlaying } = this.timeline;
    const frame = run.handle.frame(position);
    const shown = shownLayers(frame.layers, this.choices);
    const choose = (name: string, isOn: boolean): void => {
      this.choices = new Map([...[...this.choices].filter(([other]) => other !== name), [name, isOn]]);
    };
    const engine = this.alone ? nothing : enginePicture(run, frame, this.search(run));
    const words = frame.line === undefined && watched.failure ? pythonWords(watched.failure) : "";
    const output = [...watched.output].slice(0, frame.printed).join("");
    return html`
      <div class="watch-controls">
        <hp-player .timeline=${this.timeline} label="Шаг программы"></hp-player>
        <div class="watch-jumps">${this.jumps(run)}<span class="muted">шаг ${number(position)} из ${number(last)}</span></div>
      </div>
      <p class="watch-story" aria-live=${isPlaying ? "off" : "polite"} tabindex="0">
        ${tellStep(run, frame, watched.failure)} ${words ? html`<samp lang="en">${words}</samp>` : nothing}
      </p>
      <div class="watch-code">${this.code(source, frame)}</div>
      <div class="watch-hers">
        ${titled("Твоя программа", herPicture(run, frame, shown))}
        ${run.map || run.graph ? layerSwitches(frame, shown, run.map !== undefined, choose) : nothing}
      </div>
      ${engine === nothing ? nothing : html`<div class="watch-engine">${engine}</div>`}
      <div class="watch-state">
        ${variablesView(frame)}
        ${watched.output ? titled("Вывод print", outputView(output, frame.printed > output.length && watched.isOutputCut)) : nothing}
      </div>
    `;
  }

  /** Scrolls the boxes themselves: `scrollIntoView` would move the page under her finger. */
  protected override updated(): void {
    this.toggleAttribute("no-engine", !this.querySelector(".watch-engine"));
    const box = this.querySelector<HTMLElement>(".source");
    const line = box?.querySelector<HTMLElement>("[aria-current]");
    if (box && line) {
      const top = line.offsetTop - box.scrollTop;
      const isInView = top >= line.offsetHeight && top <= box.clientHeight - 2 * line.offsetHeight;
      if (!isInView) box.scrollTop = line.offsetTop - (box.clientHeight - line.offsetHeight) / 2;
    }
    const output = this.querySelector(".output");
    if (output) output.scrollTop = output.scrollHeight;
  }

  private search({ map, graph, ends, replay }: WatchedRun): Playback | undefined {
    const world = map ?? graph?.handle;
    const { compare: algorithm } = this;
    return this.memo("search", [world, algorithm], () => {
      const rules = map ? { diagonal: replay.map?.diagonal } : { reopen: true };
      return world && ends && algorithm && new Playback(world, { ...ends, ...rules, algorithm });
    });
  }

  private jumps({ summary: { takings }, replay, map }: WatchedRun): TemplateResult {
    const { timeline } = this;
    const jump = (text: string, target: () => number, name?: string): TemplateResult =>
      html`<button type="button" aria-label=${name ?? nothing} @click=${() => timeline.seek(target())}>${text}</button>`;
    const previous = (): number => takings.filter((step) => step < timeline.position).at(-1) ?? 0;
    const next = (): number => takings.find((step) => step > timeline.position) ?? timeline.last;
    const node = map ? "клетка" : "вершина";
    return html`
      ${takings.length > 0 ? jump(`◂ ${node}`, previous, `Предыдущая ${node} из очереди`) : nothing}
      ${takings.length > 0 ? jump(`${node} ▸`, next, `Следующая ${node} из очереди`) : nothing}
      ${jump("В конец", () => timeline.last)}
      ${replay.step === undefined ? nothing : jump("К ошибке", () => this.firstStep)}
    `;
  }

  private code(source: string, frame: WatchFrame): TemplateResult {
    const failedAt = frame.line === undefined ? this.recorded?.watched.failure?.line : undefined;
    const line = (pieces: unknown[], index: number): TemplateResult =>
      html`<span data-line=${index + 1} class=${index + 1 === failedAt ? "faulty" : nothing}
        aria-current=${index + 1 === (frame.line ?? failedAt) ? "step" : nothing}>${pieces}${"\n"}</span>`;
    const lines = this.memo("lines", [source], () => colouredLines(source));
    return html`<pre class="source" role="group" tabindex="0" aria-label="Программа. Стрелки влево и вправо делают шаг"
      title="Нажми на строку, чтобы дойти до неё" @click=${this.runToLine} @keydown=${this.onKey}><code>${lines.map(line)}</code></pre>`;
  }

  private runToLine(event: MouseEvent): void {
    const line = Number((event.target as HTMLElement).closest<HTMLElement>("[data-line]")?.dataset.line);
    if (!line || getSelection()?.isCollapsed === false) return;
    const near = (forwards: boolean) => this.recorded?.run.handle.visitNear(line, this.timeline.position, forwards);
    this.timeline.seek(near(true) ?? near(false) ?? this.timeline.position);
  }

  private onKey(event: KeyboardEvent): void {
    const change = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!change || event.altKey) return;
    event.preventDefault();
    this.timeline.seek(this.timeline.position + change);
  }
}
