/** Tells whether the text was copied. A browser may refuse, as on plain http, so show the text too. */
export async function copyText(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}
