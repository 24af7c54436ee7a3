import type { ReadNote } from "astar-wasm";

/**
 * A graph's rewritten text with the title and the comments of its old one. A comment stays above its statement, or
 * goes to the top if that is gone. The title becomes a comment, which no new vertex can turn into a statement.
 */
export function keepRemarks(old: string, notes: readonly ReadNote[], rewritten: string): string {
  // The note ends a long title with an ellipsis.
  let title = notes.find((note) => note.kind === "title")?.text.slice(0, -1);
  const statements = rewritten.split("\n");
  const places = new Map(statements.map((line, index) => [subjectOf(line), index]));
  let [head, remarks, isAtTop] = ["", "", true];
  for (const line of old.split(/[\r\n]/).map((line) => line.trim())) {
    if (title !== undefined && line.startsWith(title)) {
      [remarks, title] = [`# ${line}\n`, undefined];
    } else if (/^(# |\/\/)/.test(line)) {
      remarks += `${line}\n`;
    } else if (line) {
      const place = isAtTop ? undefined : places.get(subjectOf(line));
      if (place === undefined) head += remarks;
      else statements[place] = remarks + statements[place];
      [remarks, isAtTop] = ["", false];
    }
  }
  return head + statements.join("\n") + remarks;
}

/** The first statement of a line without its value: `s -> a`, `h(a) =`, `start`. */
function subjectOf(line: string): string {
  const [statement = ""] = line.split(";");
  return statement.slice(0, statement.lastIndexOf(" "));
}
