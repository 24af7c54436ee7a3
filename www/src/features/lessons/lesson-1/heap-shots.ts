import { heapMoves } from "astar-wasm";
import { counted } from "../../../base/russian";

export interface Item {
  /** Stays with the number as it moves, so that a swap is animated. */
  id: number;
  value: number;
}

/** A push of `value` onto the heap `before`, or without one a pop. */
export interface Operation {
  before: readonly Item[];
  value?: number;
}

/** One picture of an operation. */
export interface Shot {
  items: readonly Item[];
  /** The travelling number's slot. */
  focus?: number;
  /** The beginnings of the program's lines that have just run. */
  lines: string[];
  story: string;
}

export function shotsOf({ before, value }: Operation): Shot[] {
  const intent = value === undefined ? "Достанем наименьшее: оно на самом верху." : `Положим в кучу ${value}.`;
  const opening = { items: before, lines: ["def"], story: `Каждое число не больше тех, что под ним. ${intent}` };
  return [opening, ...(value === undefined ? popShots(before) : pushShots(before, value))];
}

export function resultOf(operation: Operation): readonly Item[] {
  return shotsOf(operation).at(-1)?.items ?? [];
}

function pushShots(before: readonly Item[], value: number): Shot[] {
  const { swaps } = heapMoves(valuesOf(before), value);
  let items = [...before, { id: Math.max(0, ...before.map((item) => item.id)) + 1, value }];
  let focus = before.length;
  const shots = [
    { items, focus, lines: ["a.append"], story: `Дописываем ${value} в конец списка, под индексом ${focus}.` },
  ];
  for (const [from, to] of swaps) {
    const story = `Над ${value} стояло ${items[to]?.value}. Оно больше, поэтому меняем их местами. Новый индекс: (${from} − 1) // 2 = ${to}.`;
    [items, focus] = [swapped(items, from, to), to];
    shots.push({ items, focus, lines: ["a[i], a[up]", "i = up"], story });
  }
  const [lines, reason] =
    focus === 0
      ? [["while"], `Число ${value} на самом верху, выше некуда.`]
      : [
          ["if a[up]", "break"],
          `Над ${value} стоит ${items[(focus - 1) >> 1]?.value}. Оно не больше, и подъём окончен.`,
        ];
  return [...shots, { items, focus, lines, story: `${reason} ${total(swaps.length)}` }];
}

function popShots(before: readonly Item[]): Shot[] {
  const { swaps, popped } = heapMoves(valuesOf(before));
  const last = before.at(-1);
  if (!last || before.length === 1)
    return [{ items: [], lines: ["return"], story: `Забираем ${popped}. Куча опустела.` }];
  let items = [last, ...before.slice(1, -1)];
  let focus = 0;
  const taking = `Забираем ${popped}, а на его место ставим последнее число, ${last.value}.`;
  const shots = [{ items, focus, lines: ["top =", "a[0] =", "a.pop"], story: taking }];
  for (const [from, to] of swaps) {
    const story = `Из чисел под ${last.value} выбираем наименьшее: это ${items[to]?.value}. Оно меньше, чем ${last.value}, поэтому меняем их местами.`;
    [items, focus] = [swapped(items, from, to), to];
    shots.push({ items, focus, lines: ["a[i], a[k]", "i = k"], story });
  }
  const [lines, reason] =
    2 * focus + 1 < items.length
      ? [["if a[i]", "break"], `Под ${last.value} нет меньших чисел: спуск окончен.`]
      : [["while", "return"], `Под ${last.value} ничего нет: спуск окончен.`];
  return [...shots, { items, focus, lines, story: `${reason} ${total(swaps.length)}` }];
}

function valuesOf(items: readonly Item[]): Uint32Array {
  return Uint32Array.from(items, (item) => item.value);
}

function swapped(items: readonly Item[], from: number, to: number): Item[] {
  return Object.assign([...items], { [from]: items[to], [to]: items[from] });
}

function total(swaps: number): string {
  return `Всего ${counted(swaps, ["обмен", "обмена", "обменов"])}.`;
}
