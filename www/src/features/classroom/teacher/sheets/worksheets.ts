import type { TaskRef } from "astar-wasm";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { HpElement } from "../../../../base/element";
import { nextTask } from "../../../../base/next-task";
import { absoluteAddress, hasWebAddress } from "../../../../base/router";
import "../../../../pictures/qr-code";
import { Handles } from "../../../../task/handles";
import { type Printed, paperOf } from "../../../../task/paper";
import { homeworkAddress, writeHomeworkCode } from "../../homework/link";
import { numberedTitle } from "../../homework/tasks";
import { type Block, type Column, layOut, type MeasuredTask } from "./layout";
import { isGenerated, type Order } from "./order";

const PIXELS_IN_MM = 96 / 25.4;
/** Less room than this is not worth ruling for working. */
const LEAST_WORKING_MM = 22;
/** A longer link makes a code too fine for a phone to read from the header. */
const LONGEST_QR = 520;

declare global {
  interface HTMLElementEventMap {
    /** How many variants are ready, and how many sides each takes. */
    "sheets-made": CustomEvent<{ count: number; sides: number }>;
  }
}

type PrintedTask = Printed & { task: TaskRef };

/** One variant, laid out. */
interface Worksheet {
  number?: number;
  tasks: PrintedTask[];
  sides: Column[][];
}

