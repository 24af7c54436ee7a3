import type { Lesson } from "../../../lesson/catalogue";

/** What stands for the programming practicum where a lesson's number would. */
export const PRACTICUM = { key: "code", name: "Практикум", title: "Свой A* на Python" };

export function keyOf({ id }: Lesson): string {
  return id.replace("lesson-", "");
}

export function teachAddress({ id }: Lesson): string {
  return `#/${id}?present&plan`;
}
