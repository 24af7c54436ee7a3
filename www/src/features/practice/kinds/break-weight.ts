import type { BreakWeightAsk, BreakWeightFinding, BreakWeightStep, BreakWeightTask, Terrain } from "astar-wasm";
import { html, type TemplateResult } from "lit";
import { number } from "../../../base/russian";
import { ends, type Path } from "../../../pictures/grid/scene";
import { TERRAIN_NAMES } from "../../../pictures/grid/terrain";
import { type Answering, defineKind, type Task, type Told } from "../../../task/kind";
import { say } from "../../../task/words";
import "../trap/board";
import { compared, paperMap } from "../parts";

type Here = Task<BreakWeightTask>;

/** By the number of brushes. */
const PALETTES = ["", "только горы", "горы и лес (3)", "горы, лес (3) и болото (5)"];

const LETTERS: Record<Terrain, string> = { meadow: ".", forest: "f", swamp: "s", road: "r", mountain: "#" };

function board(given: BreakWeightTask, text: string, { verdict, edit, reply }: Answering): TemplateResult {
  const letters = [...text];
  const paint = ({ detail: { cells, terrain } }: HTMLElementEventMap["trap-paint"]): void => {
    const before = letters.join("");
    for (const cell of cells) letters[cell + Math.floor(cell / text.indexOf("\n"))] = LETTERS[terrain];
    if (letters.join("") !== before) edit(letters.join(""));
  };
  return html`<hp-trap-board .rules=${given} .text=${text} .showsSearch=${verdict !== undefined} @trap-paint=${paint}></hp-trap-board>
    <div class="controls">
      <button type="button" class="primary" @click=${() => reply(letters.join(""))}>Проверить</button>
      <button type="button" @click=${() => edit(given.map)}>Стереть всё</button>
    </div>`;
}

function withRuns(text: string, map: string, { given: { start, goal, weight } }: Here): Told {
  return {
    text,
    figure: compared({ map, start, goal }, [{ label: say`w = ${weight}`, weight }, { label: "Честный A*" }]),
  };
}

function withMap(text: string, map: string, { handles, given }: Here, paths: Path[] = []): Told {
  const scene = { map: handles.map(map), markers: ends(given.start, given.goal), paths };
  return { text, figure: html`<hp-grid .scene=${scene} label="Пример карты"></hp-grid>` };
}

export const breakWeight = defineKind<BreakWeightTask, BreakWeightAsk, BreakWeightStep, BreakWeightFinding>({
  source: "practice",
  id: "break-weight",
  title: "Обмани взвешенный A*",
  blurb: "Нарисуй карту, на которой взвешенный A* упустит кратчайший путь.",
  lesson: 1,
  section: ["#/lesson-1/three-searches", "Урок 1: три поиска"],
  statement: ({ given: { weight, brushes } }) =>
    say`A* ходит в четыре стороны и выбирает по f = g + ${weight} · h, где h — манхэттенское расстояние; при равных f первой идёт клетка выше, а в одной строке — левее. Луг стоит 1. Можно ставить ${PALETTES[brushes.length]}.`,
  asks: (_, { given, judge }) => ({
    text: "Нарисуй карту, на которой он найдёт не кратчайший путь.",
    hint: "Поиск идёт прямо к цели, при равных f выбирая клетку выше или левее. Поставь помеху на его пути поближе к цели, а другой путь оставь свободным.",
    controls: (answering) => board(given, judge(answering.draft).verdict ? answering.draft : given.map, answering),
  }),
  steps: {
    paint: ({ map }, task) => {
      const { weight } = task.given;
      const text = say`Шаг по лугу к цели уменьшает f на ${weight - 1}, а шаг от цели увеличивает на ${weight + 1}. Поэтому поиск не любит возвращаться. Поставим помеху там, где он уже выбрал путь.`;
      return withMap(text, map, task);
    },
    shortest: ({ map, least }, task) => {
      const { start, goal } = task.given;
      const cells = task.handles.search(map, { start, goal }).outcome.path;
      return withMap(say`Кратчайший путь стоит ${least}: он проходит иначе.`, map, task, [{ cells, tone: "best" }]);
    },
    found: ({ map, found, least }, task) =>
      withRuns(
        say`Одна из клеток кратчайшего пути слишком долго ждёт в куче, и поиск успевает пройти иначе. Выходит ${found} вместо ${least}.`,
        map,
        task,
      ),
  },
  findings: {
    broken: ({ map, found, least, percent }, task) =>
      withRuns(
        say`A* заплатил ${found} вместо ${least}: отношение цен ${number(found / least, 2)} при границе ${task.given.weight}. Это ${percent}% от переплаты, которую разрешает гарантия. Попробуй подойти к границе ближе.`,
        map,
        task,
      ),
    empty: ({ map, found }, task) =>
      withRuns(
        say`На пустой карте любой путь прямо к цели кратчайший: ${found}. Чтобы поиск ошибся, нужна помеха.`,
        map,
        task,
      ),
    clearWay: ({ map, found }, task) =>
      withRuns(
        say`Остался прямой путь по лугу за ${found}, и поиск его нашёл. Посмотри, где он идёт, и помешай ему ближе к цели.`,
        map,
        task,
      ),
    wentRound: ({ map, found }, task) =>
      withRuns(
        say`Поиск обошёл помеху самым дешёвым способом, за ${found}. Сделай так, чтобы выгодный обход начинался задолго до неё.`,
        map,
        task,
      ),
    noBetterWay: ({ map, found }, task) =>
      withRuns(
        say`Поиск пошёл через дорогую клетку и заплатил ${found}, но дешевле здесь и нельзя. Оставь в стороне путь получше.`,
        map,
        task,
      ),
    noPath: ({ map }, task) =>
      withRuns("Теперь пути нет совсем, и ошибиться поиску не в чем. Оставь хотя бы два пути.", map, task),
    palette: () => "На карте есть местность, которой нет в условии.",
  },
  beliefs: { empty: "завышенная оценка всегда портит путь" },
  paper: ({ handles, given, questions }) => {
    const painted = (map: string): string[] =>
      [...map.replaceAll("\n", "")].flatMap((letter, cell) =>
        given.brushes.filter((brush) => LETTERS[brush] === letter).map((brush) => `${TERRAIN_NAMES[brush]} в ${cell}`),
      );
    return {
      figure: paperMap(handles, given.map, { [given.start]: "старт", [given.goal]: "цель" }),
      questions: ["Дорисуй карту так, чтобы он нашёл не кратчайший путь. Цена его пути и цена кратчайшего:"],
      key: (questions[0]?.solution ?? []).flatMap((step) =>
        step.kind === "found"
          ? [say`например, ${painted(step.map).join(", ")}; цены ${step.found} и ${step.least}`]
          : [],
      ),
    };
  },
});
