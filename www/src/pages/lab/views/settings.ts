import { readNumber } from "astar-wasm";
import { html, nothing, type TemplateResult } from "lit";
import { number } from "../../../common/russian";
import { checkbox, segmented } from "../../../elements/controls";
import { MOST_SEARCHES, PLAIN_SEARCH, roundWeight, type SearchSettings, type Work } from "../../../works/work";
import type { WorkEditor } from "../state/editor";
import { field, numberField } from "./field";
import { button } from "./part";

const FORMULAS = ["manhattan", "0,5 * manhattan", "octile", "euclid", "chebyshev", "dx^2 + dy^2", "0"];

/** «h = manhattan, вес 3». */
export function searchName({ kind, searches, landmarks }: Work, index: number): string {
  const { heuristic, weight, tieBreak, reopen } = searches[index] ?? PLAIN_SEARCH;
  const parts = [
    weight === 0 ? "Дейкстра" : kind === "map" ? `h = ${heuristic.replace(/^.*=\s*/s, "")}` : "A*",
    weight !== 0 && kind === "map" && landmarks.length > 0 && "с ориентирами",
    weight !== 0 && weight !== 1 && `вес ${number(weight)}`,
    tieBreak === "deeper" && "сначала большее g",
    reopen && "с переоткрытием",
  ];
  return `${searches.length > 1 ? `${index + 1}. ` : ""}${parts.filter(Boolean).join(", ")}`;
}

/** Each search's own choices, and those that all share. */
export function settings(editor: WorkEditor): TemplateResult {
  const { searches, diagonal, kind } = editor.work;
  // A second search starts as Dijkstra and a third as a greedy one, so that there is a difference to see.
  const weight = [0, 1, 3].find((weight) => searches.every((search) => search.weight !== weight)) ?? 1;
  const add = (): void => editor.edit({ searches: [...searches, { ...(searches[0] ?? PLAIN_SEARCH), weight }] });
  const directions = [
    [false, "4 направления"],
    [true, "8 направлений"],
  ] as const;
  return html`
    ${searches.map((search, index) => searchCard(editor, search, index))}
    ${searches.length < MOST_SEARCHES ? button("Сравнить с другим поиском", add) : nothing}
    ${kind === "map" ? segmented("Направления", directions, diagonal, (diagonal) => editor.edit({ diagonal })) : nothing}
    <datalist id="lab-formulas">${FORMULAS.map((formula) => html`<option value=${formula}></option>`)}</datalist>
  `;
}

function searchCard(editor: WorkEditor, search: SearchSettings, index: number): TemplateResult {
  const { searches, kind } = editor.work;
  const setFormula = (heuristic: string): void => editor.editSearch(index, { heuristic }, "formula");
  const setWeight = (text: string): void =>
    editor.editSearch(index, { weight: roundWeight(readNumber(text)) }, "weight");
  const setTies = (isDeeper: boolean): void => editor.editSearch(index, { tieBreak: isDeeper ? "deeper" : "index" });
  const remove = (): void => editor.edit({ searches: searches.filter((_, at) => at !== index) });
  return html`<fieldset class="lab-search">
    <legend>Поиск ${searches.length > 1 ? html`${index + 1} ${button("убрать", remove, "link small")}` : nothing}</legend>
    <div class="lab-fields">
      ${kind === "map" ? field("Формула h", search.heuristic, setFormula, "lab-formulas") : nothing}
      ${numberField("Вес h", search.weight, setWeight)}
    </div>
    ${checkbox("При равных f — большее g", search.tieBreak === "deeper", setTies)}
    ${checkbox("Переоткрывать", search.reopen, (reopen) => editor.editSearch(index, { reopen }))}
  </fieldset>`;
}
