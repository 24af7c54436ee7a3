import { type GraphData, type MapHandle, type Measure, measureRange, measureShades, type Step } from "astar-wasm";
import { html, nothing } from "lit";
import { number } from "../../../base/russian";
import type { GraphScene } from "../../../pictures/graph";
import { lineKey, tintKey } from "../../../pictures/grid/legend";
import {
  FAULT_TINTS,
  type GridScene,
  labelOverlay,
  NO_TINT,
  namedCell,
  overlayOn,
  type Tint,
  TONES,
} from "../../../pictures/grid/scene";
import type { Playback } from "../../../pictures/trace/playback";
import { DEAR_CELL_KEY, graphScene, gridScene, searchKeys } from "../../../pictures/trace/scenes";
import { estimateName, tellNode, term } from "../../../pictures/trace/story";
import { limits } from "../../../works/limits";
import type { Layer } from "../../../works/work";
import type { AuditResult } from "../state/results";
import { nodesNamed } from "./verdict";

export const LAYER_NAMES: Record<Layer, string> = {
  search: "ход поиска",
  plain: "только путь",
  g: "g — пройдено",
  h: "h — оценка, с коэффициентом w",
  f: "f — приоритет в куче",
  remainder: "настоящий остаток",
  overestimates: "где h завышена",
  broken: "где нет согласованности",
  parents: "родители",
  labels: "метки компонент",
};

/** More arrows than this hide the map, and take longer than a frame. */
const MOST_ARROWS = 3000;
const HUES: Record<Measure, [number, number, number]> = {
  g: [30, 110, 230],
  h: [235, 110, 10],
  f: [150, 60, 220],
  remainder: [0, 150, 150],
};

function isMeasure(layer: Layer): layer is Measure {
  return layer in HUES;
}

export function needsAudit(layer: Layer): boolean {
  return isMeasure(layer) || layer === "overestimates" || layer === "broken";
}

function shadeTints(measure: Measure): Tint[] {
  return [
    NO_TINT,
    ...Array.from({ length: limits().shades }, (_, shade): Tint => ({ colour: [...HUES[measure], 30 + 17 * shade] })),
  ];
}

/** One layer of one search. What does not change from step to step is worked out once. */
export class LayerView {
  private readonly range: [low: number, high: number] = [0, 0];
  private readonly fixed: Partial<GridScene> = {};

  constructor(
    private readonly layer: Layer,
    private readonly playback: Playback,
    private readonly audited: AuditResult | undefined,
  ) {
    const { map, run } = playback;
    if (!map) return;
    if (layer === "plain") {
      this.fixed = { overlay: undefined };
    } else if (layer === "labels") {
      const labels = map.labels();
      this.fixed = { overlay: labelOverlay(labels), text: (cell) => (labels[cell] ? String(labels[cell]) : undefined) };
    } else if (audited && isMeasure(layer)) {
      const [low = 0, high = 0] = measureRange(layer, run, audited.audit);
      this.range = [low, high];
      if (layer === "h" || layer === "remainder") this.fixed = this.shaded(layer, audited);
    } else if (audited && layer === "overestimates") {
      this.fixed = { overlay: overlayOn(map, audited.audit.overestimates()) };
    } else if (audited && layer === "broken") {
      this.fixed = brokenMoves(map, audited.audit.brokenEdges());
    }
  }

  /** Whether a colour means another number here than in another search. */
  get hasOwnScale(): boolean {
    return this.whyEmpty !== undefined || (!!this.playback.map && isMeasure(this.layer) && this.layer !== "remainder");
  }

  /** `waiting` says where the searches keep their entries: «в куче». */
  legend(waiting = this.playback.facts.words.inside): unknown {
    const { layer, range } = this;
    const { map } = this.playback;
    if (layer === "plain") return nothing;
    if (this.whyEmpty) return this.whyEmpty;
    if (!map) return graphKeys(waiting);
    if (!this.audited && needsAudit(layer)) {
      return "Слой появится после проверки эвристики.";
    }
    if (isMeasure(layer)) {
      const tints = shadeTints(layer);
      return html`${tintKey(tints[1] as Tint, `от ${number(range[0], 2)}`)}${tintKey(tints.at(-1) as Tint, `до ${number(range[1], 2)}`)}`;
    }
    if (layer === "labels") return "Одна метка — одна компонента; цвета повторяются.";
    if (layer === "search") return html`${searchKeys(waiting)}${lineKey(TONES.path, "путь")}${DEAR_CELL_KEY}`;
    if (layer === "parents") return "Стрелки ведут к родителям; большую карту приблизь.";
    const name = layer === "overestimates" ? "h больше остатка" : "за шаг h падает больше, чем он стоит";
    return tintKey(FAULT_TINTS[1] as Tint, name);
  }

