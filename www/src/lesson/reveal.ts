import { html, nothing, type ReactiveController, type ReactiveControllerHost } from "lit";
import { whenIdle } from "../base/idle";

/** The part of a figure that a press reveals. On the wall it is built out of sight while the class thinks. */
export class Reveal implements ReactiveController {
  private isBuiltAhead = false;
  private cancel = (): void => {};

  constructor(private readonly host: ReactiveControllerHost & HTMLElement) {
    host.addController(this);
  }

  hostConnected(): void {
    if (!this.host.closest("hp-presenter")) return;
    this.cancel = whenIdle(() => {
      this.isBuiltAhead = true;
      this.host.requestUpdate();
    });
  }

  hostDisconnected(): void {
    this.cancel();
  }

  view(isRevealed: boolean, content: () => unknown): unknown {
    if (!isRevealed && !this.isBuiltAhead) return nothing;
    return html`<div class="reveal ${isRevealed ? "" : "upcoming"}">${content()}</div>`;
  }
}
