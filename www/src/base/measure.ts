import type { ReactiveController, ReactiveControllerHost } from "lit";

/** Reads something of its host when that joins the page, and whenever it is resized. */
export abstract class OnResize implements ReactiveController {
  private frame = 0;
  // A frame later, because the redraw may resize the host, which an observer's own callback must not do.
  private readonly observer = new ResizeObserver(() => {
    cancelAnimationFrame(this.frame);
    this.frame = requestAnimationFrame(() => this.read());
  });

  constructor(protected readonly host: ReactiveControllerHost & HTMLElement) {
    host.addController(this);
  }

  hostConnected(): void {
    this.read();
    this.observer.observe(this.host);
  }

  hostDisconnected(): void {
    this.observer.disconnect();
    cancelAnimationFrame(this.frame);
  }

  protected abstract read(): void;
}

/** An element's width and font size. Pictures are laid out in ems, so that their text is never scaled down. */
export class Measure extends OnResize {
  /** In ems. */
  width = 20;
  height = 10;
  /** In CSS pixels. */
  em = 16;

  protected override read(): void {
    const { clientWidth, clientHeight } = this.host;
    if (clientWidth === 0) return;
    this.em = Number.parseFloat(getComputedStyle(this.host).fontSize);
    this.width = clientWidth / this.em;
    this.height = clientHeight / this.em;
    this.host.requestUpdate();
  }
}
