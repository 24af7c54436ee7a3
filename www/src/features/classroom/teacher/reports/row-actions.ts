import { html, nothing, type TemplateResult } from "lit";
import type { Gradebook, Row } from "./gradebook";
import { decide } from "./inbox";

/** Joins a pupil's row to another, parts it again, or removes it. All three can be undone. */
export function rowActions({ pupil }: Row, { rows }: Gradebook): TemplateResult {
  const others = rows.filter((other) => other.pupil !== pupil);
  const join = (event: Event): void => {
    event.preventDefault();
    const row = String(new FormData(event.target as HTMLFormElement).get("row"));
    decide(pupil.reports, { joined: row });
  };
  const part = (): void => decide(pupil.reports, pupil.isJoined ? undefined : "parted");
  const joinForm = html`<form class="code-form" @submit=${join}>
    <label class="field">Это тот же ученик, что и
      <select name="row">${others.map((other) => html`<option value=${other.pupil.key}>${other.name}</option>`)}</select></label>
    <button>Объединить</button>
  </form>`;
  return html`
    ${others.length > 0 ? joinForm : nothing}
    <p class="aids">
      ${pupil.isJoined || pupil.hasSeveralDevices ? html`<button type="button" @click=${part}>Разделить: это разные ученики</button>` : nothing}
      <button type="button" @click=${() => decide(pupil.reports, "removed")}>Убрать строку</button>
    </p>
  `;
}
