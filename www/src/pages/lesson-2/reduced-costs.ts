import { reducedGraph, waypoints } from "astar-wasm";
import { html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { number } from "../../common/russian";
import type { ChartScene } from "../../elements/chart";
import type { GraphScene } from "../../elements/graph";
import { Playback } from "../../elements/trace/playback";
import { graphScene } from "../../elements/trace/scenes";
import { term } from "../../elements/trace/story";
import { EditableGraph } from "./editable-graph";
import { plus, withFaults } from "./verdicts";

/** A* beside Dijkstra's algorithm on the reduced costs, an expansion at a time, and f along the shortest path. */
@customElement("hp-reduced-costs")
export class ReducedCosts extends EditableGraph {
  /** The weights alone, each expansion, and the moral. */
  override get beats(): number {
    return this.search().outcome.expanded + 2;
  }

  private get dijkstra(): Playback {
    const reduced = this.memo("reduced", [this.world], () => reducedGraph(this.world));
    return this.memo("dijkstra", [reduced], () => new Playback(reduced, { ...this.setup.query, weight: 0 }));
  }

  protected override render(): TemplateResult {
    const { audit, dijkstra, timeline } = this;
    const search = this.search();
    return html`
      <div class="panels" style="--panels: 2">
        <div class="panel"><b>A* на весах w</b>${this.editor(this.scene(search, "f"), "A*", "h")}</div>
        <div class="panel"><b>Дейкстра на весах w′</b>
          <hp-graph class="reweighed" .scene=${withFaults(this.scene(dijkstra, "g"), audit, this.graph)} label="Дейкстра на перевешенных весах"></hp-graph>
        </div>
      </div>
      <div class="split">
        <hp-chart .scene=${this.chart()} label="f вдоль кратчайшего пути"></hp-chart>
        <p class="story" aria-live="polite">${timeline.isAtEnd ? this.moral() : this.story()}</p>
      </div>
      ${this.footer([search.query], timeline.isAtEnd ? undefined : timeline.position)}
    `;
  }

  /** Each vertex shows the key by which the heap sorts it. */
  private scene(playback: Playback, key: "f" | "g"): GraphScene {
    const scene = graphScene(playback, playback.seek(playback.stepAfter(this.timeline.position)));
    const vertex: GraphScene["vertex"] = (node) => {
      const { f } = playback.run.facts(node);
      return { ...scene.vertex?.(node), note: f === undefined ? "" : term(key, f, key === "g" ? "g′" : key) };
    };
    return { ...scene, vertex, edge: undefined };
  }

  private chart(): ChartScene {
    const path = waypoints(this.audit, this.setup.query.start);
    return {
      series: [{ name: "f вдоль кратчайшего пути", tone: "f", points: path.map(({ f }, index) => [index, f]) }],
      xNames: path.map(({ node, f }) => `${this.name(node)}: ${number(f)}`),
      xLabel: "",
    };
  }

  private story(): unknown {
    const { position } = this.timeline;
    if (position === 0) return html`Пересчитываем каждое ребро. Например, ${this.reweighing()}.`;
    const [node = 0, twin = 0] = [this.search(), this.dijkstra].map(({ run }) => run.order()[position - 1]);
    const { f = 0 } = this.search().run.facts(node);
    const { g = 0 } = this.dijkstra.run.facts(twin);
    const { h = 0 } = this.search().run.facts(this.setup.query.start);
    return html`A* достаёт ${this.name(node)} (${term("f", f)}), Дейкстра — тоже ${this.name(twin)} (${term("g", g, "g′")}).
      Разница всегда одна — оценка старта, ${term("h", h)}.`;
  }

  private moral(): unknown {
    const { cost = 0 } = this.search().outcome;
    const best = this.audit.checkNode(this.setup.query.start)?.remainder ?? 0;
    const answer =
      cost === best ? `Ответ ${number(cost)} — кратчайший` : `Ответ ${number(cost)} вместо ${number(best)}`;
    return this.audit.summary().brokenEdgeCount === 0
      ? `Все w′ ≥ 0, поэтому f вдоль пути не убывает, а раскрытую вершину уже не улучшить. ${answer}.`
      : html`Отрицательное ребро ${this.reweighing()}. На нём f падает, и Дейкстра ничего не гарантирует. ${answer}.`;
  }

  /** The arithmetic of the first negative edge, or else of the first edge. */
  private reweighing(): TemplateResult {
    const checks = this.graph.edges.map(({ from, to, weight }) => this.audit.checkMove(from, to, weight));
    const check = checks.find((check) => !check?.holds) ?? checks[0];
    const { from = 0, to = 0, cost = 0, hFrom = 0, hTo = 0, reduced = 0 } = check ?? {};
    return html`${this.name(from)} → ${this.name(to)}:
      <b class="whole">w′ = ${number(cost)} <span class="h">${plus(hTo)} ${hFrom === 0 ? "− 0" : plus(-hFrom)}</span> = ${number(reduced)}</b>`;
  }
}
