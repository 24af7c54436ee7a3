import { html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { Stored } from "../../../base/store";
import { InputError } from "../../../engine/problems";
import { chosenOwnTasks } from "./own-task/list";
import { sheetsAddress } from "./sheets/order";
import { reviveChoice, type TaskChoice, TaskForm } from "./task-form";

const stored = new Stored<TaskChoice>({
  name: "worksheet-form",
  owner: "teacher",
  version: 1,
  revive: (data) => reviveChoice(data, "1–12"),
  merge: (own) => own,
});

@customElement("hp-worksheet-form")
export class WorksheetForm extends TaskForm<TaskChoice> {
  protected override readonly stored = stored;

  protected override result({ kinds, own }: TaskChoice, variants: number[]): TemplateResult {
    const ids = chosenOwnTasks(own).map(({ id }) => id);
    if (kinds.length + ids.length === 0) throw new InputError("Выберите хотя бы одну тему или задачу.");
    return html`<p><a class="button primary" href=${sheetsAddress(kinds, variants, ids)}>Собрать листы</a></p>`;
  }
}
