import { type Algorithm, readNumber, type TieBreak } from "astar-wasm";
import { html, nothing, type TemplateResult } from "lit";
import { number } from "../../../base/russian";
import { ALGORITHM_NAMES, ALGORITHMS, factsOf } from "../../../engine/algorithms";
import { checkbox, segmented } from "../../../pictures/controls";
import { choicesOf, inEffect } from "../../../works/searches";
import { type Kind, PLAIN_SEARCH, roundWeight, type SearchSettings, type Work } from "../../../works/work";
import type { WorkEditor } from "../state/editor";
import { field, numberField } from "./field";
import { choice } from "./part";
import "./map-form";

const FORMULAS = ["manhattan", "0,5 * manhattan", "octile", "euclid", "chebyshev", "dx^2 + dy^2", "0"];
/** What a further search starts as, so that there is a difference to see. */
const RIVALS: readonly Algorithm[] = ["astar", "dijkstra", "greedy"];
const DIRECTIONS = [
  [false, "4 направления"],
  [true, "8 направлений"],
] as const;

/** «A*, h = manhattan, w = 3». */
export function searchName({ kind, searches, landmarks }: Work, index: number): string {
  const search = inEffect(kind, searches[index] ?? PLAIN_SEARCH);
  const { algorithm, tree, heuristic, weight, tieBreak, reopen } = search;
  const hasFormula = kind === "map" && choicesOf(kind, search).usesH && weight !== 0;
  const parts = [
    ALGORITHM_NAMES[weight === 0 ? "dijkstra" : algorithm] + (tree ? " по дереву" : ""),
    hasFormula && `h = ${heuristic.replace(/^.*=\s*/s, "")}`,
    hasFormula && landmarks.length > 0 && "с ориентирами",
    weight !== 0 && weight !== 1 && `w = ${number(weight)}`,
    tieBreak !== "index" && tiesName(kind, tieBreak),
    reopen && "с переоткрытием",
  ];
  return `${searches.length > 1 ? `${index + 1}. ` : ""}${parts.filter(Boolean).join(", ")}`;
}

function tiesName(kind: Kind, ties: TieBreak): string {
  const byIndex = kind === "map" ? "по номерам клеток" : "по первому упоминанию вершин";
  return { index: byIndex, name: "по алфавиту", deeper: "сначала большее g" }[ties];
}

export function rivalOf({ searches }: Work): SearchSettings {
  const taken = searches.map(({ algorithm }) => algorithm);
  return { ...(searches[0] ?? PLAIN_SEARCH), algorithm: RIVALS.find((rival) => !taken.includes(rival)) ?? "astar" };
}

export function algorithmChoice(editor: WorkEditor, search: SearchSettings, index: number): TemplateResult {
  const options = ALGORITHMS.map((algorithm) => [algorithm, ALGORITHM_NAMES[algorithm]] as const);
  return choice("Алгоритм", options, search.algorithm, (algorithm) => editor.editSearch(index, { algorithm }));
}

export function weightField(weight: number, set: (weight: number) => void): TemplateResult {
  return numberField("Коэффициент w", weight, (text) => set(roundWeight(readNumber(text))));
}

/** A search's choices beyond its algorithm. */
export function searchSettings(editor: WorkEditor, search: SearchSettings, index: number): TemplateResult {
  const { kind } = editor.work;
  const choices = choicesOf(kind, search);
  const set = (changes: Partial<SearchSettings>, run?: string): void => editor.editSearch(index, changes, run);
  const ties = choices.ties.map((ties) => [ties, tiesName(kind, ties)] as const);
  const { letter } = factsOf(search.algorithm);
  const formula = field("Формула h", search.heuristic, (heuristic) => set({ heuristic }, "formula"), "lab-formulas");
  return html`
    <div class="lab-fields">
      ${kind === "map" && choices.usesH ? formula : nothing}
      ${choices.weight ? weightField(search.weight, (weight) => set({ weight }, "weight")) : nothing}
    </div>
    ${ties.length > 1 ? choice(letter ? `При равных ${letter}` : "Соседи", ties, inEffect(kind, search).tieBreak, (tieBreak) => set({ tieBreak })) : nothing}
    ${choices.tree ? checkbox("Поиск по дереву", search.tree, (tree) => set({ tree })) : nothing}
    ${choices.reopen ? checkbox("Переоткрывать", search.reopen, (reopen) => set({ reopen })) : nothing}
  `;
}

export function mapSettings(editor: WorkEditor): TemplateResult {
  return html`<fieldset><legend>Карта</legend>
    ${segmented("Направления", DIRECTIONS, editor.work.diagonal, (diagonal) => editor.edit({ diagonal }))}
    <hp-lab-map-form .editor=${editor}></hp-lab-map-form>
    <datalist id="lab-formulas">${FORMULAS.map((formula) => html`<option value=${formula}></option>`)}</datalist>
  </fieldset>`;
}
