import type { MapHandle } from "astar-wasm";
import { html, nothing } from "lit";
import { customElement, state } from "lit/decorators.js";
import { counted, EXPANSIONS, number } from "../../common/russian";
import { segmented } from "../../elements/controls";
import { Playback } from "../../elements/trace/playback";
import { gridScene } from "../../elements/trace/scenes";
import { Mistake } from "../../lesson/mistake";
import { labelScene, tellLabels } from "./label-scene";

const QUERIES_A_SECOND = 20;

/** Searching for an island, with and without a look at the labels first. Each `<hp-run>` child is a map to try. */
@customElement("hp-island")
export class IslandFigure extends Mistake {
  @state() private shown = 0;
  @state() private goal: number | undefined;

  protected override render(): unknown {
    const run = this.runs[this.shown];
    if (!run) return nothing;
    const map = run.map as MapHandle;
    const { start, goal } = { ...run.query, goal: this.goal ?? run.query.goal };
    const playback = this.memo("playback", [run, goal], () => new Playback(map, { start, goal }));
    const labels = map.labels();
    const isSpared = this.mended && !map.connected(start, goal);
    const expanded = isSpared ? 0 : playback.outcome.expanded;
    const markers = [{ kind: "squad", cell: start } as const, { kind: "flag", cell: goal, movable: true } as const];
    const scene = { ...(isSpared ? labelScene(map, labels) : gridScene(playback, playback.seek())), markers };
    const ending =
      { found: "Путь найден.", blocked: "Флаг стоит на горе." }[playback.outcome.status as string] ??
      "Поиск залил весь материк, чтобы сказать «пути нет».";
    const choose = (shown: number): void => {
      [this.shown, this.goal] = [shown, undefined];
    };
    return html`
      ${this.toggle("сразу ищем путь", "сначала сравниваем метки")}
      <hp-grid .scene=${scene} label="Материк и остров"
        @marker-move=${(event: HTMLElementEventMap["marker-move"]) => (this.goal = event.detail.cell)}></hp-grid>
      <p class="story" aria-live="polite">
        ${this.mended ? `Сравнили: ${tellLabels(map, labels, start, goal)}.` : ending}
        На запрос — <b>${counted(expanded, EXPANSIONS)}</b>, на ${QUERIES_A_SECOND} запросов в секунду —
        <b>${number(expanded * QUERIES_A_SECOND)}</b>.
      </p>
      <div class="controls">${segmented(
        "Карта",
        this.runs.map(({ label }, index) => [index, label] as const),
        this.shown,
        choose,
      )}</div>
      <div class="legend">${this.labLink(() => ({ ...run.setup, queries: [playback.query] }))}</div>
    `;
  }
}
