/**
 * One versioned value in the browser's storage. Where storage is refused, it lasts until the page closes.
 * A damaged value reads as the empty one, and a value from a newer release is never written over.
 */
export class Stored<T> {
  private readonly key: string;
  private unsaved: T | undefined;

  /** `revive` takes any JSON, `undefined` included, and keeps what is sound in it. Each tab has its own session. */
  constructor(
    name: string,
    private readonly version: number,
    private readonly revive: (data: unknown, version: number) => T,
    private readonly area: "localStorage" | "sessionStorage" = "localStorage",
  ) {
    this.key = `honest-path:${name}`;
  }

  read(): T {
    if (this.unsaved !== undefined) return this.unsaved;
    const { v, data } = this.envelope();
    return v <= this.version ? this.revive(data, v) : this.revive(undefined, this.version);
  }

  /** Tells whether the value will outlive the page. */
  write(value: T): boolean {
    this.unsaved = value;
    if (this.envelope().v > this.version) return false;
    try {
      window[this.area].setItem(this.key, JSON.stringify({ v: this.version, data: value }));
    } catch {
      return false;
    }
    this.unsaved = undefined;
    return true;
  }

  private envelope(): { v: number; data: unknown } {
    try {
      const stored: unknown = JSON.parse(window[this.area].getItem(this.key) ?? "");
      if (isRecord(stored) && typeof stored.v === "number") return { v: stored.v, data: stored.data };
    } catch {
      // Refused and unreadable storage both mean that there is nothing to restore.
    }
    return { v: this.version, data: undefined };
  }
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