/** Worksheets as they will be printed, and then the key. They are made one at a time, or forty would freeze the page. */
@customElement("hp-worksheets")
export class Worksheets extends HpElement {
  @property({ attribute: false }) order!: Order;
  @state() private made: Worksheet[] = [];
  @state() private copies = 1;
  /** Tasks that are drawn out of sight, to learn their heights. */
  @state() private measuring: { tasks: PrintedTask[]; columns: number } | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    document.documentElement.classList.add("on-paper");
    void this.makeAll(this.whileConnected);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    document.documentElement.classList.toggle("on-paper", document.querySelector("hp-worksheets") !== null);
  }

  /** On two-sided paper, each pupil's work must begin on a new sheet. */
  private get sideCount(): number {
    const most = Math.max(1, ...this.made.map(({ sides }) => sides.length));
    return most > 1 ? most + (most % 2) : most;
  }

  private async makeAll(signal: AbortSignal): Promise<void> {
    const handles = this.memo("handles", [], () => new Handles());
    for (const { number, tasks: refs } of this.order.variants) {
      const tasks = refs.flatMap((task, index) => {
        const printed = paperOf(task, handles);
        return printed ? [{ ...printed, task, title: numberedTitle(task, index + 1).replace(/\.$/, "") }] : [];
      });
      const wide = layOut(await this.measure(tasks, 1), 1);
      // Only generated tasks have figures that are sure to fit half the width.
      const sides = wide.length === 1 || !refs.every(isGenerated) ? wide : layOut(await this.measure(tasks, 2), 2);
      if (signal.aborted) return;
      [this.made, this.measuring] = [[...this.made, { number, tasks, sides }], undefined];
      for (; this.copies < this.order.copies && !signal.aborted; this.copies++) await nextTask();
      this.emit("sheets-made", { count: this.made.length, sides: this.sideCount });
    }
  }

  private async measure(tasks: PrintedTask[], columns: number): Promise<MeasuredTask[]> {
    this.measuring = { tasks, columns };
    await this.updateComplete;
    // The figures inside draw themselves after this element has, and a graph may grow once it knows its width.
    await nextTask();
    if (!document.hidden) await new Promise(requestAnimationFrame).then(nextTask);
    const heightOf = (part: Element): number => part.getBoundingClientRect().height / PIXELS_IN_MM;
    return [...this.querySelectorAll(".measuring .block")].map((block) => {
      const questions = [...block.querySelectorAll(".asked")].map((question) => ({
        height: heightOf(question),
        lines: question.querySelectorAll(".blank-line").length,
      }));
      return { head: questions.reduce((rest, { height }) => rest - height, heightOf(block)), questions };
    });
  }

  protected override render(): TemplateResult {
    const { made, measuring, order, sideCount } = this;
    const sheets = made.flatMap((sheet) => Array.from({ length: this.copies }, () => sheet));
    return html`<div class="sheets" tabindex="0" role="region" aria-label="Листы">
      ${sheets.map((sheet) => guard([sheet, sideCount], () => this.sides(sheet, sideCount)))}
      ${made.length === order.variants.length ? guard([made], () => this.key()) : nothing}
      ${
        measuring &&
        html`<div class="paper measuring" data-columns=${measuring.columns} inert><div class="columns"><div>
          ${measuring.tasks.map((task) => html`<div class="block">${taskOn(task, [...task.questions.keys()])}</div>`)}</div></div></div>`
      }
    </div>`;
  }

  private sides({ number, tasks, sides }: Worksheet, count: number): TemplateResult[] {
    const title = html`${number ? `Вариант ${number} · ` : ""}${this.order.title}`;
    const block = ({ task, questions, scale, height }: Block): TemplateResult => {
      const content = taskOn(tasks[task] as PrintedTask, questions);
      return scale === 1
        ? html`<div class="block">${content}</div>`
        : html`<div class="block shrunk" style="height: ${height}mm"><div style="scale: ${scale}; transform-origin: top">${content}</div></div>`;
    };
    const column = ({ blocks, gain, spare }: Column): TemplateResult =>
      html`<div style="--gain: ${gain}mm">${blocks.map(block)}${spare >= LEAST_WORKING_MM ? WORKING : nothing}</div>`;
    return Array.from({ length: count }, (_, side) => {
      const columns = sides[side];
      return html`<section class="paper sheet" data-columns=${columns?.length ?? 1}>
        ${side === 0 ? this.frontHeader(title, tasks) : html`<header><h2><small>Страница ${side + 1} ·</small> ${title}</h2></header>`}
        <div class="columns">${columns ? columns.map(column) : html`<div>${WORKING}</div>`}</div>
      </section>`;
    });
  }

  private frontHeader(title: TemplateResult, tasks: readonly PrintedTask[]): TemplateResult {
    const link = this.order.isTest || !hasWebAddress() ? undefined : selfCheck(tasks.map(({ task }) => task));
    return html`<header class="front">
      <div>
        <h2>${title}</h2>
        <p class="name">Фамилия, имя, класс</p>
        <p class="credit">«Честный путь»${link ? html`. <a href=${link}>Проверь себя по QR-коду</a>` : nothing}</p>
      </div>
      ${link ? html`<hp-qr .text=${link} label="QR-код этих задач"></hp-qr>` : nothing}
    </header>`;
  }

  private key(): TemplateResult {
    const answer = ({ task, title, key }: PrintedTask): TemplateResult =>
      html`<div class="task-key"><b>${title}${task.source === "practice" ? `, №\u00a0${task.variant}` : ""}:</b> ${key}</div>`;
    const ofVariant = ({ number, tasks }: Worksheet): unknown =>
      number &&
      html`<div class="variant-key"><h3>Вариант ${number}</h3>${tasks.filter(({ task }) => isGenerated(task)).map(answer)}</div>`;
    const tasks = this.made[0]?.tasks ?? [];
    const hasManyAnswers = tasks.some(({ task }) => task.source === "practice" && task.kind.startsWith("break-"));
    return html`<section class="paper answer-key">
      <h2>Ответы для учителя</h2>
      ${hasManyAnswers ? html`<p>В задачах «Обмани…» дан один из многих ответов. Другой можно проверить на странице «Задачи»: откройте тему и введите номер из ключа в поле «Вариант».</p>` : nothing}
      ${tasks.filter(({ task }) => !isGenerated(task)).map((task) => html`<div class="own-key">${answer(task)}</div>`)}
      <div class="key-columns">${this.made.map(ofVariant)}</div>
    </section>`;
  }
}

const WORKING = html`<div class="working">Место для решения</div>`;

function taskOn({ title, statement, figure, questions }: PrintedTask, shown: readonly number[]): TemplateResult {
  return html`<p><b>${title}${shown[0] ? ", продолжение" : ""}.</b> ${statement}</p>${figure}
    ${shown.map((index) => html`<div class="asked">${questions[index]}</div>`)}`;
}

/** A link to the same tasks on the page, if a small QR code can hold it. Her own tasks are the first to be left out. */
function selfCheck(tasks: readonly TaskRef[]): string | undefined {
  const linkTo = (some: readonly TaskRef[]): string[] => {
    if (some.length === 0 || JSON.stringify(some).length > 20 * LONGEST_QR) return [];
    const items = some.map((task) => ({ task, points: 1 }));
    return [
      absoluteAddress(homeworkAddress(writeHomeworkCode({ title: "", isTest: false, isPersonal: false, items }))),
    ];
  };
  const links = [tasks, tasks.filter(({ source }) => source !== "own")].flatMap(linkTo);
  return links.find(({ length }) => length <= LONGEST_QR);
}
