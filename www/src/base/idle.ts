/** Safari has no `requestIdleCallback`; after this long the page has surely been painted. */
const PAINTED_MS = 100;

/** Does the work once the page has nothing better to do, but not before `delay` ms. Gives the way to call it off. */
export function whenIdle(work: () => void, delay = 0): () => void {
  let isCancelled = false;
  const run = (): void => void (isCancelled || work());
  setTimeout(
    () => (typeof requestIdleCallback === "function" ? requestIdleCallback(run) : setTimeout(run, PAINTED_MS)),
    delay,
  );
  return () => {
    isCancelled = true;
  };
}
