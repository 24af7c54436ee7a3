import { html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import type { PageEntry } from "../../base/page";
import { percent } from "../../base/russian";
import { type Lesson, lessons } from "../../lesson/catalogue";
import { lessonProgress, nextStep } from "../../lesson/progress";
import { swatch } from "../../pictures/grid/legend";
import { ProgressPage } from "../../task/progress-page";
import "../classroom/homework/begun-list";
import { pictureOf } from "../tasks/pictures";
import "./race";

/** «Курс»: the one next step, the whole idea as a race, and under it the lessons as a path. */
@customElement("hp-start-page")
export class StartPage extends ProgressPage {
  protected override render(): TemplateResult {
    const next = nextStep();
    return html`
      <section class="hero">
        <h1>Как найти лучший путь, <em>не обходя всю карту</em></h1>
        <div class="way-in">${wayIn(next)}</div>
        <hp-race></hp-race>
      </section>
      <hp-begun-homework></hp-begun-homework>
      <section class="course" aria-labelledby="course-heading">
        <h2 id="course-heading">${swatch("squad")} Твой путь</h2>
        <ol>${lessons().map((lesson) => stopView(lesson, lesson === next?.lesson))}</ol>
        <p class="course-end">${swatch("flag")} Цель: знать, когда поиску можно верить.</p>
      </section>
    `;
  }
}

function wayIn(next: ReturnType<typeof nextStep>): TemplateResult {
  if (!next) return html`<a class="button go" href="#/practice">К задачам <span>все уроки пройдены</span></a>`;
  const { lesson, isBegun, address, step } = next;
  const [action, place] = isBegun
    ? ["Продолжить", `${lesson.name} · ${step}`]
    : [`Начать ${lesson.name.toLowerCase()}`, lesson.title];
  return html`<a class="button go" href=${address}>${action} <span>${place}</span></a>`;
}

function stopView(lesson: Lesson, isCurrent: boolean): TemplateResult {
  const { share, solved, tasks, isBegun, address } = lessonProgress(lesson);
  const done = html`<p class="small">
    <progress value=${share} aria-label="Пройдено"></progress> ${percent(share)} · решено задач: ${solved} из ${tasks}
  </p>`;
  return html`<li class=${isCurrent ? "current" : ""}>
    <a href=${address}>
      ${pictureOf(lesson.id)}
      <div>
        <span class="card-sort">${lesson.name}${isCurrent ? " · ты здесь" : ""}</span>
        <h3>${lesson.title}</h3>
        <p>${lesson.summary}</p>
        ${isBegun ? done : nothing}
      </div>
    </a>
  </li>`;
}

export const startPage: PageEntry = {
  path: "",
  render: () => html`<hp-start-page></hp-start-page>`,
};
