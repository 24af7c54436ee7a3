// Task 0.1.

import type { ByHandTask, Game, GameState, PricedCell } from "astar-wasm";
import { html, nothing, type TemplateResult } from "lit";
import { number } from "../../../base/russian";
import { terrainKey, tintKey } from "../../../pictures/grid/legend";
import { ends, type GridScene, NO_TINT, type Ring } from "../../../pictures/grid/scene";
import { CLOSED, OPEN } from "../../../pictures/trace/scenes";
import { term } from "../../../pictures/trace/terms";
import { type Answering, type Context, defineKind } from "../../../task/kind";
import { paperMap } from "../../practice/parts";
import { tellMove } from "./move-words";

type Here = Context<ByHandTask, null, Game>;

const gameAfter = ({ judge }: Here, moves: string): Game => judge(moves).finding as Game;

defineKind<ByHandTask, null, null, Game>({
  source: "lesson",
  id: "0.1",
  title: "Сыграй за Дейкстру",
  blurb: "Раскрой клетки в том же порядке, что и алгоритм Дейкстры.",
  lesson: 0,
  section: ["#/lesson-0/mechanism", "Урок 0: механизм"],
  statement: () => "",
  asks: (_, here) => ({
    text: "Раскрывай клетки в том же порядке, что и Дейкстра, пока не дойдёшь до флага. Для ждущих клеток считай g в уме; из равных бери любую.",
    hint: "У ждущей клетки g — это число в соседней раскрытой клетке плюс её собственная цена. Теперь эти суммы написаны на карте: выбирай наименьшую.",
    controls: (answering) => board(here, answering),
  }),
  steps: (_, here) => {
    const prices = gameAfter(here, here.key).expanded.map(({ g }) => number(g));
    return `Клетки выходят из кучи по возрастанию g: ${prices.join(", ")}. Последним выходит флаг, хотя найден он раньше.`;
  },
  findings: ({ state }) => ({ text: state.kind === "going" ? "Флаг ещё не раскрыт." : html`${tellMove(state)}` }),
  beliefs: ({ state }) => BELIEFS[state.kind],
  paper: ({ handles, given: { setting }, questions }) => ({
    figure: html`${paperMap(handles, setting.map, { [setting.start]: "старт", [setting.goal]: "флаг" })}
      <p>Отряд ходит в четыре стороны и платит за вход: луг (без подписи) — 1, лес — 3, болото — 5. ▲ — гора.</p>`,
    questions: ["Выпиши номера клеток в том порядке, в каком их раскроет алгоритм Дейкстры, от старта до флага:"],
    hasLongAnswers: true,
    key: questions.map(({ key }) => `например, ${key.replaceAll(" ", ", ")}; из клеток с равным g можно брать любую`),
  }),
});

const BELIEFS: Partial<Record<GameState["kind"], string>> = {
  goalTooEarly: "поиск можно остановить, как только цель попала в очередь",
  cheapGround: "g — это цена одной клетки",
  nearerTheGoal: "Дейкстра идёт в сторону цели",
};

function board(here: Here, { draft, help, edit, reply }: Answering): TemplateResult {
  const game = gameAfter(here, draft);
  const press = ({ detail: cell }: CustomEvent<number>): void => {
    const cells = game.expanded.map((known) => known.cell);
    if (game.state.kind === "won" || cells.includes(cell)) return;
    const moves = [...cells, cell].join(" ");
    if (here.judge(moves).pending) edit(moves);
    else reply(moves);
  };
  return html`
    <hp-grid .scene=${scene(here, game, help !== "none")} label="Сыграй за Дейкстру" pickable @cell-pick=${press}></hp-grid>
    <div class="legend">
      ${(["meadow", "forest", "swamp"] as const).map(terrainKey)}${tintKey(OPEN, "в куче")}${tintKey(CLOSED, "раскрыта")}
      <button type="button" class="link" @click=${() => edit("")}>Начать сначала</button>
    </div>
    <p class="small muted progress" role="status">Раскрыто клеток: ${game.expanded.length}.</p>
  `;
}

function scene(
  { handles, given: { setting } }: Here,
  { expanded, waiting, state }: Game,
  isHelped: boolean,
): GridScene {
  const map = handles.map(setting.map);
  const codes = new Uint8Array(map.rows * map.cols);
  for (const { cell } of waiting) codes[cell] = 1;
  for (const { cell } of expanded) codes[cell] = 2;
  const compared = "chosen" in state ? [state.chosen, state.cheapest] : [];
  const priced = [...expanded, ...(isHelped ? waiting : compared)];
  return {
    map,
    overlay: { codes, tints: TINTS },
    markers: ends(setting.start, setting.goal),
    rings: ringsOf(state),
    values: (cell) => ({ g: priced.find((known) => known.cell === cell)?.g }),
    describe: (cell) =>
      html`<div>${["ещё не найдена", "ждёт в куче", "раскрыта"][codes[cell] ?? 0]}${tellPrice(priced, cell)}</div>`,
  };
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
