import { type LabelStep, labelling, type MapHandle } from "astar-wasm";
import { html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { CELLS_OBJECT, counted, EXPANSIONS } from "../../common/russian";
import { Figure, type Run } from "../../elements/figure/figure";
import { listing } from "../../elements/listing";
import { Timeline } from "../../elements/timeline";
import { labelScene, tellLabels } from "./label-scene";

const CODE = `for s in cells:
  if mountain(s) or s in label:
    continue
  n += 1; label[s] = n
  queue = deque([s])
  while queue:
    v = queue.popleft()
    for u in neighbours(v):
      if u not in label:
        label[u] = n
        queue.append(u)`;

/** Labels spreading cell by cell beside their listing, and then answering the queries of its `<hp-run>` children. */
@customElement("hp-labels")
export class LabelsFigure extends Figure {
  private readonly timeline = new Timeline(this, 25);

  private get steps(): LabelStep[] {
    return this.memo("steps", [], () => labelling(this.world as MapHandle).steps);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.timeline.last = this.steps.length;
  }

  /** The first two cells, the start of the second component, and the end. */
  private get moments(): number[] {
    const second = this.steps.findIndex((step) => step.label === 2);
    return [0, 1, ...(second > 1 ? [second] : []), this.steps.length];
  }

  override get beats(): number {
    return this.moments.length;
  }

  override showBeat(beat: number, animate: boolean): void {
    this.timeline.glideTo(this.moments[beat] ?? 0, animate);
  }

  protected override render(): TemplateResult {
    const { steps, timeline, runs } = this;
    const map = this.world as MapHandle;
    const step = steps[timeline.position];
    const labels = new Uint32Array(map.rows * map.cols);
    for (const { cell, label } of steps.slice(0, timeline.position + 1)) labels[cell] = label;
    const asked = runs.flatMap(({ query }) => [query.start, query.goal]);
    const scene = { ...labelScene(map, labels), rings: (step ? [step.cell] : asked).map((cell) => ({ cell })) };
    const answer = ({ query: { start, goal }, outcome }: Run): TemplateResult => html`<li>
      <b>${start} → ${goal}:</b> ${step ? "ждём меток" : tellLabels(map, labels, start, goal)}
      <span class="muted effort">(у A* — ${counted(outcome.expanded, EXPANSIONS)})</span>
    </li>`;
    return html`
      <div class="split">
        <hp-grid .scene=${scene} label="Метки компонент"></hp-grid>
        <div class="stack">
          ${listing(CODE, !step ? [] : step.from === undefined ? [3, 4] : [9, 10])}
          <ul class="queries">${runs.map(answer)}</ul>
        </div>
      </div>
      <p class="story" aria-live=${timeline.isPlaying ? "off" : "polite"}>${this.story(step)}</p>
      <hp-player .timeline=${timeline}></hp-player>
      <div class="legend">${this.labLink(() => ({ ...this.setup, queries: [this.setup.query] }))}</div>
    `;
  }

  private story(step: LabelStep | undefined): string {
    if (step?.from !== undefined)
      return `Клетка ${step.cell} — соседка клетки ${step.from}, поэтому получает ту же метку ${step.label}.`;
    if (step) return `У клетки ${step.cell} ещё нет метки: с неё начинается компонента ${step.label}.`;
    const components = counted(this.steps.at(-1)?.label ?? 0, ["компоненту", "компоненты", "компонент"]);
    return `Один обход пометил ${counted(this.steps.length, CELLS_OBJECT)} и нашёл ${components}. Теперь каждый запрос — одно сравнение.`;
  }
}
