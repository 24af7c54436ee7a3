import type { HRangeAsk, HRangeStep, HRangeTask, Limit, RangeGrade } from "astar-wasm";
import { html, type TemplateResult } from "lit";
import { number } from "../../../base/russian";
import type { GraphScene } from "../../../pictures/graph";
import {
  type Namer,
  tellAdmissibleRange,
  tellConsistentRange,
  tellHighLimit,
  tellLowLimit,
} from "../../../pictures/trace/estimate-range";
import { type Context, defineKind, type Task } from "../../../task/kind";
import { askRange, rangeInput, tellRangeGrade } from "../../../task/questions/range";
import { graphPicture, markedEdge, vertexName, withRemainders } from "../graphs";

type Here = Task<HRangeTask>;

const HINTS = {
  admissible:
    "Оценка допустима, пока она не больше цены кратчайшего пути из этой вершины до t. Значения h у других вершин здесь не нужны.",
  consistent:
    "Для каждого ребра u → v выпиши h(u) ≤ вес + h(v). Рёбра, которые выходят из вершины, дают верхние границы, а те, что входят, — нижние.",
};

const namer =
  (task: Here): Namer =>
  (vertex) =>
    vertexName(task, vertex);

/** The graph with a question mark for the one h. */
function picture({ handles, given: { graph, range } }: Here, layers: Partial<GraphScene> = {}): TemplateResult {
  const { vertices } = handles.graph(graph);
  const vertex: GraphScene["vertex"] = (index) => ({
    look: index === range.node ? "focus" : "",
    note: html`<span class="h">h = ${index === range.node ? "?" : number(vertices[index]?.h ?? 0)}</span>`,
  });
  return graphPicture(handles, graph, { showsH: false, vertex, ...layers });
}

function withLimit(task: Here, end: "low" | "high", look: string): TemplateResult | undefined {
  const { graph, range } = task.given;
  const limit: Limit | undefined = range[end];
  if (!limit) return undefined;
  const [from, to] = end === "low" ? [limit.neighbour, range.node] : [range.node, limit.neighbour];
  return picture(task, markedEdge(task.handles, graph, from, to, look));
}

/** The path or the edge that a value beyond the range breaks. */
function refutation({ kind }: RangeGrade, context: Context<HRangeTask, HRangeAsk>): unknown {
  if (kind === "lowTooLow") return withLimit(context, "low", "bad");
  if (kind !== "highTooHigh") return undefined;
  return context.ask.kind === "admissible"
    ? picture(context, { path: context.given.range.path })
    : withLimit(context, "high", "bad");
}

export const hRange = defineKind<HRangeTask, HRangeAsk, HRangeStep, RangeGrade>({
  source: "practice",
  id: "h-range",
  title: "Границы оценки",
  blurb: "Найди, при каких h в одной вершине эвристика допустима, а при каких согласована.",
  lesson: 2,
  section: ["#/lesson-2/mechanism", "Урок 2: механизм"],
  statement: (task) =>
    `На рёбрах написаны веса, цель — вершина t. Эвристика h задана везде, кроме вершины ${vertexName(task, task.given.range.node)}.`,
  asks: ({ kind: property }, task) => {
    const name = vertexName(task, task.given.range.node);
    return {
      text:
        property === "admissible" ? askRange(property, name) : `При каких h(${name}) ≥ 0 вся эвристика согласована?`,
      hint: HINTS[property],
      board: () => picture(task),
      controls: ({ draft, edit, reply }) =>
        rangeInput({ property, name, draft, onEdit: edit, onSubmit: () => reply(draft) }),
    };
  },
  steps: {
    remainders: (_, { handles, given }) => ({
      text: "Идя от цели назад, найдём для каждой вершины настоящий остаток.",
      figure: withRemainders(handles, given.graph, given.range.node, false),
    }),
    admissible: (_, task) => ({
      text: tellAdmissibleRange(task.given.range, namer(task)),
      figure: picture(task, { path: task.given.range.path }),
    }),
    incoming: (_, task) => {
      const { node, low } = task.given.range;
      const strictest = low ? `${tellLowLimit(node, low, namer(task))}` : "Здесь ни одна из них не выше нуля.";
      return {
        text: `Входящие рёбра дают нижние границы, и нужна самая высокая. ${strictest}`,
        figure: withLimit(task, "low", "focus"),
      };
    },
    outgoing: (_, task) => {
      const { node, high } = task.given.range;
      return {
        text: `Исходящие рёбра дают верхние границы, и нужна самая низкая. ${high ? tellHighLimit(node, high, namer(task)) : ""}`,
        figure: withLimit(task, "high", "focus"),
      };
    },
    consistent: (_, task) => tellConsistentRange(task.given.range, namer(task)),
  },
  findings: (grade, context) => ({
    text: tellRangeGrade(context.given.range, context.ask.kind, grade, namer(context)).message,
    figure: refutation(grade, context),
  }),
  beliefs: (grade, context) => tellRangeGrade(context.given.range, context.ask.kind, grade, namer(context)).belief,
  paper: (task, texts) => {
    const h = `h(${vertexName(task, task.given.range.node)})`;
    const spell = (key: string): string =>
      key.includes("\t") ? key.replace("\t", ` ≤ ${h} ≤ `) : "таких значений нет";
    return { figure: picture(task), questions: texts, key: task.questions.map(({ key }) => spell(key)) };
  },
});
