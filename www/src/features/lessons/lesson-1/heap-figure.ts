import { readNumber } from "astar-wasm";
import { html, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import * as v from "valibot";
import { explain } from "../../../engine/problems";
import { Figure } from "../../../pictures/figure/figure";
import { indexBelow } from "../../../pictures/figure/kept";
import type { HeapItem } from "../../../pictures/heap";
import { Timeline } from "../../../pictures/timeline";
import { Excerpt } from "./excerpt";
import { type Item, type Operation, resultOf, type Shot, shotsOf } from "./heap-shots";

const PUSH = new Excerpt("def push", "i = up");
const POP = new Excerpt("def pop", "return top");
const CAPACITY = 15;
const LARGEST = 99;

const VALUE = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(LARGEST));
const OPERATION = v.object({ before: v.array(v.object({ id: v.number(), value: VALUE })), value: v.optional(VALUE) });

/** The heap as a tree and as a list, one swap a step, beside the listing of the operation. */
@customElement("hp-heap-figure")
export class HeapFigure extends Figure {
  /** The starting array, separated by spaces. */
  @property() items = "";
  /** The number offered for the first push. */
  @property() push = "";

  @state() private typed: string | undefined;
  /** Why a button did nothing. It is true only of the picture that it was said over. */
  @state() private complaint: { text: string; shot: Shot | undefined } | undefined;

  private readonly performed = this.keep<Operation | undefined>("operation", undefined, OPERATION);
  /** The last beat of the demonstration that was shown before an operation of her own. */
  private readonly leftAt = this.keepView(
    "left-at",
    0,
    indexBelow(() => this.beats),
  );
  /** The operation that this tab's place in the timeline belongs to, as JSON. */
  private readonly watched = this.keepView("watched", "", v.string());
  private readonly timeline = this.keepPlace(new Timeline(this, 0.8, 0));

  /** What the clicker shows: that push, and then a pop. */
  private get script(): [Operation, Operation] {
    return this.memo("script", [], () => {
      const before = this.items.split(" ").map((value, id) => ({ id, value: Number(value) }));
      const push = { before, value: Number(this.push) };
      return [push, { before: resultOf(push) }];
    });
  }

  private get operation(): Operation {
    return this.performed.value ?? this.script[0];
  }

  private get shots(): Shot[] {
    const shots = this.memo("shots", [this.operation], () => shotsOf(this.operation));
    this.timeline.last = shots.length - 1;
    return shots;
  }

  private get shot(): Shot | undefined {
    return this.shots[this.timeline.position];
  }

  private get pushBeats(): number {
    return shotsOf(this.script[0]).length;
  }

  override get beats(): number {
    return this.pushBeats + shotsOf(this.script[1]).length;
  }

  /** After an operation of the teacher's own, the clicker takes the demonstration up where she left it. */
  override get beat(): number {
    const position = this.timeline.destination(this.shots.length - 1);
    const scripted = this.script.findIndex((operation) => JSON.stringify(operation) === JSON.stringify(this.operation));
    return scripted < 0 ? this.leftAt.value + 0.5 : scripted * this.pushBeats + position;
  }

  override showBeat(beat: number): void {
    if (beat < this.pushBeats) this.show(undefined, beat);
    else this.show(this.script[1], beat - this.pushBeats);
  }

  /** An operation that was made in another tab, or in one that is closed, is finished. */
  protected override willUpdate(changes: PropertyValues): void {
    super.willUpdate(changes);
    const { value } = this.performed;
    if (value && this.watched.value !== JSON.stringify(value)) this.show(value, Number.POSITIVE_INFINITY);
  }

  protected override render(): unknown {
    const { shot, timeline, complaint } = this;
    if (!shot) return undefined;
    const items = shot.items.map(
      ({ id, value }, slot): HeapItem => ({ id, text: String(value), look: slot === shot.focus ? "open focus" : "" }),
    );
    return html`
      <hp-heap .items=${items}></hp-heap>
      <hp-player .timeline=${timeline}></hp-player>
      ${this.controls()}
      <p class="story" aria-live="polite">${complaint?.shot === shot ? complaint.text : shot.story}</p>
      ${(this.operation.value === undefined ? POP : PUSH).view(shot.lines)}
      <div class="links">${this.resetButton()}</div>
    `;
  }

  private controls(): TemplateResult {
    const submit = (event: Event): void => {
      event.preventDefault();
      this.pushTyped();
    };
    return html`<form class="controls" @submit=${submit}>
      <input type="text" inputmode="numeric" size="2" aria-label="Число для кучи" .value=${live(this.typed ?? this.push)}
        @input=${(event: Event) => (this.typed = (event.target as HTMLInputElement).value)} />
      <button>Положить</button>
      <button type="button" @click=${this.pop}>Достать наименьшее</button>
    </form>`;
  }

  /** The heap that the next operation starts from. One that is begun is finished first; one that is not never was. */
  private settle(): readonly Item[] {
    this.leftAt.value = Math.floor(this.beat);
    this.timeline.seek(this.timeline.position === 0 ? 0 : Number.POSITIVE_INFINITY);
    return this.shot?.items ?? [];
  }

  private pushTyped(): void {
    const before = this.settle();
    try {
      const value = readNumber(this.typed ?? this.push);
      if (!v.is(VALUE, value)) this.complain(`Здесь нужно целое число от 0 до ${LARGEST}.`);
      else if (before.length >= CAPACITY)
        this.complain(`На рисунке помещается ${CAPACITY} чисел. Сначала достань одно.`);
      else this.perform({ before, value });
    } catch (thrown) {
      this.complain(explain(thrown));
    }
  }

  private pop(): void {
    const before = this.settle();
    if (before.length === 0) this.complain("Куча пуста: доставать нечего.");
    else this.perform({ before });
  }

  private complain(text: string): void {
    this.complaint = { text, shot: this.shot };
  }

  private perform(operation: Operation): void {
    this.show(operation, 1);
    if (!this.timeline.isAtEnd) this.timeline.play();
  }

  private show(operation: Operation | undefined, shot: number): void {
    [this.performed.value, this.complaint] = [operation, undefined];
    this.watched.value = JSON.stringify(operation) ?? "";
    this.timeline.last = this.shots.length - 1;
    this.timeline.seek(shot);
  }
}
