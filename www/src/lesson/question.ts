import { MapHandle } from "astar-wasm";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { templateContent } from "lit/directives/template-content.js";
import { Figure } from "../pictures/figure/figure";
import { indexBelow } from "../pictures/figure/kept";
import { ends, type GridScene, type Letter } from "../pictures/grid/scene";
import { Playback } from "../pictures/trace/playback";
import { cellValues, gridScene, MARK_KEYS } from "../pictures/trace/scenes";
import { choiceList } from "../task/choices";

const LETTERS: readonly Letter[] = ["g", "h", "f"];

/**
 * A short question that one tap answers, with a reply for each answer and as many tries as she likes. Its replies are
 * templates, one of them `data-right`: each has a `data-choice`, or each has a `data-cell` and the answer is a cell.
 */
@customElement("hp-question")
export class Question extends Figure {
  /** Shows the search after this many expansions. Without it the map is bare. */
  @property({ type: Number }) expanded: number | undefined;
  /** Which of g, h and f to write in the cells that the search has reached, separated by spaces. */
  @property() numbers = "";

  private readonly answer = this.keep<number | undefined>(
    "answer",
    undefined,
    indexBelow(() => this.answers.length),
  );

  override connectedCallback(): void {
    super.connectedCallback();
    this.toggleAttribute("data-question", true);
  }

  override get beats(): number {
    return 2;
  }

  override get beat(): number {
    if (this.answer.value === undefined) return 0;
    return this.isRight(this.answer.value) ? 1 : 0.5;
  }

  override showBeat(beat: number): void {
    this.answer.value = beat > 0 ? this.answers.find((answer) => this.isRight(answer)) : undefined;
  }

  private get replies(): HTMLTemplateElement[] {
    return [...this.querySelectorAll<HTMLTemplateElement>(":scope > template:is([data-choice], [data-cell])")];
  }

  private get asksForCell(): boolean {
    return this.replies[0]?.dataset.cell !== undefined;
  }

  /** Every cell, or every choice. */
  private get answers(): number[] {
    const map = this.asksForCell ? this.world : undefined;
    return [...Array(map instanceof MapHandle ? map.rows * map.cols : this.replies.length).keys()];
  }

  private get playback(): Playback {
    return this.memo("playback", [], () => new Playback(this.world, this.setup.query));
  }

  private replyTo(answer: number): HTMLTemplateElement | undefined {
    if (!this.asksForCell) return this.replies[answer];
    const names = this.namesOf(answer);
    return this.replies.find(({ dataset }) => dataset.cell?.split(" ").some((name) => names.includes(name)));
  }

  /** All that a `data-cell` may call this cell. */
  private namesOf(cell: number): string[] {
    const { playback, expanded = 0 } = this;
    playback.seek(playback.stepAfter(expanded));
    const names = ["", String(cell), playback.run.facts(cell).mark];
    if (playback.run.order()[expanded] === cell) names.push("next");
    if (playback.map?.cost(cell) === 0) names.push("mountain");
    return names;
  }

  private isRight(answer: number): boolean {
    return this.replyTo(answer)?.dataset.right !== undefined;
  }

  protected override render(): TemplateResult {
    const answer = this.answer.value;
    const reply = answer === undefined ? undefined : this.replyTo(answer);
    const isRight = answer !== undefined && this.isRight(answer);
    const figure = this.querySelector<HTMLTemplateElement>(":scope > template[data-before]");
    const verdict = isRight ? "right" : "wrong";
    if (reply) this.dataset.verdict = verdict;
    else delete this.dataset.verdict;
    return html`
      ${figure ? html`<div class="shown">${templateContent(figure)}</div>` : nothing}
      ${this.asksForCell ? this.board(answer, isRight) : this.choices(answer, isRight)}
      <div class="reply ${reply ? verdict : ""}" role="status">
        ${reply ? html`<b>${isRight ? "✓ Верно." : "✗ Нет."}</b> ${templateContent(reply)}` : nothing}
      </div>
    `;
  }

  private choices(chosen: number | undefined, isRight: boolean): TemplateResult {
    const list = {
      name: this.id,
      label: "Твой ответ",
      choices: this.replies.map((reply) => reply.dataset.choice),
      chosen,
      judged: isRight ? ("right" as const) : ("wrong" as const),
      countsHands: this.isOnWall,
    };
    return choiceList(list, (choice) => (this.answer.value = choice));
  }

  private board(cell: number | undefined, isRight: boolean): TemplateResult {
    const scene: GridScene = {
      ...this.scene(),
      rings: cell === undefined ? [] : [{ cell, tone: isRight ? "good" : "bad" }],
    };
    return html`
      <hp-grid .scene=${scene} label="Выбери клетку" pickable
        @cell-pick=${(event: CustomEvent<number>) => (this.answer.value = event.detail)}></hp-grid>
      ${this.expanded === undefined ? nothing : html`<div class="legend">${MARK_KEYS}</div>`}
    `;
  }

  private scene(): GridScene {
    const { playback, expanded, numbers } = this;
    const { start, goal } = playback.query;
    if (expanded === undefined) return { map: this.world as MapHandle, markers: ends(start, goal) };
    const letters = LETTERS.filter((letter) => numbers.includes(letter));
    const scene = gridScene(playback, playback.seek(playback.stepAfter(expanded)));
    // A tooltip would give the answer away.
    return { ...scene, values: letters.length > 0 ? cellValues(playback, letters) : undefined, describe: undefined };
  }
}
