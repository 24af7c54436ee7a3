// A lesson has dozens of figures. Built all at once they block the page, so each gets a task of its own.

import { HpElement } from "../../base/element";

/** In an article it waits for its turn to be built. One inside a figure is built with it. */
export class TakesTurns extends HpElement {
  protected override async scheduleUpdate(): Promise<void> {
    if (!this.hasUpdated && this.closest("hp-lesson") && !this.parentElement?.closest(".figure")) {
      this.classList.add("unbuilt");
      await turnOf(this);
      this.classList.remove("unbuilt");
    }
    super.scheduleUpdate();
  }
}

const waiting = new Map<Element, () => void>();

/** Resolves when it is this figure's turn to be built. The nearest to the window goes first. */
function turnOf(figure: Element): Promise<void> {
  if (waiting.size === 0) setTimeout(giveTurn);
  return new Promise((resolve) => waiting.set(figure, resolve));
}

function giveTurn(): void {
  const distances = [...waiting.keys()].map((figure) => ({ figure, distance: distanceToWindow(figure) }));
  const nearest = distances.reduce((nearest, next) => (next.distance < nearest.distance ? next : nearest));
  for (const [figure, resolve] of waiting) {
    // One that has left the page builds nothing, and while it waited it would keep its whole lesson in memory.
    if (figure !== nearest.figure && figure.isConnected) continue;
    resolve();
    waiting.delete(figure);
  }
  if (waiting.size > 0) setTimeout(giveTurn);
}

function distanceToWindow(figure: Element): number {
  if (!figure.isConnected || figure.closest("details:not([open])")) return Number.MAX_VALUE;
  const { top, bottom } = figure.getBoundingClientRect();
  return Math.max(0, top - innerHeight, -bottom);
}
