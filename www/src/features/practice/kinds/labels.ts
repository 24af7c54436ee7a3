import type { LabelsAsk, LabelsChange, LabelsFinding, LabelsPair, LabelsStep, LabelsTask } from "astar-wasm";
import { html, type TemplateResult } from "lit";
import { CELLS, CELLS_OBJECT, counted, STEPS } from "../../../base/russian";
import { terrainKey } from "../../../pictures/grid/legend";
import { ends, type GridScene, labelOverlay, namedCell } from "../../../pictures/grid/scene";
import { type Context, defineKind, type Told } from "../../../task/kind";
import { say } from "../../../task/words";
import { compared, paperMap } from "../parts";

type Here = Context<LabelsTask, LabelsAsk>;

const LABELS = " АБВГДЕЖЗ";
const CHANGE_HINT =
  "Посмотри на четырёх соседей этой клетки: связаны ли они в обход неё? И помни: union-find умеет только объединять.";
const PAPER_KEYS: Partial<Record<LabelsAsk["kind"], string[]>> = {
  query: ["пути нет", "путь есть", "нужен поиск"],
  update: ["объединить метки", "разметить заново"],
};

function numbered({ handles, given }: Here, layers: Partial<GridScene>): TemplateResult {
  const scene: GridScene = { map: handles.map(given.map), text: String, ...layers };
  return html`<hp-grid .scene=${scene} label="Карта с номерами клеток"></hp-grid>
    <div class="legend">${(["meadow", "forest", "mountain"] as const).map(terrainKey)}</div>`;
}

function pairBoard(context: Here, { from, to }: LabelsPair): TemplateResult {
  return numbered(context, { markers: ends(from, to), rings: [{ cell: from }, { cell: to }] });
}

function changeBoard(context: Here, { cell }: LabelsChange): TemplateResult {
  return numbered(context, { rings: [{ cell, tone: "path" }] });
}

function labelled({ handles }: Here, text: string, layers: Partial<GridScene>): TemplateResult {
  const map = handles.map(text);
  const labels = map.labels();
  const letter = (cell: number): string | undefined => LABELS[labels[cell] ?? 0]?.trim();
  const describe = (cell: number): string => (labels[cell] ? `метка ${letter(cell)}` : "");
  const scene: GridScene = { map, overlay: labelOverlay(labels), text: letter, describe, ...layers };
  return html`<hp-grid .scene=${scene} label="Карта с метками компонент"></hp-grid>`;
}

/** Whatever is said of a question, the same figure shows its truth. */
function shown(text: string, context: Here): Told {
  const { handles, given, ask } = context;
  if (ask.kind === "count" || ask.kind === "update")
    return { text, figure: labelled(context, ask.change.mapAfter, { rings: [namedCell(ask.change.cell, "path")] }) };
  const { from: start, to: goal } = ask.pair;
  if (ask.kind === "flood")
    return { text, figure: compared({ map: given.map, start, goal }, [{ label: "A* без меток" }]) };
  const paths = [{ cells: handles.search(given.map, { start, goal }).outcome.path }];
  return { text, figure: labelled(context, given.map, { rings: [namedCell(start), namedCell(goal)], paths }) };
}

function tellStep(step: LabelsStep): string {
  switch (step.kind) {
    case "noPath":
      return "Общей метки у этих клеток нет. Пути не существует, и поиск не нужен.";
    case "sameLabel":
      return "Метка одна, значит, путь есть. Хватило одного сравнения.";
    case "needsSearch":
      return say`Метка одна, так что путь есть, но его цену, ${step.cost}, находит только поиск.`;
    case "flood":
      return `Цель в другой компоненте. A* остановится, только раскрыв всю компоненту старта, а в ней ${counted(step.expanded, CELLS)}.`;
    case "count": {
      const unchanged = step.falls ? "все соседи этой клетки и так были связаны" : "новую гору можно обойти";
      const changed = step.falls ? "клетка соединила соседей с разными метками" : "гора перекрыла единственный проход";
      return say`Компонент было ${step.before}, стало ${step.after}: ${step.before === step.after ? unchanged : changed}.`;
    }
    case "update":
      return step.falls
        ? "Рухнувшая гора может только соединить компоненты: достаточно объединить метки её соседей."
        : "Новая гора может разрезать компоненту, а union-find разделять не умеет. Размечаем заново.";
  }
}

