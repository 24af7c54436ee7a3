import type { HeapAsk, HeapDisorder, HeapFinding, HeapLeap, HeapStep, HeapTask } from "astar-wasm";
import { html, nothing, type TemplateResult } from "lit";
import { type Asked, type Context, defineKind, type Told } from "../../../task/kind";
import { say } from "../../../task/words";

interface Drawing {
  /** The items that get the look. */
  marked?: readonly (number | undefined)[];
  look?: string;
  hole?: number;
  pick?(slot: number): void;
}

function picture(items: readonly number[], { marked = [], look, hole, pick }: Drawing = {}): TemplateResult {
  const nodes = items.map((item, slot) => ({
    id: item,
    text: slot === hole ? "?" : String(item),
    look: marked.includes(item) ? look : undefined,
  }));
  return html`<hp-heap .items=${nodes} ?pickable=${pick !== undefined}
    @slot-pick=${(event: CustomEvent<number>) => pick?.(event.detail)}></hp-heap>`;
}

function askSwap(opening: string, hint: string, slot: number, items: number[]): Asked {
  const marked = [items[slot]];
  return {
    text: `${opening} Нажми на число, с которым его надо поменять, или оставь на месте.`,
    hint,
    board: ({ isSolved, reply }) =>
      isSolved
        ? picture(items, { marked, look: "good" })
        : picture(items, { marked, look: "focus", pick: (picked) => picked !== slot && reply(picked) }),
    controls: ({ reply }) =>
      html`<div class="controls"><button type="button" @click=${() => reply(slot)}>Оставить на месте</button></div>`,
    nameOf: (picked) => (picked === slot ? "оставить на месте" : say`поменять с ${items[picked]}`),
  };
}

function disordered(opening: string, { upper, lower, items }: HeapDisorder): Told {
  return {
    text: say`${opening} ${upper} стоит над ${lower}, а верхнее число не может быть больше нижнего.`,
    figure: picture(items, { marked: [upper, lower], look: "bad" }),
  };
}

function leapt(text: string, { item, chosen, after }: HeapLeap): Told {
  return { text, figure: picture(after, { marked: [item, chosen], look: "bad" }) };
}

function withHole(text: string, hole: number, { given: { items } }: Context<HeapTask>): Told {
  const [root = 0, chosen = 0] = [items[0], items[hole]];
  const after = items.map((item, slot) => ({ 0: chosen, [hole]: root })[slot] ?? item);
  return { text, figure: picture(after, { marked: [root], look: "bad", hole }) };
}

function whyItStays(slot: number, items: readonly number[], sinks: boolean): string {
  if (sinks) return 2 * slot + 1 < items.length ? "меньших чисел под ним нет" : "под ним ничего нет";
  return slot > 0 ? say`верхнее число ${items[(slot - 1) >> 1]} меньше` : "это корень";
}

