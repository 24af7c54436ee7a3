/** A noun after 1, after 2 and after 5: «клетка», «клетки», «клеток». */
export type Forms = readonly [one: string, few: string, many: string];

export const CELLS: Forms = ["клетка", "клетки", "клеток"];
/** As the object of a verb: «раскрыл 21 клетку». */
export const CELLS_OBJECT: Forms = ["клетку", "клетки", "клеток"];
export const EXPANSIONS: Forms = ["раскрытие", "раскрытия", "раскрытий"];
export const ENTRIES: Forms = ["запись", "записи", "записей"];
export const STEPS: Forms = ["шаг", "шага", "шагов"];
export const TIMES: Forms = ["раз", "раза", "раз"];

// Eight digits show every score exactly, so that two different numbers never print alike.
const exact = new Intl.NumberFormat("ru", { maximumFractionDigits: 8, useGrouping: false });
const grouped = new Intl.NumberFormat("ru", { maximumFractionDigits: 8 });
const rules = new Intl.PluralRules("ru", { maximumFractionDigits: 8 });

/** With a decimal comma, a true minus, and groups from five digits up; rounded only if `digits` is given. */
export function number(value: number, digits?: number): string {
  const shown = (digits === undefined ? value : Number(value.toFixed(digits))) + 0;
  return (Math.abs(shown) < 10_000 ? exact : grouped).format(shown).replace("-", "−");
}

export function plural(count: number, [one, few, many]: Forms): string {
  const category = rules.select(count);
  return category === "one" ? one : category === "many" ? many : few;
}

/** «41 клетка», «258 клеток». */
export function counted(count: number, forms: Forms): string {
  return `${number(count)}\u00a0${plural(count, forms)}`;
}

/** A share as whole per cent; one that would round to nothing keeps a digit. */
export function percent(share: number): string {
  return `${number(share * 100, Math.abs(share) < 0.005 ? 2 : 0)}%`;
}

/** The user's text in «», cut short if it is long. */
export function quoted(text: string): string {
  return `«${text.length > 40 ? `${text.slice(0, 40)}…` : text}»`;
}

/** «a, b и c». */
export function listed(items: readonly string[]): string {
  return new Intl.ListFormat("ru").format(items);
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
