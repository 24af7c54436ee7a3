// «Задачи»: the list of every task, and the addresses under it.

import { html } from "lit";
import type { PageEntry } from "../../base/page";
import "../practice/page";
import "../programs/page";
import "./overview";

export const tasksPage: PageEntry = {
  path: "practice",
  title: "Задачи",
  isBare: ({ query }) => query.has("present") && query.has("variant"),
  render: (route) => (route.path[1] ? html`<hp-practice .route=${route}></hp-practice>` : html`<hp-tasks></hp-tasks>`),
};

export const codePage: PageEntry = {
  path: "code",
  title: "Задачи на Python",
  render: (route) =>
    route.path[1] ? html`<hp-code .route=${route}></hp-code>` : html`<hp-tasks onlyPrograms></hp-tasks>`,
};
