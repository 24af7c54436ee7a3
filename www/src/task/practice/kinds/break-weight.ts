import type { Terrain } from "astar-wasm";
import { html, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { HpElement } from "../../../common/element";
import { number } from "../../../common/russian";
import { segmented } from "../../../elements/controls";
import { terrainKey } from "../../../elements/grid/legend";
import { ends } from "../../../elements/grid/scene";
import { checkButton, compared, paperMap, say } from "../parts";
import type { Desk, ViewOf } from "../view";

const BRUSHES: readonly Terrain[] = ["mountain", "forest", "swamp"];
const LETTERS: Record<Terrain, string> = { meadow: ".", forest: "f", swamp: "s", road: "r", mountain: "#" };

/** The map to paint, and the brush in hand. The draft is the map's text. */
@customElement("hp-practice-canvas")
export class Canvas extends HpElement {
  @property({ attribute: false }) desk?: Desk;
  @state() private brush: Terrain = "mountain";

  protected override render(): TemplateResult | undefined {
    const { desk } = this;
    if (!desk) return undefined;
    const [start, goal, , brushCount] = desk.given;
    const text = desk.draft || desk.figure;
    const map = desk.handles.map(text);
    const paint = ({ detail }: HTMLElementEventMap["cell-paint"]): void => {
      const letters = [...text];
      for (const cell of detail.cells.filter((cell) => cell !== start && cell !== goal)) {
        letters[cell + Math.floor(cell / map.cols)] = LETTERS[this.brush];
      }
      // At once, or the next event of a quick stroke would paint over the old text.
      this.desk = { ...desk, draft: letters.join("") };
      this.performUpdate();
      desk.setDraft(this.desk.draft);
    };
    const brushes = [...BRUSHES.slice(0, brushCount), "meadow" as const].map(
      (brush) => [brush, terrainKey(brush)] as const,
    );
    return html`
      ${segmented("Кисть", brushes, this.brush, (brush) => (this.brush = brush))}
      <hp-grid paintable .scene=${{ map, markers: ends(start, goal) }} label="Твоя карта" @cell-paint=${paint}></hp-grid>
      <div class="controls">${checkButton(desk, text)}<button type="button" @click=${() => desk.setDraft("")}>Стереть всё</button></div>
    `;
  }
}

export const breakWeightView: ViewOf<"weight"> = {
  id: "break-weight",
  title: "Обмани взвешенный A*",
  blurb: "Нарисуй карту, на которой спешка стоит кратчайшего пути.",
  section: ["#/lesson-2/overestimate", "Урок 2: завышенная оценка"],
  beliefs: { weightEmpty: "завышенная оценка всегда портит путь" },
  words: {
    weightTask: (_, __, ___, weight, brushes) =>
      say`A* выбирает по f = g + ${weight} · h, где h — манхэттенское расстояние; при равных f первой идёт клетка выше, а в одной строке — левее. Луг стоит 1. Можно ставить ${
        ["только горы", "горы и лес (3)", "горы, лес (3) и болото (5)"][brushes - 1]
      }.`,
    weightAsk: () => "Нарисуй карту, на которой он найдёт не кратчайший путь.",
    weightStepPaint: ({ given: [, , weight] }) =>
      say`Шаг по лугу к цели уменьшает f на ${weight - 1}, а шаг от цели увеличивает на ${weight + 1}. Поэтому поиск не любит возвращаться. Поставим помеху там, где он уже выбрал путь.`,
    weightStepShortest: (_, __, least) => say`Кратчайший путь стоит ${least}: он проходит иначе.`,
    weightStepFound: (_, found, least) =>
      say`Одна из клеток кратчайшего пути слишком долго ждёт в куче, и поиск успевает пройти иначе. Выходит ${found} вместо ${least}.`,
    weightBroken: ({ given: [, , weight] }, found, least, ratio, share) =>
      say`A* заплатил ${found} вместо ${least}: отношение цен ${number(ratio, 2)} при границе ${weight}. Это ${share}% от переплаты, которую разрешает гарантия. Попробуй подойти к границе ближе.`,
    weightEmpty: (_, found) =>
      say`На пустой карте любой путь прямо к цели кратчайший: ${found}. Чтобы спешка навредила, нужна помеха.`,
    weightClearWay: (_, found) =>
      say`Остался прямой путь по лугу за ${found}, и поиск его нашёл. Посмотри, где он идёт, и помешай ему ближе к цели.`,
    weightWentRound: (_, found) =>
      say`Поиск обошёл помеху самым дешёвым способом, за ${found}. Сделай так, чтобы выгодный обход начинался задолго до неё.`,
    weightNoBetterWay: (_, found) =>
      say`Поиск пошёл через дорогую клетку и заплатил ${found}, но дешевле здесь и нельзя. Оставь в стороне путь получше.`,
    weightNoPath: () => "Теперь пути нет совсем, и ошибиться поиску не в чем. Оставь хотя бы два пути.",
    weightPalette: () => "На карте есть местность, которой нет в условии.",
  },
  hint: () =>
    "Поиск идёт прямо к цели, при равных f выбирая клетку выше или левее. Поставь помеху на его пути поближе к цели, а другой путь оставь свободным.",
  board: (desk) => html`<hp-practice-canvas class="stack" .desk=${desk}></hp-practice-canvas>`,
  controls: () => "",
  draftOf: (_, map) => map,
  evidence: ({ given: [start, goal, weight], handles }, topic, _, map) => {
    if (topic !== "weightStepPaint" && topic !== "weightStepShortest") {
      return compared({ map, start, goal }, [{ label: say`Вес ${weight}`, weight }, { label: "Честный A*" }]);
    }
    const paths =
      topic === "weightStepPaint"
        ? []
        : [{ cells: handles.search(map, start, goal).outcome.path, tone: "best" as const }];
    return html`<hp-grid .scene=${{ map: handles.map(map), markers: ends(start, goal), paths }} label="Пример карты"></hp-grid>`;
  },
  paper: ([context]) => {
    const { numbers: [found, least] = [], figure = "" } = context.task.questions[0]?.solution[0] ?? {};
    const cells = [...figure.replaceAll("\n", "")].flatMap((letter, cell) =>
      letter === "." ? [] : [`${{ f: "лес", s: "болото" }[letter] ?? "гора"} в ${cell}`],
    );
    return {
      figure: paperMap(context, context.figure, { [context.given[0]]: "старт", [context.given[1]]: "цель" }),
      questions: ["Дорисуй карту так, чтобы он нашёл не кратчайший путь. Цена его пути и цена кратчайшего:"],
      key: [say`например, ${cells.join(", ")}; цены ${found} и ${least}`],
    };
  },
};
