import type { AuditHandle, Step } from "astar-wasm";
import { html, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { audited } from "../../../engine/world";
import { RunMistake } from "../../../lesson/mistake";
import type { Run } from "../../../pictures/figure/figure";
import type { GraphScene } from "../../../pictures/graph";
import { namedCell } from "../../../pictures/grid/scene";
import { graphScene, gridScene } from "../../../pictures/trace/scenes";
import { tellScore, term } from "../../../pictures/trace/story";
import { verdicts, withFaults, witnessCells } from "./verdicts";

/** A mistake in a heuristic: beside each search stands the audit of its h. */
@customElement("hp-audited-mistake")
export class AuditedMistake extends RunMistake {
  /** What to write on a graph's edges in place of their weights, with `;` between. */
  @property() labels = "";

  protected override view(run: Run, step: Step, best?: ArrayLike<number>): TemplateResult {
    const audit = this.memo("audit", [run], () => audited(run.world, run.query));
    return html`
      ${run.map ? this.mapView(run, step, audit, best) : this.graphView(run, step, audit)}
      <div class="verdicts">${verdicts(run, audit)}</div>
    `;
  }

  protected override preview(): unknown {
    const graph = this.runs[0]?.graph;
    if (!graph) return super.preview();
    return html`<hp-graph .scene=${{ graph, showsH: true, edge: this.edge }} label="До поиска"></hp-graph>`;
  }

  private readonly edge: GraphScene["edge"] = (index) => ({ label: this.labels.split(";")[index] || undefined });

  private mapView(run: Run, step: Step, audit: AuditHandle, best?: ArrayLike<number>): TemplateResult {
    const scene = gridScene(run, step);
    const paths = [...(scene.paths ?? []), { cells: best ?? [], tone: "best" as const, dashed: true }];
    const rings = witnessCells(audit).map((cell) => namedCell(cell, "bad"));
    return html`<div class="panel"><hp-grid .scene=${{ ...scene, paths, rings }} label=${run.label}></hp-grid>${tellScore(run, step, 2)}</div>`;
  }

  private graphView(run: Run, step: Step, audit: AuditHandle): TemplateResult {
    const vertex: GraphScene["vertex"] = (node) => {
      const { mark, f } = run.run.facts(node);
      return { look: mark, note: f === undefined ? "" : term("f", f) };
    };
    const scene = withFaults({ ...graphScene(run, step), vertex, edge: this.edge }, audit);
    return html`<div class="panel"><hp-graph .scene=${scene} label=${run.label}></hp-graph>${tellScore(run, step)}</div>`;
  }
}
