import { randomBelow } from "astar-wasm";
import { html, type TemplateResult } from "lit";
import { live } from "lit/directives/live.js";
import { isRecord } from "../../../base/json";
import { Stored } from "../../../base/store";
import { LONGEST_NAME } from "./report";

const newDevice = (): number => randomBelow(1_000_000_000);

/** Who is working in this browser. `id` is the report's `device`. */
export const student = new Stored({
  name: "student",
  version: 1,
  revive: (data) => {
    const { id, name } = isRecord(data) ? data : {};
    return { id: typeof id === "number" ? id >>> 0 : newDevice(), name: typeof name === "string" ? name : "" };
  },
  merge: (own, restored) => (own.name ? own : restored),
});

export function studentName(): string {
  return student.read().name.trim().replace(/\s+/g, " ");
}

export function forgetStudent(): void {
  student.write({ id: newDevice(), name: "" });
}

export function nameField(): TemplateResult {
  const rename = (event: Event): void => {
    const name = (event.target as HTMLInputElement).value;
    student.update(({ id }) => ({ id, name }));
  };
  return html`<label class="field">Фамилия и имя
    <input type="text" autocomplete="name" required pattern=".*\\S.*" maxlength=${LONGEST_NAME}
      .value=${live(student.read().name)} @input=${rename} /></label>`;
}
