import { html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import * as v from "valibot";
import { counted, type Forms, number } from "../../../base/russian";
import { JUNCTIONS } from "../../../engine/roads";
import { tripScene } from "../../../pictures/roads";
import { city, JUNCTION } from "./city";
import { CityFigure } from "./figure";

const MOST = 8;
const WITH_LANDMARKS: Forms = ["ориентиром", "ориентирами", "ориентирами"];

/** Landmarks that she places, or leaves to the engine. */
@customElement("hp-road-landmarks")
export class Placing extends CityFigure {
  private readonly placed = this.keep<number[]>("landmarks", [], v.pipe(v.array(JUNCTION), v.maxLength(MOST)));

  constructor() {
    super();
    this.addEventListener("hp-road-pick", ({ detail: { junction } }) => {
      this.placed.value = [...this.placed.value.filter((known) => known !== junction), junction].slice(-MOST);
    });
  }

  override get beats(): number {
    return 2;
  }

  override get beat(): number {
    const { length } = this.placed.value;
    return length === 0 ? 0 : length === MOST ? 1 : 0.5;
  }

  override showBeat(beat: number): void {
    this.placed.value = beat === 0 ? [] : city().trip({ ...this.query, heuristic: "landmarks" }).landmarks;
  }

  protected override onMove(id: string, junction: number): void {
    if (!id.startsWith("landmark")) super.onMove(id, junction);
    else this.placed.value = this.placed.value.map((known, index) => (id === `landmark-${index}` ? junction : known));
  }

  protected override render(): TemplateResult {
    const landmarks = this.placed.value;
    const query = { ...this.query, heuristic: "landmarks", landmarks } as const;
    const trip = this.trip(query);
    const alone = this.trip({ ...this.query, heuristic: "straight" }, "alone").expanded;
    const story =
      landmarks.length === 0
        ? `С одной только оценкой по прямой поиск раскрывает ${counted(alone, JUNCTIONS)}. Нажми на карту, чтобы поставить ориентир.`
        : `С ${counted(landmarks.length, WITH_LANDMARKS)} поиск раскрывает ${counted(trip.expanded, JUNCTIONS)}, без ориентиров — ${number(alone)}. Время в пути то же.`;
    return html`
      ${this.picture(tripScene(query, trip, { movable: true }), "Поиск с ориентирами", "pick")}
      ${this.story(story)}
      <div class="controls"><button type="button" @click=${() => this.showBeat(1)}>Расставить автоматически</button></div>
      ${this.links()}
    `;
  }
}
