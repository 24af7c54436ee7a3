import { LitElement } from "lit";

/** The base of every element: light DOM, so that one style sheet and plain selectors reach everything. */
export class HpElement extends LitElement {
  private readonly memos = new Map<string, { inputs: readonly unknown[]; value: unknown }>();
  private connection = new AbortController();

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.requestUpdate();
  }

  /** Off the page an element has no surroundings to read, and nothing would free the handles that it made. */
  protected override shouldUpdate(): boolean {
    return this.isConnected;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.connection.abort();
    this.connection = new AbortController();
    for (const { value } of this.memos.values()) release(value);
    this.memos.clear();
  }

  /** Aborted when the element leaves the page; pass it to `addEventListener`. */
  protected get whileConnected(): AbortSignal {
    return this.connection.signal;
  }

  /**
   * The value that `compute` gave for these inputs. The element owns it: an engine handle, or an array of them,
   * is freed when the inputs change or the element leaves the page.
   */
  protected memo<T>(name: string, inputs: readonly unknown[], compute: () => T): T {
    const known = this.memos.get(name);
    if (known?.inputs.length === inputs.length && inputs.every((input, index) => input === known.inputs[index])) {
      return known.value as T;
    }
    const value = compute();
    release(known?.value);
    this.memos.set(name, { inputs, value });
    return value;
  }

  protected emit<Name extends keyof HTMLElementEventMap>(
    name: Name,
    detail: HTMLElementEventMap[Name] extends CustomEvent<infer Detail> ? Detail : never,
  ): void {
    this.dispatchEvent(new CustomEvent(name, { detail, bubbles: true }));
  }
}

/** Frees engine handles a moment later, when the elements that were drawing them have moved on. */
export function release(value: unknown): void {
  for (const item of Array.isArray(value) ? value : [value]) {
    if (typeof item?.free === "function") setTimeout(() => item.free());
  }
}

export function prefersReducedMotion(): boolean {
  return matchMedia("(prefers-reduced-motion: reduce)").matches;
}
