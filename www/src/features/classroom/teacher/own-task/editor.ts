import { homeworkLimits, type OwnQuestion, type OwnTask } from "astar-wasm";
import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { live } from "lit/directives/live.js";
import { explain } from "../../../../engine/problems";
import { checkbox } from "../../../../pictures/controls";
import { ownAddress, writeOwnCode } from "../../own-task/link";
import { OpenedTask } from "../../own-task/opened";
import { picture } from "../../own-task/picture";
import "../../own-task/kind";
import { openInLab } from "../../../../works/handoff";
import { textField } from "../fields";
import { sharing } from "../sharing";
import { ownSheetAddress } from "../sheets/order";
import { StoreElement } from "../store-element";
import { downloadTasks, editOwnTask, readOwnRecord } from "./list";
import { answerOf, nodeField, plainMethod, questionFields } from "./question-form";
import { type Source, sourceChoice } from "./source";

/** One of her tasks. Every change is kept at once. */
@customElement("hp-own-editor")
export class Editor extends StoreElement {
  @property() taskId = "";
  @state() private isTrying = false;
  @state() private isReplacing = false;

  private change(changes: Partial<OwnTask>): void {
    editOwnTask(this.taskId, () => changes);
  }

  private changeQuestions(edit: (questions: OwnQuestion[]) => OwnQuestion[]): void {
    editOwnTask(this.taskId, ({ questions }) => ({ questions: edit(questions) }));
  }

  protected override render(): TemplateResult {
    const task = readOwnRecord(this.taskId)?.task;
    if (!task) return html`<p role="alert">Такой задачи в этом браузере нет. Откройте её файл или составьте новую.</p>`;
    // Typing the statement opens nothing again.
    const { title: _, statement: __, ...asked } = task;
    const opened = this.memo("opened", [JSON.stringify(asked)], () => open(task));
    const write = (event: Event): void => this.change({ statement: (event.target as HTMLTextAreaElement).value });
    return html`
      <div class="tool stack">
        ${textField("Название", task.title, (title) => this.change({ title }), homeworkLimits().title)}
        <label class="field">Условие
          <textarea rows="3" maxlength=${homeworkLimits().statement} .value=${live(task.statement)} @input=${write}></textarea></label>
        <p class="small muted">Правила ходов и вопросы писать не нужно: они появятся под условием.</p>
      </div>
      <h2>${task.kind === "map" ? "Карта" : "Граф"}</h2>
      ${this.world(task, opened)}
      ${typeof opened === "string" ? nothing : html`<h2>Вопросы</h2>${this.questions(opened)}<h2>Выдать</h2>${this.sharing(task)}`}
    `;
  }

  private world(task: OwnTask, opened: OpenedTask | string): TemplateResult {
    const sound = typeof opened === "string" ? undefined : opened;
    const { kind, text, start, goal, diagonal, heuristic } = task;
    const toLab = (): void => openInLab({ kind, text, queries: [{ start, goal, diagonal, heuristic }] });
    const mapFields = html`${textField("Эвристика h", heuristic, (heuristic) => this.change({ heuristic }))}
      ${checkbox("ходы по диагонали", diagonal, (diagonal) => this.change({ diagonal }))}`;
    return html`<div class="tool stack">
      <div class="field-row">
        ${nodeField("Старт", sound, start, (start) => this.change({ start }))}
        ${nodeField("Цель", sound, goal, (goal) => this.change({ goal }))}
        ${kind === "map" ? mapFields : nothing}
      </div>
      ${sound ? html`<div class="own-figure">${picture(sound, { showsH: true })}</div>` : html`<p class="bad" role="alert">${opened}</p>`}
      <p class="aids">
        <button type="button" aria-expanded=${this.isReplacing} @click=${() => (this.isReplacing = !this.isReplacing)}>Взять другую карту или граф</button>
        ${sound ? html`<button type="button" class="link" @click=${toLab}>Открыть копию в лаборатории</button>` : nothing}
      </p>
      ${kind === "graph" ? html`<p class="small muted">Чтобы задать h или поменять веса, откройте копию в лаборатории и исправьте её там. Потом нажмите «Взять другую карту или граф» и выберите эту работу.</p>` : nothing}
      ${this.isReplacing ? sourceChoice((source) => this.replaceWorld(source)) : nothing}
    </div>`;
  }

