import type { GraphData } from "astar-wasm";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { quoted } from "../../../common/russian";
import { checkbox, segmented } from "../../../elements/controls";
import type { Grid } from "../../../elements/grid";
import type { Ring } from "../../../elements/grid/scene";
import { clamp } from "../../../elements/grid/viewport";
import { Timeline } from "../../../elements/timeline";
import type { Playback } from "../../../elements/trace/playback";
import { tellScore, tellStep } from "../../../elements/trace/story";
import { queriesOf } from "../../../works/work";
import { Results } from "../state/results";
import type { GraphEditor } from "./graph-editor";
import { LayerView, needsAudit } from "./layers";
import { layerChoice, legend } from "./legend";
import { MAP_TOOLS, type MapTool } from "./map-tools";
import { graphPanel, mapPanel, scrollToStart } from "./panels";
import { button, iconButton, jobBar, LabPart } from "./part";
import { searchName } from "./settings";
import { heapView, type Shown, story } from "./story";
import { verdictLine } from "./verdict";

const SLOWEST_RATE = 3;
const PLAY_SECONDS = 20;
/** On a larger map the audits wait for a stroke or a drag to rest. */
const MOST_CELLS_AUDITED_LIVE = 40 * 40;
/** On a larger map the searches wait for it to end. */
const MOST_CELLS_SEARCHED_LIVE = 512 * 512;

/** The searches' pictures on one timeline, the tools that edit them, and what there is to say of them. */
@customElement("hp-lab-stage")
export class Stage extends LabPart {
  @property({ attribute: false }) graphEditor!: GraphEditor;

  @state() private tool: MapTool = "hand";
  @state() private graphZoom = 1;
  @state() private showsHeap = false;
  /** The node last selected, for as long as the timeline stays where that left it. */
  @state() private picked:
    | { node: number; results?: Results; position: number; search?: number; remark?: string }
    | undefined;

  results: Results | undefined;
  private resultsOf: unknown[] = [];
  /** Here and not on the page, so that a step draws only the stage again. */
  private readonly timeline = new Timeline(this, 1);

  override connectedCallback(): void {
    super.connectedCallback();
    this.goToStepOfWork();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.results?.close();
    this.results = undefined;
  }

  goToStepOfWork(): void {
    // The step may lie past the end of the timeline that is still on screen.
    this.timeline.last = 0;
    this.timeline.seek(this.editor.work.step ?? Number.POSITIVE_INFINITY);
  }

  pause(): void {
    this.timeline.pause();
    this.noteStep();
  }

  private get byExpansions(): boolean {
    const { byExpansions, searches } = this.editor.work;
    return byExpansions || searches.length > 1;
  }

  protected override willUpdate(): void {
    this.noteStep();
    this.updateResults();
    const { timeline, picked } = this;
    const playbacks = this.results?.playbacks ?? [];
    timeline.last = Math.max(
      0,
      ...playbacks.map(({ outcome, lastStep }) => (this.byExpansions ? outcome.expanded : lastStep)),
    );
    timeline.rate = Math.max(SLOWEST_RATE, timeline.last / PLAY_SECONDS);
    if (picked && (picked.results !== this.results || picked.position !== timeline.position)) this.picked = undefined;
  }

  protected override render(): TemplateResult {
    const { editor, results, graphEditor } = this;
    const { searches } = editor.work;
    const shown = searches.map((_, index) => this.show(index));
    const isBusy = results?.job.isSlow && results.job.state !== "done";
    return html`
      ${editor.map ? segmented("Инструмент", MAP_TOOLS, this.tool, (tool) => (this.tool = tool)) : nothing}
      <div class="lab-panels" data-count=${searches.length} data-kind=${editor.work.kind} @edit-end=${() => editor.endGesture()}>
        ${shown.map((item, index) => this.panel(item, index))}
      </div>
      ${
        editor.graph
          ? html`<div class="lab-row lab-inspector">${graphEditor.inspector((vertex) => this.jumpTo(0, vertex))}
              ${button("Новая вершина", () => graphEditor.addVertex())}</div>`
          : nothing
      }
      ${isBusy ? jobBar(results.job, results.playbacks.length > 0 ? "Проверяем эвристику…" : "Ищем путь…") : nothing}
      <hp-player .timeline=${this.timeline} label=${this.byExpansions ? "Раскрытия" : "Шаг"}></hp-player>
      ${this.viewControls(shown)}
      <div class="lab-stories">${shown.map((item, index) => item && this.story(item, index))}</div>
    `;
  }

  protected override updated(): void {
    const sheet = this.editor.graph && this.graphEditor.sheet;
    // A graph larger than its box opens at its start.
    this.memo("scrolled", [sheet], () =>
      requestAnimationFrame(() => this.querySelectorAll(".lab-sheet").forEach(scrollToStart)),
    );
  }

  private noteStep(): void {
    const { isPlaying, isAtEnd, position, last } = this.timeline;
    const step = isAtEnd ? undefined : position;
    if (last > 0 && !isPlaying && step !== this.editor.work.step) this.editor.look({ step });
  }

  private updateResults(): void {
    const { world, map, work, isMidGesture } = this.editor;
    const queries = queriesOf(work);
    const inputs = [world, map?.revision, JSON.stringify(queries)];
    if (this.results && inputs.every((input, index) => input === this.resultsOf[index])) return;
    this.results?.close();
    const cellsInMotion = map && isMidGesture ? map.rows * map.cols : 0;
    const auditsAtRest = cellsInMotion > MOST_CELLS_AUDITED_LIVE && !needsAudit(work.layer);
    const waits = cellsInMotion > MOST_CELLS_SEARCHED_LIVE;
    this.results = waits ? undefined : new Results(world, queries, () => this.requestUpdate(), auditsAtRest);
    this.resultsOf = inputs;
  }

