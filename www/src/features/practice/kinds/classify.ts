import type {
  ClassifyAsk,
  ClassifyEdge,
  ClassifyFinding,
  ClassifyStep,
  ClassifyTask,
  ClassifyVertex,
  HeuristicClass,
} from "astar-wasm";
import { html, nothing, type TemplateResult } from "lit";
import { listed } from "../../../base/russian";
import { type Answering, defineKind, type Task, type Told } from "../../../task/kind";
import { say } from "../../../task/words";
import { graphPicture, markedEdge, vertexName, withRemainders } from "../graphs";
import { table } from "../parts";

type Here = Task<ClassifyTask>;

const CLASSES: Record<HeuristicClass, { name: string; reason: string }> = {
  consistent: {
    name: "Согласованная",
    reason: "Неравенство выполнено на всех рёбрах и h(t) = 0: эвристика согласована, а значит, и допустима.",
  },
  onlyAdmissible: {
    name: "Допустимая, но не согласованная",
    reason: "Оценка нигде не завышена, но есть ребро, на котором h падает больше, чем оно весит.",
  },
  neither: {
    name: "Ни та ни другая",
    reason: "Есть вершина с завышенной оценкой. А недопустимая эвристика не бывает согласованной.",
  },
};
const VERTEX_HINT = "Допустимость проверяют по вершинам: h не больше цены кратчайшего пути до t.";
const EDGE_HINT = "Согласованность проверяют по рёбрам: вдоль стрелки h падает не больше, чем на вес.";

function edgeName(task: Here, { from, to }: { from: number; to: number }): string {
  return `${vertexName(task, from)} → ${vertexName(task, to)}`;
}

function edgeCheck(task: Here, edge: ClassifyEdge): string {
  const { from, to, weight, hFrom, hTo } = edge;
  return say`${edgeName(task, edge)}: h(${vertexName(task, from)}) = ${hFrom}, а вес плюс h(${vertexName(task, to)}) — это ${weight} + ${hTo} = ${weight + hTo}.`;
}

function onEdge(task: Here, edge: ClassifyEdge, conclusion: string): Told {
  const { handles, given } = task;
  const marked = markedEdge(handles, given.graph, edge.from, edge.to, edge.holds ? "good" : "bad");
  return { text: `Ребро ${edgeCheck(task, edge)} ${conclusion}`, figure: graphPicture(handles, given.graph, marked) };
}

function onVertex(task: Here, { vertex, h, remainder }: ClassifyVertex, conclusion: string): Told {
  return {
    text: say`h(${vertexName(task, vertex)}) = ${h}, а настоящий остаток — ${remainder}. ${conclusion}`,
    figure: withRemainders(task.handles, task.given.graph, vertex),
  };
}

function allChecks(task: Here, edges: ClassifyEdge[]): TemplateResult {
  const row = (edge: ClassifyEdge): string[] => {
    const [sign, mark] = edge.holds ? "≤✓" : ">✗";
    return [edgeName(task, edge), say`${edge.hFrom} ${sign} ${edge.weight} + ${edge.hTo} ${mark}`];
  };
  return table([["Ребро", "h(u) и вес + h(v)"], ...edges.map(row)]);
}

function brokenNames(task: Here, edges: ClassifyEdge[]): string[] {
  return edges.filter(({ holds }) => !holds).map((edge) => edgeName(task, edge));
}

function board({ handles, given }: Here, pickable: string, { isSolved, reply }: Answering): TemplateResult {
  const pick = (event: CustomEvent<number>): void => reply(event.detail);
  return html`<hp-graph .scene=${{ graph: handles.graph(given.graph), showsH: true }} pickable=${isSolved ? "" : pickable}
    @edge-pick=${pick} @vertex-pick=${pick}></hp-graph>`;
}

const brokenEdge = ({ edge }: { edge: ClassifyEdge }, task: Here): Told =>
  onEdge(task, edge, "Оценка падает больше, чем стоит шаг.");
const overestimate = ({ vertex }: { vertex: ClassifyVertex }, task: Here): Told =>
  onVertex(task, vertex, "Оценка завышена.");

