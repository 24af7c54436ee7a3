import { nextTask } from "../../../base/next-task";

const SLICE_MS = 20;

/** For a long loop: awaiting the result at each turn lets the page answer between slices of the work. */
export function slices(): () => Promise<void> {
  let began = performance.now();
  return async () => {
    if (performance.now() - began < SLICE_MS) return;
    await nextTask();
    began = performance.now();
  };
}
