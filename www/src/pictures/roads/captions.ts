// The words and signs on the picture, which the page and the exported PNG share.

import type { RoadsSummary } from "astar-wasm";
import { number } from "../../base/russian";
import { distance, tellRoute } from "../../engine/roads";
import { type RoadMarker, type RoadScene, shownOf } from "./scene";

export const CREDIT = "© участники OpenStreetMap, ODbL";

export const MARKERS: Record<RoadMarker["kind"], { name: string; sign: string; colour: string }> = {
  start: { name: "Старт", sign: "А", colour: "#1a54b8" },
  goal: { name: "Цель", sign: "Б", colour: "#c21f18" },
  landmark: { name: "Ориентир", sign: "★", colour: "#8a5a00" },
  jam: { name: "Пробка", sign: "!", colour: "#16181d" },
  note: { name: "Пометка", sign: "", colour: "#16181d" },
};

/** The route's minutes and kilometres, and under them the search's work. Either may be empty. */
export function badgeOf(scene: RoadScene, summary: RoadsSummary): [result: string, work: string] {
  if (scene.badge === "") return ["", ""];
  const { expanded, isOver, route } = shownOf(scene);
  const result = route ? tellRoute(route, summary) : isOver ? "Проезда нет" : expanded > 0 ? "Идёт поиск…" : "";
  return [scene.badge ?? result, scene.trip ? `раскрыто: ${number(expanded)}` : ""];
}

/** A round distance that takes at most `most` pixels. */
export function scaleBar(scale: number, most: number): { text: string; pixels: number } {
  const power = 10 ** Math.floor(Math.log10(most / scale));
  const metres = power * ([5, 2].find((times) => times * power * scale <= most) ?? 1);
  return { text: distance(metres), pixels: metres * scale };
}
