import type { KeyAsk, KeyFinding, KeyParts, KeyProbe, KeyStep, KeyTask } from "astar-wasm";
import { html, type TemplateResult } from "lit";
import { CELLS, counted, number } from "../../../base/russian";
import { type GridScene, namedCell, overlayOn } from "../../../pictures/grid/scene";
import type { Handles } from "../../../task/handles";
import { defineKind, type Task, type Told } from "../../../task/kind";
import { say } from "../../../task/words";
import { table } from "../parts";

const DIVIDE = "Раздели ключ на основание с остатком.";

interface Drawing {
  rows: number;
  cols: number;
  /** The cell that a key should hold, and the one that it gives back. */
  meant: number;
  got?: number;
  /** How many cells' numbers fit in a key. */
  fitting?: number;
  /** Leaves the number off the first, where that is what the student is to find. */
  hidesMeant?: boolean;
}

function picture(
  handles: Handles,
  { rows, cols, meant, got = meant, fitting = rows * cols, hidesMeant }: Drawing,
): TemplateResult {
  const map = handles.map(`${".".repeat(cols)}\n`.repeat(rows));
  const cells = [...Array(rows * cols).keys()];
  const isAstray = got !== meant && got < cells.length;
  const scene: GridScene = {
    map,
    overlay: overlayOn(map, cells.slice(fitting)),
    rings: [
      hidesMeant ? { cell: meant, tone: "good" } : namedCell(meant, "good"),
      ...(isAstray ? [namedCell(got, "bad")] : []),
    ],
    paths: isAstray ? [{ cells: [meant, got], tone: "bad", dashed: true }] : [],
  };
  const legend = [
    "Зелёная рамка — клетка, которую упаковали.",
    isAstray && say`Пунктир ведёт в клетку ${got}.`,
    got >= cells.length && say`Клетки ${got} на карте нет.`,
    fitting < cells.length && "Номера закрашенных клеток в ключ не помещаются.",
  ];
  return html`<hp-grid inert .scene=${scene}></hp-grid><div class="legend">${legend.filter(Boolean).join(" ")}</div>`;
}

function onMap({ handles, given: { side } }: Task<KeyTask>, meant: number, got?: number): TemplateResult {
  return picture(handles, { rows: side, cols: side, meant, got, hidesMeant: got !== undefined && got !== meant });
}

function unpacked(opening: string, { got, meant }: { got: KeyParts; meant: number }, task: Task<KeyTask>): Told {
  return {
    text: say`${opening}Твой ключ ${got.key} распакуется в f = ${got.f} и клетку ${got.cell}.`,
    figure: onMap(task, meant, got.cell),
  };
}

function corrupted(opening: string, probe: KeyProbe, { handles }: Task<KeyTask>): Told {
  const { multiplier, rows, cols, f, cell, key, unpackedCell } = probe;
  return {
    text: say`${opening} Возьмём последнюю клетку, ${cell}, и f = ${f}. Ключ ${f} · ${multiplier} + ${cell} = ${key} распакуется в клетку ${unpackedCell}.`,
    figure: picture(handles, { rows, cols, meant: cell, got: unpackedCell, fitting: multiplier }),
  };
}

/** Nothing where no key has this f. */
function keysWith(f: number, { given: { multiplier, scale } }: Task<KeyTask>): TemplateResult | undefined {
  const whole = f * scale;
  if (!Number.isInteger(whole) || whole < 0) return undefined;
  return table([
    ["f", "Ключи с таким f"],
    [number(f), say`от ${whole * multiplier} до ${(whole + 1) * multiplier - 1}`],
  ]);
}

