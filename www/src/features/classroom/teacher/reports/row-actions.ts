import type { Pupil } from "astar-wasm";
import { html, nothing, type TemplateResult } from "lit";
import { listed, quoted } from "../../../../base/russian";
import { listClasses } from "../classes/list";
import type { Assignment } from "./assignments";
import { seatChoice } from "./doubts";
import type { Row } from "./groups";
import { decide } from "./settings";

/** Gives a row to another pupil, joins it to another, parts it again, or removes it. All can be undone. */
export function rowActions(pupil: Pupil, rows: readonly Row[], assignment: Assignment): TemplateResult {
  const others = pupil.seat ? [] : rows.filter((other) => other.pupil && other.pupil !== pupil);
  const join = (event: Event): void => {
    event.preventDefault();
    decide(assignment.id, pupil.reports, { joined: String(new FormData(event.target as HTMLFormElement).get("row")) });
  };
  const part = (): void => decide(assignment.id, pupil.reports, pupil.isJoined ? undefined : "parted");
  const joinForm = html`<form class="code-form" @submit=${join}>
    <label class="field">Это тот же ученик, что и
      <select name="row">${others.map((other) => html`<option value=${other.pupil?.key ?? ""}>${other.name}</option>`)}</select></label>
    <button>Объединить</button>
  </form>`;
  return html`
    <p>Подпись в отчётах: ${listed(pupil.names.map(quoted))}.</p>
    ${listClasses().length > 0 ? html`<p class="aids">Это другой ученик: ${seatChoice("Это другой ученик", pupil, assignment)}</p>` : nothing}
    ${others.length > 0 ? joinForm : nothing}
    <p class="aids">
      ${pupil.isJoined || pupil.hasSeveralDevices ? html`<button type="button" @click=${part}>Разделить: это разные ученики</button>` : nothing}
      <button type="button" @click=${() => decide(assignment.id, pupil.reports, "removed")}>Убрать эти отчёты из таблицы</button>
    </p>
  `;
}
