import type { MapHandle } from "astar-wasm";
import { html, nothing } from "lit";
import { customElement } from "lit/decorators.js";
import * as v from "valibot";
import { counted, EXPANSIONS, number } from "../../../base/russian";
import { Mistake } from "../../../lesson/mistake";
import { WHOLE } from "../../../pictures/figure/kept";
import { Playback } from "../../../pictures/trace/playback";
import { gridScene } from "../../../pictures/trace/scenes";
import { labelScene, tellLabels } from "./label-scene";

const QUERIES_A_SECOND = 20;
const ENDINGS: Partial<Record<string, string>> = {
  found: "Путь найден.",
  blocked: "Флаг стоит на горе.",
  unreachable: "Поиск обошёл весь материк, чтобы сказать «пути нет».",
};

/** Searching for an island, with and without a look at the labels first. Each `<hp-run>` child is a map to try. */
@customElement("hp-island")
export class IslandFigure extends Mistake {
  /** Where the reader has put the flag on each map. */
  private readonly goals = this.keep<Record<string, number>>(
    "goals",
    {},
    v.record(
      v.pipe(
        v.string(),
        v.check((example) => example in this.runs),
      ),
      WHOLE,
    ),
  );

  protected override get examples(): number {
    return this.runs.length;
  }

  protected override renderSides(): unknown {
    const { example, mended } = this;
    const run = this.runs[example];
    if (!run) return nothing;
    const map = run.map as MapHandle;
    const { start } = run.query;
    const goal = Math.min(this.goals.value[example] ?? run.query.goal, map.rows * map.cols - 1);
    const playback = this.memo("playback", [run, goal], () => new Playback(map, { start, goal }));
    const labels = map.labels();
    const isSpared = mended && !map.connected(start, goal);
    const expanded = isSpared ? 0 : playback.outcome.expanded;
    const markers = [{ kind: "squad", cell: start } as const, { kind: "flag", cell: goal, movable: true } as const];
    const scene = { ...(isSpared ? labelScene(map, labels) : gridScene(playback, playback.seek())), markers };
    const move = ({ detail: { cell } }: HTMLElementEventMap["marker-move"]): void => {
      this.goals.value = { ...this.goals.value, [example]: cell };
    };
    return html`
      ${this.toggle("сразу ищем путь", "сравниваем метки")}
      ${this.exampleChoice()}
      <hp-grid .scene=${scene} label="Материк и остров" @marker-move=${move}></hp-grid>
      <p class="story" aria-live="polite">
        ${mended ? `Сравнили: ${tellLabels(map, labels, start, goal)}.` : ENDINGS[playback.outcome.status]}
        На запрос — <b>${counted(expanded, EXPANSIONS)}</b>, на ${QUERIES_A_SECOND} запросов в секунду —
        <b>${number(expanded * QUERIES_A_SECOND)}</b>.
      </p>
      <div class="links">${this.resetButton()}</div>
    `;
  }
}
