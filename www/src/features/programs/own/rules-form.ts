// A form in which she corrects the rules that were read from her demo.

import type { Corrections, MapValue, Moves } from "astar-wasm";
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { CORNER_RULES, factorText } from "./understanding";

export type Rules = Required<Pick<Corrections, "terrain" | "moves">>;
type Change = (changes: Partial<Rules>) => void;
type Options<T> = readonly (readonly [value: T, name: string])[];

const FACTORS = [1, 1.4, Math.SQRT2, 1.5, 2];
const MOVES: Options<Moves["kind"]> = [
  ["four", "в четыре стороны"],
  ["eight", "в восемь сторон"],
  ["forward", "только вправо и вниз"],
  ["knight", "ходом коня"],
];

export function rulesForm({ terrain, moves }: Rules, change: Change): TemplateResult {
  const setPrice = (kind: MapValue, price: number | undefined): void =>
    change({ terrain: terrain.map((each) => (each === kind ? { ...kind, price } : each)) });
  const prices = html`<fieldset><legend>Цена входа в клетку. Пустое поле — стена</legend>
    ${terrain.map((kind) => priceField(kind, (price) => setPrice(kind, price)))}
  </fieldset>`;
  return html`${terrain.length > 0 ? prices : nothing}<fieldset><legend>Ходы</legend>${moveFields(moves, change)}</fieldset>`;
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

function priceField({ text, price }: MapValue, onType: (price: number | undefined) => void): TemplateResult {
  const type = ({ target }: Event): void => {
    const { value, valueAsNumber } = target as HTMLInputElement;
    onType(value === "" ? undefined : valueAsNumber);
  };
  return html`<label class="own-field"><code>${text}</code>
    <input type="number" min="0" max="1000000" step="any" placeholder="стена" .value=${String(price ?? "")} @change=${type} />
  </label>`;
}

function moveFields(moves: Moves, change: Change): TemplateResult {
  const setKind = (kind: Moves["kind"]): void =>
    change({ moves: kind === "eight" ? { kind, factor: Math.SQRT2, extra: 0, sides: 0 } : { kind } });
  const kinds = choice("Куда", MOVES, moves.kind, setKind);
  if (moves.kind !== "eight") return kinds;
  const factors = [...new Set([...FACTORS, moves.factor])].map((factor) => [factor, factorText(factor)] as const);
  return html`${kinds}
    ${choice("Во сколько раз дороже диагональ", factors, moves.factor, (factor) => change({ moves: { ...moves, factor, extra: 0 } }))}
    ${choice("У стен", [...CORNER_RULES.entries()], moves.sides, (sides) => change({ moves: { ...moves, sides } }))}`;
}