  /** The questions stay, with the order of ties that the new kind has. */
  private replaceWorld(source: Source): void {
    editOwnTask(this.taskId, ({ kind, questions }) => {
      const fit = (question: OwnQuestion): OwnQuestion =>
        kind !== source.kind && "method" in question && question.method
          ? { ...question, method: plainMethod(source, question.method.algorithm) }
          : question;
      return { ...source, questions: questions.map(fit) };
    });
  }

  private questions(opened: OpenedTask): TemplateResult {
    const { questions } = opened.task;
    const item = (question: OwnQuestion, index: number): TemplateResult => {
      const replace = (changed: OwnQuestion): void =>
        this.changeQuestions((all) => all.map((old, at) => (at === index ? changed : old)));
      const without = (all: OwnQuestion[]): OwnQuestion[] => all.filter((_, at) => at !== index);
      const raise = (all: OwnQuestion[]): OwnQuestion[] => [
        ...all.slice(0, index - 1),
        question,
        ...without(all).slice(index - 1),
      ];
      return html`<fieldset class="tool stack own-question"><legend>Вопрос ${index + 1}</legend>
        ${questionFields(opened, question, replace)}
        ${this.memo(`answer ${index}`, [opened], () => answerOf(opened, index))}
        <p class="aids">
          ${index > 0 ? html`<button type="button" class="link" @click=${() => this.changeQuestions(raise)}>Поднять выше</button>` : nothing}
          <button type="button" class="link" @click=${() => this.changeQuestions(without)}>Убрать вопрос</button>
        </p>
      </fieldset>`;
    };
    const add = (): void => this.changeQuestions((all) => [...all, { ask: "path" }]);
    return html`${questions.map(item)}
      <p><button type="button" ?disabled=${questions.length >= homeworkLimits().questions} @click=${add}>Добавить вопрос</button></p>
      <p class="small muted">Вопросы задаются по очереди. Следите, чтобы ответ на один не подсказывал ответы на следующие.</p>`;
  }

  private sharing(task: OwnTask): TemplateResult {
    const json = JSON.stringify(task);
    const written = this.memo("code", [json], () => codeOf(task));
    if ("refusal" in written) return html`<p class="tool bad" role="alert">${written.refusal}</p>`;
    const address = ownAddress(written.code);
    return html`
      <div class="tool stack">
        <p class="aids">
          <button type="button" aria-expanded=${this.isTrying} @click=${() => (this.isTrying = !this.isTrying)}>Посмотреть глазами ученика</button>
          <a class="button" href="#/teacher/assign?own=${this.taskId}">Задать на дом</a>
          <a class="button" href="${address}&present">На проектор</a>
          <a class="button" href=${ownSheetAddress(this.taskId)}>Листы с ключом</a>
          <button type="button" @click=${() => downloadTasks([task])}>Скачать файлом</button>
        </p>
        ${sharing({ code: written.code, address, of: "задачи" })}
        <p class="small">Так ученик решает задачу без отчёта. Того, что уже разослано, новые правки не меняют.
          Задачу можно и <a href="#/teacher/embedding">вставить на свою страницу</a>.</p>
      </div>
      ${this.isTrying ? keyed(json, html`<hp-task trial .task=${{ source: "own", own: task } as const}></hp-task>`) : nothing}
    `;
  }

  protected override updated(changes: PropertyValues): void {
    if (changes.has("isTrying")) requestAnimationFrame(() => this.querySelector("hp-task")?.scrollIntoView());
  }
}

/** A string is the reason that its map or graph does not open. */
function open(task: OwnTask): OpenedTask | string {
  try {
    return new OpenedTask(task);
  } catch (thrown) {
    return explain(thrown);
  }
}

function codeOf(task: OwnTask): { code: string } | { refusal: string } {
  try {
    return { code: writeOwnCode(task) };
  } catch (thrown) {
    return { refusal: explain(thrown) };
  }
}
