import type { RoadQuery, RoadsSummary, Trip, TripReview } from "astar-wasm";
import { html, nothing, type TemplateResult } from "lit";
import { counted, number } from "../../../base/russian";
import { JUNCTIONS, tellAudit, tellDetour, tellImpasse, tellLegs, tellTrip } from "../../../engine/roads";
import type { WorkEditor } from "../state/editor";
import { button } from "../views/part";

/** A longer list would slow a drag down; the route's file has it all. */
const MOST_LEGS = 60;

export interface Told {
  query: RoadQuery;
  trip: Trip;
  review: TripReview | undefined;
  summary: RoadsSummary;
}

/** How far the search has come, or what it has found. */
export function tripSentence({ trip, query, summary }: Told, position: number): string {
  const expanded = counted(Math.min(position, trip.expanded), JUNCTIONS);
  if (position < trip.expanded) return `Поиск уже раскрыл ${expanded}, но маршрута ещё нет.`;
  if (query.start === query.goal) return "Старт совпадает с целью: ехать никуда не нужно.";
  const result = trip.route ? `Маршрут: ${tellTrip(trip, summary)}` : "Проезда нет";
  return `${result}. Поиск раскрыл ${expanded} из ${number(summary.junctions)}.`;
}

/** Why the trip is impossible or its route is not the best, the audit, and the streets along the route. */
export function tripVerdict(
  editor: WorkEditor,
  { query, trip, review, summary }: Told,
  isFirst: boolean,
): TemplateResult {
  const nearest = trip.impasse?.nearest ?? query.start;
  const offer =
    nearest === query.start ? nothing : button("Перенести цель туда", () => editor.edit({ goal: nearest }), "link");
  const legs = tellLegs(trip, summary);
  const hasNames = trip.route?.legs.some(({ name }) => name);
  const leg = ({ name, length }: (typeof legs)[number]): TemplateResult =>
    html`<li>${name} <span class="muted">${length}</span></li>`;
  return html`
    ${trip.impasse && isFirst ? html`<p class="lab-why">${tellImpasse(trip, summary)} ${offer}</p>` : nothing}
    ${review?.detour ? html`<p class="lab-why">${tellDetour(review, query, summary)}</p>` : nothing}
    <p class="muted">${review && trip.route ? tellAudit(review, query, summary) : nothing}</p>
    ${
      hasNames
        ? html`<details class="lab-legs" ?open=${editor.work.searches.length === 1}><summary>Улицы по маршруту</summary>
            <ol>${legs.slice(0, MOST_LEGS).map(leg)}</ol>
            ${legs.length > MOST_LEGS ? html`<p class="muted">И ещё ${number(legs.length - MOST_LEGS)}: весь список можно скачать в окне «Поделиться».</p>` : nothing}
          </details>`
        : nothing
    }
  `;
}
