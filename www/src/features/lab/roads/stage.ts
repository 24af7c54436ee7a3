import type { RoadQuery, RoadsHandle, RoadsSummary } from "astar-wasm";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { STORE_CHANGE } from "../../../base/store";
import { MODEL_NOTE, tellNetwork } from "../../../engine/roads";
import { checkbox, segmented } from "../../../pictures/controls";
import {
  endMarkers,
  MOST_STREETS_GLOWING_LIVE,
  type RoadScene,
  type RoadsPicture,
  tripScene,
} from "../../../pictures/roads";
import { Frame } from "../views/frame";
import { button, jobBar } from "../views/part";
import { verdictLine } from "../views/verdict";
import { Network } from "./network";
import { ROAD_TOOLS, type RoadTool, roadPanel } from "./panel";
import { estimateFields, measureChoice, methodChoice, rivalOn } from "./settings";
import { tripSentence, tripVerdict } from "./story";
import { Trips } from "./trips";
import { queryName, roadQuery, roadsWork } from "./work";

/** A road network: its searches' pictures on one timeline, the tools that edit the trip, and what there is to say of it. */
@customElement("hp-lab-roads")
export class RoadsStage extends Frame {
  /** Brings up the form that opens files. */
  @property({ attribute: false }) showForm: () => void = () => {};
  @state() private tool: RoadTool = "hand";

