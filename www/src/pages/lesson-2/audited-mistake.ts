import type { AuditHandle, Step } from "astar-wasm";
import { html, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import type { Run } from "../../elements/figure/figure";
import type { GraphScene } from "../../elements/graph";
import { graphScene } from "../../elements/trace/scenes";
import { tellScore, term } from "../../elements/trace/story";
import { audited } from "../../engine/world";
import { RunMistake } from "../../lesson/mistake";
import { verdicts, withFaults } from "./verdicts";

/** A mistake in a heuristic: beside each search stands the audit of its h. */
@customElement("hp-audited-mistake")
export class AuditedMistake extends RunMistake {
  /** What to write on a graph's edges in place of their weights, with `;` between. */
  @property() labels = "";

  protected override view(run: Run, step: Step, best?: ArrayLike<number>): TemplateResult {
    const audit = this.memo("audit", [run], () => audited(run.world, run.query));
    return html`
      ${run.map ? super.view(run, step, best) : this.graphView(run, step, audit)}
      <div class="verdicts">${verdicts(run, audit)}</div>
    `;
  }

  private graphView(run: Run, step: Step, audit: AuditHandle): TemplateResult {
    const vertex: GraphScene["vertex"] = (node) => {
      const { mark, f } = run.run.facts(node);
      return { look: mark, note: f === undefined ? "" : term("f", f) };
    };
    const edge: GraphScene["edge"] = (index) => ({ label: this.labels.split(";")[index] || undefined });
    const scene = withFaults({ ...graphScene(run, step), vertex, edge }, audit);
    return html`<div class="panel"><hp-graph .scene=${scene} label=${run.label}></hp-graph>${tellScore(run, step)}</div>`;
  }
}
