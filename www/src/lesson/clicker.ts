export type Command =
  "next" | "back" | "first" | "last" | "play" | "escape" | "help" | "blank" | "overview" | "notes" | "full screen";

/** Only a lesson has notes. */
export const keysHelp = (hasNotes: boolean): string =>
  `PageDown, →, пробел — дальше · PageUp, ← — назад · F или F5 — весь экран · B — погасить · O — обзор${hasNotes ? " · N — заметки" : ""} · Esc — выйти`;

/** Letters go by position, so that they work in a Russian layout too. Clickers blank the screen with a full stop. */
const BY_POSITION: Partial<Record<string, Command>> = {
  KeyB: "blank",
  Period: "blank",
  KeyO: "overview",
  KeyN: "notes",
  KeyF: "full screen",
};

const BY_NAME: Partial<Record<string, Command>> = {
  PageDown: "next",
  ArrowRight: "next",
  ArrowDown: "next",
  " ": "next",
  PageUp: "back",
  ArrowLeft: "back",
  ArrowUp: "back",
  Home: "first",
  End: "last",
  // A clicker's play button sends F5, or Shift+F5, and on its next press Escape.
  F5: "play",
  Escape: "escape",
  "?": "help",
};

/** What a key asks of the projector. A clicker's keys work from anywhere; the others give way to a control that needs them. */
export function commandOf(event: KeyboardEvent): Command | undefined {
  const { key, code, shiftKey, ctrlKey, metaKey, altKey } = event;
  if (event.defaultPrevented || ctrlKey || metaKey || altKey) return undefined;
  const target = event.target as Element;
  const isTaken = target.matches("input, select, textarea") || (key === " " && target.matches("button, summary"));
  if (isTaken && !["PageDown", "PageUp", "F5", "Escape"].includes(key)) return undefined;
  return key === " " && shiftKey ? "back" : (BY_NAME[key] ?? BY_POSITION[code]);
}

export function enterFullScreen(): void {
  // A browser may refuse, as it does to a key that it does not count as a gesture.
  if (document.fullscreenEnabled) document.documentElement.requestFullscreen().catch(() => {});
}

export function toggleFullScreen(): void {
  if (document.fullscreenElement) void document.exitFullscreen();
  else enterFullScreen();
}
