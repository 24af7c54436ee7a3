/** `#/lesson-1/heap?present` is the path `["lesson-1", "heap"]` with the query `present`. */
export interface Route {
  path: string[];
  query: URLSearchParams;
}

export function currentRoute(): Route {
  const [, path = "", query = ""] = /^#?([^?]*)\??(.*)$/s.exec(location.hash) ?? [];
  return { path: path.split("/").filter(Boolean), query: new URLSearchParams(query) };
}

/** Goes to an address such as `#/lab`, as a link would. */
export function navigate(address: string): void {
  location.hash = address;
}

/** Goes to an address in place of this one, so that Back skips it. */
export function redirect(address: string): void {
  location.replace(absoluteAddress(address));
}

/** Rewrites the address to match what is on screen. Nothing is drawn again, and no history is added. */
export function noteAddress(address: string): void {
  try {
    history.replaceState(history.state, "", absoluteAddress(address));
  } catch {
    // Safari refuses after 100 rewrites in a few seconds, as when a key is held down. The next one catches up.
  }
}

/** The full link to an address of this page. */
export function absoluteAddress(address: string): string {
  return location.href.replace(/#.*/s, "") + address;
}

/** Whether a link to this page opens on another computer. */
export function hasWebAddress(): boolean {
  return location.protocol.startsWith("http");
}

/** People put `?present` before the `#` as often as after it. */
export function adoptOuterPresent(): void {
  const url = new URL(location.href);
  if (!url.searchParams.has("present")) return;
  url.searchParams.delete("present");
  url.hash = `${url.hash || "#/lesson-1"}${url.hash.includes("?") ? "&" : "?"}present`;
  history.replaceState(null, "", url);
}
