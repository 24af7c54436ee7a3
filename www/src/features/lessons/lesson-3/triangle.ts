import { html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import * as v from "valibot";
import { number } from "../../../base/russian";
import { duration } from "../../../engine/roads";
import { endMarkers, type RoadMarker } from "../../../pictures/roads";
import type { Box } from "../../../pictures/roads/atlas";
import { JUNCTION, junctionAt } from "./city";
import { CityFigure } from "./figure";

/** One landmark, its two distances, and the bound that their difference is. */
@customElement("hp-road-triangle")
export class Triangle extends CityFigure {
  protected override readonly frame: Box = [0, -1500, 4200, 2100];
  private readonly moved = this.keep<number[]>("landmark", [], v.array(JUNCTION));

  /** Behind the start, and then off to the side. */
  private get stops(): number[] {
    return ["2307 1556", "300 -250"].map(junctionAt);
  }

  private get landmark(): number {
    return this.moved.value[0] ?? this.stops[0] ?? 0;
  }

  override get beats(): number {
    return 2;
  }

  override get beat(): number {
    const beat = this.stops.indexOf(this.landmark);
    return beat < 0 ? 0.5 : beat;
  }

  override showBeat(beat: number): void {
    this.moved.value = beat === 0 ? [] : this.stops.slice(1);
  }

  protected override onMove(_id: string, junction: number): void {
    this.moved.value = [junction];
  }

  protected override render(): TemplateResult {
    const { landmark, query } = this;
    const [toStart, toGoal] = [query.start, query.goal].map(
      (goal, end) => this.trip({ start: landmark, goal }, `to ${end}`).route,
    );
    const straight = this.trip({ ...query, heuristic: "straight" });
    // In tenths of a minute, so that the difference is that of the numbers shown.
    const [near = 0, far = 0] = [toStart, toGoal].map((route) => Math.round((route?.seconds ?? 0) / 6));
    const minutes = (tenths: number): string => number(tenths / 10);
    const sum = `${minutes(far)} − ${minutes(near)} = ${minutes(far - near)}`;
    const bound = far > near ? `Значит, от А до Б не меньше ${sum}\u00a0мин.` : `Разность ${sum} ничего не даёт.`;
    const markers: RoadMarker[] = [
      ...endMarkers(query),
      { id: "landmark", kind: "landmark", junction: landmark, movable: true },
    ];
    return html`
      ${this.picture({ route: toGoal, rival: toStart, markers, badge: "" }, "Пути от ориентира до старта и до цели")}
      ${this.story(`От ★ до Б ${minutes(far)}\u00a0мин, а до А (пунктир) — ${minutes(near)}. ${bound} Оценка по прямой обещает ${duration(straight.estimate)}, а на деле нужно ${duration(straight.route?.seconds ?? 0)}.`)}
      ${this.links()}
    `;
  }
}
