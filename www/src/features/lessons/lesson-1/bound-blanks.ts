import { html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import * as v from "valibot";
import { Figure } from "../../../pictures/figure/figure";
import type { Kept } from "../../../pictures/figure/kept";

const SENSES = ["не больше чем", "ровно", "не меньше чем"];
const UNITS = ["в … раза", "на … %"];

/** Task 1.3's answer as a sentence with blanks. Filled in, it is one that the grammar reads. */
@customElement("hp-bound-blanks")
export class BoundBlanks extends Figure {
  private readonly sense = this.keep("sense", "", v.picklist(SENSES));
  private readonly unit = this.keep("unit", "", v.picklist(UNITS));
  private readonly amount = this.keep("amount", "", v.string());

  protected override render(): TemplateResult {
    const submit = (event: Event): void => {
      event.preventDefault();
      this.emit("task-reply", `${this.sense.value} ${this.unit.value.replace("…", () => this.amount.value.trim())}`);
    };
    return html`<form class="blanks" @submit=${submit}>
      <span>Путь дороже кратчайшего</span>
      ${choice("Какая граница", SENSES, this.sense)}${choice("Разы или проценты", UNITS, this.unit)}
      <input type="text" inputmode="decimal" size="5" required aria-label="Число в пропуске" placeholder="число"
        .value=${live(this.amount.value)}
        @input=${(event: Event) => (this.amount.value = (event.target as HTMLInputElement).value)} />
      <button class="primary">Ответить так</button>
    </form>`;
  }
}

function choice(label: string, options: readonly string[], chosen: Kept<string>): TemplateResult {
  return html`<select required aria-label=${label}
    @change=${(event: Event) => (chosen.value = (event.target as HTMLSelectElement).value)}>
    <option value="">выбери</option>
    ${options.map((option) => html`<option ?selected=${option === chosen.value}>${option}</option>`)}
  </select>`;
}
