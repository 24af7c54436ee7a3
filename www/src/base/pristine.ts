const PYTHON_ID = "python-js";

let pristine = "";

/** Remembers the file as it was loaded, before anything is drawn into it. From `file://` it cannot be fetched again. */
export function keepPristineCopy(): void {
  // A copy that has Python inside has run that script by now.
  document.getElementById(PYTHON_ID)?.remove();
  // The BOM outranks any charset that a host announces.
  pristine = `\ufeff<!doctype html>\n${document.documentElement.outerHTML}`;
}

/** The whole app as one file, with nobody's progress in it. `python` is the text of python.js, to go inside. */
export function pristineCopy(python?: string): string {
  if (python === undefined) return pristine;
  const end = pristine.lastIndexOf("</body>");
  return `${pristine.slice(0, end)}<script id="${PYTHON_ID}">${python}</script>${pristine.slice(end)}`;
}
