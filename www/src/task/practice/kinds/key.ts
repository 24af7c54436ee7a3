import { html, type TemplateResult } from "lit";
import { CELLS, counted, number } from "../../../common/russian";
import { type GridScene, overlayOn } from "../../../elements/grid/scene";
import { say, table } from "../parts";
import { askedIn, type Context, keyOf, type ViewOf, type Wording } from "../view";

function unpacked(opening: string): Wording {
  return (_, reply, f, cell) => say`${opening}Твой ключ ${reply} распакуется в f = ${f} и клетку ${cell}.`;
}

function corrupted(opening: string): Wording {
  return (_, reply, cell, key, __, other) =>
    say`${opening}Возьмём последнюю клетку, ${cell}. Её ключ 7 · ${reply} + ${cell} = ${key} распакуется в клетку ${other}.`;
}

/** The task's map with the cell that a key should hold and, if it is on the map, the one that a reply makes of it. */
function picture(
  { handles, given: [, side], ask, asked }: Context,
  meant: number,
  got = meant,
  fitting = Infinity,
): TemplateResult {
  const [rows, cols] = ask === "keyAskMultiplier" ? asked : [side, side];
  const map = handles.map(`${".".repeat(cols)}\n`.repeat(rows));
  const cells = [...Array(rows * cols).keys()];
  const isAstray = got !== meant && got in cells;
  const scene: GridScene = {
    map,
    overlay: overlayOn(map, cells.slice(fitting)),
    rings: [{ cell: meant, tone: "good" }, ...(isAstray ? [{ cell: got, tone: "bad" as const }] : [])],
    paths: isAstray ? [{ cells: [meant, got], tone: "bad", dashed: true }] : [],
  };
  // Pointing at the cell would give its number away.
  return html`<hp-grid inert .scene=${scene}></hp-grid>
    <div class="legend">Зелёная рамка — клетка, которую упаковали.${
      isAstray ? say` Пунктир ведёт в клетку ${got}.` : got === meant ? "" : say` Клетки ${got} на карте нет.`
    }${fitting in cells ? " Номера закрашенных клеток в ключ не помещаются." : ""}</div>`;
}

