/** Safari reads the address some time after the click. */
const KEEP_MS = 60_000;

/** Hands a file to the browser to save. Text is saved as UTF-8. */
export function download(name: string, content: Blob | string): void {
  const blob = typeof content === "string" ? new Blob([content], { type: "application/octet-stream" }) : content;
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}
