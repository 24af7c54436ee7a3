import { finish } from "../../../works/job";
import { type Saved, saveView, saveWork } from "../../../works/list";
import type { OpenWork } from "../../../works/open";
import { previewOf } from "../../../works/preview";
import { storeWork } from "../../../works/record";
import { noteOpen } from "../../../works/tab";
import { viewOf } from "../../../works/work";

const DELAY_MS = 250;

/** Keeps one open work in the list. Changes that come in streams, as from a drag, are saved when the stream rests. */
export class Saver {
  private waiting: { open: OpenWork; isEdited: boolean } | undefined;
  private timer: number | undefined;

  /** `onMove` hears that the work has joined the list, or has become a copy because another tab has edited it. */
  constructor(
    public saved: Saved,
    private readonly onMove: (isCopy: boolean) => void,
  ) {}

  get isListed(): boolean {
    return this.saved.revision !== "";
  }

  /** Without `isEdited`, only the view has changed. */
  saveSoon(open: OpenWork, isEdited: boolean): void {
    this.waiting = { open, isEdited: isEdited || (this.waiting?.isEdited ?? false) };
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.flush(), DELAY_MS);
  }

  flush(): void {
    if (!this.waiting) return;
    const { open, isEdited } = this.waiting;
    const { saved: before, isListed } = this;
    this.waiting = undefined;
    if (isEdited || !isListed) this.saved = saveWork(before, finish(storeWork(open.work)), previewOf(open));
    else saveView(before, open.work);
    noteOpen(open.work.kind, { id: this.saved.id, view: viewOf(open.work) });
    if (!isListed || this.saved.id !== before.id) this.onMove(isListed);
  }
}
