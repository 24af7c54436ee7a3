import type { TemplateResult } from "lit";
import program from "../../../../lessons/programs/three_searches.py";
import { listing } from "../../../pictures/listing";

/** Consecutive lines of the lesson's whole program, so that a figure never shows code that exists nowhere. */
export class Excerpt {
  private readonly lines: string[];

  /** From the line that begins with `first` to the next that begins with `last`. */
  constructor(first: string, last: string) {
    const all = program.split("\n");
    const from = all.findIndex((line) => begins(line, first));
    const to = all.findIndex((line, index) => index >= from && begins(line, last));
    const margin = all[from]?.search(/\S/) ?? 0;
    // Half the indentation, to fit beside a picture.
    this.lines = all.slice(from, to + 1).map((line) => line.slice(margin).replaceAll("    ", "  "));
  }

  /** The listing, with the lines that begin with one of `active` lit. */
  view(active: readonly string[]): TemplateResult {
    const lit = active.map((start) => this.lines.findIndex((line) => begins(line, start)));
    return listing(this.lines.join("\n"), lit);
  }
}

function begins(line: string, start: string): boolean {
  return line.trimStart().startsWith(start);
}
