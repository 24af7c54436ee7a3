import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import type { PageEntry } from "../../../base/page";
import type { Route } from "../../../base/router";
import "../teach";
import "./assign";
import "./classes/page";
import { desk } from "./desk";
import "./embedding";
import "./guide";
import "./own-task";
import "./reports";
import "./reports/belief";
import "./sheets";

interface Place {
  /** The first is its own. The rest lead to it too, as the sections of the last release's one page did. */
  addresses: string[];
  /** In the teacher's menu. */
  name: string;
  render(route: Route): TemplateResult;
}

const PLACES: Place[] = [
  { addresses: [""], name: "Начало", render: desk },
  {
    addresses: ["teach", "plans"],
    name: "Вести",
    render: () => html`<h1>Вести урок</h1><h2>Уроки и планы на 45 минут</h2><hp-teach></hp-teach>`,
  },
  {
    addresses: ["assign", "homework", "worksheets"],
    name: "Задать",
    render: (route) => html`<hp-assign .route=${route}></hp-assign>`,
  },
  {
    addresses: ["reports"],
    name: "Проверить",
    render: (route) => html`<hp-reports class="stack" .route=${route}></hp-reports>`,
  },
  { addresses: ["classes"], name: "Классы", render: () => html`<hp-classes class="narrow"></hp-classes>` },
  {
    addresses: ["own-task", "own"],
    name: "Свои задачи",
    render: (route) => html`<hp-own-task-page class="narrow" .route=${route}></hp-own-task-page>`,
  },
  {
    addresses: ["guide", "offline", "hosting", "embedding"],
    name: "Руководство",
    render: (route) => html`<hp-guide class="narrow" .route=${route}></hp-guide>`,
  },
];

function pageAt(route: Route): TemplateResult | undefined {
  const [, address = ""] = route.path;
  if (address === "print") return html`<hp-sheets .route=${route}></hp-sheets>`;
  if (address.startsWith("plan-")) return html`<hp-plan-page .route=${route}></hp-plan-page>`;
  if (address === "belief") return html`<hp-belief-page .route=${route}></hp-belief-page>`;
  const place = PLACES.find(({ addresses }) => addresses.includes(address));
  const link = (other: Place): TemplateResult =>
    html`<a href=${`#/teacher/${other.addresses[0]}`.replace(/\/$/, "")} aria-current=${other === place ? "page" : nothing}>${other.name}</a>`;
  return (
    place &&
    html`<div class="teacher"><nav class="teacher-menu" aria-label="Учителю">${PLACES.map(link)}</nav>${place.render(route)}</div>`
  );
}

/** To the shell all of these are one page, so it does not begin each at its top. */
function arrive(): typeof nothing {
  window.scrollTo(0, 0);
  if (document.activeElement?.closest(".teacher")) document.querySelector("main")?.focus({ preventScroll: true });
  return nothing;
}

export const teacherPage: PageEntry = {
  path: "teacher",
  title: "Учителю",
  isBare: ({ path }) => path[1] === "belief",
  render(route): TemplateResult | undefined {
    const page = pageAt(route);
    return page && html`${guard([route.path[1]], arrive)}${page}`;
  },
};
