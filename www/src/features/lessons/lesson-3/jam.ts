import { html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import * as v from "valibot";
import { number } from "../../../base/russian";
import { duration } from "../../../engine/roads";
import { slider } from "../../../pictures/controls";
import { type RoadMarker, tripScene } from "../../../pictures/roads";
import { atlasOf, type Box } from "../../../pictures/roads/atlas";
import { betterThan, city, JUNCTION, junctionAt } from "./city";
import { CityFigure } from "./figure";

const RANGE = { min: 1, max: 6, step: 0.5 };
/** The w of the second beat. */
const SURE = 5;
/** On the New Bridge. */
const JAM = { place: "1541 -713", metres: 450 };

function jamAt(junction: number): number[] {
  return [...city().streetsNear(...atlasOf(city()).junction(junction), JAM.metres)];
}

/** A jam that she drags, and a navigator that is as sure of the straight line as she makes it. */
@customElement("hp-road-jam")
export class Jam extends CityFigure {
  protected override readonly frame: Box = [-700, -3900, 5400, 3200];
  private readonly moved = this.keep<number[]>("jam", [], v.array(JUNCTION));
  private readonly weight = this.keepView<number>(
    "weight",
    1,
    v.pipe(v.number(), v.minValue(RANGE.min), v.maxValue(RANGE.max)),
  );

  override get beats(): number {
    return 2;
  }

  override get beat(): number {
    return this.weight.value === 1 ? 0 : this.weight.value === SURE ? 1 : 0.5;
  }

  override showBeat(beat: number): void {
    this.weight.value = beat === 0 ? 1 : SURE;
  }

  protected override onMove(id: string, junction: number): void {
    if (id === "jam") this.moved.value = [junction];
    else super.onMove(id, junction);
  }

  protected override render(): TemplateResult {
    const [junction = junctionAt(JAM.place)] = this.moved.value;
    const [jams, weight] = [this.memo("jams", [junction], () => jamAt(junction)), this.weight.value];
    const query = { ...this.query, heuristic: "straight", weight, jams } as const;
    const trip = this.trip(query);
    const rival = this.memo("rival", [trip], () => betterThan(trip.route, query));
    const scene = tripScene(query, trip, { movable: true });
    const jam: RoadMarker = { id: "jam", kind: "jam", junction, movable: true };
    const where = trip.route?.streets.some((street) => jams.includes(street)) ? "через пробку" : "мимо пробки";
    const verdict = rival
      ? `Лучший маршрут (показан пунктиром) быстрее на ${duration((trip.route?.seconds ?? 0) - rival.seconds)}.`
      : "Быстрее не доехать.";
    const choose = (weight: number): void => {
      this.weight.value = weight;
    };
    return html`
      ${this.picture({ ...scene, rival, markers: [jam, ...(scene.markers ?? [])] }, "Маршрут и пробка")}
      ${this.story(`При w = ${number(weight)} навигатор ведёт ${where}. ${verdict}`)}
      <div class="controls">${slider({ ...RANGE, label: "Коэффициент w", value: weight }, choose)}</div>
      ${this.links()}
    `;
  }
}
