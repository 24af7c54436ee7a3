import type { GraphData, MapHandle } from "astar-wasm";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { keyed } from "lit/directives/keyed.js";
import { quoted } from "../../../base/russian";
import { factsOf } from "../../../engine/algorithms";
import { checkbox, segmented } from "../../../pictures/controls";
import type { GraphView } from "../../../pictures/graph";
import type { Grid } from "../../../pictures/grid";
import { namedCell, type Ring } from "../../../pictures/grid/scene";
import type { Playback } from "../../../pictures/trace/playback";
import { tellScore, tellStep } from "../../../pictures/trace/story";
import type { Results } from "../state/results";
import { Comparison } from "./comparison";
import { Frame } from "./frame";
import type { GraphEditor } from "./graph-editor";
import { graphPanel } from "./graph-panel";
import { LayerView } from "./layers";
import { layerChoice, legend } from "./legend";
import { mapPanel, mapScene } from "./map-panel";
import { MAP_TOOLS, type MapTool } from "./map-tools";
import { button, iconButton, jobBar } from "./part";
import { rangeView } from "./range";
import { algorithmChoice, mapSettings, rivalOf, searchName, searchSettings } from "./settings";
import { exhibits, queueView, type Shown, story } from "./story";
import { verdictLine } from "./verdict";
import "./graph-text";

/** On a larger map only the pictures follow a drag. */
const MOST_CELLS_TOLD_LIVE = 40 * 40;
/** A larger world has its zoom buttons at hand from the start. */
const MOST_CELLS_A_SIDE_UNZOOMED = 30;
/** Compared graphs that are larger stand one under another. */
const MOST_VERTICES_SIDE_BY_SIDE = 7;

/** A map or a graph: its searches' pictures on one timeline, the tools that edit them, and what there is to say of them. */
@customElement("hp-lab-stage")
export class Stage extends Frame {
  @property({ attribute: false }) graphEditor!: GraphEditor;

  @state() private tool: MapTool = "hand";
  @state() private showsQueue = false;
  @state() private lastPick:
    | { node: number; results?: Results; position: number; search?: number; remark?: string }
    | undefined;

  readonly comparison = new Comparison(this, this.timeline);

  /** The node last selected, for as long as the timeline stays where that left it. */
  private get picked(): Stage["lastPick"] {
    const { lastPick, comparison } = this;
    const isHere = lastPick?.results === comparison.results && lastPick?.position === comparison.timeline.position;
    return isHere ? lastPick : undefined;
  }

  protected override shouldUpdate(): boolean {
    return super.shouldUpdate() && this.editor.work.kind !== "roads";
  }

  private get toolInHand(): MapTool {
    return this.unfolded.drawing ? this.tool : "hand";
  }

  protected override get isLarge(): boolean {
    const { map } = this.editor;
    return map !== undefined && map.rows * map.cols > MOST_CELLS_TOLD_LIVE;
  }

  protected override followWithPictures(): void {
    const map = this.editor.map as MapHandle;
    for (const [index, grid] of [...this.querySelectorAll<Grid>("hp-grid")].entries()) {
      grid.scene = mapScene(this.editor, map, this.show(index), this.toolInHand, []);
    }
  }

