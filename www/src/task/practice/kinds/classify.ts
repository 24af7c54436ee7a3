import { html } from "lit";
import { listed } from "../../../common/russian";
import { graphPicture, vertexName, withRemainders } from "../graphs";
import { options, say, table } from "../parts";
import { type Context, keyOf, type ViewOf, type Wording } from "../view";

const CLASSES = ["Согласованная", "Допустимая, но не согласованная", "Ни та ни другая"];

function onEdge(words: (edge: string, check: string) => string): Wording {
  return (context, from, to, weight, hFrom, hTo) => {
    const [u, v] = [vertexName(context, from), vertexName(context, to)];
    return words(`${u} → ${v}`, say`h(${u}) = ${hFrom}, а вес плюс h(${v}) — это ${weight} + ${hTo} = ${weight + hTo}`);
  };
}

function onVertex(words: (check: string) => string): Wording {
  return (context, vertex, h, remainder) =>
    words(say`h(${vertexName(context, vertex)}) = ${h}, а настоящий остаток — ${remainder}`);
}

function edgeChecks(context: Context): { name: string; check: string; holds: boolean }[] {
  const { handles, figure } = context;
  return handles.graph(figure).edges.map(({ from, to, weight }) => {
    const { hFrom, hTo, holds = true } = handles.audit(figure).checkMove(from, to) ?? {};
    const name = `${vertexName(context, from)} → ${vertexName(context, to)}`;
    return { name, check: say`${hFrom} ${holds ? "≤" : ">"} ${weight} + ${hTo}`, holds };
  });
}

function overestimated(context: Context): string[] {
  return [...context.handles.audit(context.figure).overestimates()].map((vertex) => vertexName(context, vertex));
}

const brokenEdges = (context: Context): string[] =>
  edgeChecks(context).flatMap(({ name, holds }) => (holds ? [] : [name]));

