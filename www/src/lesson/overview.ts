import { html, nothing, type TemplateResult } from "lit";
import { screenTitle } from "./catalogue";
import type { Show } from "./show";

export interface Overview {
  show: Show;
  current: number;
  /** The screens that the clicker visits. */
  route: readonly number[];
  followsPlan: boolean;
  goTo(screen: number): void;
  togglePlan(): void;
  startClean(): void;
}

/** Every screen of a show. Those that the clicker steps over are dashed. */
export function overview({
  show,
  current,
  route,
  followsPlan,
  goTo,
  togglePlan,
  startClean,
}: Overview): TemplateResult {
  const link = (screen: HTMLElement, index: number): TemplateResult => html`
    <button type="button" class=${route.includes(index) ? "" : "aside"} @click=${() => goTo(index)}
      aria-current=${index === current ? "step" : nothing}><b>${index + 1}</b> ${screenTitle(screen)}</button>`;
  const planSwitch = html`<label class="check">
    <input type="checkbox" .checked=${followsPlan} @change=${togglePlan} /> Идти по плану на 45 минут</label>`;
  return html`<nav class="overview" aria-label="Все экраны">
    <div class="options">
      ${show.lesson ? [planSwitch, html`<span>Экраны в пунктирной рамке пульт пропускает.</span>`] : nothing}
      <button type="button" class="link" @click=${startClean}>Новый класс: стереть ответы и итоги голосований</button>
    </div>
    ${show.screens.map(link)}
  </nav>`;
}
