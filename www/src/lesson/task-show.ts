import type { TaskRef } from "astar-wasm";
import { shapeOf, titleOf } from "../task/catalogue";
import type { Show } from "./show";
import "../task/element";

/** Any task on the projector: a teacher's statement, and then a screen for each question. */
export function taskShow(task: TaskRef, address: string): Show {
  const name = titleOf(task);
  const inert = document.implementation.createHTMLDocument();
  const screen = (tag: string, attributes: Record<string, string>, text = ""): HTMLElement => {
    const [holder, content] = [inert.createElement("div"), inert.createElement(tag)];
    for (const [name, value] of Object.entries(attributes)) content.setAttribute(name, value);
    [holder.dataset.screen, content.textContent] = [name, text];
    holder.append(content);
    return holder;
  };
  const statement = task.source === "own" ? task.own.statement.trim() : "";
  const opening = statement ? [screen("p", { class: "statement", "data-wall": "" }, statement)] : [];
  const questions = Array.from({ length: shapeOf(task).questions }, (_, index) =>
    screen("hp-task", { id: `task-question-${index}`, task: JSON.stringify(task), only: String(index) }),
  );
  return {
    name,
    screens: [...opening, ...questions],
    address: () => `${address}${address.includes("?") ? "&" : "?"}present`,
    exit: () => address,
  };
}