export const classify = defineKind<ClassifyTask, ClassifyAsk, ClassifyStep, ClassifyFinding>({
  source: "practice",
  id: "classify",
  title: "Свойства эвристики",
  blurb: "Определи, допустима ли эвристика и согласована ли, и покажи нарушение.",
  lesson: 2,
  section: ["#/lesson-2/mechanism", "Урок 2: механизм"],
  statement: () => "На рёбрах написаны веса, у вершин — значения эвристики h. Цель — вершина t.",
  asks: {
    class: (_, task) => ({
      text: "Какая это эвристика?",
      hint: `${VERTEX_HINT} ${EDGE_HINT}`,
      board: (answering) => board(task, "", answering),
      options: Object.values(CLASSES).map(({ name }) => name),
    }),
    edge: (_, task) => ({
      text: "Докажи: нажми на вес ребра, на котором нарушена согласованность.",
      hint: EDGE_HINT,
      board: (answering) => board(task, "edges", answering),
      controls: () => nothing,
      nameOf: (index) => {
        const edge = task.handles.graph(task.given.graph).edges[index];
        return edge && `ребро ${edgeName(task, edge)}`;
      },
    }),
    vertex: (_, task) => ({
      text: "Докажи: нажми на вершину, в которой нарушена допустимость.",
      hint: VERTEX_HINT,
      board: (answering) => board(task, "vertices", answering),
      controls: () => nothing,
      nameOf: (index) => `вершина ${vertexName(task, index)}`,
    }),
  },
  steps: {
    remainders: (_, { handles, given }) => ({
      text: "Идя от цели назад, найдём для каждой вершины настоящий остаток.",
      figure: withRemainders(handles, given.graph),
    }),
    vertices: ({ overestimated }, task) => {
      const names = overestimated.map((vertex) => vertexName(task, vertex));
      return {
        text: `Сравним h с остатком: ${names.length ? `оценка завышена в ${listed(names)}` : "завышений нет, эвристика допустима"}.`,
        figure: withRemainders(task.handles, task.given.graph, overestimated[0]),
      };
    },
    edges: ({ edges }, task) => {
      const names = brokenNames(task, edges);
      return {
        text: `На каждом ребре u → v проверим h(u) ≤ вес + h(v): ${names.length ? `нарушено на ${listed(names)}` : "выполнено везде"}.`,
        figure: allChecks(task, edges),
      };
    },
    class: (step) => CLASSES[step.class].reason,
    brokenEdge,
    overestimate,
  },
  findings: {
    missedEdge: ({ edge }, task) => onEdge(task, edge, "Согласованность нарушена."),
    overestimateAsConsistent: ({ vertex }, task) =>
      onVertex(task, vertex, "Согласованная оценка завышенной не бывает."),
    missedVertex: ({ vertex }, task) =>
      onVertex(task, vertex, "Остаток считают по самому дешёвому пути, даже если в нём больше рёбер."),
    missedGoal: ({ vertex }, task) => onVertex(task, vertex, "Цель — тоже вершина."),
    allEdgesHold: ({ tight, edges }, task) => ({
      text: `Ребра, на котором h падает больше его веса, здесь нет: вот все проверки. На ${edgeName(task, tight)} выходит равенство, а оно разрешено.`,
      figure: allChecks(task, edges),
    }),
    exactAsOverestimate: ({ vertex }, task) =>
      onVertex(task, vertex, "Точная оценка — не завышенная, а больше остатка h нигде не бывает."),
    edgeAsRemainder: ({ vertex, edge }, task) =>
      onVertex(
        task,
        vertex,
        say`h больше веса ребра ${edgeName(task, edge)}, но сравнивают её со всем остатком. Завышений здесь нет.`,
      ),
    underestimateAsFault: ({ vertex }, task) => onVertex(task, vertex, "Занижать можно, а завышений здесь нет."),
    inconsistentAsInadmissible: (_, { handles, given }) => ({
      text: "Согласованность и правда нарушена, но h нигде не больше настоящего остатка.",
      figure: withRemainders(handles, given.graph),
    }),
    brokenEdge,
    edgeTight: ({ edge }, task) => onEdge(task, edge, "Неравенство нестрогое, равенство разрешено."),
    edgeRises: ({ edge }, task) => onEdge(task, edge, "Расти или не меняться оценке можно, ограничено только падение."),
    edgeFalls: ({ edge }, task) => onEdge(task, edge, "Оценка падает меньше, чем стоит шаг, и это разрешено."),
    overestimate,
    vertexTight: ({ vertex }, task) => onVertex(task, vertex, "Точная оценка — не завышенная."),
    vertexHolds: ({ vertex }, task) => onVertex(task, vertex, "Занижать можно."),
  },
  beliefs: {
    missedEdge: "допустимая — значит, согласованная",
    overestimateAsConsistent: "согласованной может быть и завышенная оценка",
    missedVertex: "остаток можно считать по любому пути",
    missedGoal: "h в цели может быть любой",
    allEdgesHold: "равенство — уже нарушение",
    exactAsOverestimate: "равенство — уже нарушение",
    edgeAsRemainder: "h сравнивают с весом одного ребра",
    underestimateAsFault: "заниженная оценка недопустима",
    inconsistentAsInadmissible: "несогласованная — значит, недопустимая",
    edgeTight: "равенство — уже нарушение",
    edgeRises: "h обязана падать вдоль каждого ребра",
    edgeFalls: "h должна падать ровно на вес ребра",
    vertexTight: "равенство — уже нарушение",
    vertexHolds: "заниженная оценка недопустима",
  },
  paper: (task) => {
    const [verdict, witnesses]: [string[], string[]] = [[], []];
    for (const step of task.questions[0]?.solution ?? []) {
      if (step.kind === "class") verdict.push(CLASSES[step.class].name.toLowerCase());
      if (step.kind === "vertices")
        witnesses.push(...step.overestimated.map((vertex) => `вершина ${vertexName(task, vertex)}`));
      if (step.kind === "edges") witnesses.push(...brokenNames(task, step.edges).map((name) => `ребро ${name}`));
    }
    return {
      figure: graphPicture(task.handles, task.given.graph),
      hasLongAnswers: true,
      questions: [
        "Согласованная, только допустимая или ни та ни другая? Если свойство нарушено, укажи ребро или вершину.",
      ],
      key: [[...verdict, witnesses.join(" или ")].filter(Boolean).join("; ")],
    };
  },
});
