import type { RoadQuery, Route, Trip } from "astar-wasm";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { duration } from "../../../engine/roads";
import { Mistake } from "../../../lesson/mistake";
import { endMarkers, type RoadScene } from "../../../pictures/roads";
import { betterThan, city, frameOf, queryOf } from "./city";

/** What a side's search answers. With `first-meeting` it stops there. */
function runOf(side: Element): { query: RoadQuery; trip: Trip; position: number; route?: Route; rival?: Route } {
  const query = queryOf(side);
  const trip = city().trip(query);
  const { expanded, route } = (side.hasAttribute("first-meeting") && trip.meetings[0]) || trip;
  return { query, trip, position: expanded, route, rival: betterThan(route, query) };
}

/** A mistake told by two `<hp-run>` children, the broken search and the mended one, each with its caption. */
@customElement("hp-road-mistake")
export class RoadMistake extends Mistake {
  /** The metres to show round the two routes, if not the whole city. */
  @property({ type: Number }) margin = 0;

  override connectedCallback(): void {
    this.classList.add("on-roads");
    super.connectedCallback();
  }

  private get captions(): Element[] {
    return [...this.querySelectorAll(":scope > hp-run")];
  }

  private get lines(): number[] {
    return this.captions.flatMap((side) => runOf(side).route?.line ?? []);
  }

  protected override preview(): TemplateResult {
    return this.picture({ markers: endMarkers(queryOf(this)) }, "До поиска");
  }

  protected override renderSides(): unknown {
    const [broken = "", mended = ""] = this.captions.map((side) => side.getAttribute("label") ?? "");
    const side = this.captions[Number(this.mended)];
    if (!side) return nothing;
    const { query, trip, position, route, rival } = this.memo("run", [side], () => runOf(side));
    const loss = rival && route && duration(route.seconds - rival.seconds);
    return html`
      ${this.toggle(broken, mended)}
      ${this.picture({ trip, position, route, rival, markers: endMarkers(query) }, this.mended ? mended : broken)}
      <p class="road-loss ${loss ? "bad" : "good"}">${loss ? `По пунктиру быстрее на ${loss}` : "Это лучший маршрут"}</p>
    `;
  }

  private picture(scene: RoadScene, label: string): TemplateResult {
    const frame = this.memo("frame", [], () => (this.margin > 0 ? frameOf(this.lines, this.margin) : undefined));
    return html`<hp-roads .roads=${city()} .scene=${scene} .frame=${frame} label=${label}></hp-roads>`;
  }

  protected override updated(): void {
    for (const [index, side] of this.captions.entries()) {
      side.toggleAttribute("current", !this.isAsking && index === Number(this.mended));
    }
  }
}
