import { OnResize } from "../../base/measure";
import type { Room } from "./fit";

/** A picture may grow to this share of the window's height, unless `--graph-tallest` says otherwise. */
const WINDOW_SHARE = 0.8;

/** The room that the style sheets give a graph, whatever height the graph has then taken for itself. */
export class RoomMeasure extends OnResize {
  room: Room = { width: 20, height: 10, tallest: 10, largest: 1 };

  protected override read(): void {
    const { host } = this;
    const isGrown = host.hasAttribute("grown");
    host.removeAttribute("grown");
    const { clientWidth, clientHeight } = host;
    host.toggleAttribute("grown", isGrown);
    if (clientWidth === 0) return;
    const style = getComputedStyle(host);
    const em = Number.parseFloat(style.fontSize);
    const given = (name: string): number => Number(style.getPropertyValue(name));
    const room = {
      width: clientWidth / em,
      height: clientHeight / em,
      tallest: given("--graph-tallest") || (WINDOW_SHARE * document.documentElement.clientHeight) / em,
      largest: given("--graph-largest") || 1,
    };
    if (JSON.stringify(room) === JSON.stringify(this.room)) return;
    this.room = room;
    host.requestUpdate();
  }
}
