import { type LabelStep, labelling, type MapHandle } from "astar-wasm";
import { html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { CELLS_OBJECT, counted } from "../../../base/russian";
import { TimedFigure } from "../../../pictures/figure/beats";
import type { Run } from "../../../pictures/figure/figure";
import { namedCell } from "../../../pictures/grid/scene";
import { Timeline } from "../../../pictures/timeline";
import { labelScene, tellLabels } from "./label-scene";

/** Labels spreading cell by cell, and then answering the queries of its `<hp-run>` children. */
@customElement("hp-labels")
export class LabelsFigure extends TimedFigure {
  protected readonly timeline = this.keepPlace(new Timeline(this, 40, 0));

  private get steps(): LabelStep[] {
    return this.memo("steps", [], () => labelling(this.world as MapHandle).steps);
  }

  /** The first two cells, the start of the second component, and the end. */
  protected get moments(): number[] {
    const second = this.steps.findIndex((step) => step.label === 2);
    return [0, 1, ...(second > 1 ? [second] : []), this.steps.length];
  }

  protected override render(): TemplateResult {
    const { steps, timeline, runs } = this;
    const map = this.world as MapHandle;
    const step = steps[timeline.position];
    const labels = new Uint32Array(map.rows * map.cols);
    for (const { cell, label } of steps.slice(0, timeline.position + 1)) labels[cell] = label;
    const asked = new Set(runs.flatMap(({ query }) => [query.start, query.goal]));
    const scene = {
      ...labelScene(map, labels),
      rings: (step ? [step.cell] : [...asked]).map((cell) => namedCell(cell)),
    };
    const answer = ({ query: { start, goal } }: Run): TemplateResult =>
      html`<li><b>${start} → ${goal}:</b> ${step ? "разметка не закончена" : tellLabels(map, labels, start, goal)}</li>`;
    return html`
      <div class="split">
        <hp-grid .scene=${scene} label="Метки компонент"></hp-grid>
        <div class="stack">
          <hp-player .timeline=${timeline}></hp-player>
          <p class="story" aria-live=${timeline.isPlaying ? "off" : "polite"}>${this.story(step)}</p>
          <ul class="queries">${runs.map(answer)}</ul>
        </div>
      </div>
    `;
  }

  private story(step: LabelStep | undefined): string {
    if (step?.from !== undefined)
      return `Волна дошла до клетки ${step.cell}: она получает метку соседки, ${step.label}.`;
    if (step) return `У клетки ${step.cell} ещё нет метки: с неё начинается компонента ${step.label}.`;
    const components = counted(this.steps.at(-1)?.label ?? 0, ["компоненту", "компоненты", "компонент"]);
    return `Один обход пометил ${counted(this.steps.length, CELLS_OBJECT)} и нашёл ${components}. Теперь каждый запрос — одно сравнение.`;
  }
}
