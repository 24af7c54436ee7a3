import { html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { number } from "../../../base/russian";
import { duration, METHODS } from "../../../engine/roads";
import { segmented } from "../../../pictures/controls";
import { indexBelow } from "../../../pictures/figure/kept";
import { tripScene } from "../../../pictures/roads";
import { CityFigure } from "./figure";

/** One trip by each honest method, with the work of all four in sight. */
@customElement("hp-road-methods")
export class Methods extends CityFigure {
  private readonly shown = this.keepView(
    "method",
    0,
    indexBelow(() => METHODS.length),
  );

  override get beats(): number {
    return METHODS.length;
  }

  override get beat(): number {
    return this.shown.value;
  }

  override showBeat(beat: number): void {
    this.shown.value = beat;
  }

  protected override render(): unknown {
    const runs = METHODS.map(({ id, name, query: method }) => {
      const query = { ...this.query, ...method };
      return { name, query, trip: this.trip(query, id) };
    });
    const run = runs[this.beat];
    const option = ({ name, trip }: (typeof runs)[number], index: number): [number, TemplateResult] => [
      index,
      html`<span>${name}</span> <b>${number(trip.expanded)}</b>`,
    ];
    return (
      run &&
      html`
        ${this.picture(tripScene(run.query, run.trip, { movable: true }), run.name)}
        ${this.story(`Время в пути у всех одно: ${duration(run.trip.route?.seconds ?? 0)}. На кнопках — сколько перекрёстков раскрыл каждый.`)}
        <div class="controls">${segmented("Поиск", runs.map(option), this.beat, (method) => this.showBeat(method))}</div>
        ${this.links(run.query)}
      `
    );
  }
}
