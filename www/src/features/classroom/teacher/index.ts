import { html, type PropertyValues, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { unsafeHTML } from "lit/directives/unsafe-html.js";
import guide from "../../../../lessons/teacher.html";
import { Page, type PageEntry } from "../../../base/page";
import type { Route } from "../../../base/router";
import "../teach";
import "./embedding";
import "./offline";
import "./own-task";
import "./reports";
import "./reports/belief";
import "./set-homework";
import "./sheets";
import "./worksheet-form";

/** The guide, with an address for each section. */
@customElement("hp-teacher")
export class Teacher extends Page {
  protected override render(): TemplateResult {
    return html`<div class="guide prose">${unsafeHTML(guide)}</div>`;
  }

  protected override updated(changes: PropertyValues): void {
    if (!changes.has("route")) return;
    const section = [...this.querySelectorAll<HTMLElement>("[data-section]")].find(
      ({ dataset }) => dataset.section === this.route.path[1],
    );
    if (section instanceof HTMLDetailsElement) section.open = true;
    const heading = section?.querySelector<HTMLElement>("h2, summary");
    if (heading?.matches("h2")) heading.tabIndex = -1;
    heading?.focus({ preventScroll: true });
    requestAnimationFrame(() => (section ? section.scrollIntoView() : window.scrollTo(0, 0)));
  }
}

function pageAt(route: Route): TemplateResult {
  if (route.path[1]?.startsWith("plan-")) return html`<hp-plan-page .route=${route}></hp-plan-page>`;
  switch (route.path[1]) {
    case "print":
      return html`<hp-sheets .route=${route}></hp-sheets>`;
    case "own-task":
      return html`<hp-own-task-page class="guide prose" .route=${route}></hp-own-task-page>`;
    case "belief":
      return html`<hp-belief-page .route=${route}></hp-belief-page>`;
    default:
      return html`<hp-teacher .route=${route}></hp-teacher>`;
  }
}

export const teacherPage: PageEntry = {
  path: "teacher",
  title: "Учителю",
  menu: "Учителю",
  isBare: ({ path }) => path[1] === "belief",
  render: pageAt,
};
