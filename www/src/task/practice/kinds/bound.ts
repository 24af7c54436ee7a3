import { number } from "../../../common/russian";
import { compared, options, say } from "../parts";
import { askedIn, type Context, keyOf, type ViewOf, type Wording } from "../view";

const letter = ({ given: [, cheapest] }: Context): string => (cheapest ? "k" : "w");

/** Adds what the graph under the message shows, if there is one. */
function refuted(opening: (context: Context, reply: number, weight: number) => string): Wording {
  return (context, reply, weight, cost) => {
    const limit = context.ask === "boundAskCost" ? reply : (context.task.questions[0]?.solution[0]?.numbers[1] ?? 0);
    const shown = say` На графе ниже кратчайший путь стоит ${context.given[0]}, а A* с весом ${weight} платит ${cost} — больше, чем ${limit}.`;
    return opening(context, reply, weight) + (cost ? shown : "");
  };
}

export const boundView: ViewOf<"bound"> = {
  id: "bound",
  title: "Цена спешки",
  blurb: "Узнай по весу худшую цену пути, а по переплате — наибольший вес.",
  section: ["#/lesson-1/three-searches", "Урок 1: три поиска"],
  beliefs: {
    boundNeverDearer: "вес меняет только скорость поиска",
    boundAdded: "вес прибавляется к цене",
    boundIgnoresScale: "множитель манхэттена и есть вес",
    boundShareAsWeight: "вес — это доля переплаты",
    boundPercentAsWeight: "вес измеряется в процентах",
    boundExactly: "с весом w путь дороже ровно в w раз",
    boundAlwaysWorse: "завышенная оценка всегда портит путь",
    boundUnbounded: "с весом путь может оказаться каким угодно",
  },
  words: {
    boundTask: (_, shortest, cheapest) =>
      cheapest
        ? say`Самая дешёвая клетка стоит ${cheapest}, кратчайший путь — ${shortest}. Для скорости A* берёт h = k · манхэттенское расстояние с завышенным k.`
        : say`Взвешенный A* выбирает по f = g + w · h, где h согласована. Кратчайший путь стоит ${shortest}.`,
    boundAskCost: (context, multiple) =>
      say`${letter(context)} = ${multiple}. Какую верхнюю границу для цены найденного пути даёт гарантия взвешенного A*?`,
    boundAskWeight: (context, percent, cost) =>
      say`Путь должен выйти ${cost ? `не дороже ${cost}` : `дороже кратчайшего не больше чем на ${percent}%`}. При каком наибольшем ${letter(context)} это обещает гарантия взвешенного A*?`,
    boundAskPossible: ({ given: [shortest] }, weight, cost) =>
      say`На другом графе кратчайший путь тоже стоит ${shortest}, h согласована, вес равен ${weight}. Может ли A* вернуть путь ценой ${cost}?`,
    boundStepScale: ({ given: [, cheapest] }, weight, _, multiple) =>
      say`Честный множитель — ${cheapest}. Значит, вес w = ${multiple} / ${cheapest} = ${weight}.`,
    boundStepCost: ({ given: [shortest] }, weight, bound) =>
      say`Путь дороже кратчайшего не больше чем в w раз: ${weight} · ${shortest} = ${bound}.`,
    boundStepWeight: ({ given: [shortest] }, weight, bound) =>
      say`Путь не дороже w · ${shortest}, а разрешено ${bound}. Значит, w = ${bound} / ${shortest} = ${weight}.`,
    boundStepMultiple: ({ given: [, cheapest] }, weight, _, multiple) =>
      say`Вес умножает честную оценку, а её множитель — ${cheapest}: k = ${weight} · ${cheapest} = ${multiple}.`,
    boundStepRange: ({ given: [shortest] }, weight, bound) =>
      say`Цена лежит между ${shortest} и ${weight} · ${shortest} = ${bound}. Это граница, а не прогноз: где окажется цена, зависит от графа.`,
    boundNeverDearer: refuted((_, reply) => say`Цену ${reply} гарантирует только честная оценка.`),
    boundOnlyExcess: refuted((_, reply) => say`${reply} — это наибольшая переплата, а не вся цена.`),
    boundAdded: refuted(() => "Вес умножает оценку остатка, поэтому переплата растёт вместе с ценой пути."),
    boundIgnoresScale: refuted(
      ({ given: [, cheapest] }) =>
        say`Вес показывает, во сколько раз k больше честного множителя, а честный здесь — ${cheapest}, не 1.`,
    ),
    boundTooLow: refuted((_, reply) => say`Уложиться в ${reply} гарантия не обещает.`),
    boundLoose: (_, reply) => say`Дороже ${reply} путь и правда не будет, но гарантия даёт границу точнее.`,
    boundShareAsWeight: () =>
      "Вес на единицу больше доли переплаты. У тебя он меньше 1: путь выйдет кратчайшим, но ускорения не будет.",
    boundPercentAsWeight: refuted(
      (_, __, weight) => say`Вес ${weight} разрешает путь дороже во столько раз, а не на столько процентов.`,
    ),
    boundTooHeavy: refuted((context, reply) => say`${letter(context)} = ${reply} слишком велико.`),
    boundCautious: (context, reply) => say`${letter(context)} = ${reply} подходит, но можно взять больше.`,
    boundNegative: () => "С отрицательным весом оценка уводит поиск от цели, и гарантия не действует.",
    boundExactly: (_, cost, __, bound) => say`${bound} — только потолок. На графе ниже выходит как раз ${cost}.`,
    boundAlwaysWorse: (_, cost) =>
      say`Вес отнимает гарантию, но не удачу: на графе ниже найден кратчайший путь, ${cost}.`,
    boundUnbounded: ({ given: [shortest] }, cost, weight, bound) =>
      say`Пока цель не вышла из кучи, там есть запись с f не больше ${weight} · ${shortest} = ${bound}. Цель с f = ${cost} раньше неё не выйдет.`,
    boundBelowShortest: ({ given: [shortest] }, cost) =>
      say`Вес меняет порядок поиска, а не цены. Пути за ${cost} нет: кратчайший стоит ${shortest}.`,
  },
  hint: ({ ask, given: [, cheapest] }) =>
    `С весом w найденный путь дороже кратчайшего не больше чем в w раз.${
      ask === "boundAskPossible"
        ? " А насколько дешёвым он может быть?"
        : cheapest
          ? " Здесь w — это k, делённое на цену самой дешёвой клетки."
          : ""
    }`,
  controls: (desk) => (desk.ask === "boundAskPossible" ? options(desk, ["Не может", "Может"]) : undefined),
  evidence: (_, __, [, weight], graph) =>
    graph ? compared({ graph }, [{ label: say`Точный остаток h(a) уже умножен на ${weight}` }]) : undefined,
  paper: (questions) => ({
    questions: questions.map((context) => askedIn(boundView, context)),
    key: [number(keyOf(questions[0], 0)), keyOf(questions[0], 1) ? "может" : "не может"],
  }),
};
