/** Longer than the gap in a double tap, and shorter than it takes to read a verdict. */
const PAUSE_MS = 400;

/**
 * A moment after an answer in which a task takes no second press of the same kind: it would land on whatever has come
 * in the first one's place. The spot that was tapped is covered. Typing, or a tap elsewhere, is meant, and ends it.
 */
export class Pause {
  private timer: ReturnType<typeof setTimeout> | undefined;
  private lastTap: { x: number; y: number } | undefined;
  private readonly cover = Object.assign(document.createElement("div"), { className: "tap-cover" });

  constructor(task: HTMLElement) {
    const onPointer = ({ clientX: x, clientY: y }: PointerEvent): void => {
      this.end();
      this.lastTap = { x, y };
    };
    const onKey = ({ key }: KeyboardEvent): void => {
      if (key !== "Enter" && key !== " ") this.end();
      this.lastTap = undefined;
    };
    task.addEventListener("pointerdown", onPointer, { capture: true });
    task.addEventListener("keydown", onKey, { capture: true });
    task.addEventListener("input", () => this.end(), { capture: true });
    // The focus stays where the answer has put it.
    this.cover.addEventListener("mousedown", (event) => event.preventDefault());
  }

  get isOn(): boolean {
    return this.timer !== undefined;
  }

  start(): void {
    this.end();
    this.timer = setTimeout(() => this.end(), PAUSE_MS);
    if (!this.lastTap) return;
    Object.assign(this.cover.style, { left: `${this.lastTap.x}px`, top: `${this.lastTap.y}px` });
    document.body.append(this.cover);
  }

  private end(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.cover.remove();
  }
}
