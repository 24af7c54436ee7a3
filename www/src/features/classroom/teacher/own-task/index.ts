import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { Page } from "../../../../base/page";
import { navigate, redirect } from "../../../../base/router";
import { readWork } from "../../../../works/list";
import "./editor";
import "./library";
import { addOwnTask, editorAddress } from "./list";
import { type Source, sourceChoice, sourceOf } from "./source";

/** `#/teacher/own-task` begins a task, `?work=` begins one from a work of the lab, and `?id=` edits one. */
@customElement("hp-own-task-page")
export class OwnTaskPage extends Page {
  /** What was read from a text. She goes on only after seeing how it was understood. */
  @state() private read: Source | undefined;

  protected override willUpdate(changes: PropertyValues): void {
    if (!changes.has("route")) return;
    this.read = undefined;
    const id = this.route.query.get("work");
    const work = id === null ? undefined : readWork(id);
    if (work) redirect(begin(sourceOf(work)));
  }

  protected override render(): TemplateResult {
    const { query } = this.route;
    const id = query.get("id");
    return html`
      <h1>Своя задача</h1>
      ${id === null ? this.beginning() : keyed(id, html`<hp-own-editor .taskId=${id}></hp-own-editor>`)}
    `;
  }

  private beginning(): TemplateResult {
    const { read } = this;
    const take = (source: Source): void => navigate(begin(source));
    const next =
      read &&
      html`<p><button type="button" class="primary" @click=${() => take(read)}>Дальше: условие и вопросы</button></p>`;
    return html`
      ${this.route.query.has("work") ? html`<p class="bad" role="alert">Такой работы в этом браузере нет.</p>` : nothing}
      <p>Возьмите любую карту или граф, напишите условие и выберите вопросы. Ответы посчитаются сами, а ученик их заранее не увидит.</p>
      <div class="tool stack">${sourceChoice(take, (source) => (this.read = source), next)}</div>
      <h2>Мои задачи</h2>
      <hp-own-library></hp-own-library>
    `;
  }
}

/** Adds a task, and gives its editor's address. */
function begin(source: Source): string {
  return editorAddress(addOwnTask({ title: "", statement: "", ...source, questions: [{ ask: "cost" }] }));
}
