import { html, type TemplateResult } from "lit";
import { saveBackup } from "../../../shell/backup";
import { guideSections } from "./guide";
import "./offline";

const JOBS = [
  ["teach", "Вести", "Урок на проекторе по плану на 45 минут, с вашими заметками."],
  ["assign", "Задать", "Домашнюю или проверочную работу: ссылкой, на бумаге или в Moodle."],
  ["reports", "Проверить", "Вставьте отчёты из чата и получите столбец отметок для журнала."],
] as const;

/** The three jobs, the lessons to begin from, and the guide beside them. */
export function desk(): TemplateResult {
  const job = ([address, name, what]: (typeof JOBS)[number]): TemplateResult =>
    html`<a class="job" href="#/teacher/${address}"><h2>${name}</h2><p>${what}</p></a>`;
  return html`
    <h1>Учителю</h1>
    <div class="desk">
      <div>
        <div class="jobs">${JOBS.map(job)}</div>
        <h2>Уроки</h2>
        <hp-teach></hp-teach>
      </div>
      <aside class="stack" aria-labelledby="guide-title">
        <h2 id="guide-title">Руководство</h2>
        <ul>${guideSections().map(({ id, title }) => html`<li><a href="#/teacher/guide/${id}">${title}</a></li>`)}</ul>
        <h2>Сохранить</h2>
        <hp-offline-copy></hp-offline-copy>
        <button type="button" @click=${() => saveBackup("teacher")}>Скачать данные учителя</button>
        <p class="small muted">Классы, отчёты и свои задачи хранятся только в этом браузере. Этот файл — их запасная копия.</p>
      </aside>
    </div>
  `;
}
