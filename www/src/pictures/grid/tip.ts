import { html, nothing, type ReactiveController, type ReactiveControllerHost, type TemplateResult } from "lit";
import { styleMap } from "lit/directives/style-map.js";
import type { Viewport } from "./viewport";

/**
 * A map's tooltip. It follows a mouse that only looks; for a finger, the keys or a map to be clicked it is docked at the
 * map's far edge, where it covers neither the cell nor the text round the map. Escape or a press elsewhere closes it.
 */
export class Tip implements ReactiveController {
  cell: number | undefined;
  private isDocked = false;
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
    if (cell === this.cell && isDocked === this.isDocked) return;
    [this.cell, this.isDocked] = [cell, isDocked];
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
    const { cell, view } = this;
    if (cell === undefined) return nothing;
    const [x, y] = view.centreOf(cell);
    const square = { left: `${x}px`, top: `${y}px`, width: `${view.cell}px`, height: `${view.cell}px` };
    const isAbove = y > view.height / 2;
    if (this.isDocked) {
      const side = isAbove ? "top" : "bottom";
      return html`<div class="pointed" style=${styleMap(square)}></div><div class="tip ${side}">${content(cell)}</div>`;
    }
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
