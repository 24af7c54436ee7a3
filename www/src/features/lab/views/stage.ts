import type { GraphData, MapHandle } from "astar-wasm";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { quoted } from "../../../base/russian";
import { checkbox, segmented } from "../../../pictures/controls";
import type { Grid } from "../../../pictures/grid";
import { namedCell, type Ring } from "../../../pictures/grid/scene";
import { clamp } from "../../../pictures/grid/viewport";
import type { Playback } from "../../../pictures/trace/playback";
import { tellScore, tellStep } from "../../../pictures/trace/story";
import { QUEUE_WORDS } from "../../../pictures/trace/terms";
import { choicesOf, PLAIN_SEARCH } from "../../../works/work";
import type { Results } from "../state/results";
import { Comparison } from "./comparison";
import type { GraphEditor } from "./graph-editor";
import { leastPaneWidth } from "./graph-sheet";
import { LayerView } from "./layers";
import { layerChoice, legend } from "./legend";
import { mapPanel } from "./map-panel";
import { MAP_TOOLS, type MapTool } from "./map-tools";
import { button, iconButton, jobBar, LabPart } from "./part";
import { rangeView } from "./range";
import { searchName } from "./settings";
import { queueView, type Shown, story } from "./story";
import { verdictLine } from "./verdict";
import "./graph-pane";
import "./tree";

const GRAPH_ZOOM_STEP = 1.5;
const LARGEST_GRAPH_ZOOM = GRAPH_ZOOM_STEP ** 8;

/** The searches' pictures on one timeline, the tools that edit them, and what there is to say of them. */
@customElement("hp-lab-stage")
export class Stage extends LabPart {
  @property({ attribute: false }) graphEditor!: GraphEditor;

  @state() private tool: MapTool = "hand";
  @state() private graphZoom = 1;
  @state() private showsQueue = false;
  @state() private lastPick:
    | { node: number; results?: Results; position: number; search?: number; remark?: string }
    | undefined;

  /** Here and not on the page, so that a step draws only the stage again. */
  readonly comparison = new Comparison(this);

  /** The node last selected, for as long as the timeline stays where that left it. */
  private get picked(): Stage["lastPick"] {
    const { lastPick, comparison } = this;
    const isHere = lastPick?.results === comparison.results && lastPick?.position === comparison.timeline.position;
    return isHere ? lastPick : undefined;
  }

  protected override willUpdate(): void {
    // Another graph opens whole.
    const { graph, history } = this.editor;
    this.memo("zoom", [graph && history], () => (this.graphZoom = 1));
  }

  protected override render(): TemplateResult {
    const { editor } = this;
    const { results, timeline, byExpansions } = this.comparison;
    const { searches, kind } = editor.work;
    const shown = searches.map((_, index) => this.show(index));
    const isBusy = results?.job.isSlow && results.job.state !== "done";
    const paneWidth = editor.graph ? `--pane-width: ${leastPaneWidth(this.graphEditor.sheet)}em` : nothing;
    return html`
      ${editor.map ? segmented("Инструмент", MAP_TOOLS, this.tool, (tool) => (this.tool = tool)) : nothing}
      <div class="lab-panels" data-count=${searches.length} data-kind=${kind} style=${paneWidth} @edit-end=${() => editor.endGesture()}>
        ${shown.map((item, index) => this.panel(item, index))}
      </div>
      ${editor.graph ? this.inspector() : nothing}
      ${isBusy ? jobBar(results.job, results.playbacks.length > 0 ? "Проверяем эвристику…" : "Ищем путь…") : nothing}
      <hp-player .timeline=${timeline} label=${byExpansions ? "Раскрытия" : "Шаг"}></hp-player>
      ${this.viewControls()}${legend(editor, shown)}${this.range()}
      ${shown.map((item, index) => (item?.playback.query.tree ? this.tree(item, index) : nothing))}
      <div class="lab-stories" ?data-tables=${editor.work.showsTable}>${shown.map((item, index) => item && this.story(item, index))}</div>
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
    const { work, map, graph } = this.editor;
    const name = searchName(work, index);
    const { usesH } = choicesOf(work.kind, work.searches[index] ?? PLAIN_SEARCH);
    return html`<div class="lab-panel">
      <div class="lab-caption">
        <b>${name}</b>${shown ? tellScore(shown.playback, shown.step) : html`<span class="score">…</span>`}
        ${verdictLine(this.comparison.results?.audits[index]?.summary, usesH)}
      </div>
      ${map ? this.mapPicture(map, shown, index, name) : this.graphPicture(graph as GraphData, shown, name)}
    </div>`;
  }

  private mapPicture(map: MapHandle, shown: Shown | undefined, index: number, name: string): unknown {
    const { editor, tool, picked } = this;
    const select = (cell: number): void => this.jumpTo(index, cell);
    const draw = (): unknown => mapPanel(editor, map, shown, name, { tool, rings: this.rings(shown), select });
    return guard([shown ?? {}, name, tool, picked, editor.pastedPath, editor.work.showsTable], draw);
  }

  private graphPicture(graph: GraphData, shown: Shown | undefined, name: string): TemplateResult {
    const scene = this.graphEditor.decorate(shown ? shown.layer.graph(shown.step, graph) : { graph });
    return html`<hp-lab-graph .graphEditor=${this.graphEditor} .scene=${scene} .zoom=${this.graphZoom} label="Граф: ${name}"
      .onZoom=${(zoom: number) => (this.graphZoom = zoom)}></hp-lab-graph>`;
  }

  private tree({ playback, at }: Shown, index: number): TemplateResult {
    const name = searchName(this.editor.work, index);
    return html`${this.editor.work.searches.length > 1 ? html`<b>${name}</b>` : nothing}
      <hp-lab-tree .playback=${playback} .step=${at} .name=${name}></hp-lab-tree>`;
  }

  private inspector(): TemplateResult {
    const { graphEditor } = this;
    return html`<div class="lab-row lab-inspector">${graphEditor.inspector((vertex) => this.jumpTo(0, vertex))}
        ${button("Новая вершина", () => graphEditor.addVertex())}</div>`;
  }

  /** Under the player, which must not move when a vertex is chosen. */
  private range(): unknown {
    const vertex = this.editor.graph && this.graphEditor.selectedVertex;
    return vertex === undefined ? nothing : guard([this.editor.graph, vertex], () => rangeView(this.editor, vertex));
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

  private viewControls(): TemplateResult {
    const { editor, comparison } = this;
    const { searches, showsTable = false } = editor.work;
    const zoom = (direction: 1 | -1): void => {
      if (editor.map) this.querySelector<Grid>("hp-grid")?.zoomBy(2 ** direction);
      else this.graphZoom = clamp(this.graphZoom * GRAPH_ZOOM_STEP ** direction, 1, LARGEST_GRAPH_ZOOM);
    };
    const queues = new Set(searches.map(({ algorithm }) => QUEUE_WORDS[algorithm].name));
    return html`<div class="lab-row lab-view">
      ${layerChoice(editor)}
      <span>${iconButton("Приблизить", "+", () => zoom(1))} ${iconButton("Отдалить", "−", () => zoom(-1))}</span>
      ${searches.length === 1 ? checkbox("По раскрытиям", comparison.byExpansions, (isOn) => comparison.countBy(isOn)) : nothing}
      ${checkbox([...queues].join(" / "), this.showsQueue, (isOn) => (this.showsQueue = isOn))}
      ${checkbox("Таблица шагов", showsTable, (isOn) => editor.look({ showsTable: isOn || undefined }))}
    </div>`;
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
