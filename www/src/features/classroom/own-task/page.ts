import type { OwnTask } from "astar-wasm";
import { html, nothing, type PropertyValues } from "lit";
import { customElement, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { Page, type PageEntry } from "../../../base/page";
import { explain } from "../../../engine/problems";
import "../../../lesson/presenter";
import type { Show } from "../../../lesson/show";
import { codeForm } from "../homework/code-form";
import { ownAddress, readOwnTask } from "./link";
import { titleOfOwn } from "./opened";
import "./task";

/** A teacher's task from its link: to solve, with `embed` inside another site, or with `present` on the projector. */
@customElement("hp-own-link")
export class OwnLink extends Page {
  /** A string is the reason that it has not opened. */
  @state() private opened: OwnTask | string | undefined;

  protected override willUpdate(changes: PropertyValues): void {
    if (!changes.has("route")) return;
    const { route } = this;
    this.opened = undefined;
    void readOwnTask(route.query)
      .catch(explain)
      .then((opened) => {
        if (route === this.route) this.opened = opened;
      });
  }

  protected override render(): unknown {
    const { opened: task, route } = this;
    if (task === undefined) return nothing;
    if (typeof task === "string") {
      return html`<div class="prose"><h1>Задача не открылась</h1>
        <p role="alert">${task} Скопируй ссылку или код целиком или попроси учителя прислать ещё раз.</p>${codeForm()}</div>`;
    }
    if (route.query.has("present")) {
      const show = this.memo("show", [task], () => showOf(task, ownAddress(`own=${route.query.get("own")}&v=1`)));
      return html`<hp-presenter .show=${show} .route=${route}></hp-presenter>`;
    }
    return html`<div class="prose"><h1>${titleOfOwn(task)}</h1>${keyed(task, html`<hp-own-task .task=${task}></hp-own-task>`)}</div>`;
  }
}

/** The statement, and then a screen for each question. */
function showOf(task: OwnTask, address: string): Show {
  const inert = document.implementation.createHTMLDocument();
  const screen = (title: string, tag: string, attributes: Record<string, string>, text = ""): HTMLElement => {
    const [holder, content] = [inert.createElement("div"), inert.createElement(tag)];
    for (const [name, value] of Object.entries(attributes)) content.setAttribute(name, value);
    [holder.dataset.screen, content.textContent] = [title, text];
    holder.append(content);
    return holder;
  };
  const [name, statement] = [titleOfOwn(task), task.statement.trim()];
  const questions = task.questions.map((_, index) =>
    screen(name, "hp-own-task", { id: `own-question-${index}`, task: JSON.stringify(task), only: String(index) }),
  );
  const opening = statement ? [screen(name, "p", { class: "statement", "data-wall": "" }, statement)] : [];
  return { name, screens: [...opening, ...questions], address: () => `${address}&present`, exit: () => address };
}

export const ownTaskPage: PageEntry = {
  path: "practice/own",
  title: "Задача от учителя",
  isBare: ({ query }) => query.has("present"),
  render: (route) => html`<hp-own-link .route=${route}></hp-own-link>`,
};
