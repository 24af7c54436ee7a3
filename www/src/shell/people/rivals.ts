import { html, nothing, type TemplateResult } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { type Rivalry, rivalries } from "../../base/store/versions";
import "../../task/rival-drafts";
import { showWindow } from "../window";
import { moment } from "./words";

/** Lets her choose among texts that were written apart, one task after another. */
export function showRivals(): void {
  void showWindow("Какую версию оставить?", ({ close }) => {
    const [first, ...rest] = rivalries();
    if (!first) queueMicrotask(close);
    return first && keyed(rest.length, choice(first, rest.length));
  });
}

function choice({ title, keepsOthers, options }: Rivalry, left: number): TemplateResult {
  // The second tap of a double one would choose for the next task.
  const option = ({ text, at, choose }: Rivalry["options"][number], index: number): TemplateResult => html`<li>
    <b>Версия ${index + 1}</b>${at ? html` <span class="small muted">начата ${moment(at)}</span>` : nothing}
    ${text.trim() ? html`<pre tabindex="0" role="group" aria-label="Версия ${index + 1}">${text}</pre>` : html`<p class="muted">Без черновика.</p>`}
    <button type="button" @click=${({ detail }: MouseEvent) => detail < 2 && choose()}>Оставить версию ${index + 1}</button>
  </li>`;
  return html`<p><b>${title}.</b> ${keepsOthers ? "Другую версию вернёт кнопка «Вернуть мой прежний код»." : "Другой черновик будет стёрт."}</p>
    <ul class="rivals">${options.map(option)}</ul>
    ${left > 0 ? html`<p class="small muted">Осталось выбрать ещё: ${left}.</p>` : nothing}`;
}
