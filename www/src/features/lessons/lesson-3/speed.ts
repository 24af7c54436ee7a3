import { html, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import * as v from "valibot";
import { number } from "../../../base/russian";
import { duration } from "../../../engine/roads";
import { segmented, slider } from "../../../pictures/controls";
import { tripScene } from "../../../pictures/roads";
import { betterThan, summary } from "./city";
import { CityFigure } from "./figure";

const RANGE = { min: 20, max: 150, step: 5 };

/** The straight line, divided by a speed of her choice. With `forecast`, a choice of two: too low a forecast, or too high. */
@customElement("hp-road-speed")
export class Speed extends CityFigure {
  @property({ type: Boolean }) forecast = false;
  private readonly chosen = this.keepView<number>(
    "speed",
    0,
    v.pipe(v.number(), v.minValue(RANGE.min), v.maxValue(RANGE.max)),
  );

  private get stops(): number[] {
    return [summary().topSpeed, summary().typicalSpeed];
  }

  private get speed(): number {
    return this.chosen.value || summary().topSpeed;
  }

  override get beats(): number {
    return 2;
  }

  override get beat(): number {
    const beat = this.stops.indexOf(this.speed);
    return beat < 0 ? 0.5 : beat;
  }

  override showBeat(beat: number): void {
    this.chosen.value = beat === 0 ? 0 : summary().typicalSpeed;
  }

  protected override render(): TemplateResult {
    const { speed } = this;
    const query = { ...this.query, heuristic: "straight", speed } as const;
    const trip = this.trip(query);
    const rival = this.memo("rival", [trip], () => betterThan(trip.route, query));
    const [found, best] = [trip.route?.seconds ?? 0, (rival ?? trip.route)?.seconds ?? 0];
    const verdict = rival
      ? `Маршрут хуже лучшего на ${duration(found - best)}. Лучший показан пунктиром.`
      : speed >= summary().topSpeed
        ? "Оценка честная, и маршрут лучший."
        : "Маршрут лучший, но это везение: такая оценка может завышать.";
    const choose = (speed: number): void => {
      this.chosen.value = speed;
    };
    const [low = 0, high = 0] = this.stops;
    return html`
      ${this.picture({ ...tripScene(query, trip, { movable: !this.forecast }), rival }, "A* с оценкой по прямой")}
      ${this.story(`На старте оценка обещает ${duration(trip.estimate)}, а на деле нужно ${duration(best)}. ${verdict}`)}
      <div class="controls">
        ${
          this.forecast
            ? segmented(
                "Прогноз",
                [
                  [low, "Прогноз занижен"],
                  [high, "Прогноз завышен"],
                ],
                speed,
                choose,
              )
            : slider(
                { ...RANGE, label: "Скорость в оценке", value: speed, shown: `${number(speed)}\u00a0км/ч` },
                choose,
              )
        }
      </div>
      ${this.forecast ? "" : this.links()}
    `;
  }
}
