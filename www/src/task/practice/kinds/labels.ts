import { html, type TemplateResult } from "lit";
import { CELLS, CELLS_OBJECT, counted, number, STEPS } from "../../../common/russian";
import { ends, type GridScene, labelOverlay } from "../../../elements/grid/scene";
import { compared, options, paperMap, say } from "../parts";
import { askedIn, type Context, keyOf, type ViewOf } from "../view";

const QUERY = ["Метки отвечают: пути нет", "Метки дают ответ, и путь есть", "Одних меток мало, нужен поиск"];
const UPDATE = ["Объединить метки соседей (union-find)", "Разметить заново"];

const isUpheaval = ({ ask }: Context): boolean => ask === "labelsAskCount" || ask === "labelsAskUpdate";

function picture(
  context: Context,
  text: string,
  showsLabels: boolean,
  layers: Partial<GridScene> = {},
): TemplateResult {
  const map = context.handles.map(text);
  const [first, second] = context.asked;
  const labels = map.labels();
  const scene: GridScene = {
    map,
    ...(isUpheaval(context)
      ? { rings: [{ cell: first, tone: "path" }] }
      : { markers: ends(first, second), rings: [{ cell: first }, { cell: second }] }),
    ...(showsLabels
      ? { overlay: labelOverlay(labels), text: (cell) => " АБВГДЕЖЗ"[labels[cell] ?? 0]?.trim() }
      : { text: String }),
    describe: (cell) => (showsLabels && labels[cell] ? `метка ${" АБВГДЕЖЗ"[labels[cell]]}` : ""),
    ...layers,
  };
  return html`<hp-grid .scene=${scene} label=${showsLabels ? "Карта с метками компонент" : "Карта с номерами клеток"}></hp-grid>`;
}

