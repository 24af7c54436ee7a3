import { html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { nextStep } from "../../lesson/progress";
import { kinds } from "../../task/catalogue";
import { STANDINGS_KEY } from "../../task/marks";
import { restartTasks, touchedTasks } from "../../task/progress";
import { ProgressPage } from "../../task/progress-page";
import { masteryOf } from "../practice/mastery";
import "../classroom/homework/begun-list";
import { codeForm } from "../classroom/homework/code-form";
import { type Card, type Chapter, chapters, practiceCard } from "./cards";
import { pictureOf } from "./pictures";

const OWN_PROGRAM: Card = {
  name: "code/own",
  sort: "Программа",
  title: "Проверь свой поиск",
  blurb: "Поиск уже написан для игры или олимпиады? Вставь файл как есть.",
  address: "#/code/own",
  state: "new",
  isCovered: true,
};

/** Every task of the course as a card, under its lesson. */
@customElement("hp-tasks")
export class Tasks extends ProgressPage {
  @property({ type: Boolean }) onlyPrograms = false;

  protected override render(): TemplateResult {
    const { onlyPrograms } = this;
    const shown = chapters()
      .map((chapter) => ({
        ...chapter,
        cards: chapter.cards.filter(({ sort }) => !onlyPrograms || sort === "Программа"),
      }))
      .filter(({ cards }) => cards.length > 0);
    const topics = kinds("practice").map(practiceCard);
    const mastered = topics.filter(({ name }) => masteryOf(name).nextLevel === undefined).length;
    return html`
      <div class="tasks-head">
        <h1 tabindex="-1">${onlyPrograms ? "Задачи на Python" : "Задачи"}</h1>
        <a href=${onlyPrograms ? "#/practice" : "#/code"}>${onlyPrograms ? "Все задачи" : "Только программы"}</a>
      </div>
      <hp-begun-homework></hp-begun-homework>
      <p class="next-step">${advice([...shown.flatMap(({ cards }) => cards), ...(onlyPrograms ? [] : topics)])} ${onlyPrograms ? nothing : html`<span class="muted">Освоено тем: ${mastered} из ${topics.length}.</span>`}</p>
      ${shown.map(chapterView)}
      <h2>Своя программа</h2>
      <div class="cards">${cardView(OWN_PROGRAM, 0)}</div>
      ${codeForm()}
      <details>
        <summary>Что означают значки</summary>
        <p>Задачи для практики не кончаются: числа каждый раз новые. Тема освоена, когда на каждом из трёх уровней есть задача, решённая без ошибок и подсказок.</p>
        ${STANDINGS_KEY}
      </details>
      ${touchedTasks().some(isPractice) ? html`<p><button type="button" class="link" @click=${this.reset}>Сбросить прогресс практики</button></p>` : nothing}
    `;
  }

  private reset(): void {
    if (!confirm("Сбросить прогресс практики? Ответы домашних заданий останутся.")) return;
    restartTasks(isPractice);
    // The button may go with the progress.
    this.querySelector("h1")?.focus();
  }
}

function isPractice(id: string): boolean {
  return id.startsWith("practice/");
}

/** Finish what is begun; then repeat what needed help; then the first new task that her lessons have covered. */
function advice(cards: Card[]): TemplateResult {
  const reasons = [
    ["Закончи начатое:", cards.find(({ state }) => state === "begun")],
    ["Закрепи на новой задаче, без помощи:", cards.find(({ state }) => state === "shaky")],
    ["Следующий шаг:", cards.find(({ state, isCovered }) => state === "new" && isCovered)],
  ] as const;
  const [why, card] = reasons.find(([, card]) => card) ?? [];
  if (card) return html`${why} <a href=${card.address}>${card.title}</a>.`;
  const next = nextStep();
  if (!next) return html`Всё получилось! Дальше — свои карты и оценки в <a href="#/lab">лаборатории</a>.`;
  return html`Задачи опираются на уроки. Следующий шаг: <a href=${next.address}>${next.lesson.name}. ${next.lesson.title}</a>.`;
}

function chapterView({ lesson, number, cards }: Chapter): TemplateResult {
  return html`<h2>${lesson.name}. ${lesson.title}</h2>
    <div class="cards">${cards.map((card) => cardView(card, number))}</div>`;
}

function cardView({ name, sort, title, blurb, address, state, marks }: Card, lesson: number): TemplateResult {
  return html`<a class="card ${state}" href=${address}>
    ${pictureOf(name, lesson)}
    <div>
      <span class="card-sort">${sort}</span>
      <h3>${title}</h3>
      <p>${blurb}</p>
      <p class="card-marks">${marks}</p>
    </div>
  </a>`;
}
