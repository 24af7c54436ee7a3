import { MapHandle } from "astar-wasm";
import { html, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { HpElement } from "../../common/element";
import type { PageEntry } from "../../common/page";
import { segmented } from "../../elements/controls";
import { Timeline } from "../../elements/timeline";
import { Playback } from "../../elements/trace/playback";
import { gridScene, SEARCH_KEYS } from "../../elements/trace/scenes";
import { tellScore } from "../../elements/trace/story";
import { type Lesson, lessons, taskIds } from "../../lesson/catalogue";
import { progressOf } from "../../task/progress";

const SEARCHES = [
  [0, "Дейкстра"],
  [1, "A*"],
  [3, "Завышенная оценка"],
] as const;

/** Shows in five seconds what this is: a search that runs, and a flag to drag. */
@customElement("hp-start-page")
export class StartPage extends HpElement {
  @state() private ends = [0, 399];
  @state() private weight = 1;

  private readonly timeline = new Timeline(this, 60, 0);

  private get playback(): Playback {
    const map = this.memo("map", [], () => MapHandle.generate(41, 20, 20));
    const { ends, weight } = this;
    const [start = 0, goal = 0] = ends;
    const playback = this.memo("playback", [ends, weight], () => new Playback(map, { start, goal, weight }));
    this.timeline.last = playback.outcome.expanded;
    return playback;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.replay(1);
  }

  protected override render(): TemplateResult {
    const { playback } = this;
    const step = playback.seek(playback.stepAfter(this.timeline.position));
    const move = ({ detail }: HTMLElementEventMap["marker-move"]): void => {
      this.ends = this.ends.map((cell, index) => (index === detail.index ? detail.cell : cell));
      this.timeline.seek(Number.POSITIVE_INFINITY);
    };
    return html`
      <div class="hero">
        <div class="pitch">
          <h1>Как A* находит кратчайший путь и когда он ошибается</h1>
          <p>Два урока, в которых картинки можно потрогать. Попробуй: перетащи флаг.</p>
          <a class="button primary" href="#/lesson-1">Начать первый урок</a>
        </div>
        <div class="demo">
          <hp-grid .scene=${gridScene(playback, step, true)} label="Поиск пути" @marker-move=${move}></hp-grid>
          <div class="controls">${segmented("Поиск", SEARCHES, this.weight, (weight) => this.replay(weight))}</div>
          ${tellScore(playback, step)}
          <div class="legend">${SEARCH_KEYS}</div>
        </div>
      </div>
      <div class="cards">
        ${lessons().map((lesson) => card(lesson.id, `${lesson.name}. ${lesson.title}`, `${lesson.summary}${solvedNote(lesson)}`))}
        ${card("practice", "Практика", "Задачи, которые не кончаются. Ошибку разберём на твоих же числах.")}
        ${card("lab", "Лаборатория", "Нарисуй или загрузи свою карту или граф и проверь на них свою программу.")}
        ${card("teacher", "Учителю", "Показ с пультом, планы уроков, листы для печати и домашние задания. Всё без интернета.")}
      </div>
    `;
  }

  private replay(weight: number): void {
    this.weight = weight;
    const { expanded } = this.playback.outcome;
    this.timeline.seek(0);
    this.timeline.glideTo(expanded);
  }
}

function card(page: string, title: string, text: string): TemplateResult {
  return html`<a class="card" href="#/${page}"><h2>${title}</h2><p>${text}</p></a>`;
}

function solvedNote(lesson: Lesson): string {
  const tasks = taskIds(lesson);
  const solved = tasks.filter((task) => progressOf(task).solved).length;
  return solved > 0 ? ` Решено задач: ${solved} из ${tasks.length}.` : "";
}

export const startPage: PageEntry = {
  path: "",
  render: () => html`<hp-start-page></hp-start-page>`,
};
