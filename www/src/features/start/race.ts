import { type Algorithm, MapHandle } from "astar-wasm";
import { html, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { HpElement, prefersReducedMotion } from "../../base/element";
import { CELLS, counted, number } from "../../base/russian";
import { ALGORITHM_NAMES } from "../../engine/algorithms";
import { VALLEY } from "../../lesson/valley";
import { segmented } from "../../pictures/controls";
import { Timeline } from "../../pictures/timeline";
import { Playback } from "../../pictures/trace/playback";
import { gridScene } from "../../pictures/trace/scenes";

const RACE_SECONDS = 4;
const RIVALS = [
  ["dijkstra", "Дейкстра"],
  ["greedy", "Жадный"],
  ["bfs", "В ширину"],
] as const;

/** A* against another search, on one clock. The squad and the flag can be dragged on either map. */
@customElement("hp-race")
export class Race extends HpElement {
  @state() private ends = [VALLEY.start, VALLEY.goal];
  @state() private rival: Algorithm = "dijkstra";

  private readonly timeline = new Timeline(this, 1, 0);

  private get map(): MapHandle {
    return this.memo("map", [], () => MapHandle.open(VALLEY.text));
  }

  private get racers(): Playback[] {
    const { map, ends, rival } = this;
    const [start = 0, goal = 0] = ends;
    const open = (algorithm: Algorithm): Playback => new Playback(map, { start, goal, algorithm });
    const racers = this.memo("racers", [ends, rival], () => [open("astar"), open(rival)]);
    this.timeline.last = Math.max(...racers.map(({ outcome }) => outcome.expanded));
    return racers;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.run();
  }

  protected override render(): TemplateResult {
    const choose = (rival: Algorithm): void => {
      this.rival = rival;
      this.run();
    };
    return html`
      <div class="race-lanes" @marker-move=${this.moveEnd}>${this.racers.map((racer) => this.lane(racer))}</div>
      <div class="controls">
        <button type="button" @click=${this.run}>↻ Ещё раз</button>
        <span class="rivals"><span>Соперник:</span>${segmented<Algorithm>("Соперник", RIVALS, this.rival, choose)}</span>
      </div>
      <p class="race-note">Цветом отмечено, куда поиск заглянул. Перетащи флаг или отряд.</p>
    `;
  }

  private lane(racer: Playback): TemplateResult {
    const step = racer.seek(racer.stepAfter(this.timeline.position));
    const name = ALGORITHM_NAMES[racer.algorithm];
    const { cost } = racer.outcome;
    const ending = cost === undefined ? "пути нет" : `цена ${number(cost)}`;
    const scene = { ...gridScene(racer, step, true), describe: undefined };
    return html`<div class="lane ${step.event ? "" : "finished"}">
      <div class="lane-head">
        <b>${name}</b><span class="work">${counted(step.expanded, CELLS)}</span>
        <span class="finish">${step.event ? "ищет…" : ending}</span>
      </div>
      <div class="track"><div style="transform: scaleX(${step.expanded / Math.max(this.timeline.last, 1)})"></div></div>
      <hp-grid .scene=${scene} label=${name}></hp-grid>
    </div>`;
  }

  private run(): void {
    const longest = Math.max(...this.racers.map(({ outcome }) => outcome.expanded));
    this.timeline.rate = longest / RACE_SECONDS;
    this.timeline.seek(prefersReducedMotion() ? longest : 0);
    if (!prefersReducedMotion()) this.timeline.play();
  }

  private moveEnd({ detail: { index, cell } }: HTMLElementEventMap["marker-move"]): void {
    if (this.map.cost(cell) === 0) return;
    this.ends = this.ends.map((end, which) => (which === index ? cell : end));
    this.timeline.seek(Number.POSITIVE_INFINITY);
  }
}
