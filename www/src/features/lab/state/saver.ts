import { finish } from "../../../works/job";
import { readRecord, type Saved, saveView, saveWork } from "../../../works/list";
import { previewOf } from "../../../works/preview";
import { storeWork } from "../../../works/record";
import { noteOpen } from "../../../works/tab";
import { viewOf } from "../../../works/work";

type Previewed = Parameters<typeof previewOf>[0];

const DELAY_MS = 250;

/** Keeps one open work in the list. Changes that come in streams, as from a drag, are saved when the stream rests. */
export class Saver {
  private waiting: { open: Previewed; isEdited: boolean } | undefined;
  private timer: number | undefined;

  /** `onMove` hears that the work has joined the list, or has become a copy because another tab has edited it. */
  constructor(
    public saved: Saved,
    private readonly onMove: (isCopy: boolean) => void,
  ) {}

  get isListed(): boolean {
    return this.saved.revision !== "";
  }

  /** Another tab has saved a later version, and this one has no edit of its own to lose by opening it. */
  get isOutdated(): boolean {
    const revision = readRecord(this.saved.id)?.revision ?? this.saved.revision;
    return revision !== this.saved.revision && !this.waiting?.isEdited;
  }

  /** Without `isEdited`, only the view has changed. */
  saveSoon(open: Previewed, isEdited: boolean): void {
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
