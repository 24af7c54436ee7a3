import type { StepEvent } from "astar-wasm";
import { html, type TemplateResult } from "lit";
import { number } from "../../../base/russian";
import type { Playback } from "../../../pictures/trace/playback";
import { term } from "../../../pictures/trace/story";
import { plus } from "./verdicts";

/** A whole search in words, one line for each expansion. It moves the playback. */
export function traceLines(search: Playback): TemplateResult[] {
  const lines: { popped: StepEvent; offers: StepEvent[] }[] = [];
  for (let step = 0; step < search.lastStep; step++) {
    const { event } = search.seek(step);
    if (event?.kind === "expanded") lines.push({ popped: event, offers: [] });
    else if (event && event.kind !== "stale") lines.at(-1)?.offers.push(event);
  }
  return lines.map(({ popped, offers }) => {
    const rest = popped.node === search.query.goal ? "Это цель." : tellOffers(search, offers);
    return html`Достаём <b>${search.name(popped.node)}</b>, ${term("f", popped.f)}. ${rest}`;
  });
}

function tellOffers(search: Playback, offers: readonly StepEvent[]): unknown {
  if (offers.length === 0) return "Улучшать нечего.";
  const pushes = offers.filter(({ kind }) => kind === "pushed");
  const entries = pushes.map((push, index) => html`${index > 0 ? " и " : ""}${search.name(push.node)} (${sum(push)})`);
  const improvements = offers.filter(({ kind }) => kind !== "pushed").map((offer) => tellImprovement(search, offer));
  return html`${pushes.length > 0 ? html`Кладём ${entries}. ` : ""}${improvements}`;
}

function tellImprovement(search: Playback, offer: StepEvent): TemplateResult {
  const cheaper = html`До ${search.name(offer.node)} нашёлся путь за ${number(offer.g)} вместо ${number(offer.knownG ?? 0)}`;
  if (offer.kind === "discarded") return html`${cheaper}, <b class="bad">но она закрыта</b>. `;
  if (offer.kind === "reopened") return html`${cheaper}: <b class="good">снова в кучу</b>. `;
  return html`${cheaper}. `;
}

/** «f = 1 + 5 = 6», in the colours of g, h and f. */
function sum({ g, h, f }: StepEvent): TemplateResult {
  return html`<span class="term"><span class="f">f</span> = <span class="g">${number(g)}</span> <span class="h">${plus(h)}</span> =
    <span class="f">${number(f)}</span></span>`;
}
