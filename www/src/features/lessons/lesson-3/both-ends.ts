import type { Meeting, Trip } from "astar-wasm";
import { customElement } from "lit/decorators.js";
import { duration } from "../../../engine/roads";
import type { RoadScene } from "../../../pictures/roads";
import { Spread } from "./spread";

/** Two searches, with a beat at their first meeting. */
@customElement("hp-both-ends")
export class BothEnds extends Spread {
  protected override moments({ expanded, meetings: [first] }: Trip): number[] {
    const met = first?.expanded ?? expanded;
    return [...new Set([0, Math.floor(met / 2), met, expanded])];
  }

  protected override scene(trip: Trip, position: number): RoadScene {
    const scene = super.scene(trip, position);
    const meeting = bestBy(trip, position);
    if (!meeting) return scene;
    const note = { id: "meeting", kind: "note", junction: meeting.junction, text: "встреча" } as const;
    return { ...scene, route: meeting.route, markers: [note, ...(scene.markers ?? [])] };
  }

  protected override tell(trip: Trip, position: number): string {
    const { light, expanded, meetings, lastKeys } = trip;
    const meeting = bestBy(trip, position);
    if (expanded === 0) return "Старт и цель совпали: искать нечего.";
    if (position === 0)
      return "Один поиск пойдёт от старта, другой — от цели, по улицам в обратную сторону. Запусти их.";
    const radius = duration(light.costs[position - 1] ?? 0);
    if (!meeting) return `Поиски ходят по очереди. Каждый уже ушёл на ${radius} от своего конца.`;
    const best = duration(meeting.route.seconds);
    if (position === expanded) {
      const reason = lastKeys
        ? `Наименьшие g в кучах — ${lastKeys.map((key) => duration(key)).join(" и ")}, и их сумма уже не меньше, чем время лучшего найденного маршрута.`
        : "Один из поисков раскрыл всё, что мог.";
      return `Стоп. ${reason} Ответ: ${best}.`;
    }
    const news = meeting === meetings[0] ? "Первая встреча даёт маршрут" : "Нашлась встреча лучше: маршрут";
    return `${news} за ${best}. Но каждый поиск ушёл лишь на ${radius}, и ещё может найтись более быстрый маршрут.`;
  }
}

function bestBy({ meetings }: Trip, position: number): Meeting | undefined {
  return meetings.filter(({ expanded }) => expanded <= position).at(-1);
}
