import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { counted } from "../../../../base/russian";
import { KIND_NAMES } from "../../../../works/work";
import { titleOfOwn } from "../../own-task/opened";
import { fileButton } from "../fields";
import { StoreElement } from "../store-element";
import {
  downloadTasks,
  editorAddress,
  eraseDeleted,
  type ListedTask,
  listOwnTasks,
  openTasksFile,
  setDeleted,
} from "./list";

/** Her tasks: to edit, delete and restore, and to carry as a file. */
@customElement("hp-own-library")
export class Library extends StoreElement {
  @state() private opened: { added: number; refusals: string[] } | undefined;

  private async open(files: readonly File[]): Promise<void> {
    const results = await Promise.all(files.map(openTasksFile));
    const added = results.reduce((sum, { added }) => sum + added, 0);
    this.opened = { added, refusals: results.flatMap(({ refusals }) => refusals) };
  }

  protected override render(): TemplateResult {
    const [tasks, deleted] = [listOwnTasks(), listOwnTasks(true)];
    const { added = 0, refusals = [] } = this.opened ?? {};
    const save = (): void => downloadTasks(tasks.map(({ task }) => task));
    return html`<div class="stack">
      ${tasks.length + deleted.length > 0 ? html`<ul class="own-list">${[...tasks, ...deleted].map(row)}</ul>` : nothing}
      <p class="aids">
        ${tasks.length > 0 ? html`<button type="button" @click=${save}>Скачать все задачи файлом</button>` : nothing}
        ${fileButton("Открыть файл задач", (files) => this.open(files))}
        ${deleted.length > 0 ? html`<button type="button" class="link" @click=${eraseDeleted}>Стереть удалённые навсегда</button>` : nothing}
      </p>
      <p role="status">${added > 0 ? `Из файла взято: ${counted(added, ["задача", "задачи", "задач"])}.` : nothing}</p>
      ${refusals.map((refusal) => html`<p class="bad" role="alert">${refusal}</p>`)}
    </div>`;
  }
}

function row({ id, task, isDeleted }: ListedTask): TemplateResult {
  const [title, action] = [titleOfOwn(task), isDeleted ? "Вернуть" : "Удалить"];
  const size = counted(task.questions.length, ["вопрос", "вопроса", "вопросов"]);
  return html`<li>
    ${isDeleted ? html`<s>${title}</s>` : html`<a href=${editorAddress(id)}>${title}</a>`}
    <span class="muted small">${KIND_NAMES[task.kind].toLowerCase()}, ${size}</span>
    <button type="button" class="link" aria-label="${action}: ${title}" @click=${() => setDeleted(id, !isDeleted)}>${action}</button>
  </li>`;
}
