import { losingStep, type MoveCheck, reducedGraph, waypoints } from "astar-wasm";
import { html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { number } from "../../../base/russian";
import type { ChartScene } from "../../../pictures/chart";
import type { GraphScene } from "../../../pictures/graph";
import { Playback } from "../../../pictures/trace/playback";
import { graphScene } from "../../../pictures/trace/scenes";
import { term } from "../../../pictures/trace/story";
import { EditableGraph } from "./editable-graph";
import { plus, withFaults } from "./verdicts";

/** A* beside Dijkstra's algorithm on the reduced costs, an expansion at a time, and f along the shortest path. */
@customElement("hp-reduced-costs")
export class ReducedCosts extends EditableGraph {
  /** The weights alone, each expansion, and the moral. */
  protected override get last(): number {
    return this.search().outcome.expanded + 1;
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
        <div class="panel"><b>A* на весах c</b>${this.editor(this.scene(search, "f"), "A*", "h")}</div>
        <div class="panel"><b>Дейкстра на весах c′</b>
          <hp-graph class="reweighed" .scene=${withFaults(this.scene(dijkstra, "g"), audit, this.graph)} label="Дейкстра на перевешенных весах"></hp-graph>
        </div>
      </div>
      <hp-player .timeline=${timeline}></hp-player>
      <div class="split">
        <hp-chart .scene=${this.chart()} label="f вдоль кратчайшего пути"></hp-chart>
        <p class="along">${this.along()}</p>
        <p class="story" aria-live="polite">${timeline.isAtEnd ? this.moral() : this.story()}</p>
      </div>
      <div class="links">${this.resetButton()}</div>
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

  /** The chart in one line, for a phone. */
  private along(): TemplateResult {
    const values = waypoints(this.audit, this.setup.query.start).map(({ f }) => number(f));
    return html`<span class="f">f</span> вдоль кратчайшего пути: <b class="f">${values.join(" → ")}</b>`;
  }

  private story(): unknown {
    const { position } = this.timeline;
    if (position === 0)
      return html`Пересчитываем каждое ребро. Например, ${this.reweighing(this.checks.find(({ holds }) => !holds) ?? this.checks[0])}.`;
    const [node = 0, twin = 0] = [this.search(), this.dijkstra].map(({ run }) => run.order()[position - 1]);
    const { f = 0 } = this.search().run.facts(node);
    const { g = 0 } = this.dijkstra.run.facts(twin);
    const { h = 0 } = this.search().run.facts(this.setup.query.start);
    return html`A* достаёт ${this.name(node)} (${term("f", f)}), Дейкстра — тоже ${this.name(twin)} (${term("g", g, "g′")}).
      Эти числа отличаются на оценку старта, ${term("h", h)}.`;
  }

  private moral(): unknown {
    const { audit, checks } = this;
    const { outcome, run, query } = this.search();
    const [cost, best] = [number(outcome.cost ?? 0), number(audit.checkNode(query.start)?.remainder ?? 0)];
    const [from, to] = losingStep(audit, query.start, run);
    const losing = checks.find((check) => check.from === from && check.to === to);
    if (losing)
      return html`Дешёвый путь потерян на отрицательном ребре ${this.reweighing(losing)}. Ответ ${cost} вместо ${best}.`;
    const answer = cost === best ? `Ответ ${cost} — кратчайший` : `Ответ ${cost} вместо ${best}`;
    const negative = checks.find(({ holds }) => !holds);
    return negative
      ? html`Есть отрицательное ребро ${this.reweighing(negative)}, и гарантии нет. ${answer}.`
      : `Все c′ ≥ 0, поэтому f вдоль пути не убывает, а раскрытую вершину уже не улучшить. ${answer}.`;
  }

  private get checks(): MoveCheck[] {
    return this.graph.edges.flatMap(({ from, to, weight }) => this.audit.checkMove(from, to, weight) ?? []);
  }

  /** The arithmetic of one edge's reduced cost. */
  private reweighing(check: MoveCheck | undefined): TemplateResult {
    const { from = 0, to = 0, cost = 0, hFrom = 0, hTo = 0, reduced = 0 } = check ?? {};
    return html`${this.name(from)} → ${this.name(to)}:
      <b class="whole">c′ = ${number(cost)} <span class="h">${plus(hTo)} ${hFrom === 0 ? "− 0" : plus(-hFrom)}</span> = ${number(reduced)}</b>`;
  }
}
