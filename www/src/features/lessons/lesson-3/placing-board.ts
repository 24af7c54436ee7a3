import type { PlacingFinding, PlacingTask } from "astar-wasm";
import { html, nothing } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { HpElement } from "../../../base/element";
import { number } from "../../../base/russian";
import { segmented } from "../../../pictures/controls";
import { tripScene } from "../../../pictures/roads";
import type { Answering, Context, Task } from "../../../task/kind";
import { cityOf } from "./city";

/** A draft may be any text at all. */
export function landmarksIn(draft: string, task: Task<PlacingTask>): number[] {
  const { junctions } = cityOf(task).summary();
  const numbers = draft
    .split(" ")
    .filter((word) => /^\d+$/.test(word))
    .map(Number);
  return numbers.filter((junction) => junction < junctions).slice(0, task.given.count);
}

/** Task 3.3's map, with one of its trips in view and the work of them all. */
@customElement("hp-placing-board")
export class PlacingBoard extends HpElement {
  @property({ attribute: false }) context?: Context<PlacingTask, null, PlacingFinding>;
  @property({ attribute: false }) answering?: Answering;
  @state() private shown = 0;

  protected override render(): unknown {
    const { context, answering } = this;
    if (!context || !answering) return nothing;
    const { trips, count, mostWork } = context.given;
    const [roads, landmarks] = [cityOf(context), landmarksIn(answering.draft, context)];
    const runs = this.memo("runs", [roads, landmarks.join()], () =>
      trips.map(([start, goal]) => ({
        query: { start, goal, landmarks },
        trip: roads.trip({ start, goal, landmarks }),
      })),
    );
    const run = runs[this.shown];
    if (!run) return nothing;
    const scene = tripScene(run.query, run.trip);
    const markers = scene.markers?.map((marker) => ({ ...marker, movable: marker.kind === "landmark" }));
    const total = runs.reduce((sum, { trip }) => sum + trip.expanded, 0);
    const place = ({ detail }: HTMLElementEventMap["hp-road-pick"]): void =>
      answering.edit([...landmarks, detail.junction].slice(-count).join(" "));
    const move = ({ detail }: HTMLElementEventMap["hp-road-move"]): void =>
      answering.edit(
        landmarks.map((known, index) => (detail.id === `landmark-${index}` ? detail.junction : known)).join(" "),
      );
    const tabs = runs.map(
      ({ trip }, index) => [index, html`<span>№ ${index + 1}</span> <b>${number(trip.expanded)}</b>`] as const,
    );
    const show = (trip: number): void => {
      this.shown = trip;
    };
    return html`
      <hp-roads .roads=${roads} .scene=${{ ...scene, markers }} tool="pick" label="Поездка ${this.shown + 1}"
        @hp-road-pick=${place} @hp-road-move=${move}></hp-roads>
      <div class="controls">${segmented("Поездка и сколько в ней раскрыто", tabs, this.shown, show)}</div>
      <p aria-live="polite">Ориентиров: ${landmarks.length} из ${count}.<br />Раскрыто всего:
        <b class="term ${total <= mostWork ? "good" : "bad"}">${number(total)} ${total <= mostWork ? "≤" : ">"} ${number(mostWork)}</b></p>
      <div class="controls"><button type="button" class="primary" @click=${() => answering.reply(landmarks.join(" "))}>Проверить</button></div>
    `;
  }
}
