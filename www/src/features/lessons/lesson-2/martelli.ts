import { martelliGraph, type Query } from "astar-wasm";
import { html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import * as v from "valibot";
import { counted, EXPANSIONS, number, TIMES } from "../../../base/russian";
import type { ChartScene, Series } from "../../../pictures/chart";
import { slider } from "../../../pictures/controls";
import { beatAmong } from "../../../pictures/figure/beats";
import { Figure } from "../../../pictures/figure/figure";
import { WHOLE } from "../../../pictures/figure/kept";
import type { GraphScene } from "../../../pictures/graph";
import { Timeline } from "../../../pictures/timeline";
import { Playback } from "../../../pictures/trace/playback";

const [SMALLEST, LARGEST] = [3, 10];
/** Past this the weights would cover each other. */
const LARGEST_LABELLED = 4;
const BEATS = [3, 4, 5, 8, 10];

function queriesFor(n: number): [reopening: Query, dijkstra: Query] {
  return [
    { start: n, goal: 0, reopen: true },
    { start: n, goal: 0, weight: 0 },
  ];
}

/** Martelli's family: how often reopening expands each vertex, and the total against Dijkstra's. */
@customElement("hp-martelli")
export class Martelli extends Figure {
  private readonly size = this.keepView(
    "size",
    BEATS[0] ?? SMALLEST,
    v.pipe(WHOLE, v.minValue(SMALLEST), v.maxValue(LARGEST)),
  );
  private readonly timeline = this.keepPlace(new Timeline(this, 2));

  override get beats(): number {
    return BEATS.length;
  }

  override get beat(): number {
    return beatAmong(BEATS, this.size.value);
  }

  override showBeat(beat: number): void {
    this.resize(BEATS[beat] ?? SMALLEST);
  }

  private resize(n: number): void {
    this.size.value = n;
    this.timeline.seek(Number.POSITIVE_INFINITY);
  }

  protected override render(): TemplateResult {
    const [n, timeline] = [this.size.value, this.timeline];
    const queries = queriesFor(n);
    const world = this.memo("graph", [n], () => martelliGraph(n));
    const search = this.memo("search", [world], () => new Playback(world, queries[0]));
    const { expanded } = search.outcome;
    [timeline.last, timeline.rate] = [expanded, Math.max(1, expanded / 15)];
    const order = [...search.run.order()].slice(0, timeline.position);
    const times = (node: number): number => order.filter((other) => other === node).length;
    search.seek(search.stepAfter(timeline.position));
    const graph = { ...world.data(), start: n, goal: 0 };
    const current = timeline.isAtEnd ? undefined : order.at(-1);
    const scene: GraphScene = {
      graph,
      showsH: n <= LARGEST_LABELLED,
      vertex: (node) => ({
        look: `${search.run.facts(node).mark} ${node === current ? "focus" : ""}`,
        note: `×${times(node)}`,
      }),
      edge: (index) => {
        const { from = 0, to = 0 } = graph.edges[index] ?? {};
        const bend = from - to > 1 ? 1 + (3 * (from - to - 1)) / (n - 1) : 0;
        return {
          bend,
          labelAt: bend ? 0.5 : 0.44,
          ...(n > LARGEST_LABELLED && { label: "", look: from === current ? "" : "faint" }),
        };
      },
    };
    const story = timeline.isAtEnd
      ? `Переоткрытие: ${counted(expanded, EXPANSIONS)}, вершина v1 раскрыта ${counted(times(1), TIMES)}. Дейкстра: ${counted(world.search(queries[1]).expanded, EXPANSIONS)}.`
      : current === undefined
        ? `В куче только старт, v${n}.`
        : `Раскрываем v${current} ${times(current) === 2 ? "во" : "в"} ${times(current)}-й раз, теперь с g = ${number(search.run.facts(current).g ?? 0)}.`;
    return html`
      <div class="row" style="--n: ${n}"><hp-graph .scene=${scene} label="Граф Мартелли; под вершиной — сколько раз она раскрыта"></hp-graph></div>
      <div class="split">
        <hp-chart .scene=${{ ...this.chart, current: n }} label="Раскрытия в зависимости от n"></hp-chart>
        <div class="stack">
          <div class="controls">${slider({ label: "Размер n", value: n, min: SMALLEST, max: LARGEST }, (size) => this.resize(size))}</div>
          <hp-player .timeline=${timeline} label="Раскрытия"></hp-player>
          <p class="story" aria-live=${timeline.isPlaying ? "off" : "polite"}>${story}</p>
        </div>
      </div>
    `;
  }

  private get chart(): ChartScene {
    const pointsOf = (side: 0 | 1): Series["points"] =>
      Array.from({ length: LARGEST - SMALLEST + 1 }, (_, index) => {
        const n = SMALLEST + index;
        const world = martelliGraph(n);
        const { expanded } = world.search(queriesFor(n)[side]);
        world.free();
        return [n, expanded];
      });
    return this.memo("chart", [], () => ({
      xLabel: "n",
      series: [
        { name: "переоткрытие", tone: "bad", points: pointsOf(0) },
        { name: "Дейкстра", tone: "g", shape: "dashed", points: pointsOf(1) },
      ],
    }));
  }
}
