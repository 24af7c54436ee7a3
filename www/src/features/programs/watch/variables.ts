import type { WatchFrame, WatchLayer, WatchScope, WatchVariable } from "astar-wasm";
import { html, nothing, type TemplateResult } from "lit";
import { classMap } from "lit/directives/class-map.js";
import { tintKey } from "../../../pictures/grid/legend";
import { layerKey, READ } from "./layers";

/** The key to her picture. Each variable in it is a switch. */
export function layerSwitches(
  { layers }: WatchFrame,
  shown: readonly WatchLayer[],
  isMap: boolean,
  onSwitch: (name: string, isOn: boolean) => void,
): TemplateResult {
  const button = (layer: WatchLayer): TemplateResult => {
    const isOn = shown.includes(layer);
    return html`<button type="button" aria-pressed=${isOn} @click=${() => onSwitch(layer.name, !isOn)}>
      <code>${layer.name}</code>${layerKey(layer, shown, isMap)}
    </button>`;
  };
  return html`<div class="layer-switches" role="group" aria-label="Что нарисовано">
    ${isMap ? tintKey(READ, "читается") : nothing}${layers.filter(({ role }) => role !== "cell" && (isMap || role !== "path")).map(button)}
  </div>`;
}

export function variablesView({ scopes }: WatchFrame): TemplateResult {
  return html`<div class="watch-variables" role="group" tabindex="0" aria-label="Переменные">${scopes.map(scopeView)}</div>`;
}

/** Single values share a line, each container has its own, and the map that she was given comes last. */
function scopeView({ function: name, variables }: WatchScope): TemplateResult {
  const rank = ({ size, isGiven }: WatchVariable): number => (size === undefined ? 0 : 1 + Number(isGiven));
  return html`<p class="muted">${name ? html`В функции <code>${name}</code>` : "Вне функций"}</p>
    <ul>${[...variables].sort((a, b) => rank(a) - rank(b)).map(variableView)}</ul>`;
}

function variableView({ name, text, size, isGiven, isChanged }: WatchVariable): TemplateResult {
  const isContainer = size !== undefined;
  return html`<li class=${classMap({ changed: isChanged, container: isContainer, given: isGiven && isContainer })}>
    <b>${name}</b> ${isContainer && size > 3 ? html`<small class="muted">len ${size}</small>` : nothing} = ${text}
  </li>`;
}