  private get whyEmpty(): string | undefined {
    const { layer } = this;
    const { facts, query } = this.playback;
    if (layer === "h" && !facts.usesH) return "Этот поиск не смотрит на h.";
    if (layer === "f" && !facts.letter) return "У этого поиска нет кучи, а значит, и f.";
    const needsOnePath = layer === "g" || layer === "f" || layer === "parents";
    return query.tree && needsOnePath ? "У каждого пути свои g, f и родитель: они видны на дереве." : undefined;
  }

  /** Whether the picture has the shortest path beside the found one. On a graph, two layers need the edges for themselves. */
  showsShortest(step: Step): boolean {
    const { layer, playback, audited } = this;
    return !step.event && !!audited?.detour && (!!playback.map || (layer !== "broken" && layer !== "parents"));
  }

  grid(step: Step): GridScene {
    const { layer, playback, audited } = this;
    const scene = { ...gridScene(playback, step, true), ...this.fixed };
    if (audited && (layer === "g" || layer === "f")) Object.assign(scene, this.shaded(layer, audited));
    if (layer === "parents") scene.parent = (cell) => playback.run.facts(cell).parent;
    const detour = step.event ? undefined : audited?.detour;
    if (detour) {
      scene.paths = [...(scene.paths ?? []), { cells: detour.shortest, tone: "best", dashed: true }];
      scene.rings = nodesNamed(detour).map((cell) => ({
        ...namedCell(cell),
        tone: cell === detour.node ? "bad" : "focus",
      }));
    }
    return { ...scene, describe: (cell) => html`${tellNode(playback, cell)}<div>${this.tellRemainder(cell)}</div>` };
  }

  graph(step: Step, graph: GraphData): GraphScene {
    const { layer, playback, audited } = this;
    const scene = graphScene(playback, step);
    const detour = step.event ? undefined : audited?.detour;
    const named = detour && nodesNamed(detour)[0];
    const [nextOnShortest, nextOnFound] = [successors(detour?.shortest ?? []), successors(playback.outcome.path)];
    return {
      ...scene,
      graph,
      vertex: (node) => {
        const { look, note } = scene.vertex?.(node) ?? {};
        if (layer === "plain") return { note: "" };
        const isFaulty = layer === "overestimates" ? audited?.audit.checkNode(node)?.holds === false : node === named;
        return { look: `${look} ${isFaulty ? "bad" : ""}`, note: this.note(node) ?? note };
      },
      edge: (index) => {
        const { from = 0, to = 0, weight } = graph.edges[index] ?? {};
        const check = (): boolean | undefined => audited?.audit.checkMove(from, to, weight)?.holds;
        if (layer === "broken") return { look: check() === false ? "bad" : "" };
        if (layer === "parents") return { look: playback.run.facts(to).parent === from ? "focus" : "faint" };
        const isShortest = nextOnShortest.get(from) === to && audited?.audit.checkMove(from, to)?.cost === weight;
        const isFound = nextOnFound.get(from) === to;
        return isShortest && !isFound ? { look: "best" } : (scene.edge?.(index) ?? {});
      },
    };
  }

  /** What stands beside a vertex in place of its g. */
  private note(node: number): unknown {
    const { layer, playback } = this;
    if (layer === "remainder" || layer === "overestimates") return this.tellRemainder(node);
    if (layer !== "f" && layer !== "h") return undefined;
    const value = playback.run.facts(node)[layer];
    if (value === undefined || (layer === "h" && estimateName(playback) === "h")) return "";
    return term(layer, value, layer === "h" ? estimateName(playback) : layer);
  }

  private tellRemainder(node: number): string {
    const check = this.audited?.audit.checkNode(node);
    return check ? `остаток ${check.remainder === undefined ? "∞" : number(check.remainder)}` : "";
  }

  private shaded(measure: Measure, { audit }: AuditResult): Partial<GridScene> {
    const { run } = this.playback;
    const text = (cell: number): string | undefined => {
      const value = measure === "remainder" ? audit.checkNode(cell)?.remainder : run.facts(cell)[measure];
      return value === undefined ? undefined : number(value, 1);
    };
    return {
      overlay: { codes: measureShades(measure, run, audit, ...this.range), tints: shadeTints(measure) },
      text,
    };
  }
}

function graphKeys(waiting: string): unknown {
  const key = (look: string, name: string): unknown =>
    html`<span class="key"><i class="swatch ${look}"></i>${name}</span>`;
  return [
    key("vertex open", waiting),
    key("vertex closed", "раскрыта"),
    key("vertex goal", "цель"),
    key("stroke", "путь"),
  ];
}

/** `ends` has the from and the to of each move, one after another. */
function brokenMoves(map: MapHandle, ends: Uint32Array): Partial<GridScene> {
  const sources = ends.filter((_, index) => index % 2 === 0);
  const arrows =
    sources.length > MOST_ARROWS
      ? undefined
      : Array.from(sources, (from, index) => ({ from, to: ends[2 * index + 1] ?? from }));
  return { overlay: overlayOn(map, sources), arrows };
}

function successors(path: ArrayLike<number>): Map<number, number | undefined> {
  return new Map(Array.from(path, (node, index) => [node, path[index + 1]]));
}
