import { html, render } from "lit";
import { STORE_CHANGE } from "../base/store";

export interface OpenWindow {
  close(): void;
  redraw(): void;
}

/** Shows a modal window that follows the store, and resolves when it is closed. */
export function showWindow(title: string, content: (window: OpenWindow) => unknown): Promise<void> {
  const dialog = Object.assign(document.createElement("dialog"), { className: "site-window" });
  dialog.setAttribute("aria-label", title);
  const close = (): void => dialog.close();
  const redraw = (): void => {
    const head = html`<div class="window-head"><h2>${title}</h2>
      <button type="button" class="icon" aria-label="Закрыть окно" @click=${close}>×</button></div>`;
    render([head, content({ close, redraw })], dialog);
    // The button that was pressed may be gone.
    if (dialog.open && !dialog.contains(document.activeElement)) dialog.querySelector("button")?.focus();
  };
  redraw();
  document.body.append(dialog);
  dialog.showModal();
  window.addEventListener(STORE_CHANGE, redraw);
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      window.removeEventListener(STORE_CHANGE, redraw);
      dialog.remove();
      resolve();
    });
  });
}
