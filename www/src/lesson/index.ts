import { html } from "lit";
import { guard } from "lit/directives/guard.js";
import type { PageEntry } from "../base/page";
import { type Lesson, setLessons } from "./catalogue";
import { embedded } from "./embed";
import { lessonShow } from "./show";
import "../pictures";
import "./article";
import "./compare";
import "./mistake";
import "./notes";
import "./picture";
import "./prediction";
import "./presenter";
import "./question";
import "./value";

/** Makes these the course, and gives their pages: each lesson's own, and the one that embeds a figure. */
export function lessonPages(course: readonly Lesson[]): PageEntry[] {
  setLessons(course);
  return [
    ...course.map(lessonPage),
    { path: "embed", isBare: () => true, render: ({ path }) => embedded(path[1], path[2]) },
  ];
}

function lessonPage(lesson: Lesson): PageEntry {
  return {
    path: lesson.id,
    title: lesson.title,
    isBare: ({ query }) => query.has("present") || query.has("notes"),
    render: (route) => {
      if (route.query.has("notes")) return html`<hp-notes .lesson=${lesson}></hp-notes>`;
      return route.query.has("present")
        ? html`<hp-presenter .show=${guard([lesson], () => lessonShow(lesson))} .route=${route}></hp-presenter>`
        : html`<hp-lesson .lesson=${lesson} .route=${route}></hp-lesson>`;
    },
  };
}
