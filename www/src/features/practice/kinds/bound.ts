import type { BoundAsk, BoundBreach, BoundFinding, BoundStep, BoundTask } from "astar-wasm";
import { number } from "../../../base/russian";
import { defineKind, type Task, type Told } from "../../../task/kind";
import { say } from "../../../task/words";
import { compared } from "../parts";

const GUARANTEE = "С коэффициентом w найденный путь дороже кратчайшего не больше чем в w раз.";

const letter = ({ given }: Task<BoundTask>): string => (given.cheapest ? "k" : "w");

function hint({ given }: Task<BoundTask>): string {
  return given.cheapest ? `${GUARANTEE} Здесь w — это k, делённое на цену самой дешёвой клетки.` : GUARANTEE;
}

/** Where the student speaks of k, says where a w that she never typed comes from. */
function toWeight(multiple: number, weight: number, { given: { cheapest } }: Task<BoundTask>): string {
  if (!cheapest) return "";
  const sign = Math.abs(weight * cheapest - multiple) < 1e-9 ? "=" : "≈";
  return say`k = ${multiple} — это w = ${multiple} / ${cheapest} ${sign} ${weight}. `;
}

function onGraph(text: string, graph: string, weight: number): Told {
  return { text, figure: compared({ graph }, [{ label: say`h(a) — это настоящий остаток, умноженный на ${weight}` }]) };
}

function refuted(opening: string, breach: BoundBreach, task: Task<BoundTask>): Told | string {
  const { multiple, weight, promised, limit, example } = breach;
  if (promised <= limit) return opening;
  const text = `${opening} ${toWeight(multiple, weight, task)}`;
  if (!example) return say`${text}С таким w гарантия разрешает заплатить больше, чем ${limit}.`;
  return onGraph(
    say`${text}На графе ниже кратчайший путь стоит ${task.given.shortest}, а A* при w = ${weight} платит ${example.found} — больше, чем ${limit}.`,
    example.graph,
    weight,
  );
}

