import type { Trip } from "astar-wasm";
import { html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { counted } from "../../../base/russian";
import { duration, JUNCTIONS } from "../../../engine/roads";
import { beatAmong } from "../../../pictures/figure/beats";
import "../../../pictures/player";
import { type RoadScene, tripScene } from "../../../pictures/roads";
import { Timeline } from "../../../pictures/timeline";
import { CityFigure } from "./figure";

const PLAY_SECONDS = 7;

/** A search that plays: Dijkstra's, unless its attributes say otherwise. */
@customElement("hp-spread")
export class Spread extends CityFigure {
  private readonly timeline = this.keepPlace(new Timeline(this, 1));

  /** Each beat's position, in rising order. */
  protected moments({ expanded }: Trip): number[] {
    return [0, Math.floor(expanded / 3), expanded];
  }

  override get beats(): number {
    return this.moments(this.fitted()).length;
  }

  override get beat(): number {
    return beatAmong(this.moments(this.fitted()), this.timeline.destination());
  }

  override showBeat(beat: number, animate: boolean): void {
    this.timeline.glideTo(this.moments(this.fitted())[beat] ?? 0, animate);
  }

  protected override onMove(id: string, junction: number): void {
    super.onMove(id, junction);
    this.timeline.resume(Number.POSITIVE_INFINITY);
  }

  protected scene(trip: Trip, position: number): RoadScene {
    return { ...tripScene(this.query, trip, { movable: true }), position };
  }

  protected tell({ light, expanded, route }: Trip, position: number): string {
    if (position === 0) return "В куче пока только старт. Запусти поиск.";
    const work = counted(position, JUNCTIONS);
    if (position < expanded)
      return `Раскрыто всё, куда можно доехать за ${duration(light.costs[position - 1] ?? 0)}: ${work}.`;
    return `Свет дошёл до цели: быстрее, чем за ${duration(route?.seconds ?? 0)}, не доехать. Для этого пришлось раскрыть ${work}.`;
  }

  private fitted(): Trip {
    const trip = this.trip(this.query);
    Object.assign(this.timeline, { last: trip.expanded, rate: Math.max(trip.expanded / PLAY_SECONDS, 5) });
    return trip;
  }

  protected override render(): TemplateResult {
    const trip = this.fitted();
    const { position } = this.timeline;
    return html`
      ${this.picture(this.scene(trip, position), "Поиск растекается по улицам")}
      <p class="story" aria-live=${this.timeline.isPlaying ? "off" : "polite"}>${this.tell(trip, position)}</p>
      <hp-player .timeline=${this.timeline} label="Раскрыто перекрёстков"></hp-player>
      ${this.links()}
    `;
  }
}
