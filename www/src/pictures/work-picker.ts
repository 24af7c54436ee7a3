import { html, nothing, svg, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { HpElement } from "../base/element";
import { counted, type Forms, quoted } from "../base/russian";
import { STORE_CHANGE } from "../base/store";
import { type ListedWork, listWorks, readWork } from "../works/list";
import { GOAL, GRAPH_SIDE, START } from "../works/preview";
import type { TextWork } from "../works/work";
import { TONES } from "./grid/scene";
import { GROUNDS } from "./grid/terrain";

declare global {
  interface HTMLElementEventMap {
    "work-pick": CustomEvent<{ id: string; name: string; work: TextWork }>;
  }
}

const VERTICES: Forms = ["вершина", "вершины", "вершин"];
const END_COLOURS: Record<string, string> = { [START]: TONES.g, [GOAL]: TONES.path };
const GRAPH_MARGIN = 12;

/** «Мои работы» as cards, to choose one from. */
@customElement("hp-work-picker")
export class WorkPicker extends HpElement {
  /** Leaves out the works of the other kind. */
  @property() kind?: TextWork["kind"];
  @state() private complaint = "";

  override connectedCallback(): void {
    super.connectedCallback();
    window.addEventListener(STORE_CHANGE, () => this.requestUpdate(), { signal: this.whileConnected });
  }

  protected override render(): TemplateResult {
    const works = listWorks(this.kind).filter(({ kind }) => kind !== "roads");
    if (works.length === 0) {
      return html`<p class="muted">Подходящих работ пока нет. Их можно нарисовать или открыть в <a href="#/lab">лаборатории</a>.</p>`;
    }
    return html`<ul class="work-cards">${works.map((work) => html`<li>${workCard(work, () => this.pick(work))}</li>`)}</ul>
      <p class="bad small" role="status">${this.complaint}</p>`;
  }

  private pick({ id, name }: ListedWork): void {
    const work = readWork(id);
    this.complaint = work ? "" : `Работа ${quoted(name)} повреждена и не открывается.`;
    if (work) this.emit("work-pick", { id, name, work });
  }
}

type Shown = Pick<ListedWork, "name" | "kind" | "preview">;

/** A button with a work's picture and name, and under them its size or `note`. */
export function workCard(work: Shown, onPick: () => void, note = sizeOf(work), isCurrent = false): TemplateResult {
  return html`<button type="button" class="work-card" aria-current=${isCurrent || nothing} @click=${onPick}>
    ${{ map: mapPicture, graph: graphPicture, roads: roadsPicture }[work.kind](work.preview.picture)}
    <b>${work.name}</b> <span class="muted small">${note}</span>
  </button>`;
}

/** «20 × 30», or «4 вершины». */
export function sizeOf({ kind, preview: { size } }: Shown): string {
  if (kind === "roads") return "дороги";
  return kind === "map" ? `${size[0]}\u00a0×\u00a0${size[1]}` : counted(size[0], VERTICES);
}

function mapPicture(rows: readonly string[]): TemplateResult {
  const paths = new Map<string, string>();
  for (const [y, row] of rows.entries()) {
    for (const [x, sign] of [...row].entries()) paths.set(sign, `${paths.get(sign) ?? ""}M${x} ${y}h1v1h-1z`);
  }
  const ground = (sign: string): string => `rgb(${GROUNDS[Number.parseInt(sign, 36)]?.slice(0, 3).join(" ")})`;
  const shapes = [...paths].map(([sign, path]) => svg`<path d=${path} fill=${END_COLOURS[sign] ?? ground(sign)} />`);
  return html`<svg viewBox="0 0 ${rows[0]?.length ?? 1} ${rows.length}" shape-rendering="crispEdges" aria-hidden="true">${shapes}</svg>`;
}

function graphPicture([edges = "", vertices = ""]: readonly string[]): TemplateResult {
  const side = GRAPH_SIDE + 2 * GRAPH_MARGIN;
  return html`<svg viewBox="${-GRAPH_MARGIN} ${-GRAPH_MARGIN} ${side} ${side}" preserveAspectRatio="none" aria-hidden="true">
    <path class="edges" d=${edges} /><path class="vertices" d=${vertices} />
  </svg>`;
}

/** A sign for any network: drawing its own streets would take opening it. */
function roadsPicture(): TemplateResult {
  return html`<svg viewBox="0 0 60 40" fill="none" stroke-linecap="round" stroke-linejoin="round" aria-hidden="true">
    <rect width="60" height="40" rx="2" fill="#14122a" />
    <path d="M22 1c-3 12 14 16 12 38" stroke="#27508f" stroke-width="4" stroke-linecap="butt" />
    <path d="M2 9l56-3M2 20l56-2M2 31l56 2M9 2l2 36M18 14v24M42 2l-1 36M52 2l1 36" stroke="#7d72c4" stroke-width="0.8" />
    <path d="M10.6 31.3 10 19.7l31.5-1.1L41.9 6.9 52.1 6.3" stroke="#ffde28" stroke-width="2" />
  </svg>`;
}
