import { PracticeHandle } from "astar-wasm";
import { html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { Page } from "../app/page";
import { absoluteAddress, hasWebAddress } from "../app/router";
import { counted, quoted } from "../common/russian";
import "../elements/qr-code";
import { explain, InputError } from "../engine/problems";
import { homeworkAddress, homeworkCode } from "../homework/assignment";
import { Handles } from "../practice/handles";
import { kindAt } from "../practice/kinds";
import { prose } from "../practice/parts";
import { addressOf, levelName } from "../practice/variants";
import { type Context, contextOf, type KindView, type Paper, wordsFor } from "../practice/view";
import { readVariants } from "./fields";

interface Sheet {
  variant: number;
  tasks: (Paper & { kind: KindView; statement: string })[];
}

/** Worksheets as they will be printed: one variant a page, and then the key. */
@customElement("hp-sheets")
export class Sheets extends Page {
  protected override render(): TemplateResult {
    const back = html`<a href="#/teacher/worksheets">← К выбору заданий</a>`;
    let sheets: Sheet[];
    try {
      sheets = this.memo("sheets", [this.route], () => this.compose());
    } catch (thrown) {
      return html`<div class="prose"><h1>Листы не собрались</h1><p role="alert">${explain(thrown)}</p>${back}</div>`;
    }
    return html`
      <div class="prose unprinted">
        <h1>Рабочие листы</h1>
        <p>${counted(sheets.length, ["лист", "листа", "листов"])} A4, ответы — на отдельных страницах в конце. Чтобы получить файл,
          выберите в окне печати «Сохранить как PDF».${hasWebAddress() ? "" : " Ссылок и QR-кодов на листах нет: страница открыта из файла."}</p>
        <p class="controls">${back}<button type="button" class="primary" @click=${() => window.print()}>Печать</button></p>
      </div>
      <div class="ream" tabindex="0" role="region" aria-label="Листы">
        ${sheets.map(sheet)}
        <section class="answer-key">
          <h2>Ответы для учителя</h2>
          <p>В задачах «Обмани…» дан один из многих ответов. Другой можно проверить на странице «Практика» по теме и номеру варианта.</p>
          <div class="key-columns">${sheets.map(key)}</div>
        </section>
      </div>
    `;
  }

  private compose(): Sheet[] {
    const { query } = this.route;
    const handles = this.memo("handles", [this.route], () => new Handles());
    const kinds = [...new Set((query.get("kinds") ?? "").split(","))].map((id) => {
      const kind = kindAt(id);
      if (!kind) throw new InputError(id ? `Темы ${quoted(id)} нет.` : "Не выбрана ни одна тема.");
      return kind;
    });
    return readVariants(query.get("variants") ?? "").map((variant) => ({
      variant,
      tasks: kinds.map((kind) => {
        const engine = PracticeHandle.open(kind.id, variant) as PracticeHandle;
        const task = engine.task();
        engine.free();
        const questions = task.questions.map((_, index) => contextOf(task, index, handles)) as [Context, ...Context[]];
        return { kind, statement: wordsFor(kind, questions[0], task.statement), ...kind.paper(questions) };
      }),
    }));
  }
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
  // The more tasks, the smaller the type, so that a variant always takes one page.
  return html`<section class="sheet ${tasks.length > 6 ? "dense" : tasks.length > 4 ? "close" : tasks.length > 2 ? "double" : ""}">
    <header>
      <div>
        <h2>Вариант ${variant} <small>· ${levelName(variant)} уровень · «Честный путь»</small></h2>
        <p class="blank-line name">Фамилия, имя, класс</p>
        ${hasWebAddress() ? html`<p class="link-text">Проверь себя: ${link}</p>` : nothing}
      </div>
      ${hasWebAddress() ? html`<hp-qr .text=${link} label="QR-код варианта ${variant}"></hp-qr>` : nothing}
    </header>
    <div class="columns">${tasks.map(task)}</div>
  </section>`;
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