export const keyView: ViewOf<"key"> = {
  id: "key",
  title: "Ключ одним числом",
  blurb: "Упакуй и распакуй ключ, выбери безопасный множитель.",
  section: ["#/lesson-1/key", "Урок 1: ключ"],
  beliefs: {
    keySum: "f и клетку можно просто сложить",
    keySwapped: "порядок частей в ключе не важен",
    keyNotDoubled: "дробное f можно паковать как есть",
    keyDecimalDigits: "клетка — это последние цифры ключа",
    keyOffByOne: "хватит номера последней клетки",
    keySide: "хватит стороны карты",
    keyThousand: "множитель 1000 годится для любой карты",
  },
  words: {
    keyTask: (_, multiplier, cols, scale) =>
      say`Карта ${cols} × ${cols}, клетки нумеруются по строкам; строки, столбцы и клетки считаем с нуля. Запись кучи — одно число: ${scale > 1 ? "2 · " : ""}f · ${multiplier} + клетка.${scale > 1 ? " Дороги стоят ½, поэтому f удваивают." : ""}`,
    keyAskPack: ({ task }, f, cell, row, col) =>
      say`Какой ключ у клетки ${task.level ? `в строке ${row} и столбце ${col}` : cell} при f = ${f}?`,
    keyAskF: (_, key) => say`Из кучи достали ключ ${key}. Чему равно f?`,
    keyAskCell: (_, key) => say`Какой номер клетки в ключе ${key}?`,
    keyAskMultiplier: (_, rows, cols, wantsPower) =>
      say`Карта выросла до ${rows} × ${cols}. ${wantsPower ? "Какая наименьшая степень двойки годится в множители" : "Какой наименьший множитель не испортит ни один ключ"}?`,
    keyStepPack: ({ task, given: [multiplier, cols, scale], asked: [trueF, , row, col] }, f, cell, key) =>
      say`${task.level ? say`Клетка: ${row} · ${cols} + ${col} = ${cell}. ` : ""}${scale > 1 ? say`Удваиваем f: 2 · ${trueF} = ${f}. ` : ""}Ключ: ${f} · ${multiplier} + ${cell} = ${key}.`,
    keyStepF: ({ given: [multiplier, , scale] }, f, _, key) =>
      say`Частное от деления ${key} на ${multiplier} равно ${f}${scale > 1 ? say`. Это удвоенное f, так что f = ${f / scale}` : ": это и есть f"}.`,
    keyStepCell: ({ given: [multiplier] }, f, cell, key) =>
      say`Номер клетки — остаток от деления: ${key} − ${f} · ${multiplier} = ${cell}.`,
    keyStepMultiplier: ({ asked: [rows, cols] }, cells, key) =>
      say`Остаток должен вместить любой номер от 0 до ${cells - 1}, поэтому множитель не меньше ${rows} · ${cols} = ${cells}.${
        key > cells ? say` Степень двойки ${key / 2} ещё мала, а ${key} подходит.` : ""
      }`,
    keySum: unpacked("Из суммы слагаемые не восстановить. "),
    keySwapped: unpacked("Так куча сортировала бы по номеру клетки, а не по f. "),
    keyNotDoubled: unpacked("Половинка от f попала в остаток, к номеру клетки. "),
    keyRowForColumn: unpacked("Строка и столбец перепутаны. "),
    keyWrongPack: unpacked(""),
    keyOtherPart: ({ ask }, reply) =>
      say`${reply} — другая часть ключа, ${ask === "keyAskF" ? "остаток" : "частное"}. Клетку хранит остаток.`,
    keyDecimalDigits: ({ given: [multiplier] }, reply) =>
      say`${reply} выходит при делении на другое число. Здесь делить надо на ${multiplier}.`,
    keyNotHalved: (_, reply) => say`${reply} — удвоенное f. Остался один шаг.`,
    keyWrongF: ({ given: [multiplier, , scale], asked: [key] }, reply) =>
      say`При f = ${reply} на номер клетки осталось бы ${key} − ${reply * scale} · ${multiplier} = ${key - reply * scale * multiplier}. Нужно целое частное и остаток от 0 до ${multiplier - 1}.`,
    keyWrongCell: ({ given: [multiplier], asked: [key] }, reply) =>
      reply < 0 || reply >= multiplier
        ? say`Остаток от деления на ${multiplier} лежит от 0 до ${multiplier - 1}, а ${reply} туда не попадает.`
        : say`Вычтем эту клетку: ${key} − ${reply} = ${key - reply}. На ${multiplier} это не делится.`,
    keyOffByOne: corrupted("Не хватило единицы: остаток всегда меньше множителя. "),
    keySide: corrupted("Номер клетки бывает гораздо больше стороны. "),
    keyThousand: corrupted("Клеток здесь больше тысячи. "),
    keyTooSmall: corrupted("Множитель мал. "),
    keyNotPower: (_, reply) => say`Множитель ${reply} безопасен, но это не степень двойки.`,
    keyWasteful: (_, reply, last) =>
      say`Множитель ${reply} безопасен, но есть и меньший: на карте ${counted(last + 1, CELLS)}.`,
    keyNotWhole: (_, reply) => say`Здесь нужно целое положительное число, а не ${reply}.`,
  },
  hint: ({ ask }) =>
    ask === "keyAskPack"
      ? "Номер клетки — это строка · ширина + столбец. Подставь его и f в формулу из условия."
      : ask === "keyAskMultiplier"
        ? "Номер клетки возвращается как остаток от деления. Сколько разных остатков понадобится?"
        : "Раздели ключ на множитель с остатком.",
  evidence: (context, topic, [reply, second, third, , fifth]) => {
    const {
      ask,
      asked,
      given: [multiplier, , scale],
    } = context;
    if (topic === "keyNotWhole" || topic === "keyStepMultiplier") return undefined;
    if (ask === "keyAskMultiplier") return picture(context, second, fifth, reply);
    if (topic === "keyStepPack" || topic === "keyStepCell") return picture(context, second);
    if (ask === "keyAskPack") return picture(context, asked[1], third);
    if (ask === "keyAskCell") return picture(context, keyOf(context, 2), reply);
    const whole = topic === "keyStepF" ? reply : reply * scale;
    return Number.isInteger(whole) && whole >= 0
      ? table([
          ["f", "Ключи с таким f"],
          [number(whole / scale), say`от ${whole * multiplier} до ${(whole + 1) * multiplier - 1}`],
        ])
      : undefined;
  },
  paper: (questions) => ({
    questions: questions.map((context) => askedIn(keyView, context)),
    key: questions.map((context, index) => number(keyOf(context, index))),
  }),
};