  private show(index: number): Shown | undefined {
    const playback = this.results?.playbacks[index];
    if (!playback) return undefined;
    const { position, isAtEnd } = this.timeline;
    const { byExpansions } = this;
    const at = byExpansions ? playback.stepAfter(position) : position;
    // Of all the events of one expansion, the pop is the one to tell. It comes first, so the replay only goes forwards.
    const isMidSearch = byExpansions && position > 0 && position < playback.outcome.expanded && !isAtEnd;
    const told = isMidSearch ? playback.stepAfter(position - 1) + 1 : at;
    const sentence = this.memo(`sentence ${index}`, [playback, told], () => tellStep(playback, playback.seek(told)));
    const [name, audited] = [this.editor.work.layer, this.results?.audits[index]];
    const layer = this.memo(`layer ${index}`, [playback, name, audited], () => new LayerView(name, playback, audited));
    return { playback, step: playback.seek(at), sentence, layer };
  }

  private panel(shown: Shown | undefined, index: number): TemplateResult {
    const { editor, tool } = this;
    const name = searchName(editor.work, index);
    return html`<div class="lab-panel">
      <div class="lab-caption">
        <b>${name}</b>${shown ? tellScore(shown.playback, shown.step) : html`<span class="score">…</span>`}
        ${verdictLine(this.results?.audits[index]?.summary)}
      </div>
      ${
        editor.map
          ? mapPanel(editor, editor.map, shown, name, {
              tool,
              rings: this.rings(shown),
              select: (cell) => this.jumpTo(index, cell),
            })
          : graphPanel(this.graphEditor, editor.graph as GraphData, shown, name, this.graphZoom)
      }
    </div>`;
  }

  /** The selected cell, and at the end of a failed search the nearest one that can be reached. */
  private rings(shown: Shown | undefined): Ring[] {
    const nearest = shown?.step.event ? undefined : this.results?.nearest;
    return [
      ...(this.picked ? [{ cell: this.picked.node }] : []),
      ...(nearest === undefined ? [] : [{ cell: nearest, tone: "good" as const }]),
    ];
  }

  private viewControls(shown: readonly (Shown | undefined)[]): TemplateResult {
    const { editor } = this;
    const zoom = (factor: number): void => {
      if (editor.map) this.querySelector<Grid>("hp-grid")?.zoomBy(factor);
      else this.graphZoom = clamp(this.graphZoom * factor ** 0.25, 0.4, 2);
    };
    return html`
      <div class="lab-row lab-view">
        ${layerChoice(editor)}
        <span>${iconButton("Приблизить", "+", () => zoom(2))} ${iconButton("Отдалить", "−", () => zoom(0.5))}</span>
        ${shown.length === 1 ? checkbox("По раскрытиям", this.byExpansions, (isOn) => this.countBy(isOn, shown[0])) : nothing}
        ${checkbox("Куча", this.showsHeap, (isOn) => (this.showsHeap = isOn))}
      </div>
      ${legend(editor, shown)}
    `;
  }

  private story(shown: Shown, index: number): TemplateResult {
    const { playback } = shown;
    const { editor, results, timeline } = this;
    const heap = (): unknown =>
      this.memo(`heap ${index}`, [playback, timeline.position, this.byExpansions], () => heapView(playback));
    return story(editor, shown, index, {
      audited: results?.audits[index],
      nearest: index === 0 ? results?.nearest : undefined,
      remark: this.picked?.search === index ? this.picked.remark : "",
      heap: this.showsHeap ? heap() : nothing,
      isQuiet: timeline.isPlaying || editor.isMidGesture,
      goTo: (step, node) => this.goTo(playback, step, node),
    });
  }

  /** Goes to the step that expanded a node; for one expanded several times, to the next such step. */
  private jumpTo(index: number, node: number): void {
    const { results, timeline } = this;
    const playback = results?.playbacks[index];
    if (!playback) return;
    const steps = playback.run.stepsOf("expanded", node);
    const now = this.byExpansions ? playback.stepAfter(timeline.position) : timeline.position;
    const step = steps.find((step) => step > now) ?? steps[0];
    const name = playback.map ? `Клетку ${node}` : `Вершину ${quoted(playback.name(node))}`;
    if (step !== undefined) this.goTo(playback, step, node);
    else
      this.picked = {
        node,
        results,
        position: timeline.position,
        search: index,
        remark: `${name} этот поиск не раскрывал.`,
      };
  }

  private goTo(playback: Playback, step: number, node: number): void {
    const { results, timeline } = this;
    timeline.seek(this.byExpansions ? playback.seek(step).expanded : step);
    this.picked = { node, results, position: timeline.position };
    for (const grid of this.querySelectorAll<Grid>("hp-grid")) grid.view.reveal(node);
  }

  /** Changes what the timeline counts, and stays at the same moment. */
  private countBy(byExpansions: boolean, shown: Shown | undefined): void {
    const { timeline } = this;
    const { isAtEnd, position } = timeline;
    this.editor.look({ byExpansions });
    timeline.last = 0;
    if (shown && !isAtEnd) timeline.seek(byExpansions ? shown.step.expanded : shown.playback.stepAfter(position));
  }
}
