import { html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import * as v from "valibot";
import { counted } from "../../../base/russian";
import { duration, JUNCTIONS } from "../../../engine/roads";
import { checkbox } from "../../../pictures/controls";
import { endMarkers } from "../../../pictures/roads";
import { streetsNamed } from "./city";
import { CityFigure } from "./figure";

const BRIDGES = ["Западный мост", "Старый мост", "Новый мост", "Восточный мост"];
/** The order in which the clicker closes them. */
const NEAREST_FIRST = ["Новый мост", "Восточный мост", "Старый мост", "Западный мост"];

/** Bridges that she closes, under landmarks that were measured with all of them open. */
@customElement("hp-road-bridges")
export class Bridges extends CityFigure {
  private readonly shut = this.keep<string[]>("closed", [], v.array(v.picklist(BRIDGES)));

  override get beats(): number {
    return BRIDGES.length + 1;
  }

  override get beat(): number {
    return this.shut.value.length;
  }

  override showBeat(beat: number): void {
    this.shut.value = NEAREST_FIRST.slice(0, beat);
  }

  protected override render(): TemplateResult {
    const shut = this.shut.value;
    const closed = this.memo("closed", [shut], () => shut.flatMap(streetsNamed));
    const query = { ...this.query, heuristic: "landmarks", closed } as const;
    const trip = this.trip(query);
    const bridge = trip.route?.legs.find(({ name }) => BRIDGES.includes(name))?.name;
    const work = counted(trip.expanded, JUNCTIONS);
    const story = trip.route
      ? `Лучший маршрут идёт ${bridge ? `через ${bridge}` : "без мостов"}: ${duration(trip.route.seconds)}. Оценка на старте — ${duration(trip.estimate)}; поиск раскрыл ${work}.`
      : `Проезда нет. Чтобы это узнать, поиск раскрыл всё, куда можно доехать: ${work}.`;
    const toggle = (name: string): TemplateResult =>
      checkbox(name.replace(" мост", ""), shut.includes(name), (isShut) => {
        this.shut.value = BRIDGES.filter((bridge) => (bridge === name ? isShut : shut.includes(bridge)));
      });
    return html`
      ${this.picture({ trip, closed, markers: endMarkers(query, true) }, "Маршрут через реку")}
      ${this.story(story)}
      <p class="ask" aria-hidden="true">Перекрыть мост</p>
      <div class="controls" role="group" aria-label="Перекрыть мост">${BRIDGES.map(toggle)}</div>
      ${this.links(query)}
    `;
  }
}
