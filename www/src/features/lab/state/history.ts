import type { Work } from "../../../works/work";

const MOST_STEPS = 200;
/** Sixteen of the largest maps. */
const MOST_CHARACTERS = 2 ** 26;

/** Undo and redo, as whole earlier states. States with one text share it, so only real changes cost memory. */
export class History {
  readonly undo: Work[] = [];
  readonly redo: Work[] = [];
  private run: string | undefined;

  /** Keeps the state before an edit, unless the edit continues the last one's `run`. */
  record(before: Work, run?: string): void {
    if (run === undefined || run !== this.run) this.undo.push(before);
    this.run = run;
    this.redo.length = 0;
    const characters = (): number =>
      this.undo.reduce((sum, { text }, index) => sum + (text === this.undo[index - 1]?.text ? 0 : text.length), 0);
    while (this.undo.length > MOST_STEPS || (this.undo.length > 1 && characters() > MOST_CHARACTERS)) this.undo.shift();
  }

  endRun(): void {
    this.run = undefined;
  }

  travel(direction: "undo" | "redo", current: Work): Work | undefined {
    const work = this[direction].pop();
    if (work) this[direction === "undo" ? "redo" : "undo"].push(current);
    this.endRun();
    return work;
  }
}
