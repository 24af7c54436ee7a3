import { html, nothing, type TemplateResult } from "lit";
import { redirect } from "../../../base/router";
import { identity, isPinned, startNewPerson } from "../../../base/store/people";
import "../../../shell/people/name";

/** Who is working now. `id` is the report's `device`. */
export const student = identity;

export function studentName(): string {
  return student.read().name.trim().replace(/\s+/g, " ");
}

export function nameField(): TemplateResult {
  return html`<hp-person-name></hp-person-name>`;
}

/** It erases nothing: the last pupil's work stays in the list of people. */
export function handOverButton(): unknown {
  if (isPinned()) return nothing;
  const handOver = (): void => {
    startNewPerson();
    redirect(location.hash.replace(/&at=\d+/, ""));
  };
  return html`<button type="button" class="link" @click=${handOver}>Начать заново: решает другой ученик</button>`;
}
