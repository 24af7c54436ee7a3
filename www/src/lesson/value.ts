import { MapHandle } from "astar-wasm";
import { customElement, property } from "lit/decorators.js";
import { HpElement } from "../base/element";
import { counted, number, percent } from "../base/russian";
import { openWorld } from "../engine/world";
import { setupOf } from "../pictures/figure/setup";

/** A number in the prose, computed by the search that its attributes describe. */
@customElement("hp-value")
export class Value extends HpElement {
  /** `cost`, `steps`, `expanded`, `stale`, `passable`; or against Dijkstra, `dearer` and `fewer` in per cent. */
  @property() show = "cost";
  /** Three forms of a noun to follow the number, with commas between: «клетка,клетки,клеток». */
  @property() unit = "";

  protected override render(): string {
    const { kind, text, query } = setupOf(this);
    const world = openWorld(kind, text);
    const { cost = Number.NaN, expanded, stalePops, path } = world.search(query);
    const dijkstra = ["dearer", "fewer"].includes(this.show)
      ? world.search({ ...query, algorithm: "dijkstra" })
      : undefined;
    const passable = world instanceof MapHandle ? world.passableCount() : 0;
    world.free();
    if (dijkstra)
      return percent(this.show === "dearer" ? cost / (dijkstra.cost ?? cost) - 1 : 1 - expanded / dijkstra.expanded);
    const value = { cost, steps: path.length - 1, expanded, stale: stalePops, passable }[this.show] ?? Number.NaN;
    const [one = "", few = one, many = few] = this.unit.split(",");
    return one ? counted(value, [one, few, many]) : number(value, 2);
  }
}
