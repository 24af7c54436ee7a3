import { html, nothing, type ReactiveController, type ReactiveControllerHost, type TemplateResult } from "lit";
import { styleMap } from "lit/directives/style-map.js";
import type { Viewport } from "./viewport";

/** The room that a docked tip needs over the map, in CSS pixels. */
const DOCK_HEIGHT = 76;

/**
 * A map's tooltip. It follows a mouse that only looks; for a finger, the keys or a map to be clicked it is docked outside
 * the map, where it covers no cell. Escape or a press elsewhere closes it.
 */
export class Tip implements ReactiveController {
  cell: number | undefined;
  private side: "over" | "under" | "beside" = "beside";
  private listening: AbortController | undefined;

  constructor(
    private readonly host: ReactiveControllerHost & HTMLElement,
    private readonly view: Viewport,
  ) {
    host.addController(this);
  }

  hostDisconnected(): void {
    this.close();
  }

  open(cell: number, isDocked: boolean): void {
    if (cell === this.cell && isDocked === (this.side !== "beside")) return;
    this.cell = cell;
    this.side = "beside";
    if (isDocked) this.side = this.host.getBoundingClientRect().top > DOCK_HEIGHT ? "over" : "under";
    this.listening ??= this.listen();
    this.host.requestUpdate();
  }

  close(): void {
    if (this.cell === undefined) return;
    this.listening?.abort();
    [this.cell, this.listening] = [undefined, undefined];
    this.host.requestUpdate();
  }

  render(content: (cell: number) => TemplateResult): unknown {
    const { cell, view, side } = this;
    if (cell === undefined) return nothing;
    const [x, y] = view.centreOf(cell);
    const square = { left: `${x}px`, top: `${y}px`, width: `${view.cell}px`, height: `${view.cell}px` };
    if (side !== "beside") {
      return html`<div class="pointed" style=${styleMap(square)}></div><div class="tip ${side}">${content(cell)}</div>`;
    }
    const isAbove = y > view.height / 2;
    // Sliding the tip by its own share of the width keeps it inside the map at both edges.
    const place = {
      left: `${x}px`,
      top: `${y + (isAbove ? -1 : 1) * (view.cell / 2 + 6)}px`,
      transform: `translate(-${(x / view.width) * 100}%, ${isAbove ? "-100%" : "0"})`,
    };
    return html`<div class="tip" style=${styleMap(place)}>${content(cell)}</div>`;
  }

  private listen(): AbortController {
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    const closeOnEscape = (event: KeyboardEvent): void => {
      if (event.key !== "Escape") return;
      // This Escape is spent: it must not also end the projector's show.
      event.stopPropagation();
      this.close();
    };
    window.addEventListener("keydown", closeOnEscape, options);
    window.addEventListener("pointerdown", ({ target }) => this.host.contains(target as Node) || this.close(), options);
    return listening;
  }
}
