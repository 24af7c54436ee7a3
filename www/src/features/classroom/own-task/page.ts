import type { OwnTask } from "astar-wasm";
import { html, nothing, type PropertyValues } from "lit";
import { customElement, state } from "lit/decorators.js";
import { Page, type PageEntry } from "../../../base/page";
import { explain } from "../../../engine/problems";
import "../../../lesson/presenter";
import { taskShow } from "../../../lesson/task-show";
import { codeForm } from "../homework/code-form";
import { ownAddress, readOwnTask } from "./link";
import { titleOfOwn } from "./opened";
import "./kind";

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
    const own = this.memo("own", [task], () => ({ source: "own", own: task }) as const);
    if (route.query.has("present")) {
      const show = this.memo("show", [task], () => taskShow(own, ownAddress(`own=${route.query.get("own")}&v=1`)));
      return html`<hp-presenter .show=${show} .route=${route}></hp-presenter>`;
    }
    return html`<div class="prose"><h1>${titleOfOwn(task)}</h1><hp-task .task=${own}></hp-task></div>`;
  }
}

export const ownTaskPage: PageEntry = {
  path: "practice/own",
  title: "Задача от учителя",
  isBare: ({ query }) => query.has("present"),
  render: (route) => html`<hp-own-link .route=${route}></hp-own-link>`,
};
