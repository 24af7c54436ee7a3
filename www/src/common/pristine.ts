let pristine = "";

/** Remembers the file as it was loaded, before anything is drawn into it. From `file://` it cannot be fetched again. */
export function keepPristineCopy(): void {
  pristine = `<!doctype html>\n${document.documentElement.outerHTML}`;
}

/** The whole app as one file, with nobody's progress in it. */
export function pristineCopy(): string {
  return pristine;
}
