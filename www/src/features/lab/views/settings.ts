import { type Algorithm, readNumber, type TieBreak } from "astar-wasm";
import { html, nothing, type TemplateResult } from "lit";
import { number } from "../../../base/russian";
import { ALGORITHMS } from "../../../engine/choices";
import { checkbox, segmented } from "../../../pictures/controls";
import { ALGORITHM_NAMES, PRIORITY_LETTERS } from "../../../pictures/trace/terms";
import {
  choicesOf,
  inEffect,
  type Kind,
  MOST_SEARCHES,
  PLAIN_SEARCH,
  roundWeight,
  type SearchSettings,
  type Work,
} from "../../../works/work";
import type { WorkEditor } from "../state/editor";
import { field, numberField } from "./field";
import { button, choice } from "./part";

const FORMULAS = ["manhattan", "0,5 * manhattan", "octile", "euclid", "chebyshev", "dx^2 + dy^2", "0"];
/** What a further search starts as, so that there is a difference to see. */
const RIVALS: readonly Algorithm[] = ["astar", "dijkstra", "greedy"];
const DIRECTIONS = [
  [false, "4 направления"],
  [true, "8 направлений"],
] as const;

/** «A*, h = manhattan, вес 3». */
export function searchName({ kind, searches, landmarks }: Work, index: number): string {
  const search = inEffect(kind, searches[index] ?? PLAIN_SEARCH);
  const { algorithm, tree, heuristic, weight, tieBreak, reopen } = search;
  const hasFormula = kind === "map" && choicesOf(kind, search).usesH && weight !== 0;
  const parts = [
    ALGORITHM_NAMES[weight === 0 ? "dijkstra" : algorithm] + (tree ? " по дереву" : ""),
    hasFormula && `h = ${heuristic.replace(/^.*=\s*/s, "")}`,
    hasFormula && landmarks.length > 0 && "с ориентирами",
    weight !== 0 && weight !== 1 && `вес ${number(weight)}`,
    tieBreak !== "index" && tiesName(kind, tieBreak),
    reopen && "с переоткрытием",
  ];
  return `${searches.length > 1 ? `${index + 1}. ` : ""}${parts.filter(Boolean).join(", ")}`;
}

function tiesName(kind: Kind, ties: TieBreak): string {
  const byIndex = kind === "map" ? "по номерам клеток" : "по порядку в тексте";
  return { index: byIndex, name: "по алфавиту", deeper: "сначала большее g" }[ties];
}

/** Each search's own choices, and those that all share. */
export function settings(editor: WorkEditor): TemplateResult {
  const { searches, diagonal, kind } = editor.work;
  const algorithm = RIVALS.find((rival) => searches.every((search) => search.algorithm !== rival)) ?? "astar";
  const add = (): void => editor.edit({ searches: [...searches, { ...(searches[0] ?? PLAIN_SEARCH), algorithm }] });
  return html`
    ${searches.map((search, index) => searchCard(editor, search, index))}
    ${searches.length < MOST_SEARCHES ? button("Сравнить с другим поиском", add) : nothing}
    ${kind === "map" ? segmented("Направления", DIRECTIONS, diagonal, (diagonal) => editor.edit({ diagonal })) : nothing}
    <datalist id="lab-formulas">${FORMULAS.map((formula) => html`<option value=${formula}></option>`)}</datalist>
  `;
}

function searchCard(editor: WorkEditor, search: SearchSettings, index: number): TemplateResult {
  const { searches, kind } = editor.work;
  const choices = choicesOf(kind, search);
  const set = (changes: Partial<SearchSettings>, run?: string): void => editor.editSearch(index, changes, run);
  const setWeight = (text: string): void => set({ weight: roundWeight(readNumber(text)) }, "weight");
  const remove = (): void => editor.edit({ searches: searches.filter((_, at) => at !== index) });
  const algorithms = ALGORITHMS.map((algorithm) => [algorithm, ALGORITHM_NAMES[algorithm]] as const);
  const ties = choices.ties.map((ties) => [ties, tiesName(kind, ties)] as const);
  const letter = PRIORITY_LETTERS[search.algorithm];
  const formula = field("Формула h", search.heuristic, (heuristic) => set({ heuristic }, "formula"), "lab-formulas");
  return html`<fieldset class="lab-search">
    <legend>Поиск ${searches.length > 1 ? html`${index + 1} ${button("убрать", remove, "link small")}` : nothing}</legend>
    ${choice("Алгоритм", algorithms, search.algorithm, (algorithm) => set({ algorithm }))}
    <div class="lab-fields">
      ${kind === "map" && choices.usesH ? formula : nothing}${choices.weight ? numberField("Вес h", search.weight, setWeight) : nothing}
    </div>
    ${ties.length > 1 ? choice(letter ? `При равных ${letter}` : "Соседи", ties, inEffect(kind, search).tieBreak, (tieBreak) => set({ tieBreak })) : nothing}
    ${choices.tree ? checkbox("Поиск по дереву", search.tree, (tree) => set({ tree })) : nothing}
    ${choices.reopen ? checkbox("Переоткрывать", search.reopen, (reopen) => set({ reopen })) : nothing}
  </fieldset>`;
}
