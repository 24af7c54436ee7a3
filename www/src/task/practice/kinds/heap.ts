import { html, type TemplateResult } from "lit";
import { say } from "../parts";
import { type Context, contextOf, type ViewOf, type Wording } from "../view";

const parentOf = (slot: number): number => (slot - 1) >> 1;

/** Words a move from the travelling item, the item in the chosen slot and the one that it should have met. */
function about(words: (item: number, chosen: number, right: number, slot: number) => string): Wording {
  return ({ asked: [slot, ...items] }, chosen = 0, right = 0) =>
    words(items[slot] ?? 0, items[chosen] ?? 0, items[right] ?? 0, slot);
}

function stillBroken(item: number, right: number): string {
  return say`${Math.max(item, right)} стоит над ${Math.min(item, right)}, а родитель не может быть больше ребёнка.`;
}

function heap(
  items: readonly number[],
  looks: Record<number, string>,
  hole = -1,
  pick?: (slot: number) => void,
): TemplateResult {
  const nodes = items.map((item, slot) => ({ id: item, text: slot === hole ? "?" : String(item), look: looks[slot] }));
  return html`<hp-heap .items=${nodes} ?pickable=${pick !== undefined}
    @slot-pick=${(event: CustomEvent<number>) => pick?.(event.detail)}></hp-heap>`;
}

function arrayAfter({ task }: Context, question: number): number[] {
  return task.questions[question]?.solution[0]?.numbers.slice(2) ?? [];
}

