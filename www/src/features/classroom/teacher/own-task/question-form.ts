// One question in the editor: what is asked, its answer, and what the teacher should know about it.

import type { Method, OwnQuestion, OwnTask, OwnWarning } from "astar-wasm";
import { html, nothing, type TemplateResult } from "lit";
import { number } from "../../../../base/russian";
import { ALGORITHM_NAMES, factsOf } from "../../../../engine/algorithms";
import { explain } from "../../../../engine/problems";
import { checkbox } from "../../../../pictures/controls";
import { tellPath } from "../../../../pictures/trace/estimate-range";
import { keyText } from "../../own-task/key";
import { methodOf, type OpenedTask } from "../../own-task/opened";
import { numberField, selectField } from "../fields";

const ASKS: readonly (readonly [OwnQuestion["ask"], string])[] = [
  ["cost", "Цена пути"],
  ["path", "Путь"],
  ["order", "Порядок раскрытий"],
  ["table", "Таблица поиска"],
  ["admissible", "Допустима ли эвристика"],
  ["consistent", "Согласована ли эвристика"],
  ["range", "Границы для h"],
];
const ALGORITHMS = Object.entries(ALGORITHM_NAMES) as [Method["algorithm"], string][];
const LARGEST_WEIGHT = 100;
const LARGEST_CELL = 2048 ** 2;

type Change = (question: OwnQuestion) => void;

export function plainMethod({ kind }: Pick<OwnTask, "kind">, algorithm: Method["algorithm"] = "astar"): Method {
  return { algorithm, tieBreak: kind === "graph" ? "name" : "index", weight: 1, reopen: false, tree: false };
}

/** A vertex by its name, or a cell by its number. */
export function nodeField(
  label: string,
  opened: OpenedTask | undefined,
  node: number,
  onChoose: (node: number) => void,
): TemplateResult {
  const names = opened?.graph?.vertices.map(({ name }, index) => [index, name] as const);
  return names
    ? selectField(label, names, node, onChoose)
    : numberField(label, { value: node, most: LARGEST_CELL }, onChoose);
}

export function questionFields(opened: OpenedTask, question: OwnQuestion, onChange: Change): TemplateResult {
  const { task } = opened;
  const changeAsk = (ask: OwnQuestion["ask"]): void => {
    const method = methodOf(question);
    if (ask === "cost" || ask === "path") onChange({ ask, method });
    else if (ask === "order" || ask === "table") onChange({ ask, method: method ?? plainMethod(task) });
    else onChange(ask === "range" ? { ask, node: task.start, property: "consistent" } : { ask });
  };
  return html`<div class="field-row">${selectField("Что спросить", ASKS, question.ask, changeAsk)}${particulars(opened, question, onChange)}</div>`;
}

function particulars(opened: OpenedTask, question: OwnQuestion, onChange: Change): unknown {
  if (question.ask === "admissible" || question.ask === "consistent") return nothing;
  if (question.ask === "range") {
    const properties = [["admissible", "допустимость"] as const, ["consistent", "согласованность"] as const];
    return html`${nodeField(opened.map ? "Клетка" : "Вершина", opened, question.node, (node) => onChange({ ...question, node }))}
      ${selectField("Свойство", properties, question.property, (property) => onChange({ ...question, property }))}`;
  }
  const { ask, method } = question;
  const mayBeAny = ask === "cost" || ask === "path";
  const options = mayBeAny ? [[undefined, "Любой: самый дешёвый путь"] as const, ...ALGORITHMS] : ALGORITHMS;
  const choose = (algorithm: Method["algorithm"] | undefined): void => {
    if (algorithm) onChange({ ask, method: plainMethod(opened.task, algorithm) });
    else if (mayBeAny) onChange({ ask });
  };
  return html`${selectField<Method["algorithm"] | undefined>("Алгоритм", options, method?.algorithm, choose)}
    ${method ? methodFields(opened.task, method, (method) => onChange({ ask, method })) : nothing}`;
}

function methodFields({ kind }: OwnTask, method: Method, onChange: (method: Method) => void): TemplateResult {
  const change = (changes: Partial<Method>): void => onChange({ ...method, ...changes });
  const { algorithm, tieBreak, weight, reopen, tree } = method;
  const { queue, usesH, isWeighted } = factsOf(algorithm);
  const hasHeap = queue === "heap";
  const ties: (readonly [Method["tieBreak"], string])[] = [
    ...(kind === "graph" ? [["name", "по алфавиту"] as const] : []),
    ["index", kind === "graph" ? "по первому упоминанию вершин" : "по номерам клеток"],
    ...(hasHeap ? [["deeper", "сначала большее g"] as const] : []),
  ];
  return html`
    ${selectField("При равенстве", ties, tieBreak, (tieBreak) => change({ tieBreak }))}
    ${isWeighted ? numberField("Коэффициент w", { value: weight, most: LARGEST_WEIGHT, step: 0.01 }, (weight) => change({ weight })) : nothing}
    ${usesH && !tree ? checkbox("с переоткрытием", reopen, (reopen) => change({ reopen })) : nothing}
    ${kind === "graph" ? checkbox("поиск по дереву", tree, (tree) => change({ tree, reopen: false })) : nothing}
  `;
}

export function answerOf(opened: OpenedTask, index: number): TemplateResult {
  try {
    const { key, warnings } = opened.solve(index);
    return html`<p class="own-answer"><b>Ответ.</b> ${keyText(opened, index, key)}</p>
      ${warnings.map((warning) => html`<p class="warning">${tellWarning(opened, warning)}</p>`)}`;
  } catch (thrown) {
    return html`<p class="bad" role="alert">${explain(thrown)}</p>`;
  }
}

function tellWarning({ name }: OpenedTask, warning: OwnWarning): string {
  switch (warning.kind) {
    case "noPath":
      return "Пути от старта до цели нет. Если так и задумано, вопрос можно оставить.";
    case "startIsGoal":
      return "Старт и цель совпадают, искать нечего.";
    case "severalPaths":
      return `Ответов несколько: столько же стоит ${tellPath(warning.other, name)}. Засчитан будет любой.`;
    case "tiesDecide":
      return "Если бы не правило «При равенстве», ответов было бы несколько. Ученик увидит это правило под вопросом.";
    case "notCheapest":
      return `Этот поиск находит не самый дешёвый путь: есть путь ценой ${number(warning.least, 4)}.`;
    case "severalWitnesses":
      return `Нарушений несколько: ${number(warning.count)}. Засчитано будет любое.`;
    case "noEstimates":
      return "Эвристика везде равна нулю. Задайте h, иначе она ни на что не влияет.";
    case "emptyRange":
      return "Подходящих значений нет. Верным ответом будет «таких значений нет».";
    case "endlessRange":
      return "Верхней границы нет. В верном ответе будет ∞.";
    case "failsElsewhere":
      return "Свойство нарушено и в другом месте, так что одним этим h его не вернуть. Вопрос — только про это место.";
  }
}
