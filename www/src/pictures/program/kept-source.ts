import { html, nothing, type ReactiveController, type ReactiveControllerHost, type TemplateResult } from "lit";
import * as v from "valibot";
import { type Format, STORE_CHANGE, StoredList } from "../../base/store";
import {
  addRivalries,
  firstVersion,
  joinVersions,
  NO_VERSIONS,
  optionsIn,
  shownIn,
  versionsSchema,
  written,
} from "../../base/store/versions";

/** The text is absent while it is the original. */
const PRESENT = v.object({ text: v.optional(v.string()) });

const SCHEMA = v.object({
  present: versionsSchema(PRESENT),
  /** Every text of hers that a reset, a file or a choice has replaced, the latest first. */
  earlier: v.array(v.string()),
});

const VERSION_1 = v.object({ ...PRESENT.entries, earlier: v.optional(v.unknown(), []) });

const FORMAT: Format<v.InferOutput<typeof SCHEMA>> = {
  name: "programs",
  version: 2,
  title: "программы",
  schema: SCHEMA,
  empty: { present: NO_VERSIONS, earlier: [] },
  upgrade(data) {
    if (!v.is(VERSION_1, data)) return data;
    const { text, earlier = [] } = data;
    return { present: text === undefined ? NO_VERSIONS : firstVersion({ text }), earlier };
  },
  merge: (own, restored) => ({
    present: joinVersions(own.present, restored.present),
    earlier: [...new Set([...own.earlier, ...restored.earlier])],
  }),
};
const sources = new StoredList(FORMAT);
const trialSources = new StoredList({ ...FORMAT, area: "tab" });

export function forgetTrialSources(): void {
  for (const id of trialSources.ids()) trialSources.item(id).remove();
}

/** Puts texts where «Вернуть мой прежний код» finds them first. */
export function keepEarlier(id: string, texts: readonly string[], list = sources): void {
  list.item(id).update((kept) => ({ ...kept, earlier: [...new Set([...texts, ...kept.earlier])] }));
}

function writePresent(id: string, text: string | undefined, isChoice: boolean, list = sources): void {
  const next = written(list.item(id).read().present, { text }, isChoice);
  list.item(id).update((kept) => ({ ...kept, present: joinVersions(kept.present, next) }));
}

addRivalries(() =>
  sources.all().map(([id, { present }]) => ({
    title: id === "code/own" ? "Свой поиск" : "Программа в уроке",
    keepsOthers: true,
    options: optionsIn(present, ({ text }, others) => {
      keepEarlier(id, others);
      writePresent(id, text, true);
    }),
  })),
);

export interface SourceSubject {
  id: string;
  original: string;
  /** It is no person's work, and lasts as long as the tab. */
  isTrial?: boolean;
  /** Where the present text lives, if something else keeps it. */
  home?: { read(): string | undefined; write(text: string): void };
}

/** A program that is stored at each keystroke and follows other tabs. Whatever replaces it as a whole can be undone. */
export class KeptSource implements ReactiveController {
  private followed: unknown;
  private readonly follow = (): void => {
    const kept = this.list.item(this.subject().id).read();
    if (kept !== this.followed) this.host.requestUpdate();
    this.followed = kept;
  };

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly subject: () => SourceSubject,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    window.addEventListener(STORE_CHANGE, this.follow);
  }

  hostDisconnected(): void {
    window.removeEventListener(STORE_CHANGE, this.follow);
  }

  get text(): string {
    const { id, original, home } = this.subject();
    return (home ? home.read() : shownIn(this.list.item(id).read().present)?.text) ?? original;
  }

  get isChanged(): boolean {
    return this.text !== this.subject().original;
  }

  edit(text: string): void {
    this.write(text);
  }

  /** With no text, goes back to the original. */
  replace(text?: string): void {
    if (this.isChanged && this.text.trim()) keepEarlier(this.subject().id, [this.text], this.list);
    this.write(text);
  }

  /** A way back to the original, and from there to what she had. */
  resetButton(name: string): TemplateResult {
    return html`
      ${this.isChanged ? html`<button type="button" @click=${() => this.replace()}>${name}</button>` : nothing}
      ${this.earlier.length > 0 ? html`<button type="button" @click=${() => this.restoreEarlier()}>Вернуть мой прежний код</button>` : nothing}
    `;
  }

  private get list(): typeof sources {
    return this.subject().isTrial ? trialSources : sources;
  }

  private get earlier(): string[] {
    const { text } = this;
    const { earlier } = this.list.item(this.subject().id).read();
    return earlier.filter((other) => other !== text);
  }

  /** The present text goes to the end of the list, so that pressing on visits each. */
  private restoreEarlier(): void {
    const { text, isChanged } = this;
    const [latest] = this.earlier;
    if (isChanged && text.trim()) {
      const toEnd = (earlier: string[]): string[] => [...earlier.filter((other) => other !== text), text];
      this.list.item(this.subject().id).update((kept) => ({ ...kept, earlier: toEnd(kept.earlier) }));
    }
    this.write(latest ?? text);
  }

  private write(text: string | undefined): void {
    const { id, original, home } = this.subject();
    if (home) home.write(text ?? original);
    else writePresent(id, text, false, this.list);
    this.host.requestUpdate();
  }
}