  protected override whole(): TemplateResult {
    const { editor, graphEditor, unfolded } = this;
    const { results, timeline, byExpansions } = this.comparison;
    const { work, map, graph } = editor;
    const shown = work.searches.map((_, index) => this.show(index));
    const isBusy = results?.job.isSlow && results.job.state !== "done";
    const cards = work.searches.map((search, index) =>
      this.card(
        index,
        guard([search], () => algorithmChoice(editor, search, index)),
        html`${unfolded.settings ? guard([search, work.kind], () => searchSettings(editor, search, index)) : nothing}
          ${shown[index] && this.story(shown[index], index)}`,
      ),
    );
    const hasExhibits = work.showsTable || (graph !== undefined && work.searches.some(({ tree }) => tree));
    const isDrawing = map !== undefined && unfolded.drawing;
    return html`
      <div class="lab-canvas" data-count=${work.searches.length} data-kind=${work.kind} ?data-exhibits=${hasExhibits}>
        ${this.zoomButtons()}
        <div class="lab-panels" data-count=${work.searches.length} data-kind=${work.kind}
          style=${map ? `--shape: ${map.cols} / ${map.rows}` : nothing} ?data-large=${(graph?.vertices.length ?? 0) > MOST_VERTICES_SIDE_BY_SIDE} @edit-end=${() => editor.endGesture()}>
          ${shown.map((item, index) => this.panel(item, index))}
        </div>
      </div>
      <hp-player ?data-plain=${!unfolded.settings} .timeline=${timeline} label=${byExpansions ? "Раскрытия" : "Шаг"}></hp-player>
      <div class="lab-side">
        ${this.actions(rivalOf(work), graph && button("Новая вершина", () => graphEditor.addVertex()))}
        ${isBusy ? jobBar(results.job, results.playbacks.length > 0 ? "Проверяем эвристику…" : "Ищем путь…") : nothing}
        ${isDrawing ? html`<div class="lab-palette">${segmented("Инструмент", MAP_TOOLS, this.tool, (tool) => (this.tool = tool))}</div>` : nothing}
        ${graph ? this.inspector(graph) : nothing}${cards}${legend(editor, shown, !isDrawing)}
        ${unfolded.settings ? html`${this.viewSettings()}${map && guard([map, work.diagonal], () => mapSettings(editor))}` : nothing}
        ${graph && guard([work.text, work.draft], () => html`<hp-lab-graph-text .editor=${editor}></hp-lab-graph-text>`)}
      </div>
      ${hasExhibits ? html`<div class="lab-exhibits">${shown.map((item, index) => item && exhibits(editor, item, index))}</div>` : nothing}
    `;
  }

  /** The same object for as long as the search's step is the same, so a search that has ended is not painted again. */
  private show(index: number): Shown | undefined {
    const { comparison } = this;
    const playback = comparison.results?.playbacks[index];
    if (!playback) return undefined;
    const [name, audited] = [this.editor.work.layer, comparison.results?.audits[index]];
    const layer = this.memo(`layer ${index}`, [playback, name, audited], () => new LayerView(name, playback, audited));
    const [at, told] = [comparison.stepOf(playback), comparison.toldStepOf(playback)];
    return this.memo(`shown ${index}`, [layer, at, told, this.lastPick], () => {
      // The told step comes first, so the replay only goes forwards.
      const toldStep = playback.seek(told);
      const sentence = tellStep(playback, toldStep);
      return { playback, at, step: playback.seek(at), sentence, named: toldStep.event?.node, layer };
    });
  }

  private panel(shown: Shown | undefined, index: number): TemplateResult {
    const { work, map, graph, history } = this.editor;
    const name = searchName(work, index);
    const scene = graph && (shown ? shown.layer.graph(shown.step, graph) : { graph });
    // Each work has its own history, so another graph opens whole.
    const picture = scene
      ? keyed(history, graphPanel(this.graphEditor, scene, name))
      : this.mapPicture(map as MapHandle, shown, index, name);
    return html`<div class="lab-panel">
      <div class="lab-caption">
        <b>${name}</b>${shown ? tellScore(shown.playback, shown.step) : html`<span class="score">…</span>`}
        ${verdictLine(this.comparison.results?.audits[index]?.summary, factsOf(work.searches[index]?.algorithm).usesH)}
      </div>
      <div class="lab-picture">${picture}</div>
    </div>`;
  }

  private mapPicture(map: MapHandle, shown: Shown | undefined, index: number, name: string): unknown {
    const { editor, picked } = this;
    const tool = this.toolInHand;
    const select = (cell: number): void => this.jumpTo(index, cell);
    const draw = (): unknown =>
      mapPanel(editor, mapScene(editor, map, shown, tool, this.rings(shown)), name, tool, select);
    return guard([shown ?? {}, name, tool, picked, editor.pastedPath, editor.work.showsTable], draw);
  }

  private inspector(graph: GraphData): TemplateResult {
    const { graphEditor } = this;
    const { work, world } = this.editor;
    const vertex = graphEditor.selectedVertex;
    const range = (): unknown => (vertex === undefined ? nothing : rangeView(work, world, graph, vertex));
    return html`<div class="lab-row lab-inspector">${graphEditor.inspector((vertex) => this.jumpTo(0, vertex))}</div>
      ${guard([graph, work.searches, vertex], range)}`;
  }

