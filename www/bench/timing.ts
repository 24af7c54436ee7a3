import type { JSHandle } from "@playwright/test";

/** Work to time inside a page. */
export interface Job {
  /** Runs before each `run`, off the clock. */
  prepare?(): void;
  run(): void;
  /** How many queries, expansions or cells one `run` stands for. */
  units: number;
}

const SHORTEST_SAMPLE_MS = 40;

/** Each job's milliseconds per unit in each round. They take turns, so a slow moment falls on all of them alike. */
export async function takeTurns(jobs: JSHandle<Job>[], rounds: number): Promise<number[][]> {
  const times = jobs.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, job] of jobs.entries()) times[index]?.push(await sample(job));
  }
  return times;
}

export function sample(job: JSHandle<Job>): Promise<number> {
  return job.evaluate(({ prepare, run, units }, shortest) => {
    let [elapsed, runs] = [0, 0];
    for (; elapsed < shortest; runs++) {
      prepare?.();
      const started = performance.now();
      run();
      elapsed += performance.now() - started;
    }
    return elapsed / runs / units;
  }, SHORTEST_SAMPLE_MS);
}