export const heapView: ViewOf<"heap"> = {
  id: "heap",
  title: "Куча",
  blurb: "Положи или достань число, обмен за обменом.",
  section: ["#/lesson-1/heap", "Урок 1: куча"],
  beliefs: {
    heapPromotedChild: "в корень сразу поднимается ребёнок",
    heapOneSwap: "всегда хватает одного обмена",
    heapLargerChild: "меняться можно с любым ребёнком",
    heapTooFar: "число всегда идёт до корня или до дна",
    heapHalfIndex: "родитель лежит на месте i // 2",
    heapSorted: "куча — это отсортированный массив",
  },
  words: {
    heapTask: (_, pops, pushed) =>
      `Перед тобой двоичная куча с минимумом в корне. ${
        pops ? `Достань минимум${pushed ? `, а затем положи ${pushed}` : ""}` : `Положи в неё ${pushed}`
      }.`,
    heapAskRoot: (_, __, root) =>
      say`Минимум ${root} забрали, корень пуст. Какое число поставить на его место? Нажми на него.`,
    heapAskDown: (_, slot, ...items) =>
      say`Число ${items[slot]} тонет. Нажми на число, с которым его надо поменять, или оставь на месте.`,
    heapAskUp: (_, slot, ...items) =>
      say`${slot === items.length - 1 ? `Новое число ${items[slot]} встало в конец массива` : `Число ${items[slot]} всплывает`}. Нажми на число, с которым его надо поменять, или оставь на месте.`,
    heapStepRoot: (_, __, ___, root) =>
      say`В корень переезжает последнее число, ${root}: так массив укорачивается без дыр.`,
    heapStepDown: (_, from, to, ...items) => {
      if (from !== to) return say`Меньший из детей, ${items[from]}, меньше ${items[to]}: меняем их.`;
      return say`${items[to]} остаётся: ${2 * to + 1 < items.length ? "детей меньше него нет" : "детей у него нет"}. Порядок восстановлен.`;
    },
    heapStepUp: (_, from, to, ...items) => {
      if (from !== to) return say`${items[to]} меньше родителя ${items[from]}: меняем их.`;
      return say`${items[to]} остаётся: ${to ? `родитель ${items[parentOf(to)]} меньше` : "это корень"}. Порядок восстановлен.`;
    },
    heapPromotedChild: about(
      (_, chosen) =>
        say`Если поднять ${chosen}, дыра переедет на его место, в середину массива. А куча должна лежать в массиве без пропусков.`,
    ),
    heapHole: about(
      (_, chosen) => say`Там, где стояло ${chosen}, останется дыра, а куча должна лежать в массиве без пропусков.`,
    ),
    heapStoppedEarly: about((item, _, right) => `Останавливаться рано: ${stillBroken(item, right)}`),
    heapOneSwap: about((item, _, right) => `Одного обмена не хватило: ${stillBroken(item, right)}`),
    heapLargerChild: about((_, chosen, right) => `После такого обмена ${stillBroken(chosen, right)}`),
    heapTooFar: about((item, chosen) => `Эти двое уже стояли правильно. После обмена ${stillBroken(item, chosen)}`),
    heapWrongWay: about(
      (item, chosen) => say`${item} и ${chosen} уже стоят правильно. После обмена ${stillBroken(item, chosen)}`,
    ),
    heapHalfIndex: about(
      (item, chosen, _, slot) =>
        say`${chosen} не родитель для ${item}. Места нумеруют с нуля, поэтому родитель места ${slot} — место (${slot} − 1) // 2 = ${parentOf(slot)}.`,
    ),
    heapSorted: about(
      (item, chosen) =>
        say`${item} и ${chosen} — соседи только в массиве: в дереве между ними нет ребра, и порядок между ними куче не важен.`,
    ),
    heapNotAnEdge: about(
      (item, chosen) =>
        say`Между ${item} и ${chosen} нет ребра. Число меняется местами только с родителем или с ребёнком.`,
    ),
  },
  hint: ({ ask, asked: [slot] }) =>
    ask === "heapAskRoot"
      ? "Какое число можно забрать из массива так, чтобы остальные не пришлось сдвигать?"
      : ask === "heapAskUp"
        ? "Сравни число с родителем: для места i это место (i − 1) / 2 с округлением вниз. У корня родителя нет."
        : say`Дети лежат на местах ${2 * slot + 1} и ${2 * slot + 2}, если такие есть. Сравни число с меньшим из них.`,
  board: (desk) => {
    const [slot, ...items] = desk.asked;
    if (desk.isSolved) return heap(items, { [slot]: "good" });
    return heap(
      items,
      { [slot]: "focus" },
      desk.ask === "heapAskRoot" ? 0 : -1,
      (picked) => picked !== slot && desk.reply(picked),
    );
  },
  controls: (desk) =>
    html`<div class="controls">${
      desk.ask === "heapAskRoot"
        ? ""
        : html`<button type="button" @click=${() => desk.reply(desk.asked[0])}>Оставить на месте</button>`
    }</div>`,
  evidence: ({ ask, asked: [slot] }, topic, [first, second, ...items]) => {
    if (topic.startsWith("heapStep")) return heap(items, { [first]: "good", [second]: "good" });
    if (ask === "heapAskRoot")
      return heap(
        [items[first] ?? 0, ...items.slice(1).map((item, at) => (at + 1 === first ? 0 : item))],
        { [first]: "bad" },
        first,
      );
    return heap(items, { [slot]: "bad", [first === slot || topic === "heapLargerChild" ? second : first]: "bad" });
  },
  paper: ([context]) => {
    const { task, handles, given } = context;
    // An operation ends with the question whose answer is to stay.
    const ends = task.questions.flatMap(({ key }, index) =>
      Number(key) === contextOf(task, index, handles).asked[0] ? [index] : [],
    );
    const swaps = (end: number, start: number): string =>
      task.questions
        .slice(start, end)
        .filter(({ ask }) => ask.topic !== "heapAskRoot")
        .map(
          ({
            ask: {
              numbers: [slot = 0, ...items],
            },
            key,
          }) => `${items[slot]} с ${items[Number(key)]}`,
        )
        .join(", ");
    return {
      figure: heap(given.slice(2), {}),
      hasLongAnswers: true,
      questions: [...(given[0] ? ["Достань минимум"] : []), ...(given[1] ? ["Положи число"] : [])].map(
        (name) => `${name}. Обмены по порядку и новый массив:`,
      ),
      key: ends.map(
        (end, index) => `${swaps(end, (ends[index - 1] ?? -1) + 1)}; массив ${arrayAfter(context, end).join(" ")}`,
      ),
    };
  },
};
