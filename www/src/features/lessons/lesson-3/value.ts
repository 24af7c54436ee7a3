import { customElement, property } from "lit/decorators.js";
import { HpElement } from "../../../base/element";
import { counted, number } from "../../../base/russian";
import { distance, duration, JUNCTIONS } from "../../../engine/roads";
import { city, queryOf, summary } from "./city";

/** A number in the prose, computed by the trip that its attributes describe. */
@customElement("hp-road-value")
export class RoadValue extends HpElement {
  @property() show: "time" | "length" | "estimate" | "expanded" | "junctions" | "top" | "typical" | "jam" = "time";

  protected override render(): string {
    const trip = () => city().trip(queryOf(this));
    const { junctions, topSpeed, typicalSpeed, jamFactor } = summary();
    return {
      time: () => duration(trip().route?.seconds ?? Number.NaN),
      length: () => distance(trip().route?.metres ?? Number.NaN),
      estimate: () => duration(trip().estimate),
      expanded: () => counted(trip().expanded, JUNCTIONS),
      junctions: () => counted(junctions, JUNCTIONS),
      top: () => `${number(topSpeed)}\u00a0км/ч`,
      typical: () => `${number(typicalSpeed)}\u00a0км/ч`,
      jam: () => number(jamFactor),
    }[this.show]();
  }
}