function tellFinding(found: LabelsFinding): string {
  switch (found.kind) {
    case "mountains":
      return say`Клетки ${found.pair.from} и ${found.pair.to} — горы. Меток у них нет вовсе, а значит, нет и общей.`;
    case "apart":
      return say`Между клетками ${found.pair.from} и ${found.pair.to} всего ${counted(found.distance, STEPS)} по манхэттену, но метки у них разные. По диагонали отряд не ходит.`;
    case "joined":
      return say`Путь есть, он стоит ${found.cost}, и метка у обеих клеток одна.`;
    case "near":
      return say`Этот путь стоит ${found.cost}, а до соседней клетки всего один шаг. Метка при этом та же: цены в ней нет.`;
    case "needlessSearch":
      return found.isJoined
        ? "Спрашивают только, есть ли путь. Для этого достаточно сравнить две метки."
        : "Общей метки у клеток нет. Значит, нет ни пути, ни цены, и искать нечего.";
    case "knowsAtOnce":
      return "Без меток A* не отличает недостижимую цель от далёкой. Посмотри, как он работает.";
    case "goalSide":
      return `${counted(found.reply, CELLS)} — это компонента цели. Но поиск идёт от старта и туда не попадёт.`;
    case "wholeMap":
      return `Чтобы раскрыть ${counted(found.reply, CELLS_OBJECT)}, пришлось бы пройти сквозь горы.`;
    case "forgetsStart":
      return say`${found.reply} — без стартовой клетки. За неё не платят, но раскрывают её первой.`;
    case "wrongFlood":
      return say`Не ${found.reply}. Посмотри, докуда доходит поиск.`;
    case "unchanged":
      return say`${found.reply} было до изменения. Вот метки после него.`;
    case "alwaysChanges":
      return say`${found.reply} вышло бы, если бы ${found.falls ? "гора разделяла разные компоненты" : "здесь был единственный проход"}. Вот метки после изменения.`;
    case "wrongCount":
      return say`Не ${found.reply}. Вот метки после изменения; одинокая клетка — тоже компонента.`;
    case "split":
      return "Union-find помнит, что клетки связаны, но не помнит, через что. Он не заметит, если гора перекроет единственный проход.";
    case "relabels":
      return "Метки выйдут верными, но ради одной клетки придётся обойти всю карту. Есть способ дешевле.";
  }
}

export const labels = defineKind<LabelsTask, LabelsAsk, LabelsStep, LabelsFinding>({
  source: "practice",
  id: "labels",
  title: "Метки компонент",
  blurb: "Реши, когда хватает меток, сколько стоит поиск без них и что меняет одна гора.",
  lesson: 1,
  section: ["#/lesson-1/unreachable", "Урок 1: недостижимая цель"],
  statement: () =>
    "Отряд ходит в четыре стороны. Вход на луг стоит 1, в лес — 3, горы непроходимы. Игра заранее разметила компоненты этой карты; тебе метки не показаны.",
  asks: {
    query: ({ pair, wantsCost }, context) => ({
      text: say`Запрос: «${wantsCost ? "сколько стоит путь" : "есть ли путь"} из клетки ${pair.from} в клетку ${pair.to}?» Что дадут метки?`,
      hint: "Метка хранит одно: с какими клетками эта связана. Найди все клетки, до которых можно дойти из первой.",
      board: () => pairBoard(context, pair),
      options: ["Метки отвечают: пути нет", "Метки дают ответ, и путь есть", "Одних меток мало, нужен поиск"],
    }),
    flood: ({ pair }, context) => ({
      text: say`Сколько клеток раскроет A* без меток, если искать путь из клетки ${pair.from} в клетку ${pair.to}?`,
      hint: "Когда у A* опустеет куча? Сосчитай клетки, до которых можно дойти от старта.",
      board: () => pairBoard(context, pair),
    }),
    count: ({ change }, context) => ({
      text: say`В клетке ${change.cell} ${change.falls ? "рухнула" : "выросла"} гора. Сколько компонент стало на карте?`,
      hint: CHANGE_HINT,
      board: () => changeBoard(context, change),
    }),
    update: ({ change }, context) => ({
      text: `Как дешевле всего сохранить метки верными, когда гора ${change.falls ? "рушится" : "вырастает"}?`,
      hint: CHANGE_HINT,
      board: () => changeBoard(context, change),
      options: ["Объединить метки соседей (union-find)", "Разметить заново"],
    }),
  },
  steps: (step, context) => shown(tellStep(step), context),
  findings: (found, context) => shown(tellFinding(found), context),
  beliefs: {
    mountains: "у всех гор одна метка",
    apart: "раз близко, значит, связаны",
    near: "одна компонента — значит, близко",
    needlessSearch: "без поиска ничего не узнать",
    knowsAtOnce: "A* сам видит, что цель недостижима",
    goalSide: "поиск раскрывает компоненту цели",
    wholeMap: "поиск раскрывает всю карту",
    alwaysChanges: "каждая гора что-то разделяет",
    split: "union-find умеет разделять",
  },
  paper: ({ handles, given, questions }, texts) => ({
    figure: html`${paperMap(handles, given.map)}<p>▲ — гора, без подписи — луг.</p>`,
    questions: texts.map((text) => String(text).replace("Что дадут метки?", "Ответ по меткам или «нужен поиск»:")),
    key: questions.map(({ ask, key }) => PAPER_KEYS[ask.kind]?.[Number(key)] ?? key),
  }),
});
