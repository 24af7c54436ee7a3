// A teacher's own task as a kind of task.

import type { OwnFinding, OwnKey, OwnQuestion, OwnSolution, OwnTask } from "astar-wasm";
import { html } from "lit";
import "../../../task/element";
import {
  type Answering,
  type Asked,
  type Context,
  defineKind,
  type Replied,
  type Task,
  type Told,
} from "../../../task/kind";
import { tableSoFar } from "../../../task/questions/table-steps";
import { verbatim } from "../../../task/words";
import { askOf, groundRules, hintOf, rulesOf } from "./asks";
import { type OwnFeedback, tellOwn } from "./feedback";
import { inputFor } from "./inputs";
import { keyFigure, keyText } from "./key";
import { OpenedTask, UNTITLED } from "./opened";
import { ownPaper } from "./paper";
import { picture } from "./picture";

type Here = Context<OwnTask, OwnQuestion, OwnFinding, OwnSolution>;

const READINGS: Partial<Record<OwnQuestion["ask"], Asked["readingOf"]>> = {
  path: (spelling) => verbatim(spelling.replaceAll(", ", " → ")),
  order: verbatim,
};

function openedOf({ handles, given }: Task<OwnTask>): OpenedTask {
  const { kind, text, start, goal, diagonal, heuristic, questions } = given;
  return handles.once(
    JSON.stringify([kind, text, start, goal, diagonal, heuristic, questions]),
    () => new OpenedTask(given),
  );
}

function feedbackOf(finding: OwnFinding, here: Replied<Here>): OwnFeedback {
  const { ask: question, questions, index, reply, read, verdict } = here;
  const key = questions[index]?.solution[0]?.key as OwnKey;
  const nodes = read(reply)?.nodes ?? [];
  return tellOwn(finding, { opened: openedOf(here), question, key, nodes, isPartly: verdict === "partly" });
}

/** On the wall a table grows row by row, and any other answer is shown in the task's own controls. */
function solutionOf({ key }: OwnSolution, here: Here): Told[] {
  const [opened, { ask, index, isOnWall }] = [openedOf(here), here];
  const text = verbatim(keyText(opened, index, key));
  if (!isOnWall) return [{ text, figure: keyFigure(opened, index, key) }];
  if (ask.ask !== "table" || key.kind !== "run") return [{ text }];
  const playback = opened.playback(ask.method);
  return key.order.map((node, before) => {
    const [row, isLast] = [before + 1, before + 1 === key.order.length];
    const ending = node === opened.task.goal ? " Это цель, поиск окончен." : " Раскрывать больше нечего: пути нет.";
    return {
      text: verbatim(`Шаг ${row}: раскрываем ${opened.name(node)}.${isLast ? ending : ""}`),
      figure: tableSoFar(
        playback,
        row,
        html`<div class="own-figure">${picture(opened, { nodes: [node], closed: key.order.slice(0, before) })}</div>`,
        true,
      ),
    };
  });
}

defineKind<OwnTask, OwnQuestion, OwnSolution, OwnFinding>({
  source: "own",
  id: "own",
  title: UNTITLED,
  blurb: "",
  lesson: 0,
  preface: ({ given }) => given.statement.trim(),
  statement: (task) => verbatim(groundRules(openedOf(task))),
  asks: (question, here) => {
    const [opened, { index, questions, read }] = [openedOf(here), here];
    const input = ({ draft, wrongPart, edit, reply }: Answering): ReturnType<typeof inputFor> => {
      const nodes = read(draft)?.nodes ?? [];
      return inputFor(question, {
        opened,
        draft,
        nodes,
        wrongRow: wrongPart,
        onEdit: edit,
        onSubmit: () => reply(draft),
      });
    };
    const place = questions.length > 1 ? `Вопрос ${index + 1} из ${questions.length}. ` : "";
    const rules = rulesOf(opened, question);
    return {
      text: verbatim(place + askOf(opened, question)),
      rules: rules && verbatim(rules),
      hint: hintOf(question),
      board: (answering) => html`<div class="own-figure">${input(answering).figure}</div>`,
      controls: (answering) => input(answering).controls,
      readingOf: READINGS[question.ask],
    };
  },
  steps: solutionOf,
  findings: (finding, here) => {
    const { message, evidence, wrongRow } = feedbackOf(finding, here);
    return {
      text: verbatim(message),
      figure: here.verdict === "right" ? undefined : evidence?.(),
      wrongPart: wrongRow,
    };
  },
  beliefs: (finding, here) => feedbackOf(finding, here).belief,
  paper: (task) =>
    ownPaper(
      openedOf(task),
      task.questions.flatMap(({ solution }) => solution.map(({ key }) => key)),
    ),
});
