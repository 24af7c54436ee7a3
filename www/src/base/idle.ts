/** Lets what has just begun, such as a scroll, end first. */
const SETTLING_MS = 400;

/** Does the work once the page has nothing better to do. Gives the way to call it off. */
export function whenIdle(work: () => void): () => void {
  let isCancelled = false;
  const run = (): void => void (isCancelled || work());
  // Safari has no `requestIdleCallback`.
  setTimeout(() => ("requestIdleCallback" in window ? requestIdleCallback(run) : run()), SETTLING_MS);
  return () => {
    isCancelled = true;
  };
}