export const key = defineKind<KeyTask, KeyAsk, KeyStep, KeyFinding>({
  source: "practice",
  id: "key",
  title: "Ключ одним числом",
  blurb: "Упакуй и распакуй ключ, выбери подходящее основание.",
  lesson: 1,
  section: ["#/lesson-1/key", "Урок 1: ключ"],
  statement: ({ given: { multiplier, side, scale } }) => {
    const entry =
      scale > 1
        ? say`2 · f · ${multiplier} + клетка. Дороги стоят ½, поэтому f удваивают`
        : say`f · ${multiplier} + клетка`;
    return say`Карта ${side} × ${side}, клетки нумеруются по строкам; строки, столбцы и клетки считаем с нуля. Запись кучи — одно число, ключ с основанием ${multiplier}: ${entry}.`;
  },
  asks: {
    pack: ({ f, cell, row, col }, { level }) => ({
      text: say`Какой ключ у клетки ${level ? `в строке ${row} и столбце ${col}` : cell} при f = ${f}?`,
      hint: "Номер клетки — это строка · ширина + столбец. Подставь его и f в формулу из условия.",
    }),
    f: ({ key }) => ({ text: say`Из кучи достали ключ ${key}. Чему равно f?`, hint: DIVIDE }),
    cell: ({ key }) => ({ text: say`Какой номер клетки в ключе ${key}?`, hint: DIVIDE }),
    multiplier: ({ rows, cols, wantsPower }) => ({
      text: say`Карта выросла до ${rows} × ${cols}. ${wantsPower ? "Какая наименьшая степень двойки годится как основание" : "Какое наименьшее основание не испортит ни один ключ"}?`,
      hint: "Номер клетки возвращается как остаток от деления. Сколько разных остатков понадобится?",
    }),
  },
  steps: {
    pack: ({ parts: { key, f, wholeF, cell }, row, col }, task) => {
      const { multiplier, side, scale } = task.given;
      const numbering = task.level ? say`Клетка: ${row} · ${side} + ${col} = ${cell}. ` : "";
      const doubling = scale > 1 ? say`Удваиваем f: 2 · ${f} = ${wholeF}. ` : "";
      return {
        text: say`${numbering}${doubling}Ключ: ${wholeF} · ${multiplier} + ${cell} = ${key}.`,
        figure: onMap(task, cell),
      };
    },
    f: ({ parts: { key, f, wholeF } }, task) => {
      const meaning = task.given.scale > 1 ? say`. Это удвоенное f, так что f = ${f}` : ": это и есть f";
      return {
        text: say`Частное от деления ${key} на ${task.given.multiplier} равно ${wholeF}${meaning}.`,
        figure: keysWith(f, task),
      };
    },
    cell: ({ parts: { key, wholeF, cell } }, task) => ({
      text: say`Номер клетки — остаток от деления: ${key} − ${wholeF} · ${task.given.multiplier} = ${cell}.`,
      figure: onMap(task, cell),
    }),
    multiplier: ({ rows, cols, least }) => {
      const cells = rows * cols;
      const power = least > cells ? say` Степень двойки ${least / 2} ещё мала, а ${least} подходит.` : "";
      return say`Остаток должен вместить любой номер от 0 до ${cells - 1}, поэтому основание не меньше ${rows} · ${cols} = ${cells}.${power}`;
    },
  },
  findings: {
    sum: (found, task) => unpacked("Из суммы слагаемые не восстановить. ", found, task),
    swapped: (found, task) => unpacked("Так куча сортировала бы по номеру клетки, а не по f. ", found, task),
    notDoubled: (found, task) => unpacked("Дробная часть f попала в остаток, к номеру клетки. ", found, task),
    rowForColumn: (found, task) => unpacked("Строка и столбец перепутаны. ", found, task),
    wrongPack: (found, task) => unpacked("", found, task),
    notHalved: ({ reply }, task) => ({
      text: say`${reply} — удвоенное f. Остался один шаг.`,
      figure: keysWith(reply, task),
    }),
    cellForF: ({ reply }, task) => ({
      text: say`${reply} — другая часть ключа, остаток. Он хранит клетку, а не f.`,
      figure: keysWith(reply, task),
    }),
    fForCell: ({ reply, meant }, task) => ({
      text: say`${reply} — другая часть ключа, частное. Клетку хранит остаток.`,
      figure: onMap(task, meant, reply),
    }),
    decimalDigits: ({ reply }, { given }) =>
      say`${reply} выходит при делении на другое число. Здесь делить надо на ${given.multiplier}.`,
    wrongF: ({ reply, key, wholeF, left }, task) => {
      const { multiplier } = task.given;
      return {
        text: say`При f = ${reply} на номер клетки осталось бы ${key} − ${signed(wholeF)} · ${multiplier} = ${left}. Нужно целое частное и остаток от 0 до ${multiplier - 1}.`,
        figure: keysWith(reply, task),
      };
    },
    cellOutOfRange: ({ reply }, { given: { multiplier } }) =>
      say`Остаток от деления на ${multiplier} — целое число от 0 до ${multiplier - 1}, а ${reply} не такое.`,
    wrongCell: ({ reply, key, meant }, task) => ({
      text: say`Вычтем эту клетку: ${key} − ${reply} = ${key - reply}. На ${task.given.multiplier} это не делится.`,
      figure: onMap(task, meant, reply),
    }),
    offByOne: ({ probe }, task) => corrupted("Не хватило единицы: остаток всегда меньше основания.", probe, task),
    side: ({ probe }, task) => corrupted("Номер клетки бывает гораздо больше стороны.", probe, task),
    thousand: ({ probe }, task) => corrupted("Клеток здесь больше тысячи.", probe, task),
    tooSmall: ({ probe }, task) => corrupted("Основание слишком мало.", probe, task),
    smallAndNotPower: ({ probe }, task) => corrupted("Основание слишком мало, и это не степень двойки.", probe, task),
    notPower: ({ reply }) => say`Основание ${reply} ключей не испортит, но это не степень двойки.`,
    wasteful: ({ reply, cells }) =>
      say`Основание ${reply} ключей не испортит, но есть и меньшее: на карте ${counted(cells, CELLS)}.`,
    notWhole: ({ reply }) => say`Здесь нужно целое положительное число, а не ${reply}.`,
  },
  beliefs: {
    sum: "f и клетку можно просто сложить",
    swapped: "порядок частей в ключе не важен",
    notDoubled: "дробное f можно паковать как есть",
    decimalDigits: "клетка — это последние цифры ключа",
    offByOne: "в основание годится номер последней клетки",
    side: "в основание годится длина стороны карты",
    thousand: "основание 1000 годится для любой карты",
  },
  paper: ({ questions }, texts) => ({ questions: texts, key: questions.map(({ key }) => number(Number(key))) }),
});

function signed(value: number): string {
  return value < 0 ? say`(${value})` : number(value);
}