  trips: Trips | undefined;
  private network: Network | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    // A restore may bring the missing network.
    const retry = (): unknown => this.network?.refusal && this.forget();
    window.addEventListener(STORE_CHANGE, retry, { signal: this.whileConnected });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.forget();
  }

  protected override shouldUpdate(): boolean {
    return super.shouldUpdate() && this.editor.work.kind === "roads";
  }

  protected override get isLarge(): boolean {
    const isShown = this.network?.text === this.editor.work.text && this.trips?.refusal === "";
    return isShown && (this.network?.opened?.summary.streets ?? 0) > MOST_STREETS_GLOWING_LIVE;
  }

  protected override followWithPictures(): void {
    const trips = this.tripsOn((this.trips as Trips).roads);
    for (const [index, picture] of [...this.querySelectorAll<RoadsPicture>("hp-roads")].entries()) {
      picture.scene = this.scene(trips, index);
    }
  }

  protected override whole(): TemplateResult {
    const { work } = this.editor;
    if (this.network?.text !== work.text) {
      this.trips?.close();
      this.network?.close();
      [this.network, this.trips] = [new Network(work.text, () => this.requestUpdate()), undefined];
    }
    const { opened, refusal, reading } = this.network;
    if (opened) return this.opened(opened.roads, opened.summary);
    if (!refusal && !reading.signal.aborted) return this.waiting(reading.render());
    const again = refusal ? button("Открыть файл", this.showForm) : button("Прочитать заново", () => this.forget());
    return this.waiting(html`<p role="alert">${refusal || "Чтение дорог отменено."}</p>${again}`);
  }

  private forget(): void {
    this.trips?.close();
    this.network?.close();
    this.network = this.trips = undefined;
    this.requestUpdate();
  }

  private waiting(content: unknown): TemplateResult {
    return html`<div class="lab-canvas"><div class="lab-waiting">${content}</div></div>`;
  }

  private opened(roads: RoadsHandle, summary: RoadsSummary): TemplateResult {
    const { editor, timeline, unfolded } = this;
    const { work } = editor;
    const trips = this.tripsOn(roads);
    if (trips.refusal) {
      const reset = (): void => editor.edit({ ...roadsWork(work.text, roads), jams: undefined, closed: undefined });
      return this.waiting(html`<p role="alert">Работа не подходит к этим дорогам. ${trips.refusal}</p>
        ${button("Начать поездку заново", reset)}`);
    }
    const isBusy = trips.job.isSlow && trips.job.state !== "done";
    const cards = work.searches.map((search, index) => {
      const fields = (): unknown => estimateFields(editor, roads, index, unfolded.settings);
      const rest = html`${guard([roads, search, work.measure, unfolded], fields)}${this.story(trips, summary, index)}`;
      return this.card(
        index,
        guard([search], () => methodChoice(editor, search, index)),
        rest,
      );
    });
    return html`
      <div class="lab-canvas" data-count=${work.searches.length} data-kind="roads">
        <div class="lab-panels" data-count=${work.searches.length} data-kind="roads">
          ${trips.queries.map((query, index) => this.panel(trips, query, index))}
        </div>
      </div>
      <hp-player ?data-plain=${!unfolded.settings} .timeline=${timeline} label="Раскрытия"></hp-player>
      <div class="lab-side">
        ${this.actions(rivalOn(work))}
        ${isBusy ? jobBar(trips.job, trips.trips.length > 0 ? "Проверяем оценку…" : "Измеряем расстояния до ориентиров…") : nothing}
        ${unfolded.drawing ? this.palette() : nothing}${unfolded.settings ? this.settings() : nothing}
        ${measureChoice(editor, summary)}${cards}
        <p class="muted small">Старт и цель можно перетаскивать. Светятся улицы, которые просмотрел поиск.</p>
        ${button("Открыть улицы своего города…", this.showForm)}
        <p class="muted small">${tellNetwork(summary)} ${MODEL_NOTE}</p>
      </div>
    `;
  }

  private tripsOn(roads: RoadsHandle): Trips {
    const { work, isMidGesture } = this.editor;
    const { start, goal, measure, jams, closed, searches } = work;
    const trips = this.memo("trips", [roads, start, goal, measure, jams, closed, searches], () => {
      const queries = searches.map((search) => roadQuery(work, search));
      this.trips?.close();
      this.trips = new Trips(roads, queries, () => this.requestUpdate(), isMidGesture);
      return this.trips;
    });
    this.timeline.setLength(Math.max(0, ...trips.trips.map(({ expanded }) => expanded)));
    return trips;
  }

  private scene({ queries, trips, reviews }: Trips, index: number): RoadScene {
    const [query, trip, review] = [queries[index] as RoadQuery, trips[index], reviews[index]];
    const position = Math.min(this.timeline.position, trip?.expanded ?? 0);
    const [isOver, showsFlags] = [position === trip?.expanded, this.editor.work.layer === "overestimates"];
    return this.memo(`scene ${index}`, [query, trip, review, position, showsFlags], (): RoadScene => {
      if (!trip) return { markers: endMarkers(query, true), jams: query.jams, closed: query.closed };
      const found = tripScene(query, trip, { movable: true, review: isOver ? review : undefined });
      return { ...found, position, flagged: showsFlags ? review?.overestimates : undefined };
    });
  }

  private panel(trips: Trips, query: RoadQuery, index: number): TemplateResult {
    const name = `${trips.queries.length > 1 ? `${index + 1}. ` : ""}${queryName(query)}`;
    const tool = this.unfolded.drawing ? this.tool : "hand";
    return html`<div class="lab-panel">
      <div class="lab-caption"><b>${name}</b>${verdictLine(trips.reviews[index], query.heuristic !== "none")}</div>
      <div class="lab-picture">${roadPanel(this.editor, trips.roads, this.scene(trips, index), name, tool)}</div>
    </div>`;
  }

  private story({ queries, trips, reviews }: Trips, summary: RoadsSummary, index: number): unknown {
    const { editor, timeline } = this;
    const [query, trip, review] = [queries[index], trips[index], reviews[index]];
    if (!query || !trip) return nothing;
    const told = { query, trip, review, summary };
    return html`<div class="lab-story">
      <p class="lab-sentence" aria-live=${timeline.isPlaying || editor.isMidGesture ? "off" : "polite"}>${tripSentence(told, timeline.position)}</p>
      ${guard([trip, review], () => tripVerdict(editor, told, index === 0))}
    </div>`;
  }

  private palette(): TemplateResult {
    const { editor } = this;
    const clear = (): void => editor.edit({ jams: undefined, closed: undefined });
    return html`<div class="lab-palette">
      ${segmented("Инструмент", ROAD_TOOLS, this.tool, (tool) => (this.tool = tool))}
      <button type="button" class="link small" ?disabled=${!editor.work.jams && !editor.work.closed} @click=${clear}>
        Убрать все пробки и перекрытия</button>
    </div>`;
  }

  private settings(): TemplateResult {
    const { editor } = this;
    const flag = (isOn: boolean): void => editor.look({ layer: isOn ? "overestimates" : "search" });
    return html`${checkbox("Показать, где оценка завышена", editor.work.layer === "overestimates", flag)}
      ${guard([editor.work.text], () => html`<hp-lab-city-form .editor=${editor}></hp-lab-city-form>`)}`;
  }
}
