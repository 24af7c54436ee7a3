import { type Homework, homeworkLimits } from "astar-wasm";
import { html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import { Page } from "../../../../base/page";
import { counted } from "../../../../base/russian";
import { STORE_CHANGE } from "../../../../base/store";
import { explain } from "../../../../engine/problems";
import { lessonAt, lessons } from "../../../../lesson/catalogue";
import { checkbox } from "../../../../pictures/controls";
import { titleOf } from "../../../../task/catalogue";
import { LEVELS } from "../../../practice/variants";
import { homeworkAddress, writeHomeworkCode } from "../../homework/link";
import { POINTS } from "../../homework/tasks";
import { trialLink } from "../../homework/trial";
import { numberField, selectField, textField } from "../fields";
import { sharing } from "../sharing";
import { sheetsAddress } from "../sheets/order";
import { TASKS } from "../words";
import {
  type Choice,
  changeForm,
  drawVariants,
  type Form,
  forms,
  homeworkOf,
  isSame,
  type Level,
  RISING,
  readForm,
  tasksOf,
} from "./form";
import { taskPicker } from "./picker";
import "./scorm-button";

const LEVEL_NAMES: (readonly [Level, string])[] = [...LEVELS.entries(), [RISING, "от лёгких к трудным"]];

/** One form for homework, a test and worksheets. `?lesson=` or `?own=` fills it in, and `&as=sheets` puts paper first. */
@customElement("hp-assign")
export class Assign extends Page {
  override connectedCallback(): void {
    super.connectedCallback();
    window.addEventListener(STORE_CHANGE, () => this.requestUpdate(), { signal: this.whileConnected });
  }

  private get key(): string {
    const { path, query } = this.route;
    const from = ["lesson", "own"].find((name) => query.has(name));
    return from ? `${from}-${query.get(from)}` : path[1] === "worksheets" ? "worksheets" : "homework";
  }

  private get wantsSheets(): boolean {
    return this.key === "worksheets" || this.route.query.get("as") === "sheets";
  }

  protected override render(): TemplateResult {
    const { key } = this;
    const form = readForm(key);
    const homework = homeworkOf(form);
    const change = (changes: Partial<Form>): void => changeForm(key, () => changes);
    const total = homework.items.reduce((sum, { points }) => sum + points, 0);
    const isOpen = this.memo("isOpen", [key], () => form.choices.length === 0);
    return html`
      <h1>Задать работу</h1>
      ${this.sources()}
      <div class="assign">
        <div class="tool stack">
          ${textField("Название", form.title, (title) => change({ title }), homeworkLimits().title)}
          ${homework.items.length > 0 ? html`<b>${counted(homework.items.length, TASKS)} на ${counted(total, POINTS)}</b>` : nothing}
          <ul class="choices-made">${repeat(
            form.choices,
            ({ source, id }) => `${source}/${id}`,
            (choice) => this.row(choice),
          )}</ul>
          <details ?open=${isOpen}><summary>Добавить задачи</summary>${taskPicker(key, form)}</details>
          <fieldset class="modes"><legend>Как выдавать</legend>
            ${checkbox("Проверочная: одна попытка, без подсказок, верный ответ не показывается", form.isTest, (isTest) => change({ isTest }))}
            ${homework.items.some(({ task }) => task.source === "practice") ? checkbox("У каждого свои варианты задач из практики", form.isPersonal, (isPersonal) => change({ isPersonal })) : nothing}
          </fieldset>
          ${form.isTest && homework.items.some(({ task }) => task.source === "lesson") ? html`<p class="warning">Задачи «Теперь сам» стоят и в уроке, вместе с решениями. Для проверочной надёжнее задачи из практики.</p>` : nothing}
          ${key.includes("-") && forms.item(key).exists ? html`<p><button type="button" class="link" @click=${() => forms.item(key).remove()}>Отменить мои правки</button></p>` : nothing}
        </div>
        <div class="stack outputs">${this.outputs(homework)}</div>
      </div>
    `;
  }

  private sources(): TemplateResult {
    const link = (id: string, name: string): TemplateResult =>
      html`<a href="#/teacher/assign?lesson=${id.replace("lesson-", "")}${this.wantsSheets ? "&as=sheets" : ""}"
        aria-current=${id === this.key ? "true" : nothing}>${name}</a>`;
    const isUnknown = this.key.startsWith("lesson-") && this.key !== "lesson-code" && !lessonAt(this.key);
    return html`<p class="aids sources"><span class="muted">Готовое задание:</span>
      ${lessons().map(({ id, name }) => link(id, name))}${link("lesson-code", "Практикум")}</p>
      ${isUnknown ? html`<p class="bad" role="alert">Такого урока нет. Выберите другой или соберите задание сами.</p>` : nothing}`;
  }

  private row(choice: Choice): unknown {
    const [task] = tasksOf(choice);
    if (!task) return nothing;
    const { key } = this;
    const title = titleOf(task);
    const replace = (changes?: Partial<Choice>): void =>
      changeForm(key, ({ choices }) => ({
        choices: choices.flatMap((old) => (isSame(old, choice) ? (changes ? [{ ...old, ...changes }] : []) : [old])),
      }));
    const redraw = (level: Level, count: number): void =>
      replace({ level, variants: drawVariants(level, count, choice.variants) });
    const { tasks, points } = homeworkLimits();
    const count = choice.variants.length;
    return html`<li><div class="choice-made" role="group" aria-label=${title}>
      <b>${title}</b>
      ${numberField(count > 1 ? "Баллы за одну" : "Баллы", { value: choice.points, most: points }, (points) => replace({ points }))}
      <button type="button" class="link" aria-label="Убрать: ${title}" @click=${() => replace()}>Убрать</button>
      ${
        choice.source === "practice"
          ? html`<div class="amount">${selectField("Уровень", LEVEL_NAMES, choice.level, (level) => redraw(level, count))}
            ${numberField("Сколько задач", { value: count, least: 1, most: tasks }, (count) => redraw(choice.level, count))}</div>`
          : nothing
      }
    </div></li>`;
  }

  private outputs(homework: Homework): unknown {
    if (homework.items.length === 0)
      return html`<p class="tool muted">Выберите задачи, и здесь появятся ссылка, листы для печати и пакет для Moodle.</p>`;
    try {
      const code = this.memo("code", [JSON.stringify(homework)], () => writeHomeworkCode(homework));
      const address = homeworkAddress(code);
      const link = html`<section class="tool stack"><h2>Ссылкой</h2>
        ${sharing({ code, address, of: "задания" })}<p>${trialLink(code)}</p></section>`;
      const paper = this.paper(homework, code);
      return html`${this.wantsSheets ? [paper, link] : [link, paper]}
        <section class="tool stack"><h2>В Moodle</h2>
          <p>Баллы попадут в журнал курса сами, без отчётов. <a href="#/teacher/guide/lms">Как загрузить пакет</a></p>
          <hp-scorm-button .homework=${homework} .code=${code}></hp-scorm-button></section>`;
    } catch (thrown) {
      return html`<p class="tool bad" role="alert">${explain(thrown)}</p>`;
    }
  }

  private paper({ items }: Homework, code: string): TemplateResult {
    const programs = items.filter(({ task }) => task.source === "program").length;
    return html`<section class="tool stack"><h2>На бумаге</h2>${
      programs === items.length
        ? html`<p>Программы на листы не попадают. Добавьте другие задачи.</p>`
        : html`<p>Листы A4 и ключ к ним.${programs > 0 ? " Программы на листы не попадают." : ""}</p>
          <p><a class="button ${this.wantsSheets ? "primary" : ""}" href=${sheetsAddress(code, this.key === "worksheets" ? undefined : this.route.query)}>Собрать листы</a></p>`
    }</section>`;
  }
}
