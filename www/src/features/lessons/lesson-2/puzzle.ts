import { puzzleLimit, randomBelow, shuffledTiles, slideTile, stepsHome, tileEstimate } from "astar-wasm";
import { html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import * as v from "valibot";
import { counted, type Forms, number } from "../../../base/russian";
import { segmented } from "../../../pictures/controls";
import { beatAmong } from "../../../pictures/figure/beats";
import { Figure } from "../../../pictures/figure/figure";
import { indexBelow } from "../../../pictures/figure/kept";
import { Timeline } from "../../../pictures/timeline";
import { term } from "../../../pictures/trace/story";
import { bar } from "./bar";
import { HEURISTICS, Solvers } from "./solvers";

const MOVES: Forms = ["ход", "хода", "ходов"];
const NAMES = ["Сумма расстояний", "Плитки не на месте", "Без оценки"];
const SIZES = [
  [false, "3 × 3"],
  [true, "4 × 4"],
] as const;
const FIRST_SEED = 7;

function shuffled(isLarge: boolean, seed: number): Uint8Array {
  return shuffledTiles(isLarge, isLarge ? 32 : 20, seed);
}

/** Each tile once, and the blank. */
function positionOn(places: number): v.GenericSchema {
  return v.pipe(
    v.array(indexBelow(() => places)),
    v.length(places),
    v.check((tiles) => new Set(tiles).size === places),
  );
}

/** The position with tiles 1 and 2 lifted out and put back in each other's places. */
function swapped(tiles: Uint8Array): Uint8Array {
  return tiles.map((tile) => (tile === 1 ? 2 : tile === 2 ? 1 : tile));
}

/** The sliding puzzle to play, the work of its three heuristics, and a shortest solution to play back. */
@customElement("hp-puzzle")
export class Puzzle extends Figure {
  private readonly isLarge = this.keepView("large", false, v.boolean());
  /** A game for each size, so that changing the size throws neither away. */
  private readonly small = this.keep("small", [...shuffled(false, FIRST_SEED)], positionOn(9));
  private readonly large = this.keep("large", [...shuffled(true, FIRST_SEED)], positionOn(16));

  private readonly solvers = new Solvers(this);
  private readonly timeline = this.keepPlace(new Timeline(this, 2, 0));

  /** The position that is being solved; the board shows it after the timeline's moves. */
  private get origin(): Uint8Array {
    const tiles = (this.isLarge.value ? this.large : this.small).value;
    return this.memo("origin", [tiles], () => {
      const origin = Uint8Array.from(tiles);
      this.solvers.solve(origin);
      return origin;
    });
  }

  override get beats(): number {
    return 3;
  }

  override get beat(): number {
    if (this.isLarge.value) return 2;
    const moves = this.solvers.solution?.length ?? Number.MAX_SAFE_INTEGER;
    return beatAmong([0, moves], this.timeline.destination(moves));
  }

  override showBeat(beat: number, animate: boolean): void {
    this.resize(beat === 2);
    if (beat === 1 && this.solvers.solution) this.timeline.glideTo(this.timeline.last, animate);
    else this.timeline.resume(beat === 1 ? Number.MAX_SAFE_INTEGER : 0);
    this.requestUpdate();
  }

  private resize(isLarge: boolean): void {
    if (isLarge === this.isLarge.value) return;
    this.isLarge.value = isLarge;
    this.timeline.rewind();
  }

  private place(tiles: Uint8Array): void {
    (this.isLarge.value ? this.large : this.small).value = [...tiles];
    this.timeline.rewind();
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
      ${this.board(tiles)}
      <div class="controls">
        ${segmented("Размер", SIZES, isLarge, (large) => this.resize(large))}
        <button type="button" @click=${() => this.place(shuffled(isLarge, randomBelow(2 ** 31)))}>Перемешать</button>
        <button type="button" @click=${() => this.place(swapped(tiles))}>Поменять 1 и 2</button>
        ${this.resetButton()}
      </div>
      <hp-player .timeline=${timeline} label="Ход решения" ?inert=${solution.length === 0}></hp-player>
      <p class="story" aria-live=${timeline.isPlaying ? "off" : "polite"}>${this.story(tiles, played)}</p>
      <div class="efforts" aria-busy=${!solvers.isDone}>
        <b>Сколько раскрытий нужно для решения</b>${NAMES.map(row)}
        ${hasStopped ? html`<p class="small">Предел: поиск встретил ${number(puzzleLimit())} позиций и остановлен, чтобы не занять всю память.</p>` : nothing}
      </div>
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
        data-distance=${distance || ""} @click=${() => next && this.place(next)}>${tile}</button>`;
    };
    return html`<div class="tiles" role="group" aria-label="Головоломка" style="--side: ${side}">
      ${Array.from({ length: tiles.length - 1 }, (_, index) => button(index + 1))}
    </div>`;
  }

  private story(tiles: Uint8Array, played: Uint8Array): unknown {
    const { solution, results } = this.solvers;
    if (results[0]?.status === "unreachable") {
      return "Решения нет: эту позицию не собрать никакими ходами. Это видно и без поиска, по чётности.";
    }
    const [sum = 0, misplaced = 0] = HEURISTICS.map((heuristic) => tileEstimate(tiles, heuristic));
    if (sum === 0)
      return `Собрано${played.length > 0 ? ` за ${counted(played.length, MOVES)}, быстрее нельзя` : ""}. Все три оценки равны нулю.`;
    const truth = solution
      ? `На самом деле до конца ${counted(solution.length - played.length, MOVES)}.`
      : results[0]?.status
        ? "Решение есть, но даже с лучшей оценкой поиску не хватило памяти."
        : "Ищем решение…";
    return html`${played.length > 0 ? `Ход ${played.length}: сдвинули плитку ${played.at(-1)}.` : nothing}
      Плиток не на месте: ${term("h", misplaced)}, сумма расстояний: ${term("h", sum)}. ${truth}`;
  }
}
