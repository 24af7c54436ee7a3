import type { QueueEntry, TableGrade, TraceTableAsk, TraceTableRow, TraceTableStep, TraceTableTask } from "astar-wasm";
import { html, nothing } from "lit";
import { listed } from "../../../base/russian";
import type { GraphScene } from "../../../pictures/graph";
import type { Playback } from "../../../pictures/trace/playback";
import { graphScene } from "../../../pictures/trace/scenes";
import { pathName } from "../../../pictures/trace/story";
import { defineKind, type Paper, type Task, type Told } from "../../../task/kind";
import { hintOfSteps, tellChoice } from "../../../task/questions/method";
import { tableInput } from "../../../task/questions/table-input";
import { blankTable, tableSoFar } from "../../../task/questions/table-steps";
import { tableRules, tellTableGrade } from "../../../task/questions/table-words";
import { say } from "../../../task/words";

type Here = Task<TraceTableTask>;

const search = ({ handles, given }: Here): Playback => handles.graphSearch(given.graph, given.query);

/** With only the numbers that the algorithm is given. */
function picture(playback: Playback, layers: Partial<GraphScene> = {}): unknown {
  const { graph, facts } = playback;
  if (!graph) return nothing;
  const scene: GraphScene = {
    graph,
    showsH: facts.usesH,
    edge: () => (facts.letter ? {} : { label: "" }),
    ...layers,
  };
  return html`<hp-graph .scene=${scene}></hp-graph>`;
}

/** The graph with its closed and waiting vertices after a row, and nothing that the next row is to find. */
function stateAfter(task: Here, row: number): unknown {
  const playback = search(task);
  const { vertex } = graphScene(playback, playback.seek(playback.stepAfter(row)));
  const looks = playback.graph?.vertices.map((_, index) => ({ look: vertex?.(index).look }));
  return tableSoFar(playback, row, picture(playback, { vertex: (index) => looks?.[index] ?? {} }), task.isOnWall);
}

function tellRow(playback: Playback, { number, expanded, isTied, added, improved, unchanged }: TraceTableRow): string {
  const { letter, isWeighted, words } = playback.facts;
  const priced = ({ node, g, f }: QueueEntry): string => {
    const sum = isWeighted ? say`${g} + ${f - g} = ` : "";
    return letter ? say`${playback.name(node)} (${letter} = ${sum}${f})` : playback.name(node);
  };
  const tie = isTied ? ", а среди равных она первая по алфавиту" : "";
  const reason = letter ? say`у неё наименьшее ${letter} = ${expanded.f}${tie}` : "она первая в очереди";
  const kept = listed(unchanged.map((node) => playback.name(node)));
  const sentences = [
    `Раскрываем ${playback.name(expanded.node)}${number > 1 ? `: ${reason}` : ""}.`,
    added.length > 0 && `Кладём ${words.into} ${listed(added.map(priced))}.`,
    improved.length > 0 && `Нашёлся путь дешевле в ${listed(improved.map(priced))}.`,
    kept && (letter ? `Для ${kept} новый путь не лучше известного.` : `Второй раз ${kept} не ставим.`),
  ];
  return sentences.filter(Boolean).join(" ");
}

function tellGrade(grade: TableGrade, task: Here): Told {
  const playback = search(task);
  const text = tellTableGrade(playback, grade).message;
  const wrongPart = grade.kind === "right" || grade.kind === "unfinished" ? undefined : grade.row;
  if (grade.kind !== "wrong" || grade.row === 1) return { text, wrongPart };
  return {
    text,
    wrongPart,
    figure: html`<p class="small muted">До этой строки всё верно. Поиск был таким:</p>${stateAfter(task, grade.row - 1)}`,
  };
}

function paper(task: Task<TraceTableTask, TraceTableAsk, TraceTableStep>): Paper {
  const playback = search(task);
  const rows = (task.questions[0]?.key ?? "").split("\n").map((line) => line.split("\t"));
  return {
    // As many rows as vertices, so that their number gives nothing away.
    figure: html`${picture(playback)}${blankTable(playback, playback.graph?.vertices.length ?? 0)}`,
    questions: ["Заполни таблицу; лишние строки оставь пустыми. Найденный путь:"],
    key: [
      `${rows.map(([node, queue]) => (queue ? `${node} [${queue}]` : node)).join(", ")}; путь ${pathName(playback, [...playback.outcome.path])}`,
    ],
  };
}

export const traceTable = defineKind<TraceTableTask, TraceTableAsk, TraceTableStep, TableGrade>({
  source: "practice",
  id: "trace-table",
  title: "Таблица поиска",
  blurb: "Пройди поиск вручную, строка за строкой: в ширину, жадный, Дейкстра, A*.",
  lesson: 0,
  section: ["#/lesson-0/mechanism", "Урок 0: механизм"],
  statement: (task) => {
    const { facts } = search(task);
    return `${facts.name} идёт по стрелкам из s в t${tellChoice(facts)}. ${tableRules(search(task))}`;
  },
  asks: (_, task) => {
    const playback = search(task);
    const { inside } = playback.facts.words;
    const example = playback.facts.letter ? "a: 3; b: 5" : "a, b";
    return {
      text: `Заполни таблицу: какую вершину раскрыли и что после этого лежит ${inside}. Пиши так: «${example}».`,
      hint: hintOfSteps(playback.facts),
      board: ({ isSolved }) => (isSolved ? stateAfter(task, playback.outcome.expanded) : picture(playback)),
      controls: ({ draft, edit, reply, wrongPart }) =>
        tableInput({ playback, draft, onEdit: edit, onSubmit: () => reply(draft), wrongRow: wrongPart }),
    };
  },
  steps: {
    row: ({ row }, task) => ({ text: tellRow(search(task), row), figure: stateAfter(task, row.number) }),
    goal: ({ number, path, cost }, task) => {
      const playback = search(task);
      const price = playback.facts.letter ? say`, он стоит ${cost}` : "";
      return {
        text: `Раскрываем цель t, и поиск окончен. Найден путь ${pathName(playback, path)}${price}.`,
        figure: stateAfter(task, number),
      };
    },
  },
  findings: tellGrade,
  beliefs: (grade, task) => tellTableGrade(search(task), grade).belief,
  paper,
});
