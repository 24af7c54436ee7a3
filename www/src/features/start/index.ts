import { html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import type { PageEntry } from "../../base/page";
import { type Lesson, lessons, taskIds } from "../../lesson/catalogue";
import { nextStep } from "../../lesson/progress";
import { swatch } from "../../pictures/grid/legend";
import "../classroom/homework/begun-list";
import { progressOf } from "../../task/progress";
import { ProgressPage } from "../../task/progress-page";
import { starCount } from "../practice/trap/records";
import { PICTURES } from "./pictures";
import "./race";

/** One stop on the course's path. */
interface Stop {
  page: string;
  kind: string;
  title: string;
  text: string;
  /** What she has done there, if anything. */
  done?: string;
}

/** The whole idea as a race, and under it the course as a path. */
@customElement("hp-start-page")
export class StartPage extends ProgressPage {
  protected override render(): TemplateResult {
    const stops = [...lessons().map(lessonStop), ...otherStops()];
    const next = nextStep();
    return html`
      <section class="hero">
        <h1>Как найти лучший путь, <em>не обходя всю карту</em></h1>
        <hp-race></hp-race>
        <div class="way-in">${wayIn()}</div>
      </section>
      <hp-begun-homework></hp-begun-homework>
      <section class="course" aria-labelledby="course-heading">
        <h2 id="course-heading">${swatch("squad")} Твой путь</h2>
        <ol>${stops.map((stop) => stopView(stop, next?.isBegun === true && stop.page === next.lesson.id))}</ol>
        <p class="course-end">${swatch("flag")} Цель: знать, когда поиску можно верить.</p>
      </section>
    `;
  }
}

function wayIn(): TemplateResult {
  const next = nextStep();
  if (!next || (!next.isBegun && next.lesson === lessons()[0])) {
    return html`
      <a class="button go" href="#/${lessons()[0]?.id}">Начать с нуля</a>
      <a class="button" href="#/challenges">Обмануть поиск</a>
    `;
  }
  return html`<a class="button go" href=${next.address}>Продолжить <span>${next.lesson.name} · ${next.step}</span></a>`;
}

function lessonStop(lesson: Lesson): Stop {
  const tasks = taskIds(lesson);
  const solved = tasks.filter((task) => progressOf(task).solved).length;
  const done = solved > 0 ? `Решено задач: ${solved} из ${tasks.length}` : undefined;
  return { page: lesson.id, kind: lesson.name, title: lesson.title, text: lesson.summary, done };
}

function otherStops(): Stop[] {
  const { earned, possible } = starCount();
  return [
    {
      page: "practice",
      kind: "Практика",
      title: "Задачи, которые не кончаются",
      text: "Каждый раз новые числа. Ошибку разберём на твоём же ответе.",
    },
    {
      page: "code",
      kind: "Программы",
      title: "Напиши поиск на Python",
      text: "Страница запустит твою программу и поищет маленькую карту, на которой она ошибается.",
    },
    {
      page: "challenges",
      kind: "Вызовы",
      title: "Обмани поиск",
      text: "Заставь его переплатить, поставь рекорд и брось вызов другу.",
      done: earned > 0 ? `Звёзд: ${earned} из ${possible}` : undefined,
    },
    {
      page: "lab",
      kind: "Лаборатория",
      title: "Твоя карта, твой граф",
      text: "Нарисуй их или вставь из задачника и сравни на них разные поиски.",
    },
    {
      page: "teacher",
      kind: "Учителю",
      title: "Всё для урока",
      text: "Показ с пультом, планы на 45 минут, листы для печати и домашние задания. Интернет не нужен.",
    },
  ];
}

function stopView({ page, kind, title, text, done }: Stop, isCurrent: boolean): TemplateResult {
  return html`<li class=${isCurrent ? "current" : ""}>
    <a href="#/${page}">
      <div class="stop-picture" inert>${PICTURES[page]}</div>
      <div>
        <span class="stop-kind">${kind}${isCurrent ? " · ты здесь" : ""}</span>
        <h3>${title}</h3>
        <p>${text}</p>
        ${done ? html`<p class="good">${done}</p>` : nothing}
      </div>
    </a>
  </li>`;
}

export const startPage: PageEntry = {
  path: "",
  render: () => html`<hp-start-page></hp-start-page>`,
};