  /** The selected cell or the one that the sentence names, and at the end of a failed search the nearest one that can be reached. */
  private rings(shown: Shown | undefined): Ring[] {
    const nearest = shown?.step.event ? undefined : this.comparison.results?.nearest;
    const named = this.picked?.node ?? shown?.named;
    return [
      ...(named === undefined ? [] : [namedCell(named)]),
      ...(nearest === undefined ? [] : [{ ...namedCell(nearest), tone: "good" as const }]),
    ];
  }

  private zoomButtons(): unknown {
    const { map, graph } = this.editor;
    const { drawing, settings } = this.unfolded;
    const isLarge = graph || Math.max(map?.rows ?? 0, map?.cols ?? 0) > MOST_CELLS_A_SIDE_UNZOOMED;
    const zoom = (direction: 1 | -1): void =>
      this.querySelector<Grid | GraphView>("hp-grid, hp-graph")?.zoomBy((map ? 2 : 1.5) ** direction);
    return html`<div class="lab-zoom" ?data-unseen=${!(isLarge || drawing || settings)}>
      ${iconButton("Приблизить", "+", () => zoom(1))}${iconButton("Отдалить", "−", () => zoom(-1))}
    </div>`;
  }

  private viewSettings(): TemplateResult {
    const { editor, comparison, graphEditor } = this;
    const { searches, showsTable = false, followsPositions = false } = editor.work;
    const queues = new Set(searches.map(({ algorithm }) => factsOf(algorithm).words.name));
    const follow = (isOn: boolean): void => graphEditor.followPositions(isOn);
    return html`<fieldset><legend>Что показывать</legend>
        ${layerChoice(editor)}
        ${checkbox("Таблица поиска", showsTable, (isOn) => editor.look({ showsTable: isOn || undefined }))}
        ${checkbox([...queues].join(" / "), this.showsQueue, (isOn) => (this.showsQueue = isOn))}
        ${searches.length === 1 ? checkbox("Шагать сразу на целое раскрытие", comparison.byExpansions, (isOn) => comparison.countBy(isOn)) : nothing}
      </fieldset>
      ${
        editor.graph &&
        html`<fieldset><legend>Граф</legend>
          ${checkbox("Пересчитывать h по рисунку", followsPositions, follow)}
          <p class="muted small">h — расстояние до цели на рисунке, уменьшенное так, чтобы оценка нигде не была завышена.
            Оно меняется вслед за целью, вершинами и весами.</p>
        </fieldset>`
      }`;
  }

  private story(shown: Shown, index: number): TemplateResult {
    const { playback, step } = shown;
    const { editor } = this;
    const { results, timeline } = this.comparison;
    const showsOrder = editor.graph || editor.work.showsTable;
    return story(editor, shown, index, {
      audited: results?.audits[index],
      nearest: index === 0 ? results?.nearest : undefined,
      remark: this.picked?.search === index ? this.picked.remark : "",
      queue: this.showsQueue ? this.memo(`queue ${index}`, [shown], () => queueView(playback, step)) : nothing,
      order: showsOrder && this.memo(`order ${index}`, [playback], () => playback.run.order()),
      isQuiet: timeline.isPlaying || editor.isMidGesture,
      goTo: (step, node) => this.goTo(playback, step, node),
    });
  }

  /** Goes to the step that expanded a node; for one expanded several times, to the next such step. */
  private jumpTo(search: number, node: number): void {
    const { results, timeline } = this.comparison;
    const playback = results?.playbacks[search];
    if (!playback) return;
    const steps = playback.run.stepsOf("expanded", node);
    const now = this.comparison.stepOf(playback);
    const step = steps.find((step) => step > now) ?? steps[0];
    const name = playback.map ? `Клетку ${node}` : `Вершину ${quoted(playback.name(node))}`;
    const remark = `${name} этот поиск не раскрывал.`;
    if (step !== undefined) this.goTo(playback, step, node);
    else this.lastPick = { node, results, position: timeline.position, search, remark };
  }

  private goTo(playback: Playback, step: number, node: number): void {
    const { results, timeline } = this.comparison;
    this.comparison.goTo(playback, step);
    this.lastPick = { node, results, position: timeline.position };
    for (const grid of this.querySelectorAll<Grid>("hp-grid")) grid.view.reveal(node);
  }
}