export const heap = defineKind<HeapTask, HeapAsk, HeapStep, HeapFinding>({
  source: "practice",
  id: "heap",
  title: "Куча",
  blurb: "Положи или достань число, обмен за обменом.",
  lesson: 1,
  section: ["#/lesson-1/heap", "Урок 1: куча"],
  statement: ({ given: { pops, pushed } }) => {
    const afterPop = pushed ? `, а затем положи ${pushed}` : "";
    return `Перед тобой двоичная куча: минимум стоит наверху, в корне. ${pops ? `Достань минимум${afterPop}` : `Положи в неё ${pushed}`}.`;
  },
  asks: {
    root: ({ items }) => ({
      text: say`Минимум ${items[0]} забрали, корень пуст. Какое число поставить на его место? Нажми на него.`,
      hint: "Какое число можно забрать из списка так, чтобы остальные не пришлось сдвигать?",
      board: ({ reply }) =>
        picture(items, { marked: [items[0]], look: "focus", hole: 0, pick: (slot) => slot > 0 && reply(slot) }),
      controls: () => nothing,
      nameOf: (slot) => say`${items[slot]}`,
    }),
    down: ({ slot, items }) =>
      askSwap(
        say`Число ${items[slot]} опускается.`,
        say`Под ним стоят числа с индексами ${2 * slot + 1} и ${2 * slot + 2}, если такие есть. Сравни его с меньшим из них.`,
        slot,
        items,
      ),
    up: ({ slot, items }) =>
      askSwap(
        slot === items.length - 1
          ? say`Новое число ${items[slot]} встало в конец списка.`
          : say`Число ${items[slot]} поднимается.`,
        "Сравни число с тем, что стоит прямо над ним в дереве. Над корнем ничего нет.",
        slot,
        items,
      ),
  },
  steps: {
    root: ({ after }) => ({
      text: say`В корень переезжает последнее число, ${after[0]}: так список укорачивается без дыр.`,
      figure: picture(after, { marked: [after[0]], look: "good" }),
    }),
    swap: ({ item, other, from, to, after }) => ({
      text:
        to > from
          ? say`Меньшее из нижних чисел, ${other}, меньше ${item}: меняем их.`
          : say`${item} меньше верхнего числа ${other}: меняем их.`,
      figure: picture(after, { marked: [item, other], look: "good" }),
    }),
    stay: ({ item, slot, after }, { ask }) => ({
      text: say`${item} остаётся: ${whyItStays(slot, after, ask.kind === "down")}. Порядок восстановлен.`,
      figure: picture(after, { marked: [item], look: "good" }),
    }),
  },
  findings: {
    promotedChild: ({ chosen, hole }, context) =>
      withHole(
        say`Если поднять ${chosen}, дыра переедет на его место, в середину списка. А куча должна лежать в списке без пропусков.`,
        hole,
        context,
      ),
    hole: ({ chosen, hole }, context) =>
      withHole(
        say`Там, где стояло ${chosen}, останется дыра, а куча должна лежать в списке без пропусков.`,
        hole,
        context,
      ),
    stoppedEarly: ({ disorder }) => disordered("Останавливаться рано:", disorder),
    oneSwap: ({ disorder }) => disordered("Одного обмена не хватило:", disorder),
    largerChild: ({ disorder }) => disordered("После такого обмена", disorder),
    tooFar: ({ disorder }) => disordered("Эти числа уже стояли правильно. После обмена", disorder),
    wrongWay: ({ disorder }) => disordered("Эти числа уже стояли правильно. После обмена", disorder),
    halfIndex: ({ leap, slot, slotAbove }) =>
      leapt(
        say`${leap.chosen} не стоит над ${leap.item}. Индексы считают с нуля: если у числа индекс ${slot}, то у числа над ним — (${slot} − 1) // 2 = ${slotAbove}.`,
        leap,
      ),
    sorted: ({ leap }) =>
      leapt(
        say`${leap.item} и ${leap.chosen} — соседи только в списке: в дереве между ними нет ребра, и порядок между ними куче не важен.`,
        leap,
      ),
    notAnEdge: ({ leap }) =>
      leapt(
        say`Между ${leap.item} и ${leap.chosen} нет ребра. Число меняется местами только с тем, что стоит прямо над ним или под ним.`,
        leap,
      ),
  },
  beliefs: {
    promotedChild: "в корень сразу поднимается число из-под него",
    oneSwap: "всегда хватает одного обмена",
    largerChild: "меняться можно с любым из двух нижних чисел",
    tooFar: "число всегда идёт до корня или до дна",
    halfIndex: "индекс числа сверху — это i // 2",
    sorted: "куча — это отсортированный список",
  },
  paper: ({ given: { items, pops, pushed }, questions }) => {
    const key: string[] = [];
    let swaps: string[] = [];
    for (const step of questions.flatMap(({ solution }) => solution)) {
      if (step.kind === "swap") swaps.push(`${step.item} с ${step.other}`);
      if (step.kind !== "stay") continue;
      key.push(`${swaps.join(", ")}; список ${step.after.join(" ")}`);
      swaps = [];
    }
    const operations = [...(pops ? ["Достань минимум"] : []), ...(pushed ? ["Положи число"] : [])];
    return {
      figure: picture(items),
      hasLongAnswers: true,
      questions: operations.map((name) => `${name}. Обмены по порядку и новый список:`),
      key,
    };
  },
});
