import { html, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { figureOf, forTheWall, lessonAt, screensOf, screenTitle } from "./catalogue";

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
