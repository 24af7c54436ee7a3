import { heapMoves, readNumber } from "astar-wasm";
import { html, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { live } from "lit/directives/live.js";
import { counted } from "../../common/russian";
import { Figure } from "../../elements/figure/figure";
import type { HeapItem } from "../../elements/heap";
import { listing } from "../../elements/listing";
import { Timeline } from "../../elements/timeline";
import { explain } from "../../engine/problems";

const PUSH = `def push(heap, x):
  heap.append(x)
  i = len(heap) - 1
  while i > 0:
    p = (i - 1) // 2
    if heap[p] <= heap[i]: break
    swap(heap, i, p)
    i = p`;

const POP = `def pop(heap):
  top = heap[0]
  heap[0] = heap[-1]; heap.pop()
  i = 0
  while 2*i + 1 < len(heap):
    c = smaller_child(heap, i)
    if heap[i] <= heap[c]: break
    swap(heap, i, c)
    i = c
  return top`;

const CAPACITY = 15;
const LARGEST = 99;

interface Item {
  id: number;
  value: number;
}

/** One picture of an operation. `focus` is the travelling item's slot. */
interface Shot {
  items: readonly Item[];
  focus?: number;
  lines: number[];
  story: string;
}

interface Operation {
  code: string;
  shots: Shot[];
}

/** The heap as a tree and as an array, one swap a step, beside the listing of the operation. */
@customElement("hp-heap-figure")
export class HeapFigure extends Figure {
  /** The starting array, separated by spaces. */
  @property() items = "";
  /** The number offered for the first push. */
  @property() push = "";

  @state() private operation: Operation | undefined;
  @state() private complaint = "";

  private readonly timeline = new Timeline(this, 0.8);

  /** What the clicker shows: that push, and then a pop. */
  private get script(): Operation[] {
    return this.memo("script", [], () => {
      const start = this.items.split(" ").map((value, id) => ({ id, value: Number(value) }));
      const push = operate(start, Number(this.push));
      return [push, operate(resultOf(push))];
    });
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.showBeat(0);
  }

  override get beats(): number {
    return this.script.flatMap((operation) => operation.shots).length;
  }

  override showBeat(beat: number): void {
    const moments = this.script.flatMap((operation) => operation.shots.map((_, shot) => ({ operation, shot })));
    const { operation, shot = 0 } = moments[beat] ?? {};
    if (operation) this.show(operation, shot);
  }

  protected override render(): unknown {
    const { operation, timeline } = this;
    const shot = operation?.shots[timeline.position];
    if (!shot) return undefined;
    const items = shot.items.map(
      ({ id, value }, slot): HeapItem => ({ id, text: String(value), look: slot === shot.focus ? "open focus" : "" }),
    );
    return html`
      <div class="split"><hp-heap .items=${items}></hp-heap>${listing(operation.code, shot.lines)}</div>
      <p class="story" aria-live="polite">${this.complaint || shot.story}</p>
      ${this.controls()}
      <hp-player .timeline=${timeline} @click=${() => (this.complaint = "")}></hp-player>
    `;
  }

  private controls(): TemplateResult {
    const submit = (event: Event): void => {
      event.preventDefault();
      this.pushTyped();
    };
    return html`<form class="controls" @submit=${submit}>
      <label>Число <input type="text" inputmode="numeric" size="3" .value=${live(this.push)}
        @input=${(event: Event) => (this.push = (event.target as HTMLInputElement).value)} /></label>
      <button>Положить</button>
      <button type="button" @click=${this.pop}>Достать наименьшее</button>
    </form>`;
  }

  /** The heap that the next operation starts from. One that was never played has not happened. */
  private get current(): readonly Item[] {
    const { operation, timeline } = this;
    if (!operation) return [];
    return timeline.position === 0 && !timeline.isPlaying ? (operation.shots[0]?.items ?? []) : resultOf(operation);
  }

  private pushTyped(): void {
    try {
      const value = readNumber(this.push);
      if (!Number.isInteger(value) || value < 0 || value > LARGEST)
        this.complaint = `Здесь нужно целое число от 0 до ${LARGEST}.`;
      else if (this.current.length === CAPACITY)
        this.complaint = `На рисунке помещается ${CAPACITY} чисел. Сначала достань одно.`;
      else this.perform(operate(this.current, value));
    } catch (thrown) {
      this.complaint = explain(thrown);
    }
  }

  private pop(): void {
    if (this.current.length === 0) this.complaint = "Куча пуста: доставать нечего.";
    else this.perform(operate(this.current));
  }

  private perform(operation: Operation): void {
    this.show(operation, 1);
    this.timeline.play();
  }

  private show(operation: Operation, shot: number): void {
    [this.operation, this.complaint] = [operation, ""];
    this.timeline.last = operation.shots.length - 1;
    this.timeline.seek(shot);
  }
}

function resultOf({ shots }: Operation): readonly Item[] {
  return shots.at(-1)?.items ?? [];
}

/** The shots of pushing `value`, or without one of popping. */
function operate(before: readonly Item[], value?: number): Operation {
  const isPush = value !== undefined;
  const { swaps, popped } = heapMoves(
    before.map((item) => item.value),
    value,
  );
  const traveller = isPush ? { id: Math.max(0, ...before.map((item) => item.id)) + 1, value } : (before.at(-1) as Item);
  const items = isPush ? [...before, traveller] : [traveller, ...before.slice(1)].slice(0, -1);
  const [moving, shots] = [traveller.value, [] as Shot[]];
  let focus = isPush ? before.length : 0;
  const shoot = (lines: number[], story: string): number => shots.push({ items: [...items], focus, lines, story });
  const intent = isPush ? `Положим в неё ${value}.` : "Достанем наименьшее: оно всегда в корне.";
  shots.push({ items: before, lines: [0], story: `В куче ни один родитель не больше своих детей. ${intent}` });
  if (isPush) shoot([1, 2], `Дописываем ${moving} в конец массива, на место ${focus}.`);
  else
    shoot(
      [1, 2],
      items.length > 0
        ? `Забираем корень ${popped}, а на его место ставим последнее число, ${moving}.`
        : `Забираем ${popped}.`,
    );
  for (const [from, to] of swaps) {
    const other = items[to] as Item;
    [items[from], items[to], focus] = [other, traveller, to];
    if (isPush)
      shoot(
        [6, 7],
        `Родитель места ${from} — место (${from} − 1) // 2 = ${to}. Там было ${other.value}, а это больше ${moving}: меняем их.`,
      );
    else
      shoot(
        [7, 8],
        `Меньший из детей, ${other.value}, меньше ${moving}: меняем их, и ${moving} опускается на место ${to}.`,
      );
  }
  const total = `Готово: ${counted(swaps.length, ["обмен", "обмена", "обменов"])}.`;
  if (isPush && focus === 0) shoot([3], `Число ${moving} в корне, выше некуда. ${total}`);
  else if (isPush)
    shoot([5], `Родитель ${items[(focus - 1) >> 1]?.value} не больше ${moving}: подъём окончен. ${total}`);
  else if (items.length === 0) shoot([9], "Куча опустела.");
  else if (2 * focus + 1 < items.length) shoot([6, 9], `Никто из детей не меньше ${moving}: спуск окончен. ${total}`);
  else shoot([4, 9], `У места ${focus} нет детей: спуск окончен. ${total}`);
  return { code: isPush ? PUSH : POP, shots };
}
