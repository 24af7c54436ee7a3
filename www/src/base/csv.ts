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
  const text = typeof cell === "number" ? String(cell).replace(".", ",") : asPlainText(cell);
  // LibreOffice splits on commas and tabs as well, unless told otherwise.
  return /[;,"\r\n\t]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

/** An apostrophe keeps a spreadsheet from running the text as a formula. */
function asPlainText(text: string): string {
  return /^\s*[=+\-@]/.test(text) ? `'${text}` : text;
}
