import { html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { number } from "../../common/russian";
import { graphScene } from "../../elements/trace/scenes";
import { tellStep } from "../../elements/trace/story";
import { EditableGraph } from "./editable-graph";
import { tellAnswer, verdicts, withFaults } from "./verdicts";

/** A heuristic on trial: the search with its heap and its table, and the verdicts on whatever the reader types. */
@customElement("hp-audited-search")
export class AuditedSearch extends EditableGraph {
  override get beats(): number {
    return this.search().lastStep + 1;
  }

  protected override render(): TemplateResult {
    const { audit } = this;
    const search = this.search();
    const step = search.seek(this.timeline.position);
    const scene = graphScene(search, step);
    // The table has the numbers, so the graph keeps only the looks.
    const plain = { ...scene, vertex: (node: number) => ({ look: scene.vertex?.(node).look }) };
    const queue = search.run.queue(8, true);
    return html`
      <div class="split">
        ${this.editor(withFaults(plain, audit), "Граф: h и веса можно менять")}
        <div class="stack">
          <table class="numbers">
            <tr><td></td><th class="g">g</th><th class="h">h</th><th class="f">f</th><th>остаток</th></tr>
            ${this.graph.vertices.map((_, node) => this.row(node, step.event?.node === node))}
          </table>
          <p class="queue">Куча: ${queue.length > 0 ? nothing : "пуста"}${queue.map(
            ({ node, f, stale }) =>
              html`<span class="node ${stale ? "stale" : "open"}">${this.name(node)}: f = ${number(f)}</span>`,
          )}</p>
        </div>
      </div>
      <div class="verdicts" role="status">${verdicts(search, audit)}${step.event ? nothing : tellAnswer(search, audit)}</div>
      <p class="story" aria-live="polite">${tellStep(search, step)}</p>
      ${this.footer([search.query], step.event && step.expanded)}
    `;
  }

  private row(node: number, isCurrent: boolean): TemplateResult {
    const { g, h, f } = this.search().run.facts(node);
    const { remainder, holds } = this.audit.checkNode(node) ?? {};
    const cell = (value: number | undefined, look: string): TemplateResult =>
      html`<td class=${look}>${value === undefined ? "—" : number(value)}</td>`;
    return html`<tr aria-current=${isCurrent ? "step" : nothing}>
      <th scope="row">${this.name(node)}</th>${cell(g, "g")}${cell(h, "h")}${cell(f, "f")}${cell(remainder, holds ? "" : "bad")}
    </tr>`;
  }
}