export const classifyView: ViewOf<"classify"> = {
  id: "classify",
  title: "Свойства эвристики",
  blurb: "Согласованная, только допустимая или никакая — и где это видно.",
  section: ["#/lesson-2/mechanism", "Урок 2: механизм"],
  beliefs: {
    classifyMissedEdge: "допустимая — значит, согласованная",
    classifyEdgeRises: "h не должна расти вдоль ребра",
    classifyEdgeTight: "равенство — уже нарушение",
    classifyVertexTight: "равенство — уже нарушение",
    classifyMissedGoal: "h в цели может быть любой",
    classifyBrokenIsNotDishonest: "несогласованная — значит, недопустимая",
  },
  words: {
    classifyTask: () => "На рёбрах написаны веса, у вершин — значения эвристики h. Цель — вершина t.",
    classifyAskClass: () => "Какая это эвристика?",
    classifyAskEdge: () => "Докажи: нажми на вес ребра, на котором нарушена согласованность.",
    classifyAskVertex: () => "Докажи: нажми на вершину, в которой нарушена допустимость.",
    classifyStepRemainders: () => "Идя от цели назад, найдём для каждой вершины настоящий остаток.",
    classifyStepVertices: (context) => {
      const names = overestimated(context);
      return names.length
        ? `Сравним h с остатком: оценка завышена в ${listed(names)}.`
        : "Сравним h с остатком: завышений нет, эвристика допустима.";
    },
    classifyStepEdges: (context) => {
      const names = brokenEdges(context);
      return `На каждом ребре u → v проверим h(u) ≤ вес + h(v): ${names.length ? `нарушено на ${listed(names)}` : "выполнено везде"}.`;
    },
    classifyStepClass: (_, kind) =>
      [
        "Неравенство выполнено на всех рёбрах и h(t) = 0: эвристика согласована, а значит, и допустима.",
        "Оценка нигде не завышена, но есть ребро, на котором h падает больше, чем оно весит.",
        "Есть вершина с завышенной оценкой. А недопустимая эвристика не бывает согласованной.",
      ][kind] ?? "",
    classifyBrokenEdge: onEdge((edge, check) => `Ребро ${edge}: ${check}. Оценка падает больше, чем стоит шаг.`),
    classifyMissedEdge: onEdge((edge, check) => `Посмотри на ребро ${edge}: ${check}. Согласованность нарушена.`),
    classifyEdgeRises: onEdge(
      (edge, check) => `Ребро ${edge}: ${check}. Расти оценке можно как угодно, ограничено только падение.`,
    ),
    classifyEdgeTight: onEdge((edge, check) => `Ребро ${edge}: ${check}. Неравенство нестрогое, равенство разрешено.`),
    classifyEdgeHolds: onEdge((edge, check) => `На ребре ${edge} всё в порядке: ${check}.`),
    classifyOverestimate: onVertex((check) => `${check}: оценка завышена.`),
    classifyMissedGoal: onVertex((check) => `Цель — тоже вершина: ${check}.`),
    classifyMissedVertex: onVertex(
      (check) => `${check}. Остаток считают по самому дешёвому пути, даже если в нём больше рёбер.`,
    ),
    classifyVertexTight: onVertex((check) => `${check}. Точная оценка — не завышенная.`),
    classifyVertexHolds: onVertex((check) => `${check}. Занижать можно.`),
    classifyAllEdgesHold: () =>
      "Ребра, на котором h падает больше его веса, здесь нет: вот все проверки. Равенство разрешено.",
    classifyAllVerticesHold: () => "Завышенной оценки здесь нет: сравни h и остаток в каждой вершине.",
    classifyBrokenIsNotDishonest: () => "Согласованность и правда нарушена, но h нигде не больше настоящего остатка.",
  },
  hint: ({ ask }) =>
    `${ask === "classifyAskEdge" ? "" : "Допустимость проверяют по вершинам: h не больше цены кратчайшего пути до t. "}${
      ask === "classifyAskVertex"
        ? ""
        : "Согласованность проверяют по рёбрам: вдоль стрелки h падает не больше, чем на вес."
    }`,
  board: (desk) => {
    const pickable = desk.isSolved
      ? ""
      : desk.ask === "classifyAskEdge"
        ? "edges"
        : desk.ask === "classifyAskVertex"
          ? "vertices"
          : "";
    const pick = (event: CustomEvent<number>): void => desk.reply(event.detail);
    return html`<hp-graph .scene=${{ graph: desk.handles.graph(desk.figure), showsH: true }} pickable=${pickable}
      @edge-pick=${pick} @vertex-pick=${pick}></hp-graph>`;
  },
  controls: (desk) => (desk.ask === "classifyAskClass" ? options(desk, CLASSES) : ""),
  evidence: (context, topic, numbers) => {
    const { figure, handles } = context;
    if (topic === "classifyStepEdges" || topic === "classifyAllEdgesHold") {
      return table([
        ["Ребро", "h(u) и вес + h(v)"],
        ...edgeChecks(context).map(({ name, check, holds }) => [name, `${check} ${holds ? "✓" : "✗"}`]),
      ]);
    }
    if (numbers.length < 5) return withRemainders(context, figure, numbers.length > 1 ? numbers[0] : -1);
    const [from, to] = numbers;
    const look = handles.audit(figure).checkMove(from, to)?.holds ? "good" : "bad";
    const { edges } = handles.graph(figure);
    return graphPicture(context, figure, {
      edge: (index) => ({ look: edges[index]?.from === from && edges[index].to === to ? look : "" }),
    });
  },
  paper: ([context]) => {
    const kind = keyOf(context, 0);
    const witnesses =
      kind === 1 ? `ребро ${brokenEdges(context).join(" или ")}` : `вершина ${overestimated(context).join(" или ")}`;
    return {
      figure: graphPicture(context, context.figure),
      hasLongAnswers: true,
      questions: [
        "Согласованная, только допустимая или ни та ни другая? Если свойство нарушено, укажи ребро или вершину.",
      ],
      key: [`${CLASSES[kind]?.toLowerCase()}${kind ? `; ${witnesses}` : ""}`],
    };
  },
};
