// The figure and the controls of each kind of question. All of them edit one string, the reply.

import type { OwnQuestion } from "astar-wasm";
import { html, nothing, type TemplateResult } from "lit";
import { answerField, segmented } from "../../../pictures/controls";
import { rangeInput } from "../../../task/questions/range";
import { tableInput } from "../../../task/questions/table-input";
import type { OpenedTask } from "./opened";
import { type Marks, picture } from "./picture";

const NO_PATH = "пути нет";
const [YES, NO] = ["да", "нет"];

export interface Input {
  opened: OpenedTask;
  draft: string;
  /** Those that the draft names. */
  nodes: number[];
  wrongRow?: number;
  onEdit(draft: string): void;
  onSubmit(): void;
}

/** The question stands between the two. */
export function inputFor(question: OwnQuestion, input: Input): { figure: unknown; controls: unknown } {
  const { opened, draft, onEdit, onSubmit } = input;
  switch (question.ask) {
    case "cost":
      return {
        figure: picture(opened),
        controls: html`${answerField({ label: "Ответ", value: draft }, onEdit, onSubmit)}<p class="aids">${noPathButton(input)}</p>`,
      };
    case "path":
    case "order":
      return listInput(input, question.ask === "path");
    case "admissible":
    case "consistent":
      return claimInput(input, question.ask === "consistent");
    case "table":
      return {
        figure: picture(opened),
        controls: tableInput({ ...input, playback: opened.playback(question.method) }),
      };
    case "range":
      return {
        figure: picture(opened, { nodes: [question.node] }),
        controls: rangeInput({ ...input, property: question.property, name: opened.name(question.node) }),
      };
  }
}

function noPathButton({ onEdit }: Input): TemplateResult {
  return html`<button type="button" @click=${() => onEdit(NO_PATH)}>Пути нет</button>`;
}

function listInput(input: Input, isPath: boolean): { figure: unknown; controls: unknown } {
  const { opened, draft, nodes, onEdit, onSubmit } = input;
  const set = (list: number[]): void => onEdit(list.map(opened.name).join(", "));
  // A typed list that cannot be read yet is added to, not replaced.
  const typed = nodes.map(opened.name).join(", ") || (draft === NO_PATH ? "" : draft.replace(/[\s,]+$/, ""));
  const add = (node: number): void => {
    if (nodes.at(-1) !== node) onEdit(typed ? `${typed}, ${opened.name(node)}` : opened.name(node));
  };
  const marks: Marks = isPath ? { path: nodes, nodes: nodes.slice(-1) } : { nodes };
  const placeholder = "нажимай или впиши";
  return {
    figure: picture(opened, { ...marks, look: "picked", onPick: add }),
    controls: html`${answerField({ label: "Ответ", value: draft, placeholder }, onEdit, onSubmit)}
      <p class="aids">
        <button type="button" ?disabled=${nodes.length === 0} @click=${() => set(nodes.slice(0, -1))}>Убрать последнюю</button>
        ${isPath ? noPathButton(input) : nothing}
      </p>`,
  };
}

function claimInput(input: Input, isAboutMoves: boolean): { figure: unknown; controls: unknown } {
  const { opened, draft, nodes, onEdit, onSubmit } = input;
  const verdict = [YES, NO].find((word) => draft.startsWith(word)) ?? "";
  const witness = verdict === NO ? draft.slice(NO.length + 1) : "";
  const blame = (...list: number[]): void => onEdit(`${NO} ${list.map(opened.name).join(", ")}`);
  const [first, second] = nodes;
  const endsMove = isAboutMoves && first !== undefined && second === undefined;
  const marks: Marks = {
    nodes,
    move: first !== undefined && second !== undefined ? [first, second] : undefined,
    look: "picked",
    onPick: (node) => (endsMove && node !== first ? blame(first, node) : blame(node)),
    onPickEdge: isAboutMoves ? blame : undefined,
  };
  const choices = [[YES, "Да"] as const, [NO, "Нет"] as const];
  const placeholder = isAboutMoves ? "начало и конец хода: нажми или впиши" : "нажми на рисунке или впиши";
  return {
    figure: picture(opened, marks),
    controls: html`${segmented<string>("Ответ", choices, verdict, (word) => word === verdict || onEdit(word))}
      ${
        verdict === NO
          ? answerField({ label: "Где", value: witness, placeholder }, (text) => onEdit(`${NO} ${text}`), onSubmit)
          : html`<p class="aids"><button type="button" class="primary" @click=${onSubmit}>Проверить</button></p>`
      }`,
  };
}
