import { html, nothing } from "lit";
import { HpElement } from "../../common/element";
import { openWorld, type World } from "../../engine/world";
import { type LabScene, openInLab } from "../../works/handoff";
import { Playback } from "../trace/playback";
import { type Setup, setupOf } from "./setup";

/** A live picture in a lesson. On the projector a clicker takes it through its beats. */
export class Figure extends HpElement {
  override connectedCallback(): void {
    this.classList.add("figure");
    super.connectedCallback();
  }

  /** How many states the clicker visits, the first included. */
  get beats(): number {
    return 1;
  }

  /** Shows a beat, whatever was shown before. `animate` is set when the teacher has just stepped forwards to it. */
  showBeat(_beat: number, _animate: boolean): void {}

  protected get isOnWall(): boolean {
    return this.closest("hp-presenter") !== null;
  }

  /** What the attributes say. */
  protected get setup(): Setup {
    return this.memo("setup", [], () => setupOf(this));
  }

  /** The world that the attributes describe. */
  protected get world(): World {
    return this.memo("world", [], () => openWorld(this.setup.kind, this.setup.text));
  }

  /** The searches that `<hp-run>` children describe, each in its own world. */
  protected get runs(): Run[] {
    return this.memo("runs", [], () =>
      [...this.querySelectorAll(":scope > hp-run")].map((element) => new Run(element)),
    );
  }

  protected labLink(scene: () => LabScene): unknown {
    if (this.isOnWall || this.closest(".bare")) return nothing;
    return html`<button type="button" class="link to-lab" @click=${() => openInLab(scene())}>Открыть в лаборатории</button>`;
  }
}

/** One `<hp-run label="…" weight="…">` of a figure. Its content is a caption, shown while the figure marks it `current`. */
export class Run extends Playback {
  readonly setup: Setup;
  readonly label: string;

  constructor(element: Element) {
    const setup = setupOf(element);
    super(openWorld(setup.kind, setup.text), setup.query);
    this.setup = setup;
    this.label = element.getAttribute("label") ?? "";
  }

  override free(): void {
    super.free();
    this.world.free();
  }
}
