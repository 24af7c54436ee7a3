import { type Game, type GameState, type MapHandle, type PricedCell, playDijkstra } from "astar-wasm";
import { html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { number } from "../../../base/russian";
import { terrainKey, tintKey } from "../../../pictures/grid/legend";
import { ends, type GridScene, NO_TINT, type Ring } from "../../../pictures/grid/scene";
import { CLOSED, OPEN } from "../../../pictures/trace/scenes";
import { term } from "../../../pictures/trace/terms";
import { Exercise, type Feedback } from "../../../task/exercise";
import { tellMove } from "./move-words";

/** Task 0.1. The answer is the cells that she has pressed; only the last of them can be wrong. */
@customElement("hp-task-by-hand")
export class TaskByHand extends Exercise {
  private get map(): MapHandle {
    return this.world as MapHandle;
  }

  protected override get modelAnswer(): string {
    const run = this.map.record({ ...this.setup.query, algorithm: "dijkstra" });
    run.advance(this.map.passableCount());
    const order = run.order().join(" ");
    run.free();
    return order;
  }

  protected override renderTask(): TemplateResult {
    const game = this.play(this.draft);
    return html`
      <hp-grid .scene=${this.scene(game)} label="Сыграй за Дейкстру" pickable
        @cell-pick=${({ detail }: CustomEvent<number>) => this.press(game, detail)}></hp-grid>
      <div class="legend">
        ${(["meadow", "forest", "swamp"] as const).map(terrainKey)}${tintKey(OPEN, "в куче")}${tintKey(CLOSED, "раскрыта")}
        <button type="button" class="link" @click=${() => this.edit("")}>Сначала</button>
      </div>
      <p class="small muted progress" role="status">Раскрыто клеток: ${game.expanded.length}.</p>
    `;
  }

  protected override grade(answer: string): Feedback | undefined {
    const { state } = this.play(answer);
    if (state.kind === "going") return undefined;
    return { verdict: state.kind === "won" ? "right" : "wrong", message: tellMove(state) };
  }

  protected override renderHint(): TemplateResult {
    return html`У ждущей клетки <var class="g">g</var> — это число в соседней раскрытой клетке плюс её собственная цена.
      Теперь эти суммы написаны на карте: выбирай наименьшую.`;
  }

  protected override renderSolution(): TemplateResult {
    const prices = this.play(this.modelAnswer).expanded.map(({ g }) => number(g));
    return html`<p>Клетки выходят из кучи по возрастанию <var class="g">g</var>: ${prices.join(", ")}. Последним выходит флаг,
      хотя найден он раньше.</p>`;
  }

  private play(answer: string): Game {
    const { map } = this;
    const { start, goal } = this.setup.query;
    const cells = (answer.match(/\d+/g) ?? []).map(Number).filter((cell) => cell < map.rows * map.cols);
    return playDijkstra(map, start, goal, Uint32Array.from(cells));
  }

  private press({ expanded, state }: Game, cell: number): void {
    const cells = expanded.map((known) => known.cell);
    if (state.kind === "won" || cells.includes(cell)) return;
    const answer = [...cells, cell].join(" ");
    if (this.play(answer).state.kind === "going") this.edit(answer);
    else this.submit(answer);
  }

  private scene({ expanded, waiting, state }: Game): GridScene {
    const { map } = this;
    const { start, goal } = this.setup.query;
    const codes = new Uint8Array(map.rows * map.cols);
    for (const { cell } of waiting) codes[cell] = 1;
    for (const { cell } of expanded) codes[cell] = 2;
    const compared = "chosen" in state ? [state.chosen, state.cheapest] : [];
    const priced = [...expanded, ...(this.help === "none" ? compared : waiting)];
    return {
      map,
      overlay: { codes, tints: TINTS },
      markers: ends(start, goal),
      rings: ringsOf(state),
      values: (cell) => ({ g: priced.find((known) => known.cell === cell)?.g }),
      describe: (cell) =>
        html`<div>${["ещё не найдена", "ждёт в куче", "раскрыта"][codes[cell] ?? 0]}${tellPrice(priced, cell)}</div>`,
    };
  }
}

const TINTS = [NO_TINT, OPEN, CLOSED];

function tellPrice(priced: readonly PricedCell[], cell: number): unknown {
  const g = priced.find((known) => known.cell === cell)?.g;
  return g === undefined ? nothing : html`, ${term("g", g)}`;
}

function ringsOf(state: GameState): Ring[] {
  if ("cell" in state) return [{ cell: state.cell, tone: "bad" }];
  if (!("chosen" in state)) return [];
  return [
    { cell: state.chosen.cell, tone: "bad", label: "✗" },
    { cell: state.cheapest.cell, tone: "good", label: "✓" },
  ];
}
