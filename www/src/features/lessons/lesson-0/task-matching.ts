import { type Algorithm, gradeMatching, type MapHandle, type MatchingGrade, matchingPictures } from "astar-wasm";
import { html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { CELLS_OBJECT, counted, number } from "../../../base/russian";
import { Playback } from "../../../pictures/trace/playback";
import { gridScene } from "../../../pictures/trace/scenes";
import { tellScore } from "../../../pictures/trace/story";
import { ALGORITHM_NAMES } from "../../../pictures/trace/terms";
import { Exercise, type Feedback } from "../../../task/exercise";

const LETTERS = "АБВГ";
const CHOICES = { bfs: "в ширину", dijkstra: "Дейкстра", greedy: "жадный", astar: "A*" } as const;
type Choice = keyof typeof CHOICES;
const ALGORITHMS = Object.keys(CHOICES) as Choice[];

/** Task 0.2. The answer is an algorithm for each picture, with commas between. */
@customElement("hp-task-matching")
export class TaskMatching extends Exercise {
  private get pictures(): Playback[] {
    const open = (algorithm: Algorithm): Playback => new Playback(this.world, { ...this.setup.query, algorithm });
    return this.memo("pictures", [], () => matchingPictures().map(open));
  }

  protected override get modelAnswer(): string {
    return matchingPictures().join();
  }

  protected override renderTask(): TemplateResult {
    return html`
      <div class="matching">${this.pictures.map((playback, index) => this.picture(playback, index))}</div>
      <div class="controls"><button type="button" class="primary" @click=${() => this.submit()}>Проверить</button></div>
    `;
  }

  protected override grade(answer: string): Feedback {
    const { start, goal } = this.setup.query;
    return tellMatching(gradeMatching(this.world as MapHandle, start, goal, this.choicesIn(answer)));
  }

  protected override renderHint(): string {
    return "Задай каждой картинке два вопроса. Тянется ли поиск к флагу? Обходит ли путь болото?";
  }

  protected override renderSolution(): TemplateResult {
    const letter = (algorithm: Algorithm): string => LETTERS.charAt(matchingPictures().indexOf(algorithm));
    return html`<p>Во все стороны ищут ${letter("bfs")} и ${letter("dijkstra")}, к флагу тянутся ${letter("greedy")} и
      ${letter("astar")}. В каждой паре путь дешевле у того, кто смотрит на <var class="g">g</var>: у Дейкстры
      (${letter("dijkstra")}) и у A* (${letter("astar")}).</p>`;
  }

  private choicesIn(answer: string): (Choice | undefined)[] {
    const names = answer.split(",");
    return this.pictures.map((_, index) => ALGORITHMS.find((algorithm) => algorithm === names[index]));
  }

  private picture(playback: Playback, index: number): TemplateResult {
    const choices = this.choicesIn(this.draft);
    const choose = ({ target }: Event): void => {
      const { value } = target as HTMLSelectElement;
      this.edit(choices.map((choice, picture) => (picture === index ? value : choice)).join());
    };
    const option = (value: string, name: string): TemplateResult =>
      html`<option value=${value} .selected=${live(value === (choices[index] ?? ""))}>${name}</option>`;
    const step = playback.seek();
    // A tooltip would name the algorithm's numbers.
    const scene = this.memo(`scene ${index}`, [playback], () => ({
      ...gridScene(playback, step),
      describe: undefined,
    }));
    return html`<div class="panel">
      <hp-grid .scene=${scene} label="Картинка ${LETTERS[index]}"></hp-grid>
      ${tellScore(playback, step)}
      <label><b>${LETTERS[index]}</b>
        <select aria-label="Поиск на картинке ${LETTERS[index]}" @change=${choose}>
          ${option("", "выбери")}${ALGORITHMS.map((algorithm) => option(algorithm, CHOICES[algorithm]))}
        </select>
      </label>
    </div>`;
  }
}

function tellMatching(grade: MatchingGrade): Feedback {
  if (grade.kind === "right") {
    return { verdict: "right", message: "Форма пятна выдаёт, знает ли поиск, где флаг, а путь — считает ли он цены." };
  }
  if (grade.kind === "unnamed")
    return { verdict: "unreadable", message: `Выбери поиск для картинки ${LETTERS[grade.picture]}.` };
  const name = ALGORITHM_NAMES[grade.chosen];
  if (grade.kind === "namedTwice") {
    return { verdict: "unreadable", message: `${name} выбран не один раз, а все четыре поиска разные.` };
  }
  const wrong = (message: string): Feedback => ({
    verdict: "wrong",
    message: `Картинка ${LETTERS[grade.picture]}. ${message}`,
  });
  switch (grade.kind) {
    case "pathTooDear":
      return wrong(
        `${name} нашёл бы самый дешёвый путь, за ${number(grade.least)}, а этот стоит ${number(grade.cost)}.`,
      );
    case "pathTooCheap":
      return wrong(
        `${name} выбирает клетки, не глядя на цены, а этот путь обошёл болото и стоит всего ${number(grade.cost)}.`,
      );
    case "tooAimed":
      return wrong(
        `${name} не знает, где флаг, а этот поиск тянется к нему и раскрыл всего ${counted(grade.expanded, CELLS_OBJECT)}.`,
      );
    case "tooWide":
      return wrong(
        `${name} тянется к флагу, а этот поиск разошёлся во все стороны и раскрыл ${counted(grade.expanded, CELLS_OBJECT)}.`,
      );
  }
}