export const bound = defineKind<BoundTask, BoundAsk, BoundStep, BoundFinding>({
  source: "practice",
  id: "bound",
  title: "Цена спешки",
  blurb: "Узнай по коэффициенту w худшую цену пути, а по переплате — наибольший w.",
  lesson: 1,
  section: ["#/lesson-1/three-searches", "Урок 1: три поиска"],
  statement: ({ given: { shortest, cheapest } }) =>
    cheapest
      ? say`Самая дешёвая клетка стоит ${cheapest}, кратчайший путь — ${shortest}. Для скорости A* берёт h = k · манхэттенское расстояние с завышенным k.`
      : say`Взвешенный A* выбирает по f = g + w · h, где h согласована. Кратчайший путь стоит ${shortest}.`,
  asks: {
    cost: ({ multiple }, task) => ({
      text: say`${letter(task)} = ${multiple}. Какую верхнюю границу для цены найденного пути даёт гарантия взвешенного A*?`,
      hint: hint(task),
    }),
    weight: ({ percent, limit }, task) => {
      const demand = limit ? `не дороже ${limit}` : `дороже кратчайшего не больше чем на ${percent}%`;
      return {
        text: `Путь должен выйти ${demand}. При каком наибольшем ${letter(task)} это обещает гарантия взвешенного A*?`,
        hint: hint(task),
      };
    },
    possible: ({ weight, cost }, { given }) => ({
      text: say`На другом графе кратчайший путь тоже стоит ${given.shortest}, h согласована, w = ${weight}. Может ли A* вернуть путь ценой ${cost}?`,
      hint: `${GUARANTEE} А насколько дешёвым он может быть?`,
      options: ["Не может", "Может"],
    }),
  },
  steps: {
    scale: ({ multiple, cheapest, weight }) =>
      say`Честный множитель — ${cheapest}. Значит, коэффициент w = ${multiple} / ${cheapest} = ${weight}.`,
    cost: ({ weight, bound }, { given }) =>
      say`Путь дороже кратчайшего не больше чем в w раз: ${weight} · ${given.shortest} = ${bound}.`,
    weight: ({ weight, bound }, { given: { shortest } }) =>
      say`Путь не дороже w · ${shortest}, а разрешено ${bound}. Значит, w = ${bound} / ${shortest} = ${weight}.`,
    multiple: ({ weight, cheapest, multiple }) =>
      say`На w умножают честную оценку, а её множитель — ${cheapest}: k = ${weight} · ${cheapest} = ${multiple}.`,
    range: ({ weight, bound }, { given: { shortest } }) =>
      say`Цена лежит между ${shortest} и ${weight} · ${shortest} = ${bound}. Это граница, а не прогноз: где окажется цена, зависит от графа.`,
  },
  findings: {
    neverDearer: ({ breach }, task) =>
      refuted(say`Цену ${breach.limit} гарантирует только честная оценка.`, breach, task),
    onlyExcess: ({ breach }, task) =>
      refuted(say`${breach.limit} — это наибольшая переплата, а не вся цена.`, breach, task),
    added: ({ breach }, task) =>
      refuted("На w умножают оценку остатка, поэтому переплата растёт вместе с ценой пути.", breach, task),
    ignoresScale: ({ cheapest, breach }, task) =>
      refuted(
        say`Коэффициент w показывает, во сколько раз k больше честного множителя, а честный здесь — ${cheapest}, не 1.`,
        breach,
        task,
      ),
    tooLow: ({ breach }, task) => refuted(say`Уложиться в ${breach.limit} гарантия не обещает.`, breach, task),
    loose: ({ reply }) => say`Дороже ${reply} путь и правда не будет, но гарантия даёт границу точнее.`,
    shareAsWeight: ({ multiple, weight }, task) =>
      `Коэффициент w на единицу больше доли переплаты. ${toWeight(multiple, weight, task)}При w меньше 1 путь выйдет кратчайшим, но ускорения не будет.`,
    percentAsWeight: ({ breach }, task) =>
      refuted(
        say`${breach.multiple} — это проценты, а коэффициент w показывает, во сколько раз путь может выйти дороже.`,
        breach,
        task,
      ),
    tooHeavy: ({ breach }, task) => refuted(say`${letter(task)} = ${breach.multiple} слишком велико.`, breach, task),
    cautious: ({ reply }, task) => say`${letter(task)} = ${reply} подходит, но можно взять больше.`,
    negative: () => "При отрицательном w оценка уводит поиск от цели, и гарантия не действует.",
    exactly: ({ cost, weight, bound, graph }) =>
      onGraph(say`${bound} — только верхняя граница. На графе ниже выходит как раз ${cost}.`, graph, weight),
    alwaysWorse: ({ cost, weight, graph }) =>
      onGraph(
        say`С коэффициентом w кратчайший путь не обещан, но и не исключён: на графе ниже найден кратчайший путь, ${cost}.`,
        graph,
        weight,
      ),
    unbounded: ({ cost, weight, bound }, { given }) =>
      say`Пока цель не вышла из кучи, там есть запись с f не больше ${weight} · ${given.shortest} = ${bound}. Цель с f = ${cost} раньше неё не выйдет.`,
    belowShortest: ({ cost }, { given }) =>
      say`Коэффициент w меняет порядок поиска, а не цены. Пути за ${cost} нет: кратчайший стоит ${given.shortest}.`,
  },
  beliefs: {
    neverDearer: "коэффициент w меняет только скорость поиска",
    added: "коэффициент w прибавляется к цене",
    ignoresScale: "множитель манхэттена и есть коэффициент w",
    shareAsWeight: "коэффициент w — это доля переплаты",
    percentAsWeight: "коэффициент w измеряется в процентах",
    exactly: "с коэффициентом w путь дороже ровно в w раз",
    alwaysWorse: "завышенная оценка всегда портит путь",
    unbounded: "с коэффициентом w путь может оказаться каким угодно",
  },
  paper: ({ questions }, texts) => ({
    questions: texts,
    key: questions.map(({ ask, key }) =>
      ask.kind === "possible" ? `${key === "1" ? "" : "не "}может` : number(Number(key)),
    ),
  }),
});
