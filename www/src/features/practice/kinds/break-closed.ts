import type { BreakClosedAsk, BreakClosedFinding, BreakClosedRuns, BreakClosedStep, BreakClosedTask } from "astar-wasm";
import { html, type TemplateResult } from "lit";
import { type Answering, defineKind, type Task, type Told } from "../../../task/kind";
import { say } from "../../../task/words";
import { graphPicture, vertexName, withRemainders } from "../graphs";
import { compared } from "../parts";

/** The draft is each vertex's h, with semicolons between. */
function editor({ handles, given }: Task<BreakClosedTask>, { draft, edit, reply }: Answering): TemplateResult {
  const graph = handles.graph(given.graph);
  const values = graph.vertices.map((_, vertex) => Number(draft.split(";")[vertex]?.replace(",", ".")) || 0);
  const vertices = graph.vertices.map((vertex, index) => ({ ...vertex, h: values[index] ?? 0 }));
  const change = ({ detail }: HTMLElementEventMap["graph-edit"]): void =>
    edit(values.map((value, index) => (index === detail.index ? detail.value : value)).join(";"));
  // The fields themselves are read, so that a typo is reported and not replaced by the last good value.
  const submit = (event: Event): void => {
    event.preventDefault();
    reply([...(event.target as HTMLElement).querySelectorAll("input")].map((input) => input.value).join(";"));
  };
  return html`<form class="stack" @submit=${submit}>
    <hp-graph .scene=${{ graph: { ...graph, vertices }, showsH: true }} editable="h" @graph-edit=${change}></hp-graph>
    <div class="controls"><button class="primary" @mousedown=${(event: Event) => event.preventDefault()}>Проверить</button></div>
  </form>`;
}

function withRuns(text: string, { graph }: BreakClosedRuns): Told {
  return {
    text,
    figure: compared({ graph }, [{ label: "Закрытое множество" }, { label: "С переоткрытием", reopen: true }]),
  };
}

function withoutH(text: string, { handles, given }: Task<BreakClosedTask>, focus?: number): Told {
  return { text, figure: withRemainders(handles, given.graph, focus, false) };
}

export const breakClosed = defineKind<BreakClosedTask, BreakClosedAsk, BreakClosedStep, BreakClosedFinding>({
  source: "practice",
  id: "break-closed",
  title: "Обмани закрытое множество",
  blurb: "Придумай допустимую эвристику, с которой A* без переоткрытия ошибётся.",
  lesson: 2,
  section: ["#/lesson-2/closed-set", "Урок 2: допустима, но не согласована"],
  statement: () =>
    "A* ищет путь из s в t и не возвращается к раскрытым вершинам. При равных f первой идёт вершина, нарисованная левее.",
  asks: (_, task) => ({
    text: "Задай допустимую h с h(t) = 0, при которой он вернёт не кратчайший путь, а A* с переоткрытием — кратчайший.",
    hint: "Найди на кратчайшем пути вершину, кроме t, в которую ведёт ещё и дорогой путь. Вершине перед ней дай большую, но честную h, а остальным — маленькую.",
    controls: (answering) => editor(task, answering),
  }),
  steps: {
    remainders: (_, task) => withoutH("Найдём настоящие остатки: выше них поднимать h нельзя.", task),
    trap: ({ held, early, closedG, bestG }, task) =>
      withoutH(
        say`На кратчайшем пути лежит вершина ${vertexName(task, early)}. Через ${vertexName(task, held)} до неё можно дойти за ${bestG}, а другим путём — за ${closedG}. Надо, чтобы она закрылась с g = ${closedG}.`,
        task,
        early,
      ),
    raise: ({ held, h }, task) => {
      const name = vertexName(task, held);
      return withoutH(
        say`Задержим ${name} в куче: возьмём h(${name}) = ${h}, весь её остаток. В остальных вершинах оставим 0.`,
        task,
        held,
      );
    },
    run: ({ early, runs }, task) =>
      withRuns(
        say`Улучшение для ${vertexName(task, early)} приходит после её раскрытия и пропадает. Выходит ${runs.closed} вместо ${runs.reopened}.`,
        runs,
      ),
  },
  findings: {
    broken: ({ runs }) =>
      withRuns(
        say`Твоя h допустима, но закрытое множество выбрасывает улучшение и даёт ${runs.closed}. С переоткрытием выходит ${runs.reopened}.`,
        runs,
      ),
    goal: ({ graph, goal, h }, { handles }) => ({
      text: say`У тебя h(t) = ${h}, а нужен 0: ошибка должна получиться из-за закрытого множества, а не из-за оценки в цели.`,
      figure: graphPicture(handles, graph, { vertex: (index) => ({ look: index === goal ? "bad" : "" }) }),
    }),
    overestimates: ({ graph, vertex, h, remainder }, task) => ({
      text: say`h(${vertexName(task, vertex)}) = ${h}, а настоящий остаток — ${remainder}. Эта эвристика недопустима.`,
      figure: withRemainders(task.handles, graph, vertex),
    }),
    consistent: ({ runs }) =>
      withRuns(
        say`Твоя h согласована, поэтому каждая вершина раскрывается уже с лучшим g. Оба поиска дают ${runs.closed}.`,
        runs,
      ),
    harmless: ({ runs }) =>
      withRuns(
        say`h допустима и не согласована, но ни одна раскрытая вершина не получила пути дешевле. Оба поиска дают ${runs.closed}.`,
        runs,
      ),
    offPath: ({ vertex, runs }, task) =>
      withRuns(
        say`Улучшение для ${vertexName(task, vertex)} и правда выброшено, но на ответ это не повлияло: оба поиска дают ${runs.closed}.`,
        runs,
      ),
  },
  beliefs: {
    goal: "h в цели может быть любой",
    overestimates: "сломать поиск можно только завышением",
    harmless: "несогласованная h всегда портит ответ",
    offPath: "несогласованная h всегда портит ответ",
  },
  paper: (task) => {
    const parts = (task.questions[0]?.solution ?? []).flatMap((step) => {
      if (step.kind === "raise") return [say`например, h(${vertexName(task, step.held)}) = ${step.h}, остальные 0`];
      return step.kind === "run" ? [say`цены ${step.runs.closed} и ${step.runs.reopened}`] : [];
    });
    return {
      figure: graphPicture(task.handles, task.given.graph, { showsH: false }),
      questions: [
        "Подпиши у вершин допустимую h с h(t) = 0, при которой он вернёт не кратчайший путь. Цена его пути и цена кратчайшего:",
      ],
      key: [parts.join("; ")],
    };
  },
});
