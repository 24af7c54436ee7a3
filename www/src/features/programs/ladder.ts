import { html, nothing, type TemplateResult } from "lit";
import { badge } from "../../task/marks";
import { progressOf } from "../../task/progress";
import { PROGRAM_TASKS, type ProgramTaskText } from "./check/tasks";

export function ladder(): TemplateResult {
  const next = PROGRAM_TASKS.find(({ id }) => !progressOf(`code/${id}`).solved);
  const rung = (task: ProgramTaskText): TemplateResult => {
    const { solved, standing } = progressOf(`code/${task.id}`);
    const look = solved ? "solved" : task === next && "next";
    return html`<li class=${look || nothing}>
      <a href="#/code/${task.id}">${task.title}</a>
      <span>${task.summary}</span>
      ${standing === "untouched" ? nothing : badge(standing)}
    </li>`;
  };
  return html`
    <p>
      Семь задач, от простой к трудной. Программа работает прямо в браузере, и её можно пройти по шагам: твои переменные
      появятся на карте. Если она ошибается, проверка подберёт маленький пример, на котором это видно.
    </p>
    <ol class="ladder">${PROGRAM_TASKS.map(rung)}</ol>
    <p class="own-invitation">
      <b>Поиск уже написан — для игры или для курса?</b> Переделывать его не нужно:
      <a href="#/code/own">проверь свою программу как есть</a>.
    </p>
  `;
}
