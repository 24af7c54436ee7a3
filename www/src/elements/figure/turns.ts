// A lesson has dozens of figures. Built all at once they block the page, so each gets a task of its own.

const waiting = new Map<Element, () => void>();

/** Resolves when it is this figure's turn to be built. The nearest to the window goes first. */
export function turnOf(figure: Element): Promise<void> {
  if (waiting.size === 0) setTimeout(giveTurn);
  return new Promise((resolve) => waiting.set(figure, resolve));
}

function giveTurn(): void {
  const distances = [...waiting.keys()].map((figure) => ({ figure, distance: distanceToWindow(figure) }));
  const { figure } = distances.reduce((nearest, next) => (next.distance < nearest.distance ? next : nearest));
  waiting.get(figure)?.();
  waiting.delete(figure);
  if (waiting.size > 0) setTimeout(giveTurn);
}

function distanceToWindow(figure: Element): number {
  if (!figure.isConnected || figure.closest("details:not([open])")) return Number.MAX_VALUE;
  const { top, bottom } = figure.getBoundingClientRect();
  return Math.max(0, top - innerHeight, -bottom);
}
