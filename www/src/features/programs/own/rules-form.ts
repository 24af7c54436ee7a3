// A form in which she corrects what probing found.

import type { Conventions, ParameterRole, ParameterUse, ResultForm } from "astar-wasm";
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { checkbox } from "../../../pictures/controls";
import { CORNER_RULES, diagonalCostText, ROLE_NAMES } from "./rules-text";

type Change = (changes: Partial<Conventions>) => void;
type Options<T> = readonly (readonly [value: T, name: string])[];

const DIAGONAL_COSTS = [1, 1.4, Math.SQRT2, 1.5, 2];
const TUPLE_PLACES = [0, 1, 2, 3];

export function rulesForm(rules: Conventions, change: Change): TemplateResult {
  return html`
    <fieldset><legend>Аргументы и переменные</legend>
      ${roleFields(rules.parameters, (parameters) => change({ parameters }))}
      ${roleFields(rules.globals, (globals) => change({ globals }))}
    </fieldset>
    <fieldset><legend>Карта</legend>${mapFields(rules, change)}</fieldset>
    <fieldset><legend>Ходы</legend>${moveFields(rules, change)}</fieldset>
    <fieldset><legend>Результат</legend>${resultFields(rules.result, (changes) => change({ result: { ...rules.result, ...changes } }))}</fieldset>
  `;
}

export function choice<T>(
  label: string,
  options: Options<T>,
  current: T,
  onChoose: (value: T) => void,
): TemplateResult {
  const choose = ({ target }: Event): void => {
    const option = options[(target as HTMLSelectElement).selectedIndex];
    if (option) onChoose(option[0]);
  };
  const option = ([value, name]: Options<T>[number]): TemplateResult =>
    html`<option .selected=${live(value === current)}>${name}</option>`;
  return html`<label class="own-field"><span>${label}</span><select @change=${choose}>${options.map(option)}</select></label>`;
}

/** A value as Python writes it. Nothing for an empty field. */
function literal(
  label: string,
  value: string | undefined,
  placeholder: string,
  onType: (value?: string) => void,
): TemplateResult {
  const type = ({ target }: Event): void => onType((target as HTMLInputElement).value.trim() || undefined);
  return html`<label class="own-field"><span>${label}</span>
    <input type="text" .value=${value ?? ""} placeholder=${placeholder} maxlength="80" autocapitalize="off" spellcheck="false" @change=${type} />
  </label>`;
}

/** She may type a bare `#` for `"#"`, and `−1` for `-1`. */
function asPython(typed?: string): string | undefined {
  const text = typed?.replace("−", "-");
  if (text === undefined || /^(-?\d+(\.\d+)?|None|True|False|(["']).*\3|float\(.*\))$/.test(text)) return text;
  return JSON.stringify(text);
}

function roleFields(uses: ParameterUse[], onChange: (uses: ParameterUse[]) => void): unknown {
  const roles = Object.entries(ROLE_NAMES) as [ParameterRole, string][];
  return uses.map((use) => {
    const change = (changes: Partial<ParameterUse>): void =>
      onChange(uses.map((each) => (each === use ? { ...use, ...changes } : each)));
    return html`${choice(use.name, roles, use.role, (role) => change({ role }))}
      ${use.role === "hers" ? literal(`${use.name} =`, use.text, "как в коде", (text) => change({ text })) : nothing}`;
  });
}

function mapFields(rules: Conventions, change: Change): TemplateResult {
  const orders: Options<boolean> = [
    [false, "(строка, столбец)"],
    [true, "(x, y), карта читается как [y][x]"],
  ];
  const forms: Options<Conventions["rows"]> = [
    ["lists", "список списков"],
    ["strings", "список строк текста"],
    ["array", "массив NumPy"],
  ];
  return html`
    ${choice("Клетка", orders, rules.isXy, (isXy) => change({ isXy }))}
    ${choice("Запись", forms, rules.rows, (rows) => change({ rows }))}
    ${literal("Проход", rules.open, "в клетке её цена", (open) => change({ open: asPython(open) }))}
    ${literal("Стена", rules.wall, "стен нет", (wall) => change({ wall: asPython(wall) }))}
    ${checkbox("по краю карты всегда стена", rules.hasBorder, (hasBorder) => change({ hasBorder }))}
  `;
}

function moveFields({ diagonals }: Conventions, change: Change): TemplateResult {
  const toggle = (isOn: boolean): void => change({ diagonals: isOn ? { cost: Math.SQRT2, sides: 0 } : undefined });
  const box = checkbox("можно ходить по диагонали", diagonals !== undefined, toggle);
  if (!diagonals) return box;
  const costs = DIAGONAL_COSTS.map((cost) => [cost, diagonalCostText(cost)] as const);
  return html`${box}
    ${choice("Цена диагонали", costs, diagonals.cost, (cost) => change({ diagonals: { ...diagonals, cost } }))}
    ${choice("У стен", [...CORNER_RULES.entries()], diagonals.sides, (sides) => change({ diagonals: { ...diagonals, sides } }))}`;
}

function resultFields(result: ResultForm, change: (changes: Partial<ResultForm>) => void): TemplateResult {
  const kinds: Options<ResultForm["kind"]> = [
    ["path", "путь"],
    ["cost", "цена пути"],
    ["parents", "словарь родителей"],
  ];
  const places: Options<number | "whole" | "printed"> = [
    ["whole", "возвращается"],
    ...TUPLE_PLACES.map((part) => [part, `элемент [${part}] ответа`] as const),
    ["printed", "выводится через print"],
  ];
  const place = result.isPrinted ? "printed" : (result.part ?? "whole");
  const isPath = result.kind === "path";
  return html`
    ${choice("Что", kinds, result.kind, (kind) => change({ kind, hasStart: kind !== "cost" }))}
    ${choice("Где", places, place, (to) => change({ isPrinted: to === "printed", part: typeof to === "number" ? to : undefined }))}
    ${isPath ? checkbox("от цели к старту", result.isReversed, (isReversed) => change({ isReversed })) : nothing}
    ${result.kind === "parents" ? nothing : checkbox("включает старт", result.hasStart, (hasStart) => change({ hasStart }))}
    ${isPath ? checkbox("включает цель", result.hasGoal, (hasGoal) => change({ hasGoal })) : nothing}
  `;
}
