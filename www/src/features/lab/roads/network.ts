import type { RoadsHandle, RoadsSummary } from "astar-wasm";
import { release } from "../../../base/element";
import { explain } from "../../../engine/problems";
import { openRoadSource } from "../../../engine/roads";
import { sourceOf } from "./networks";
import { Reading, takeOver } from "./reading";

/** The network that a work names, from the moment when it is asked for. */
export class Network {
  opened: { roads: RoadsHandle; summary: RoadsSummary } | undefined;
  /** Why it cannot be opened. */
  refusal = "";
  readonly reading: Reading;

  constructor(
    readonly text: string,
    private readonly onChange: () => void,
  ) {
    this.reading = new Reading(onChange);
    const roads = takeOver(text);
    if (roads) this.take(roads);
    else void this.open();
  }

  close(): void {
    this.reading.cancel();
    release(this.opened?.roads);
  }

  private async open(): Promise<void> {
    const { signal } = this.reading;
    try {
      const roads = await openRoadSource(await sourceOf(this.text), this.reading);
      if (signal.aborted) roads.free();
      else this.take(roads);
    } catch (thrown) {
      if (!signal.aborted) this.refusal = explain(thrown);
    }
    this.onChange();
  }

  private take(roads: RoadsHandle): void {
    this.opened = { roads, summary: roads.summary() };
  }
}
