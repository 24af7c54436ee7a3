// A trip, its audit and its network, in Russian.

import type { RoadQuery, RoadsSummary, Route, Trip, TripReview } from "astar-wasm";
import { counted, type Forms, number } from "../../base/russian";

export const JUNCTIONS: Forms = ["перекрёсток", "перекрёстка", "перекрёстков"];
/** After «на» and «о»: «на 21 перекрёстке». */
const AT_JUNCTIONS: Forms = ["перекрёстке", "перекрёстках", "перекрёстках"];

export const HOW_TO_EXPORT = [
  "Открой openstreetmap.org и найди свою школу.",
  "Приблизь карту до нескольких кварталов и нажми «Экспорт» вверху, а затем синюю кнопку «Экспортировать».",
  "Открой здесь скачанный файл map.osm. Он останется на твоём устройстве.",
];

export const MODEL_NOTE =
  "Это учебная модель: в ней нет светофоров, запретов поворота и настоящих пробок. Водить по ней машину нельзя.";

/** The searches that are worth comparing. */
export const METHODS: readonly { id: string; name: string; query: Partial<RoadQuery> }[] = [
  { id: "none", name: "Без оценки", query: { heuristic: "none" } },
  { id: "straight", name: "По прямой", query: { heuristic: "straight" } },
  { id: "landmarks", name: "Ориентиры", query: { heuristic: "landmarks" } },
  { id: "both", name: "С двух концов", query: { heuristic: "none", bidirectional: true } },
];

/** «45 с», «7,4 мин», «1 ч 12 мин». */
export function duration(seconds: number): string {
  const minutes = Math.round(seconds / 60);
  if (seconds < 59.5) return `${number(seconds, seconds < 1 ? 2 : 0)}\u00a0с`;
  if (minutes < 60) return `${number(seconds / 60, 1)}\u00a0мин`;
  return `${number(Math.floor(minutes / 60))}\u00a0ч ${minutes % 60}\u00a0мин`;
}

/** «850 м», «8,4 км». */
export function distance(metres: number): string {
  return metres < 999.5 ? `${number(metres, metres < 1 ? 2 : 0)}\u00a0м` : `${number(metres / 1000, 1)}\u00a0км`;
}

/** «7,4 мин · 8,4 км», or as much of it as the network's file has units for. */
export function tellRoute({ seconds, metres }: Route, { origin }: RoadsSummary): string {
  const parts = [
    origin.hasTime && duration(seconds),
    origin.hasWeight && `вес\u00a0${number(seconds, 3)}`,
    origin.hasLength && distance(metres),
  ];
  return parts.filter(Boolean).join(" · ");
}

export function tellTrip({ route }: Trip, summary: RoadsSummary): string {
  return route ? tellRoute(route, summary) : "Проезда нет";
}

/** The streets along the route. A length is empty where the file has no unit for it. */
export function tellLegs({ route }: Trip, { origin }: RoadsSummary): { name: string; length: string }[] {
  return (route?.legs ?? []).map(({ name, metres }) => ({
    name: name || "дорога без названия",
    length: origin.hasLength ? distance(metres) : "",
  }));
}

/** Why a trip is impossible, and where the car can get to. */
export function tellImpasse({ impasse }: Trip, summary: RoadsSummary): string {
  if (!impasse) return "";
  const cause = {
    closed: "Путь отрезан перекрытыми улицами: без них проезд есть.",
    oneWay: "Мешает одностороннее движение: улицы к цели есть, но по ним пришлось бы ехать против стрелок.",
    apart: "Старт и цель не связаны улицами: возможно, связь осталась за краем карты.",
  }[impasse.cause];
  if (impasse.reachable === 1) return `${cause} Со старта машине некуда выехать.`;
  const gap = summary.origin.isToScale ? `, от него до цели ${distance(impasse.gap)} по прямой` : "";
  const reach = `Всё, куда можно доехать, подсвечено: ${counted(impasse.reachable, JUNCTIONS)} из ${number(summary.junctions)}.`;
  return `${cause} ${reach} Ближайший к цели отмечен${gap}.`;
}

/** A cost by the query's measure. */
export function tellCost(cost: number, { measure }: RoadQuery, { origin }: RoadsSummary): string {
  if (measure !== "metres" && origin.hasTime) return duration(cost);
  const isLength = origin.hasLength && (measure === "metres" || !origin.hasWeight);
  return isLength ? distance(cost) : number(cost, 3);
}

export function tellAudit(review: TripReview, query: RoadQuery, summary: RoadsSummary): string {
  const { worst, overestimates, consistent } = review;
  if (query.heuristic === "none" || query.weight === 0)
    return "Оценки нет: это алгоритм Дейкстры, и маршрут у него лучший.";
  const subject = (query.weight ?? 1) === 1 ? "Оценка" : "С коэффициентом w оценка";
  if (consistent) return `${subject} допустима и согласована: до этой цели она нигде не завышает остаток пути.`;
  if (!worst)
    return `${subject} допустима, но не согласована: на некоторых улицах она падает больше, чем стоит проезд.`;
  const excess = tellCost(worst.h - worst.remainder, query, summary);
  return `${subject} недопустима: она завышает остаток на ${counted(overestimates.length, AT_JUNCTIONS)}, в худшем месте — на ${excess}. Лучший маршрут не гарантирован.`;
}

/** Why the route is not the best. It speaks of the picture that `tripScene` makes with this review. */
export function tellDetour({ detour }: TripReview, query: RoadQuery, summary: RoadsSummary): string {
  if (!detour) return "";
  const cost = (value: number): string => tellCost(value, query, summary);
  const { lost } = detour;
  const loss = `Есть маршрут лучше на ${cost(detour.cost - detour.optimum)}: он показан пунктиром.`;
  if (!lost)
    return `${loss} Два поиска остановились раньше времени: их правило остановки верно только для согласованной оценки.`;
  if (detour.wasClosed) {
    return `${loss} Отмеченный перекрёсток поиск раскрыл слишком рано. Путь получше нашёлся позже, но к раскрытым перекрёсткам поиск не возвращается.`;
  }
  return `${loss} На отмеченном перекрёстке оценка обещала ещё ${cost(lost.h)}, хотя оставалось ${cost(lost.remainder)}. Поиск отложил его и дошёл до цели другой дорогой.`;
}

/** The network's size, and what its reader left out or assumed. */
export function tellNetwork({ junctions, origin }: RoadsSummary): string {
  const notes = [
    `В сети ${counted(junctions, JUNCTIONS)}.`,
    origin.cutWays > 0 && `Дорог, обрезанных краем карты: ${number(origin.cutWays)}.`,
    origin.hasWeight && "Единицы веса в файле не названы, поэтому минут здесь нет.",
    origin.rowsAreTwoWay === true && "Столбца oneway нет, поэтому все дороги двусторонние.",
    origin.rowsAreTwoWay === false &&
      "Некоторые пары узлов записаны в обе стороны, поэтому каждая строка — проезд в одну сторону. Задать направления явно можно столбцом oneway.",
  ];
  return notes.filter(Boolean).join(" ");
}
