import { isWritingLarge, LARGE_CHANNEL } from "./large";
import { followPeople } from "./people";
import { announceChange, retryUnsaved, unsavedValues } from "./trouble";
import { upgradeStored } from "./upgrade";

/** Nothing tells a page that room has been freed. */
const RETRY_MS = 2000;

/** Keeps the store in step with other tabs, offers refused writes again, and asks before unsaved work is closed. */
export function watchStore(signal: AbortSignal): void {
  const follow = (): void => {
    followPeople();
    retryUnsaved();
    announceChange();
  };
  const askIfUnsaved = (event: BeforeUnloadEvent): void => {
    retryUnsaved();
    if (!isWritingLarge() && !unsavedValues().some(({ isWork }) => isWork)) return;
    event.preventDefault();
    // Chrome before 119 asks only if this is set.
    event.returnValue = "unsaved";
  };
  upgradeStored();
  followPeople();
  window.addEventListener("storage", follow, { signal });
  // A page that comes back from the browser's cache has missed its events.
  window.addEventListener("pageshow", ({ persisted }) => persisted && follow(), { signal });
  window.addEventListener("beforeunload", askIfUnsaved, { signal });
  window.addEventListener("pagehide", retryUnsaved, { signal });
  const channel = new BroadcastChannel(LARGE_CHANNEL);
  channel.addEventListener("message", announceChange);
  const timer = setInterval(retryUnsaved, RETRY_MS);
  signal.addEventListener("abort", () => {
    channel.close();
    clearInterval(timer);
  });
}
