import type { LitElement } from "lit";

/** The control that was used may be gone; the keyboard then goes on from the question, or from what has appeared. */
export async function bringIntoView(task: LitElement, part: ".feedback" | ".help", scrolls: boolean): Promise<void> {
  await task.updateComplete;
  requestAnimationFrame(() => {
    const shown = task.querySelector<HTMLElement>(`:scope > ${part}`);
    const ask = part === ".feedback" && !task.hasAttribute("locked") ? task.querySelector<HTMLElement>(".ask") : null;
    if (document.activeElement === document.body) (ask?.textContent ? ask : shown)?.focus({ preventScroll: true });
    if (!scrolls) return;
    task.querySelector(":scope > .evidence > .options")?.scrollIntoView({ block: "nearest" });
    shown?.firstElementChild?.scrollIntoView({ block: "nearest" });
  });
}
