import type { ReactiveController, ReactiveControllerHost } from "lit";

/** A drag that has not moved for this long is at rest. It must outlast a slow computer's frame, or each frame would be a rest. */
export const REST_MS = 300;

/** Tells whether a pointer is dragging something in its host right now. The host is drawn again when it rests. */
export class Motion implements ReactiveController {
  isOn = false;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly host: ReactiveControllerHost & HTMLElement) {
    host.addController(this);
    // Before the dragged thing hears of the move, and has its host drawn.
    host.addEventListener("pointermove", (event) => this.move(event), { capture: true });
    for (const end of ["pointerup", "pointercancel"]) host.addEventListener(end, () => this.rest(), { capture: true });
  }

  hostDisconnected(): void {
    this.rest();
  }

  private move({ buttons }: PointerEvent): void {
    if (buttons === 0) return;
    this.isOn = true;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.rest(), REST_MS);
  }

  private rest(): void {
    clearTimeout(this.timer);
    if (this.isOn) this.host.requestUpdate();
    this.isOn = false;
  }
}
