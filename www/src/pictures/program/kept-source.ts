import { html, nothing, type ReactiveController, type ReactiveControllerHost, type TemplateResult } from "lit";
import { isRecord } from "../../base/json";
import { StoredList } from "../../base/store";

interface Kept {
  /** Absent while it is the original. */
  text?: string;
  /** Texts of hers that a reset, a file or a backup has replaced, the latest first. */
  earlier: string[];
}

const MOST_EARLIER = 5;

const sources = new StoredList<Kept>({
  name: "programs",
  version: 1,
  revive(data, _, lose): Kept {
    const { text, earlier = [] } = isRecord(data) ? data : ({} as Record<string, unknown>);
    const sound = Array.isArray(earlier) ? earlier.filter((item) => typeof item === "string") : [];
    const isWhole = Array.isArray(earlier) && sound.length === earlier.length;
    if (data !== undefined && !(isRecord(data) && isWhole && (text === undefined || typeof text === "string"))) lose();
    return { text: typeof text === "string" ? text : undefined, earlier: sound };
  },
  merge: (own, restored) => keeping(own.text ?? restored.text, [restored.text, ...own.earlier, ...restored.earlier]),
});

function keeping(text: string | undefined, earlier: (string | undefined)[]): Kept {
  const others = earlier.filter((item): item is string => item !== undefined && item !== text);
  return { text, earlier: [...new Set(others)].slice(0, MOST_EARLIER) };
}

export interface SourceSubject {
  id: string;
  original: string;
  /** Where the present text lives, if something else keeps it. */
  home?: { read(): string | undefined; write(text: string): void };
}

/** A program that is stored at each keystroke and follows other tabs. Whatever replaces it as a whole can be undone. */
export class KeptSource implements ReactiveController {
  private readonly redraw = (): void => this.host.requestUpdate();

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly subject: () => SourceSubject,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    window.addEventListener("storage", this.redraw);
  }

  hostDisconnected(): void {
    window.removeEventListener("storage", this.redraw);
  }

  get text(): string {
    return this.read().text ?? this.subject().original;
  }

  get isChanged(): boolean {
    return this.text !== this.subject().original;
  }

  edit(text: string): void {
    this.update((kept) => ({ ...kept, text }));
  }

  /** With no text, goes back to the original. */
  replace(text?: string): void {
    const { original } = this.subject();
    this.update((kept) => keeping(text, [kept.text === original ? undefined : kept.text, ...kept.earlier]));
  }

  /** A way back to the original, and from there to what she had. */
  resetButton(name: string): TemplateResult {
    const hasEarlier = this.read().earlier.length > 0;
    return html`
      ${this.isChanged ? html`<button type="button" @click=${() => this.replace()}>${name}</button>` : nothing}
      ${hasEarlier ? html`<button type="button" @click=${() => this.restoreEarlier()}>Вернуть мой прежний код</button>` : nothing}
    `;
  }

  /** The present text goes to the end of the list, so that pressing on visits each. */
  private restoreEarlier(): void {
    const { original } = this.subject();
    this.update(({ text, earlier: [latest, ...rest] }) =>
      keeping(latest ?? text, [...rest, text === original ? undefined : text]),
    );
  }

  private read(): Kept {
    const { id, home } = this.subject();
    const kept = sources.item(id).read();
    return home ? { ...kept, text: home.read() } : kept;
  }

  private update(change: (kept: Kept) => Kept): void {
    const { id, original, home } = this.subject();
    if (home) {
      const before = this.read();
      const { text = original, earlier } = change(before);
      if (earlier !== before.earlier) sources.item(id).write({ earlier });
      home.write(text);
    } else {
      sources.item(id).update(change);
    }
    this.redraw();
  }
}
