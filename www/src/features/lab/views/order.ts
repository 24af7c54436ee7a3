import { html, type TemplateResult } from "lit";
import type { Playback } from "../../../pictures/trace/playback";

/** «Порядок раскрытий: s, a, b». Of a longer order than `longest`, the middle is left out. */
export function orderLine(playback: Playback, order: Uint32Array, longest: number): TemplateResult {
  const names = (nodes: Uint32Array): string[] => Array.from(nodes, (node) => playback.name(node));
  const half = longest / 2;
  const shown =
    order.length > longest ? [...names(order.subarray(0, half)), "…", ...names(order.subarray(-half))] : names(order);
  return html`<p class="lab-order"><span class="muted">Порядок раскрытий:</span> ${shown.join(", ") || "—"}</p>`;
}
