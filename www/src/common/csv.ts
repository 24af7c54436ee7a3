/** Absent values make empty cells. */
export type CsvCell = string | number | undefined;

/** Without it Excel takes UTF-8 for the system's code page. */
const BOM = "\ufeff";

/** One row, with its line end, as a Russian Excel reads it: semicolons, and decimal commas. */
export function csvRow(cells: readonly CsvCell[]): string {
  return `${cells.map(csvCell).join(";")}\r\n`;
}

/** A file of rows that `csvRow` has written. */
export function csvFile(rows: readonly string[]): Blob {
  return new Blob([BOM, rows.join("")], { type: "text/csv;charset=utf-8" });
}

function csvCell(cell: CsvCell = ""): string {
  if (typeof cell === "number") return String(cell).replace(".", ",");
  // An apostrophe keeps a spreadsheet from running the text as a formula.
  const text = /^\s*[=+\-@]/.test(cell) ? `'${cell}` : cell;
  return /[;,"\r\n\t]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
