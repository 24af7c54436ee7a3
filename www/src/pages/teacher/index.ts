import { html, type PropertyValues, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { unsafeHTML } from "lit/directives/unsafe-html.js";
import guide from "../../../lessons/teacher.html";
import type { PageEntry } from "../../common/page";
import { Page } from "../../common/page";
import "./embedding";
import "./offline";
import "./reports";
import "./set-homework";
import "./sheets";
import "./worksheet-form";

/** The guide at `#/teacher`, with an address for each section, and worksheets at `#/teacher/print`. */
@customElement("hp-teacher")
export class Teacher extends Page {
  protected override render(): TemplateResult {
    const isPrinting = this.route.path[1] === "print";
    // The guide stays on the page, so that its forms are as she left them when she comes back.
    return html`<div class="guide prose" ?hidden=${isPrinting}>${unsafeHTML(guide)}</div>
      ${isPrinting ? html`<hp-sheets .route=${this.route}></hp-sheets>` : ""}`;
  }

  protected override updated(changes: PropertyValues): void {
    if (!changes.has("route")) return;
    const section = [...this.querySelectorAll<HTMLElement>("[data-section]")].find(
      ({ dataset }) => dataset.section === this.route.path[1],
    );
    if (section instanceof HTMLDetailsElement) section.open = true;
    requestAnimationFrame(() => (section ? section.scrollIntoView() : window.scrollTo(0, 0)));
  }
}

export const teacherPage: PageEntry = {
  path: "teacher",
  title: "Учителю",
  menu: "Учителю",
  render: (route) => html`<hp-teacher .route=${route}></hp-teacher>`,
};
