import type { RoadQuery, Trip } from "astar-wasm";
import { html, nothing, type TemplateResult } from "lit";
import * as v from "valibot";
import { CITY_SEED } from "../../../engine/roads";
import { Figure } from "../../../pictures/figure/figure";
import "../../../pictures/roads";
import type { RoadScene } from "../../../pictures/roads";
import type { Box } from "../../../pictures/roads/atlas";
import { openCityInLab } from "../../../works/handoff";
import { city, JUNCTION, queryOf } from "./city";

/** A figure on the lesson's city, whose ends the reader may drag. */
export abstract class CityFigure extends Figure {
  /** What the picture shows at first, if not the whole city. */
  protected readonly frame: Box | undefined = undefined;
  private readonly movedEnds = this.keep<number[]>("ends", [], v.array(JUNCTION));

  override connectedCallback(): void {
    this.classList.add("on-roads");
    super.connectedCallback();
  }

  /** What the attributes say, from where the ends are now. */
  protected get query(): RoadQuery {
    const given = this.memo("given", [], () => queryOf(this));
    const [start = given.start, goal = given.goal] = this.movedEnds.value;
    return this.memo("query", [start, goal], () => ({ ...given, start, goal }));
  }

  /** The same object for as long as the query says the same, so that the picture does not paint it again. */
  protected trip(query: RoadQuery, name = "trip"): Trip {
    return this.memo(name, [JSON.stringify(query)], () => city().trip(query));
  }

  protected onMove(id: string, junction: number): void {
    const { start, goal } = this.query;
    this.movedEnds.value = id === "start" ? [junction, goal] : [start, junction];
  }

  protected picture(scene: RoadScene, label: string, tool?: "pick"): TemplateResult {
    return html`<hp-roads .roads=${city()} .scene=${scene} .frame=${this.frame} .tool=${tool} label=${label}
      @hp-road-move=${({ detail }: HTMLElementEventMap["hp-road-move"]) => this.onMove(detail.id, detail.junction)}></hp-roads>`;
  }

  protected story(text: unknown): TemplateResult {
    return html`<p class="story" aria-live="polite">${text}</p>`;
  }

  /** With a query, it also leads to the lab. */
  protected links(query?: RoadQuery): TemplateResult {
    const toLab =
      query && this.closest("hp-lesson")
        ? html`<button type="button" class="link to-lab" @click=${() => openCityInLab(CITY_SEED, query)}>Открыть в лаборатории</button>`
        : nothing;
    return html`<div class="links">${this.resetButton()}${toLab}</div>`;
  }
}
