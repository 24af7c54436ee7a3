// «Задачи»: the list of every task, and the pages of one task under it.

import { html } from "lit";
import type { PageEntry } from "../../base/page";
import "../practice/page";
import "../programs/page";
import "./overview";

export const tasksPages: PageEntry[] = [
  { path: "practice", title: "Задачи", render: () => html`<hp-tasks></hp-tasks>` },
  { path: "code", title: "Задачи на Python", render: () => html`<hp-tasks onlyPrograms></hp-tasks>` },
  {
    path: "practice/*",
    title: "Практика",
    isBare: ({ query }) => query.has("present") && query.has("variant"),
    render: (route) => html`<hp-practice .route=${route}></hp-practice>`,
  },
  {
    path: "code/*",
    title: "Задачи на Python",
    isBare: ({ query }) => query.has("present"),
    render: (route) => html`<hp-code .route=${route}></hp-code>`,
  },
];
