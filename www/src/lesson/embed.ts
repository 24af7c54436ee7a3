import { html, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { contentOf, figureOf, forTheWall, lessonAt, screensOf, screenTitle } from "./catalogue";

/** One figure or task with its heading and its key lines, for an iframe. */
export function embedded(lessonId: string | undefined, figureId: string | undefined): TemplateResult | undefined {
  const lesson = lessonAt(lessonId);
  const screen = lesson && screensOf(lesson).find((screen) => figureOf(screen)?.id === figureId);
  if (!screen) return undefined;
  return html`<div class="embedded">
    <h1>${screenTitle(screen)}</h1>
    ${guard([lessonId, figureId], () => forTheWall(screen))}
  </div>`;
}

/** The address of the lesson's section that holds an embedded figure. */
export function addressAround(lessonId: string | undefined, figureId: string | undefined): string {
  const lesson = lessonAt(lessonId);
  if (!lesson) return "#/";
  const marks = [...contentOf(lesson).querySelectorAll<HTMLElement>("[data-section], [id]")];
  const before = marks.slice(0, marks.findIndex(({ id }) => id === figureId) + 1);
  const section = before.flatMap(({ dataset }) => dataset.section ?? []).at(-1);
  return `#/${lesson.id}${section ? `/${section}` : ""}`;
}
