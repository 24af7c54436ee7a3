// Reports whose names did not settle whose they are.

import type { Pupil, Seat } from "astar-wasm";
import { html, nothing, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { quoted } from "../../../../base/russian";
import { listClasses, settle } from "../classes/list";
import { type Assignment, senderOf } from "./assignments";

/** More than so many are likely a class that has no list yet. */
const MOST_ASKED = 8;
const OUTSIDER = "outsider";

export function settlePupil({ reports }: Pupil, assignment: Assignment, seat: Seat | undefined): void {
  const kept = reports.flatMap((id) => assignment.reports.get(id) ?? []);
  settle(kept.map(senderOf), seat);
}

/** Lets her say that a row is any pupil's of her present classes, or none's. */
export function seatChoice(label: string, pupil: Pupil, assignment: Assignment): TemplateResult {
  const classes = listClasses().filter(({ isArchived }) => !isArchived);
  const choose = (event: Event): void => {
    const { value } = event.target as HTMLSelectElement;
    if (value) settlePupil(pupil, assignment, value === OUTSIDER ? undefined : JSON.parse(value));
  };
  const options = classes.map(
    ({ id: classId, name: className, pupils }) =>
      html`<optgroup label=${className}>${pupils.map((name, line) => html`<option value=${JSON.stringify({ classId, line, name })}>${line + 1}. ${name}</option>`)}</optgroup>`,
  );
  return html`<select aria-label=${label} .value=${live("")} @change=${choose}>
    <option value="">Выбрать из списка…</option><option value=${OUTSIDER}>Этого ученика нет в списках</option>${options}</select>`;
}

export function doubts(pupils: readonly Pupil[], assignment: Assignment): unknown {
  const doubtful = pupils.filter(({ isDoubtful }) => isDoubtful);
  if (doubtful.length === 0) return nothing;
  doubtful.sort((a, b) => Math.sign(b.candidates.length) - Math.sign(a.candidates.length));
  const classes = new Map(listClasses().map(({ id, name }) => [id, name]));
  const item = (pupil: Pupil): TemplateResult => {
    const [name = ""] = pupil.names;
    const offer = (seat: Seat): TemplateResult =>
      html`<button type="button" @click=${() => settlePupil(pupil, assignment, seat)}>Это ${seat.name}, ${classes.get(seat.classId)}, №&nbsp;${seat.line + 1}</button>`;
    return html`<li class="aids"><b>${quoted(name)}</b>${pupil.candidates.map(offer)}${seatChoice(`Кто это: ${name}`, pupil, assignment)}</li>`;
  };
  const more = doubtful.length - MOST_ASKED;
  return html`<section class="doubts stack" aria-label="Чьи это отчёты?">
    <p><b>Чьи это отчёты?</b> Пока вы не ответите, они не попадут в таблицу класса. Ответ запомнится и для следующих заданий.</p>
    <ul>${doubtful.slice(0, MOST_ASKED).map(item)}</ul>
    ${more > 0 ? html`<p>И ещё ${more}. Если это другой класс, <a href="#/teacher/classes">добавьте его список</a>.</p>` : nothing}
  </section>`;
}
