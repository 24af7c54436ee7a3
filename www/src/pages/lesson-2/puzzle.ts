import { puzzleLimit, randomBelow, shuffledTiles, slideTile, stepsHome, tileEstimate } from "astar-wasm";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { counted, type Forms, number } from "../../common/russian";
import { segmented } from "../../elements/controls";
import { Figure } from "../../elements/figure/figure";
import { Timeline } from "../../elements/timeline";
import { term } from "../../elements/trace/story";
import { bar } from "./bar";
import { HEURISTICS, Solvers } from "./solvers";

const MOVES: Forms = ["ход", "хода", "ходов"];
const NAMES = ["Сумма расстояний", "Плитки не на месте", "Без эвристики"];
const SIZES = [
  [false, "3 × 3"],
  [true, "4 × 4"],
] as const;
const FIRST_SEED = 7;

function shuffled(isLarge: boolean, seed: number): Uint8Array {
  return shuffledTiles(isLarge, isLarge ? 32 : 20, seed);
}

/** The position with tiles 1 and 2 lifted out and put back in each other's places. */
function swapped(tiles: Uint8Array): Uint8Array {
  return tiles.map((tile) => (tile === 1 ? 2 : tile === 2 ? 1 : tile));
}

/** The sliding puzzle to play, the work of its three heuristics, and a shortest solution to play back. */
@customElement("hp-puzzle")
export class Puzzle extends Figure {
  /** The position that is being solved; the board shows it after the timeline's moves. */
  @state() private origin = shuffled(false, FIRST_SEED);

  private readonly solvers = new Solvers(this);
  private readonly timeline = new Timeline(this, 2, 0);

  override connectedCallback(): void {
    super.connectedCallback();
    this.solvers.solve(this.origin);
  }

  override get beats(): number {
    return 4;
  }

  override showBeat(beat: number, animate: boolean): void {
    const position = shuffled(beat > 1, FIRST_SEED);
    const tiles = beat === 3 ? swapped(position) : position;
    if (tiles.join() !== this.origin.join()) this.place(tiles);
    this.timeline.glideTo(beat === 1 ? Number.POSITIVE_INFINITY : 0, animate);
  }

  private place(tiles: Uint8Array): void {
    this.origin = tiles;
    this.solvers.solve(tiles);
    this.timeline.last = 0;
    this.timeline.seek(0);
  }

  protected override render(): TemplateResult {
    const { origin, timeline, solvers } = this;
    const { solution = new Uint8Array(), results } = solvers;
    timeline.last = solution.length;
    const played = solution.slice(0, timeline.position);
    const tiles = played.reduce((before, tile) => slideTile(before, tile) ?? before, origin);
    const isLarge = origin.length > 9;
    const most = Math.max(...results.map(({ expanded }) => expanded));
    const row = (name: string, index: number): TemplateResult => {
      const { expanded = 0, status } = results[index] ?? {};
      return html`<p class="work"><span>${name}</span>
        <b>${status === "limit" ? "предел, " : ""}${number(expanded)}${status ? "" : "…"}</b>${bar(expanded, most)}</p>`;
    };
    const hasStopped = results.some(({ status }) => status === "limit");
    return html`
      <div class="split">
        ${this.board(tiles)}
        <div class="stack" aria-busy=${!solvers.isDone}>
          <b>Раскрытий, чтобы найти решение</b>${NAMES.map(row)}
          ${hasStopped ? html`<p class="small">Предел: поиск встретил ${number(puzzleLimit())} позиций и остановлен, чтобы не занять всю память.</p>` : nothing}
        </div>
      </div>
      <p class="story" aria-live=${timeline.isPlaying ? "off" : "polite"}>${this.story(tiles, played)}</p>
      <div class="controls">
        ${segmented("Размер", SIZES, isLarge, (large) => this.place(shuffled(large, FIRST_SEED)))}
        <button type="button" @click=${() => this.place(shuffled(isLarge, randomBelow(2 ** 31)))}>Перемешать</button>
        <button type="button" @click=${() => this.place(swapped(tiles))}>Поменять 1 и 2 местами</button>
      </div>
      <hp-player .timeline=${timeline} label="Ход решения" ?inert=${solution.length === 0}></hp-player>
    `;
  }

  /** Tiles keep their order in the markup, so that they slide and keep the focus. */
  private board(tiles: Uint8Array): TemplateResult {
    const side = Math.sqrt(tiles.length);
    const distances = stepsHome(tiles);
    const button = (tile: number): TemplateResult => {
      const place = tiles.indexOf(tile);
      const [row, col] = [Math.floor(place / side), place % side];
      const [next, distance] = [slideTile(tiles, tile), distances[place]];
      return html`<button type="button" class=${distance ? "astray" : ""} style="--row: ${row}; --col: ${col}"
        aria-disabled=${!next} aria-label="Плитка ${tile}: строка ${row + 1}, столбец ${col + 1}, до места ${distance}"
        @click=${() => next && this.place(next)}>${tile}<small class="h">${distance || ""}</small></button>`;
    };
    return html`<div class="tiles" role="group" aria-label="Головоломка" style="--side: ${side}">
      ${Array.from({ length: tiles.length - 1 }, (_, index) => button(index + 1))}
    </div>`;
  }

  private story(tiles: Uint8Array, played: Uint8Array): unknown {
    const { solution, results } = this.solvers;
    if (results[0]?.status === "unreachable") {
      return "Решения нет, и искать не пришлось: любой ход меняет и чётность перестановки, и чётность расстояния от пустой клетки до её угла, а здесь они разные.";
    }
    const [sum = 0, misplaced = 0] = HEURISTICS.map((heuristic) => tileEstimate(tiles, heuristic));
    if (sum === 0)
      return `Собрано${played.length > 0 ? ` за ${counted(played.length, MOVES)}, быстрее нельзя` : ""}. Все три оценки равны нулю.`;
    const truth = solution
      ? `На самом деле до конца ${counted(solution.length - played.length, MOVES)}.`
      : results[0]?.status
        ? "Решение есть, но в пределах памяти его не нашла и лучшая из оценок."
        : "Ищем решение…";
    return html`${played.length > 0 ? `Ход ${played.length}: сдвинули плитку ${played.at(-1)}.` : nothing}
      Плиток не на месте: ${term("h", misplaced)}, сумма расстояний: ${term("h", sum)}. ${truth}`;
  }
}
