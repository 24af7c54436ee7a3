import type { Step } from "astar-wasm";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { segmented } from "../pictures/controls";
import { Figure, type Run } from "../pictures/figure/figure";
import { indexBelow } from "../pictures/figure/kept";
import { BEST_PATH_KEY, PATH_KEY, searchKeys, searchView } from "../pictures/trace/scenes";
import { tellScore } from "../pictures/trace/story";
import { worldView } from "./picture";
import { Reveal } from "./reveal";

/** A figure with a switch between broken and mended. On the wall it opens with a beat that only asks. */
export abstract class Mistake extends Figure {
  /** What the class is asked before it sees the failure. */
  @property() ask = "Что пойдёт не так?";

  /** The question, and then broken and mended for each example in turn. */
  private readonly shown = this.keepView(
    "beat",
    0,
    indexBelow(() => this.beats),
  );

  private readonly sides = new Reveal(this);

  /** The figure once it has been revealed. */
  protected abstract renderSides(): unknown;

  /** How many examples it has, such as a small map and a large one. */
  protected get examples(): number {
    return 1;
  }

  override get beats(): number {
    return 1 + 2 * this.examples;
  }

  override get beat(): number {
    return this.shown.value;
  }

  override showBeat(beat: number): void {
    this.shown.value = beat;
  }

  protected get isAsking(): boolean {
    return this.isOnWall && this.beat === 0;
  }

  protected get mended(): boolean {
    return this.beat > 0 && this.beat % 2 === 0;
  }

  protected get example(): number {
    return Math.floor(Math.max(this.beat - 1, 0) / 2);
  }

  protected show(example: number, mended: boolean): void {
    this.shown.value = 1 + 2 * example + Number(mended);
  }

  protected override render(): unknown {
    const { isAsking } = this;
    return html`${isAsking ? this.question() : nothing}${this.sides.view(!isAsking, () => this.renderSides())}`;
  }

  private question(): TemplateResult {
    return html`
      ${this.preview()}
      <p class="ask">${this.ask}</p>
      <div class="controls"><button type="button" class="primary" @click=${() => this.show(0, false)}>Показать</button></div>
    `;
  }

  /** The world before the search. */
  protected preview(): unknown {
    const [run] = this.runs;
    return run && worldView(run.world, run.query, "До поиска");
  }

  /** The switch. Each side says what it does, after «Сломано» or «Исправлено». */
  protected toggle(broken: string, mended: string): TemplateResult {
    const sides = [
      [false, html`<span class="side"><b>✗ Сломано</b> ${broken}</span>`],
      [true, html`<span class="side"><b>✓ Исправлено</b> ${mended}</span>`],
    ] as const;
    return html`<div class="switch">${segmented("Ошибка", sides, this.mended, (side) => this.show(this.example, side))}</div>`;
  }

  /** A choice among the examples, named by the labels of the `<hp-run>` children. */
  protected exampleChoice(): TemplateResult {
    const names = this.runs.map(({ label }, index) => [index, label] as const);
    return html`<div class="controls">${segmented("Карта", names, this.example, (example) => this.show(example, this.mended))}</div>`;
  }
}

/** A mistake told by two `<hp-run>` children, the broken search and the mended one, each with its caption. */
@customElement("hp-mistake")
export class RunMistake extends Mistake {
  protected override renderSides(): unknown {
    const [broken, mended] = this.runs;
    const run = this.mended ? mended : broken;
    if (!broken || !mended || !run) return nothing;
    const step = run.seek();
    const shortest = this.memo("shortest", [run], () =>
      run.world.search({ start: run.query.start, goal: run.query.goal, diagonal: run.query.diagonal, weight: 0 }),
    );
    const best = run.outcome.cost === shortest.cost ? undefined : shortest.path;
    return html`
      ${this.toggle(broken.label, mended.label)}
      ${this.view(run, step, best)}
      ${run.map ? html`<div class="legend">${searchKeys(run.facts.words.inside)}${PATH_KEY}${best ? BEST_PATH_KEY : nothing}</div>` : nothing}
    `;
  }

  /** The finished search. `best` is the shortest path, where that is not the one found. */
  protected view(run: Run, step: Step, best?: ArrayLike<number>): TemplateResult {
    return html`<div class="panel">${searchView(run, step, run.label, best)}${tellScore(run, step, 2)}</div>`;
  }

  protected override updated(): void {
    this.querySelectorAll(":scope > hp-run").forEach((caption, side) => {
      caption.toggleAttribute("current", !this.isAsking && side === Number(this.mended));
    });
  }
}
