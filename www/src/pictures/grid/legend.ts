import type { Terrain } from "astar-wasm";
import { html, svg, type TemplateResult } from "lit";
import type { Marker, Rgba, Tint } from "./scene";
import { SPRITES } from "./sprites";
import { GROUNDS, TERRAIN_NAMES, TERRAINS } from "./terrain";

const PRICES: Record<Terrain, string> = { meadow: " 1", forest: " 3", swamp: " 5", road: " ½", mountain: "" };

/** One cell of the map, to stand beside its name. */
export function swatch(kind: Terrain | Marker["kind"], tint?: Tint): TemplateResult {
  const square = (colour?: Rgba): unknown =>
    colour && svg`<rect width="20" height="20" fill="rgb(${colour.slice(0, 3).join(" ")} / ${colour[3] / 255})" />`;
  const pattern = { outline: "M2 2h16v16H2z", hatch: "M0 10 10 0M0 20 20 0M10 20 20 10", none: "" }[
    tint?.pattern ?? "none"
  ];
  return html`<svg class="swatch" viewBox="0 0 20 20" aria-hidden="true">
    ${square(GROUNDS[TERRAINS.indexOf(kind as Terrain)])}${square(tint?.colour)}
    ${SPRITES[kind].map(([path, fill, stroke]) => svg`<path d=${path} fill=${fill} stroke=${stroke ?? "none"} />`)}
    ${svg`<path d=${pattern} fill="none" stroke="#3a3320" />`}
  </svg>`;
}

/** «лес 3», with its picture. */
export function terrainKey(terrain: Terrain): TemplateResult {
  return html`<span class="key">${swatch(terrain)}${TERRAIN_NAMES[terrain]}${PRICES[terrain]}</span>`;
}

export function tintKey(tint: Tint, name: string): TemplateResult {
  return html`<span class="key">${swatch("meadow", tint)}${name}</span>`;
}

/** The tints side by side in one strip. */
export function rampKey(tints: readonly Tint[], name: string): TemplateResult {
  const band = ({ colour }: Tint, index: number): unknown =>
    svg`<rect x=${index} width="1.1" height="1" fill="rgb(${colour.slice(0, 3).join(" ")})" />`;
  return html`<span class="key">
    <svg class="swatch ramp" viewBox="0 0 ${tints.length} 1" preserveAspectRatio="none" aria-hidden="true">${tints.map(band)}</svg>${name}
  </span>`;
}

/** A terrain in a frame, as a path leaves it. */
export function framedKey(terrain: Terrain, colour: string, name: string): TemplateResult {
  return html`<span class="key framed" style="--frame: ${colour}">${swatch(terrain)}${name}</span>`;
}

export function lineKey(colour: string, name: string, dashed = false): TemplateResult {
  const line = svg`<rect width="20" height="20" fill="#deedbe" />
    <path d="M1 10h18" stroke=${colour} stroke-width="5" stroke-dasharray=${dashed ? "4 3" : "none"} />`;
  return html`<span class="key"><svg class="swatch" viewBox="0 0 20 20" aria-hidden="true">${line}</svg>${name}</span>`;
}
