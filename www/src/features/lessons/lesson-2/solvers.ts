import { SolverHandle, type Status, type TileHeuristic } from "astar-wasm";
import type { ReactiveController, ReactiveControllerHost } from "lit";

/** The strongest first, so that the solution comes soonest. */
export const HEURISTICS: readonly TileHeuristic[] = ["distances", "misplaced", "zero"];
/** A small part of a frame, so that a slow computer still has time for the teacher's keys. */
const SLICE_MS = 6;
const REPORT_MS = 150;
const STEPS_AT_ONCE = 100;

/** Solves one position with each heuristic in turn, a slice a frame and only on screen. One search is in memory. */
export class Solvers implements ReactiveController {
  /** For each heuristic that has begun; the status comes at its end. */
  results: { expanded: number; status?: Status }[] = [];
  solution: Uint8Array | undefined;
  private tiles: Uint8Array = new Uint8Array();
  private solver: SolverHandle | undefined;
  private frame = 0;
  private reportedAt = 0;
  private isVisible = false;
  private readonly observer = new IntersectionObserver((entries) => {
    this.isVisible = entries.at(-1)?.isIntersecting ?? false;
    this.schedule();
  });

  constructor(private readonly host: ReactiveControllerHost & HTMLElement) {
    host.addController(this);
  }

  get isDone(): boolean {
    return this.results[HEURISTICS.length - 1]?.status !== undefined;
  }

  hostConnected(): void {
    this.observer.observe(this.host);
  }

  hostDisconnected(): void {
    this.observer.disconnect();
    this.isVisible = false;
    this.solve(this.tiles);
  }

  solve(tiles: Uint8Array): void {
    this.solver?.free();
    [this.tiles, this.results, this.solution, this.solver] = [tiles, [], undefined, undefined];
    this.schedule();
  }

  private schedule(): void {
    cancelAnimationFrame(this.frame);
    // The figure may come into view before its turn to be built, and so before it has a position.
    if (!this.isVisible || this.isDone || this.tiles.length === 0) return;
    this.frame = requestAnimationFrame((now) => {
      const [deadline, { solution }] = [performance.now() + SLICE_MS, this];
      while (!this.isDone && performance.now() < deadline) this.advance();
      if (this.isDone || this.solution !== solution || now > this.reportedAt + REPORT_MS) {
        this.reportedAt = now;
        this.host.requestUpdate();
      }
      this.schedule();
    });
  }

  private advance(): void {
    const turn = this.results.filter(({ status }) => status).length;
    this.solver ??= SolverHandle.open(this.tiles, HEURISTICS[turn] ?? "zero");
    const status = this.solver.advance(STEPS_AT_ONCE);
    this.results[turn] = { status, expanded: this.solver.expanded };
    if (!status) return;
    if (status === "found") this.solution ??= this.solver.solution();
    this.solver.free();
    this.solver = undefined;
  }
}
