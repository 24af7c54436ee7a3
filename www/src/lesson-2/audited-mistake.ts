import type { ExaminationHandle, Step } from "astar-wasm";
import { html, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { GraphScene } from "../elements/graph";
import { examined } from "../engine/world";
import type { Run } from "../lesson/figure";
import { RunMistake } from "../lesson/mistake";
import { graphScene } from "../search/scenes";
import { tellScore, term } from "../search/story";
import { verdicts, withFaults } from "./verdicts";

/** A mistake in a heuristic: beside each search stands the audit of its h. */
@customElement("hp-audited-mistake")
export class AuditedMistake extends RunMistake {
  /** What to write on a graph's edges in place of their weights, with `;` between. */
  @property() labels = "";

  protected override view(run: Run, step: Step, best?: ArrayLike<number>): TemplateResult {
    const audit = this.memo("audit", [run], () => examined(run.world, run.query));
    return html`
      ${run.map ? super.view(run, step, best) : this.graphView(run, step, audit)}
      <div class="verdicts">${verdicts(run, audit)}</div>
    `;
  }

  private graphView(run: Run, step: Step, audit: ExaminationHandle): TemplateResult {
    const vertex: GraphScene["vertex"] = (node) => {
      const { mark, f } = run.run.facts(node);
      return { look: mark, note: f === undefined ? "" : term("f", f) };
    };
    const edge: GraphScene["edge"] = (index) => ({ label: this.labels.split(";")[index] || undefined });
    const scene = withFaults({ ...graphScene(run, step), vertex, edge }, audit);
    return html`<div class="panel"><hp-graph .scene=${scene} label=${run.label}></hp-graph>${tellScore(run, step)}</div>`;
  }
}
