import type { Timeline } from "../timeline";
import { Figure } from "./figure";

/** A figure whose beats are moments of one timeline. */
export abstract class TimedFigure extends Figure {
  protected abstract readonly timeline: Timeline;

  /** Each beat's position, in rising order. The last is the timeline's end. */
  protected abstract get moments(): number[];

  override get beats(): number {
    return this.moments.length;
  }

  override get beat(): number {
    this.fitTimeline();
    return beatAmong(this.moments, this.timeline.destination());
  }

  override showBeat(beat: number, animate: boolean): void {
    this.fitTimeline();
    this.timeline.glideTo(this.moments[beat] ?? 0, animate);
  }

  protected override willUpdate(): void {
    this.fitTimeline();
  }

  /** Not done on joining the page, since it takes a search, and a figure may have yet to wait for its turn. */
  protected fitTimeline(): void {
    this.timeline.last = this.moments.at(-1) ?? 0;
  }
}

/** The beat at `position`, given each beat's position in rising order. Between two beats it is half-way. */
export function beatAmong(moments: readonly number[], position: number): number {
  const passed = moments.filter((moment) => moment < position).length;
  return moments[passed] === position ? passed : Math.min(Math.max(passed - 0.5, 0), moments.length - 1);
}
