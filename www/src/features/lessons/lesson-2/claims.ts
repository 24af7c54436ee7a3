import type { AuditHandle, Claim, ClaimFinding, ClaimsTask } from "astar-wasm";
import { html } from "lit";
import { number } from "../../../base/russian";
import { audited } from "../../../engine/world";
import { term } from "../../../pictures/trace/story";
import type { Task } from "../../../task/kind";
import { moveInequality, nodeInequality } from "./verdicts";

/** The task's four questions, in the engine's order. */
export const QUESTIONS = ["(а) допустима", "(а) согласована", "(б) допустима", "(б) согласована"];

/** A claim that may still be unanswered. */
export type Draft = Claim | undefined;

export function isAboutSteps(question: number): boolean {
  return question % 2 === 1;
}

/** Whether the question is about (б), twice Manhattan. */
export function isDoubled(question: number): boolean {
  return question >= 2;
}

export function auditFor({ handles, given }: Task<ClaimsTask>, question: number): AuditHandle {
  const { map, start, goal } = given.setting;
  const weight = isDoubled(question) ? 2 : 1;
  return handles.once(`claims ${weight}`, () => audited(handles.map(map), { start, goal, weight }));
}

/** Whether the witness is whole: one cell, or both cells of a step. */
export function isProven(question: number, draft: Draft): boolean {
  return draft?.witness.length === (isAboutSteps(question) ? 2 : 1);
}

/** The stored form: «yes yes no-13 no-13-14». */
export function writeClaims(drafts: readonly Draft[]): string {
  return drafts.map((draft) => (draft ? [draft.holds ? "yes" : "no", ...draft.witness].join("-") : "?")).join(" ");
}

export function readClaims(answer: string): Draft[] {
  return QUESTIONS.map((_, question) => {
    const word = answer.split(" ")[question] ?? "";
    if (!/^(yes|no(-\d{1,3}){0,2})$/.test(word)) return undefined;
    return { holds: word === "yes", witness: word.split("-").slice(1).map(Number) };
  });
}

/** A witness's own inequality in numbers; nothing if it is not a cell or a step of the map. */
export function tellWitness(audit: AuditHandle, question: number, [from, to]: readonly number[]): unknown {
  if (from === undefined) return undefined;
  if (!isAboutSteps(question)) {
    const cell = audit.checkNode(from);
    return (
      cell &&
      html`в клетке ${from} ${term("h", cell.h)}, остаток ${number(cell.remainder ?? 0)}: ${nodeInequality(cell)}`
    );
  }
  const move = to === undefined ? undefined : audit.checkMove(from, to);
  return move && html`на шаге ${from} → ${to} выходит ${moveInequality(move)}`;
}

/** Why a claim was not accepted. `truth` is a true witness, where there is one. */
export function tellFinding(
  audit: AuditHandle,
  question: number,
  finding: ClaimFinding,
  { witness }: Claim,
  truth: readonly number[],
): unknown {
  const own = tellWitness(audit, question, witness);
  const [from = 0, to = 0] = witness;
  const steps = isAboutSteps(question);
  if (finding === "unproven")
    return `ответ «нет» верный. Теперь укажи на карте ${steps ? "шаг" : "клетку"}, где это видно.`;
  if (finding === "overlooked") {
    return html`нет, ${tellWitness(audit, question, truth)}. Одного нарушения достаточно, даже если путь нашёлся кратчайший.`;
  }
  if (finding === "slandered") {
    const reason = steps
      ? "За шаг манхэттен меняется ровно на 1, а шаг стоит 1."
      : "Занижать можно: горы только удлиняют путь.";
    return html`да: ${own ? html`${own}, и так везде` : "нарушений нет нигде"}. ${reason}`;
  }
  const advice = !steps
    ? audit.checkNode(from)?.remainder
      ? "Здесь обход так длинен, что даже удвоенная оценка его не превышает."
      : "В самой цели и оценка, и остаток — нули."
    : audit.checkMove(to, from)?.holds
      ? ""
      : "Расти h может как угодно; проверь обратный шаг.";
  return html`ответ «нет» верный, но ${own} — нарушения нет. ${advice}`;
}
