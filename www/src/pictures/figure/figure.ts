import { html, nothing, type TemplateResult } from "lit";
import type * as v from "valibot";
import { openWorld, type World } from "../../engine/world";
import { type LabScene, openInLab } from "../../works/handoff";
import type { Timeline } from "../timeline";
import { Playback } from "../trace/playback";
import { Kept, WHOLE } from "./kept";
import { type Setup, setupOf } from "./setup";
import { TakesTurns } from "./turns";

/** A live picture in a lesson. On the projector a clicker takes it through its beats. */
export class Figure extends TakesTurns {
  private readonly kept: Pick<Kept<unknown>, "isEdit" | "isChanged" | "reset" | "hasOther" | "showOther">[] = [];
  private readonly timelines: { timeline: Timeline; opening: number }[] = [];

  constructor() {
    super();
    // A lesson holds back the text that gives the answer away until it sees this attribute.
    const noteTry = (): void => {
      if (!this.hasAttribute("data-tried") && this.isTried) this.toggleAttribute("data-tried", true);
    };
    this.addController({ hostUpdated: noteTry });
  }

  override connectedCallback(): void {
    this.classList.add("figure");
    super.connectedCallback();
  }

  /** How many states the clicker visits, the first included. */
  get beats(): number {
    return 1;
  }

  /** The beat that is showing, however it was reached; between two beats, half-way. */
  get beat(): number | undefined {
    return undefined;
  }

  /** Shows a beat, whatever was shown before. `animate` is set when the teacher has just stepped forwards to it. */
  showBeat(_beat: number, _animate: boolean): void {}

  /** Whether she has done what the figure is for: edited it, or played it to its end, or with nothing to play, touched it. */
  protected get isTried(): boolean {
    const { kept, timelines } = this;
    const isPlayedOut = timelines.some(({ timeline, opening }) => timeline.isAtEnd && timeline.place !== opening);
    return isPlayedOut || kept.some(({ isEdit, isChanged }) => isChanged && (isEdit || timelines.length === 0));
  }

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

  /** Something that the reader edits. It survives a reload, and `reset` brings back the original. */
  protected keep<T>(name: string, original: T, schema: v.GenericSchema): Kept<T> {
    const kept = new Kept(this, name, original, schema, true);
    this.kept.push(kept);
    return kept;
  }

  /** The same for a switch or a slider, which is no work of hers: it lasts as long as the tab. */
  protected keepView<T>(name: string, original: T, schema: v.GenericSchema): Kept<T> {
    const kept = new Kept(this, name, original, schema, false);
    this.kept.push(kept);
    return kept;
  }

  /** Makes the timeline's position survive a reload. In an article it opens at `opens-at`, where there is something to see. */
  protected keepPlace(timeline: Timeline): Timeline {
    const opening = Number((this.closest("hp-lesson") && this.getAttribute("opens-at")) ?? timeline.place);
    const place = new Kept(this, "place", opening, WHOLE, false);
    this.timelines.push({ timeline, opening });
    this.addController({
      hostConnected: () => timeline.resume(place.value),
      hostUpdated: () => {
        if (!timeline.isPlaying) place.value = timeline.place;
      },
    });
    return timeline;
  }

  /** Back to the figure as the lesson has it. */
  protected reset(): void {
    for (const kept of this.kept) kept.reset();
    for (const { timeline } of this.timelines) timeline.rewind();
  }

  /** Always in its place, so that nothing moves when the first edit is made. */
  protected resetButton(): TemplateResult {
    const isEdited = this.kept.some((kept) => kept.isEdit && kept.isChanged);
    return html`<button type="button" class="link reset-figure" aria-disabled=${!isEdited}
      @click=${() => isEdited && this.reset()}>Вернуть как было</button>${this.otherButton()}`;
  }

  /** After two copies of her work, each with its own edit, have been joined. */
  private otherButton(): unknown {
    if (!this.kept.some(({ hasOther }) => hasOther)) return nothing;
    const show = (): void => {
      for (const kept of this.kept) kept.showOther();
    };
    return html`<button type="button" class="link reset-figure" @click=${show}>Другая моя правка</button>`;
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
