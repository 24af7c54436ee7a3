import { html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { Page } from "../../common/page";
import { absoluteAddress, hasWebAddress } from "../../common/router";
import { counted, quoted } from "../../common/russian";
import "../../elements/qr-code";
import { explain, InputError } from "../../engine/problems";
import { homeworkAddress, homeworkCode } from "../../task/homework/assignment";
import { Handles } from "../../task/practice/handles";
import type { Kind } from "../../task/practice/kind";
import { KINDS, kindAt } from "../../task/practice/kinds";
import { type Paper, paperOf } from "../../task/practice/paper";
import { prose } from "../../task/practice/parts";
import { addressOf, levelName } from "../../task/practice/variants";
import { readVariants } from "./fields";

/** So many of the tallest tasks fit on one side. The five that come first are short, and share the front of nine. */
const MOST_ON_ONE_SIDE = 4;

interface Sheet {
  variant: number;
  tasks: (Paper & { kind: Kind; statement: string })[];
}

/** What is ordered, and the sheets made so far. */
interface Ream {
  kinds: Kind[];
  variants: number[];
  sheets: Sheet[];
}

/** Worksheets as they will be printed: one variant a sheet, and then the key. */
@customElement("hp-sheets")
export class Sheets extends Page {
  protected override render(): TemplateResult {
    const back = html`<a href="#/teacher/worksheets">← К выбору заданий</a>`;
    let ream: Ream;
    try {
      ream = this.memo("ream", [this.route], () => readReam(this.route.query));
    } catch (thrown) {
      return html`<div class="prose"><h1>Листы не собрались</h1><p role="alert">${explain(thrown)}</p>${back}</div>`;
    }
    const { kinds, variants, sheets } = ream;
    const next = variants[sheets.length];
    // One sheet at a time, or forty would freeze the page.
    if (next)
      sheets.push(
        compose(
          kinds,
          next,
          this.memo("handles", [this.route], () => new Handles()),
        ),
      );
    const isReady = sheets.length === variants.length;
    if (!isReady) setTimeout(() => this.requestUpdate());
    return html`
      <div class="prose unprinted">
        <h1>Рабочие листы</h1>
        <p>${counted(variants.length, ["лист", "листа", "листов"])} A4, ответы — на отдельных страницах в конце. Чтобы получить файл,
          выберите в окне печати «Сохранить как PDF».${hasWebAddress() ? "" : " Ссылок и QR-кодов на листах нет: страница открыта из файла."}</p>
        ${kinds.length > MOST_ON_ONE_SIDE ? html`<p><b>Вариант занимает обе стороны листа: включите двустороннюю печать.</b></p>` : nothing}
        <p class="controls">${back}<button type="button" class="primary" ?disabled=${!isReady} @click=${() => window.print()}>${isReady ? "Печать" : `Готово ${sheets.length} из ${variants.length}…`}</button></p>
      </div>
      <div class="ream" tabindex="0" role="region" aria-label="Листы">
        ${sheets.map((made) => guard([made], () => sheet(made)))}
        <section class="answer-key">
          <h2>Ответы для учителя</h2>
          <p>В задачах «Обмани…» дан один из многих ответов. Другой можно проверить на странице «Практика» по теме и номеру варианта.</p>
          <div class="key-columns">${isReady ? sheets.map(key) : nothing}</div>
        </section>
      </div>
    `;
  }
}

function readReam(query: URLSearchParams): Ream {
  const ids = (query.get("kinds") ?? "").split(",");
  for (const id of ids)
    if (!kindAt(id)) throw new InputError(id ? `Темы ${quoted(id)} нет.` : "Не выбрана ни одна тема.");
  return {
    kinds: KINDS.filter(({ id }) => ids.includes(id)),
    variants: readVariants(query.get("variants") ?? ""),
    sheets: [],
  };
}

function compose(kinds: Kind[], variant: number, handles: Handles): Sheet {
  const tasks = kinds.map((kind) => ({ kind, ...paperOf({ kind: kind.id, variant }, handles) }));
  return { variant, tasks };
}

function sheet({ variant, tasks }: Sheet): TemplateResult {
  const assignments = tasks.map(({ kind }) => ({ kind: kind.id, variant }));
  const [only] = assignments;
  const link = absoluteAddress(
    only && tasks.length === 1 ? addressOf(only) : homeworkAddress(homeworkCode(assignments)),
  );
  const task = (
    { kind, statement, figure, questions, hasLongAnswers }: Sheet["tasks"][number],
    index: number,
  ): TemplateResult =>
    html`<div class="paper-task">
      <p><b>${index + 1}. ${kind.title}.</b> ${prose(statement)}</p>
      ${figure}
      ${questions.map((question, part) => html`<p class="blank-line ${hasLongAnswers ? "long" : ""}">${lettered(question, part, questions)}</p>`)}
    </div>`;
  const front = tasks.length > MOST_ON_ONE_SIDE ? Math.ceil(tasks.length / 2) : tasks.length;
  const printed = tasks.map(task);
  const side = (header: unknown, items: unknown[]): TemplateResult =>
    html`<section class="sheet ${tasks.length > 2 ? "double" : ""}">
      <header>${header}</header><div class="columns">${items}</div>
    </section>`;
  const heading = html`
      <div>
        <h2>Вариант ${variant} <small>· ${levelName(variant)} уровень · «Честный путь»</small></h2>
        <p class="blank-line name">Фамилия, имя, класс</p>
        ${hasWebAddress() ? html`<p class="link-text">Проверь себя: ${link}</p>` : nothing}
      </div>
      ${hasWebAddress() ? html`<hp-qr .text=${link} label="QR-код варианта ${variant}"></hp-qr>` : nothing}`;
  return html`${side(heading, printed.slice(0, front))}${
    front < tasks.length
      ? side(html`<h2>Вариант ${variant} <small>· оборот</small></h2>`, printed.slice(front))
      : nothing
  }`;
}

function key({ variant, tasks }: Sheet): TemplateResult {
  return html`<div class="variant-key">
    <h3>Вариант ${variant}</h3>
    ${tasks.map(({ kind, key }, index) => html`<p><b>${index + 1}. ${kind.title}:</b> ${key.map(lettered).join("; ")}.</p>`)}
  </div>`;
}

function lettered(text: string, index: number, all: readonly string[]): string {
  return all.length > 1 ? `${"абвгдеж"[index]})\u00a0${text}` : text;
}