export const labelsView: ViewOf<"labels"> = {
  id: "labels",
  title: "Метки компонент",
  blurb: "Реши, когда хватает меток, сколько стоит поиск без них и что меняет одна гора.",
  section: ["#/lesson-1/unreachable", "Урок 1: недостижимая цель"],
  beliefs: {
    labelsMountains: "у всех гор одна метка",
    labelsApart: "раз близко, значит, связаны",
    labelsNear: "одна компонента — значит, близко",
    labelsNeedlessSearch: "без поиска ничего не узнать",
    labelsKnowsAtOnce: "A* сам видит, что цель недостижима",
    labelsGoalSide: "поиск заливает компоненту цели",
    labelsWholeMap: "поиск заливает всю карту",
    labelsAlwaysChanges: "каждая гора что-то разделяет",
    labelsSplit: "union-find умеет разделять",
  },
  words: {
    labelsTask: () =>
      "Отряд ходит в четыре стороны, горы непроходимы. Игра заранее разметила компоненты этой карты; тебе метки не показаны.",
    labelsAskQuery: (_, from, to, wantsCost) =>
      say`Запрос: «${wantsCost ? "сколько стоит путь" : "есть ли путь"} из клетки ${from} в клетку ${to}?» Что дадут метки?`,
    labelsAskFlood: (_, from, to) =>
      say`Сколько клеток раскроет A* без меток, если искать путь из клетки ${from} в клетку ${to}?`,
    labelsAskCount: (_, cell, falls) =>
      say`В клетке ${cell} ${falls ? "рухнула" : "выросла"} гора. Сколько компонент стало на карте?`,
    labelsAskUpdate: (_, __, falls) =>
      `Как дешевле всего сохранить метки верными, когда гора ${falls ? "рушится" : "вырастает"}?`,
    labelsStepQuery: (_, right, cost) =>
      right === 0
        ? "Общей метки у этих клеток нет. Пути не существует, и поиск не нужен."
        : right === 1
          ? "Метка одна, значит, путь есть. Хватило одного сравнения."
          : say`Метка одна, так что путь есть, но его цену, ${cost}, находит только поиск.`,
    labelsStepFlood: (_, count) =>
      say`Цель в другой компоненте. A* остановится, только раскрыв всю компоненту старта, а в ней ${counted(count, CELLS)}.`,
    labelsStepCount: ({ asked: [, falls] }, before, after) =>
      say`Компонент было ${before}, стало ${after}: ${
        before === after
          ? falls
            ? "все соседи этой клетки и так были связаны"
            : "новую гору можно обойти"
          : falls
            ? "клетка соединила соседей с разными метками"
            : "гора перекрыла единственный проход"
      }.`,
    labelsStepUpdate: ({ asked: [, falls] }) =>
      falls
        ? "Рухнувшая гора может только соединить компоненты: достаточно объединить метки её соседей."
        : "Новая гора может разрезать компоненту, а union-find разделять не умеет. Размечаем заново.",
    labelsMountains: ({ asked: [from, to] }) =>
      say`Клетки ${from} и ${to} — горы. Меток у них нет вовсе, а значит, нет и общей.`,
    labelsApart: ({ asked: [from, to] }, _, distance) =>
      say`Между клетками ${from} и ${to} всего ${counted(distance, STEPS)} по манхэттену, но метки у них разные. По диагонали отряд не ходит.`,
    labelsJoined: (_, cost) => say`Путь есть, он стоит ${cost}, и метка у обеих клеток одна.`,
    labelsNear: (_, cost) =>
      say`Этот путь стоит ${cost}, а до соседней клетки всего один шаг. Метка при этом та же: цены в ней нет.`,
    labelsNeedlessSearch: (_, cost) =>
      cost
        ? "Спрашивают только, есть ли путь. Для этого достаточно сравнить две метки."
        : "Общей метки у клеток нет. Значит, нет ни пути, ни цены, и искать нечего.",
    labelsKnowsAtOnce: () => "Без меток A* не отличает недостижимую цель от далёкой. Посмотри, как он работает.",
    labelsGoalSide: (_, reply) =>
      say`${counted(reply, CELLS)} — это компонента цели. Но поиск идёт от старта и туда не попадёт.`,
    labelsWholeMap: (_, reply) => say`Чтобы раскрыть ${counted(reply, CELLS_OBJECT)}, пришлось бы пройти сквозь горы.`,
    labelsForgetsStart: (_, reply) => say`${reply} — без стартовой клетки. За неё не платят, но раскрывают её первой.`,
    labelsWrongFlood: (_, reply) => say`Не ${reply}. Посмотри, докуда доходит поиск.`,
    labelsUnchanged: (_, reply) => say`${reply} было до изменения. Вот метки после него.`,
    labelsAlwaysChanges: ({ asked: [, falls] }, reply) =>
      say`${reply} вышло бы, ${falls ? "если бы гора разделяла разные компоненты" : "если бы здесь был единственный проход"}. Вот метки после изменения.`,
    labelsWrongCount: (_, reply) => say`Не ${reply}. Вот метки после изменения; одинокая клетка — тоже компонента.`,
    labelsSplit: () =>
      "Union-find помнит, что клетки связаны, но не помнит, через что. Он не заметит, если гора перекроет единственный проход.",
    labelsRelabels: () => "Метки выйдут верными, но ради одной клетки придётся обойти всю карту. Есть способ дешевле.",
  },
  hint: (context) =>
    context.ask === "labelsAskQuery"
      ? "Метка хранит одно: с какими клетками эта связана. Обведи область, доступную из первой клетки."
      : context.ask === "labelsAskFlood"
        ? "Когда у A* опустеет куча? Сосчитай клетки, до которых можно дойти от старта."
        : "Посмотри на четырёх соседей этой клетки: связаны ли они в обход неё? И помни: union-find умеет только объединять.",
  board: (desk) => picture(desk, desk.figure, false),
  controls: (desk) =>
    desk.ask === "labelsAskQuery"
      ? options(desk, QUERY)
      : desk.ask === "labelsAskUpdate"
        ? options(desk, UPDATE)
        : undefined,
  evidence: (context) => {
    const { task, figure, handles, ask, asked } = context;
    const [start, goal] = asked;
    if (ask === "labelsAskFlood") return compared({ map: figure, start, goal }, [{ label: "A* без меток" }]);
    if (isUpheaval(context)) return picture(context, task.questions.at(-1)?.solution[0]?.figure ?? figure, true);
    return picture(context, figure, true, { paths: [{ cells: handles.search(figure, start, goal).outcome.path }] });
  },
  paper: (questions) => ({
    figure: paperMap(questions[0], questions[0].figure),
    questions: questions.map((context) =>
      context.ask === "labelsAskQuery"
        ? askedIn(labelsView, context).replace("Что дадут метки?", "Ответ по меткам или «нужен поиск»:")
        : askedIn(labelsView, context),
    ),
    key: questions.map((context, index) => {
      const names = {
        labelsAskQuery: ["пути нет", "путь есть", "нужен поиск"],
        labelsAskUpdate: ["объединить метки", "разметить заново"],
      };
      return (names as Record<string, string[]>)[context.ask]?.[keyOf(context, index)] ?? number(keyOf(context, index));
    }),
  }),
};
