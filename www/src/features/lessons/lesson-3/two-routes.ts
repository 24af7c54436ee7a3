import type { Route } from "astar-wasm";
import type { TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { distance, tellRoute } from "../../../engine/roads";
import { endMarkers, type RoadMarker } from "../../../pictures/roads";
import { summary } from "./city";
import { CityFigure } from "./figure";

/** The quickest route and the shortest, with their lengths, and with their minutes once `timed`. */
@customElement("hp-two-routes")
export class TwoRoutes extends CityFigure {
  @property({ type: Boolean }) timed = false;

  protected override render(): TemplateResult {
    const { query } = this;
    const ring = this.trip(query).route;
    const centre = this.trip({ ...query, measure: "metres" }, "shortest").route;
    const note = (name: string, route: Route | undefined): RoadMarker[] => {
      if (!route) return [];
      const text = `${name}: ${this.timed ? tellRoute(route, summary()) : distance(route.metres)}`;
      return [{ id: name, kind: "note", junction: route.path[route.path.length >> 1] ?? 0, text }];
    };
    const markers = [...note("через центр", centre), ...note("по кольцевой", ring), ...endMarkers(query)];
    const label = `Два маршрута. ${markers.flatMap(({ text }) => text ?? []).join("; ")}`;
    return this.picture({ route: ring, rival: centre, markers, badge: "" }, label);
  }
}
