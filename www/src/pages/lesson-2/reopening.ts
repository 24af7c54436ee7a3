import { html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { number } from "../../common/russian";
import type { GraphScene } from "../../elements/graph";
import type { Playback } from "../../elements/trace/playback";
import { graphScene } from "../../elements/trace/scenes";
import { tellScore, tellStep } from "../../elements/trace/story";
import { EditableGraph } from "./editable-graph";

/** A closed set beside reopening, step by step. An improvement that was thrown away stays in view. */
@customElement("hp-reopening")
export class Reopening extends EditableGraph {
  override get beats(): number {
    return Math.max(this.search().lastStep, this.search(true).lastStep) + 1;
  }

  protected override render(): TemplateResult {
    const [closed, reopening] = [this.search(), this.search(true)];
    const { position, isAtEnd } = this.timeline;
    return html`
      <div class="panels" style="--panels: 2">
        ${this.panel(closed, "Закрытое множество")}${this.panel(reopening, "С переоткрытием")}
      </div>
      ${this.footer([closed.query, reopening.query], isAtEnd ? undefined : reopening.seek(position).expanded)}
    `;
  }

  private panel(search: Playback, name: string): TemplateResult {
    const { position } = this.timeline;
    const discards = [...search.run.stepsOf("discarded")].filter((at) => at <= position).map((at) => search.seek(at));
    const step = search.seek(position);
    const scene = graphScene(search, step);
    const withDiscards: GraphScene = {
      ...scene,
      vertex: (node) => {
        const { look, note } = scene.vertex?.(node) ?? {};
        const refused = discards.find(({ event }) => event?.node === node)?.event;
        return { look, note: refused ? html`${note} <del class="bad">${number(refused.g)}</del>` : note };
      },
      edge: (index) => {
        const { from, to } = scene.graph.edges[index] ?? {};
        const isRefused = discards.some(({ current, event }) => current === from && event?.node === to);
        return isRefused ? { look: "bad" } : (scene.edge?.(index) ?? {});
      },
    };
    const order = [...search.run.order()].slice(0, step.expanded).map((node) => this.name(node));
    return html`<div class="panel">
      <b>${name}</b>${this.editor(withDiscards, name)}
      <p>Раскрыты: <b>${order.join(", ") || "—"}</b></p>
      <p class="story" aria-live="polite">${step.event ? tellStep(search, step) : tellScore(search, step)}</p>
    </div>`;
  }
}
