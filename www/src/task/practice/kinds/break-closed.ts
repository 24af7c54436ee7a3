import { html } from "lit";
import { number } from "../../../common/russian";
import { graphPicture, vertexName, withRemainders } from "../graphs";
import { compared, say } from "../parts";
import type { Desk, ViewOf } from "../view";

function estimates({ draft, handles, figure }: Desk): number[] {
  return handles.graph(figure).vertices.map((_, vertex) => Number(draft.split(";")[vertex]?.replace(",", ".")) || 0);
}

export const breakClosedView: ViewOf<"closed"> = {
  id: "break-closed",
  title: "Обмани закрытое множество",
  blurb: "Придумай допустимую эвристику, с которой A* без переоткрытия ошибётся.",
  section: ["#/lesson-2/closed-set", "Урок 2: допустима, но не согласована"],
  beliefs: {
    closedGoal: "h в цели может быть любой",
    closedOverestimates: "сломать поиск можно только завышением",
    closedHarmless: "несогласованная h всегда портит ответ",
    closedOffPath: "несогласованная h всегда портит ответ",
  },
  words: {
    closedTask: () =>
      "A* ищет путь из s в t и не возвращается к раскрытым вершинам. При равных f первой идёт вершина, нарисованная левее.",
    closedAsk: () =>
      "Задай допустимую h с h(t) = 0, при которой он вернёт не кратчайший путь, а A* с переоткрытием — кратчайший.",
    closedStepRemainders: () => "Найдём настоящие остатки: выше них поднимать h нельзя.",
    closedStepTrap: (context, held, _, early, dear, cheap) =>
      say`На кратчайшем пути лежит вершина ${vertexName(context, early)}. Через ${vertexName(context, held)} до неё можно дойти за ${cheap}, а другим путём — за ${dear}. Надо, чтобы она закрылась с g = ${dear}.`,
    closedStepRaise: (context, held, remainder) =>
      say`Задержим ${vertexName(context, held)} в куче: возьмём h(${vertexName(context, held)}) = ${remainder}, весь её остаток. В остальных вершинах оставим 0.`,
    closedStepRun: (context, found, least, vertex) =>
      say`Улучшение для ${vertexName(context, vertex)} приходит после её раскрытия и пропадает. Выходит ${found} вместо ${least}.`,
    closedBroken: (_, found, least) =>
      say`Твоя h допустима, но закрытое множество выбрасывает улучшение и даёт ${found}. С переоткрытием выходит ${least}.`,
    closedGoal: (_, __, ___, ____, h) =>
      say`У тебя h(t) = ${h}, а нужен 0: иначе в ошибке можно винить оценку цели, а не закрытое множество.`,
    closedOverestimates: (context, _, __, vertex, h, remainder) =>
      say`h(${vertexName(context, vertex)}) = ${h}, а настоящий остаток — ${remainder}. Эта эвристика недопустима.`,
    closedConsistent: (_, found) =>
      say`Твоя h согласована, поэтому каждая вершина раскрывается уже с лучшим g. Оба поиска дают ${found}.`,
    closedHarmless: (_, found) =>
      say`h допустима и не согласована, но ни одна раскрытая вершина не получила пути дешевле. Оба поиска дают ${found}.`,
    closedOffPath: (context, found, _, vertex) =>
      say`Улучшение для ${vertexName(context, vertex)} и правда выброшено, но на ответ это не повлияло: оба поиска дают ${found}.`,
  },
  hint: () =>
    "Найди на кратчайшем пути вершину, кроме t, в которую ведёт ещё и дорогой путь. Вершине перед ней дай большую, но честную h, а остальным — маленькую.",
  board: (desk) => {
    const graph = desk.handles.graph(desk.figure);
    const values = estimates(desk);
    const vertices = graph.vertices.map((vertex, index) => ({ ...vertex, h: values[index] ?? 0 }));
    const edit = ({ detail }: HTMLElementEventMap["graph-edit"]): void =>
      desk.setDraft(values.map((value, index) => (index === detail.index ? detail.value : value)).join(";"));
    // The fields themselves are read, so that a typo is reported and not replaced by the last good value.
    const submit = (event: Event): void => {
      event.preventDefault();
      desk.reply([...(event.target as HTMLElement).querySelectorAll("input")].map((input) => input.value).join(";"));
    };
    return html`<form class="stack" @submit=${submit}>
      <hp-graph .scene=${{ graph: { ...graph, vertices }, showsH: true }} editable="h" @graph-edit=${edit}></hp-graph>
      <div class="controls"><button class="primary" @mousedown=${(event: Event) => event.preventDefault()}>Проверить</button></div>
    </form>`;
  },
  controls: () => "",
  draftOf: ({ handles }, graph) =>
    handles
      .graph(graph)
      .vertices.map(({ h }) => h)
      .join(";"),
  evidence: (context, topic, [first, , third], graph) => {
    if (!graph)
      return withRemainders(
        context,
        context.figure,
        topic === "closedStepRemainders" ? -1 : topic === "closedStepTrap" ? third : first,
        false,
      );
    if (topic === "closedGoal" || topic === "closedOverestimates") return withRemainders(context, graph, third);
    return compared({ graph }, [{ label: "Закрытое множество" }, { label: "С переоткрытием", reopen: true }]);
  },
  paper: ([context]) => {
    const [raise, run] = context.task.questions[0]?.solution.slice(2) ?? [];
    const [held = 0, remainder] = raise?.numbers ?? [];
    return {
      figure: graphPicture(context, context.figure, { showsH: false }),
      questions: [
        "Подпиши у вершин допустимую h с h(t) = 0, при которой он вернёт не кратчайший путь. Цена его пути и цена кратчайшего:",
      ],
      key: [
        say`например, h(${vertexName(context, held)}) = ${remainder}, остальные 0; цены ${run?.numbers
          .slice(0, 2)
          .map((cost) => number(cost))
          .join(" и ")}`,
      ],
    };
  },
};
