import type { Reading, Readings } from "astar-wasm";
import * as v from "valibot";
import { Stored } from "../base/store";
import { explain } from "../engine/problems";
import { readPicture, readText } from "../engine/readings";
import { type Encoding, EncodingError, readFile } from "./files";

const typed = new Stored({
  name: "open-draft",
  version: 1,
  area: "tab",
  schema: v.fallback(v.string(), ""),
  empty: "",
});
/** A longer text was pasted from somewhere, and would fill the tab's storage. */
const LONGEST_KEPT_DRAFT = 100_000;

/** The readings of one text or file. `name` is the file's, without its extension. */
export interface Source {
  readings: Readings;
  name?: string;
}

/** Whoever the texts and files are opened for. Each method may throw a refusal. */
export interface OpenerHost {
  /** Takes files that are no map or graph, such as roads, and tells whether it did. It is asked before any limit. */
  takesFiles?(files: readonly File[]): Promise<boolean>;
  /** Takes a text that is no map or graph, such as a link, and tells whether it did. */
  takes?(text: string, name?: string): Promise<boolean>;
  open(reading: Reading, source: Source): unknown;
  onChange(): void;
}

export interface Refusal {
  message: string;
  /** Reads the file again as Windows-1251. */
  retry?: () => Promise<boolean>;
}

/** Turns what a user pastes, drops or picks into a map or a graph. Its methods tell whether all was opened. */
export class Opener {
  refusal: Refusal | undefined;
  /** What was read last, with the reading that is open; without one, the user has yet to choose. */
  last: { source: Source; chosen?: Reading } | undefined;
  private isBusy = false;
  private fieldText = typed.read();

  /** The text in the form's field. It survives a reload. */
  get draft(): string {
    return this.fieldText;
  }

  set draft(text: string) {
    this.fieldText = text;
    typed.write(text.length <= LONGEST_KEPT_DRAFT ? text : "");
  }

  constructor(private readonly host: OpenerHost) {}

  text(text: string): Promise<boolean> {
    return this.attempt(() => this.openText(text));
  }

  /** Stops at the first that is refused or needs a choice. A scenario goes after its map. */
  async files(files: readonly File[]): Promise<boolean> {
    if (this.isBusy) return false;
    const isTaken = await this.attempt(async () => (await this.host.takesFiles?.(files)) ?? false);
    if (isTaken) this.last = undefined;
    if (isTaken || this.refusal) return isTaken;
    const rank = (file: File): number => Number(/\.scen$/i.test(file.name));
    for (const file of [...files].sort((a, b) => rank(a) - rank(b))) {
      if (!(await this.file(file))) return false;
    }
    return files.length > 0;
  }

  choose(chosen: Reading, source: Source): Promise<boolean> {
    return this.attempt(() => this.open(chosen, source));
  }

  /** Gives the vertex of this name as an end to each graph on offer that has it, and whose text left its ends open. */
  setEnd(end: "start" | "goal", name: string): void {
    const { readings } = this.last?.source ?? {};
    if (!readings) return;
    const moved = (reading: Reading): Reading => {
      const vertex = reading.needsEnds ? reading.names.indexOf(name) : -1;
      return vertex < 0 ? reading : { ...reading, [end]: vertex };
    };
    readings.list = readings.list.map(moved);
    this.host.onChange();
  }

  /** Runs an action, and keeps its refusal to be shown. A second tap while it runs is ignored. */
  async attempt(action: () => Promise<boolean> | boolean): Promise<boolean> {
    if (this.isBusy) return false;
    this.isBusy = true;
    this.refusal = undefined;
    try {
      return await action();
    } catch (thrown) {
      this.last = undefined;
      this.refusal = { message: explain(thrown) };
      return false;
    } finally {
      this.isBusy = false;
      this.host.onChange();
    }
  }

  clear(): void {
    this.refusal = this.last = undefined;
  }

  private file(file: File, encoding?: Encoding): Promise<boolean> {
    const name = file.name.replace(/\.\w+$/, "");
    return this.attempt(async () => {
      try {
        const content = await readFile(file, encoding);
        if (typeof content === "string") return await this.openText(content, name);
        return await this.offer({ readings: readPicture(content), name });
      } catch (thrown) {
        if (!(thrown instanceof EncodingError)) throw thrown;
        this.last = undefined;
        this.refusal = { message: thrown.message, retry: () => this.file(file, "windows-1251") };
        return false;
      }
    });
  }

  private async openText(text: string, name?: string): Promise<boolean> {
    this.last = undefined;
    if (await this.host.takes?.(text, name)) return true;
    return this.offer({ readings: readText(text), name });
  }

  /** Opens the likeliest reading, unless the user has to choose. */
  async offer(source: Source): Promise<boolean> {
    const { list, asks } = source.readings;
    this.last = { source };
    // The pictures are compared on one trip.
    const asking = asks ? list.find((reading) => reading.needsEnds) : undefined;
    if (asking) for (const end of ["start", "goal"] as const) this.setEnd(end, asking.names[asking[end]] ?? "");
    return !asks && this.open(list[0] as Reading, source);
  }

  private async open(chosen: Reading, source: Source): Promise<boolean> {
    await this.host.open(chosen, source);
    this.last = { source, chosen };
    return true;
  }
}
