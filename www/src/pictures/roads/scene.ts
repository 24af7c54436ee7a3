import type { RoadQuery, Route, Trip, TripReview } from "astar-wasm";

export interface RoadMarker {
  id: string;
  kind: "start" | "goal" | "landmark" | "jam" | "note";
  junction: number;
  movable?: boolean;
  /** What a note says, or what stands on another marker in place of its usual sign. */
  text?: string;
}

/** What `hp-roads` is given to draw. A layer is painted again only when its own parts are other objects than before. */
export interface RoadScene {
  trip?: Trip;
  /** How many of the trip's expansions are shown; all by default. The route appears with the last. */
  position?: number;
  /** In place of the trip's route, at any position. */
  route?: Route;
  /** A second route, dashed. */
  rival?: Route;
  markers?: readonly RoadMarker[];
  jams?: readonly number[];
  closed?: readonly number[];
  /** Junctions where the estimate is too high. */
  flagged?: readonly number[];
  /** In place of the route's minutes and kilometres. An empty one hides the badge. */
  badge?: string;
}

export function endMarkers({ start, goal }: Pick<RoadQuery, "start" | "goal">, movable = false): RoadMarker[] {
  return [
    { id: "start", kind: "start", junction: start, movable },
    { id: "goal", kind: "goal", junction: goal, movable },
  ];
}

/** A trip with its ends, landmarks and traffic. Landmarks can be moved only if the query names them. */
export function tripScene(
  query: RoadQuery,
  trip: Trip,
  options: { movable?: boolean; review?: TripReview } = {},
): RoadScene {
  const { movable = false, review } = options;
  const markers = trip.landmarks.map(
    (junction, index): RoadMarker => ({
      id: `landmark-${index}`,
      kind: "landmark",
      junction,
      movable: movable && query.landmarks !== undefined,
    }),
  );
  const lost = review?.detour?.lost;
  if (lost) markers.push({ id: "lost", kind: "note", junction: lost.junction, text: "здесь поиск ошибся" });
  if (trip.impasse && trip.impasse.nearest !== query.start) {
    markers.push({ id: "nearest", kind: "note", junction: trip.impasse.nearest, text: "ближе не подъехать" });
  }
  markers.push(...endMarkers(query, movable));
  const { jams, closed } = query;
  return { trip, markers, jams, closed, rival: review?.detour?.best, flagged: review?.overestimates };
}

/** How many expansions a scene shows, and the route that goes with them. */
export function shownOf({ trip, position = Number.POSITIVE_INFINITY, route }: RoadScene): {
  expanded: number;
  isOver: boolean;
  route: Route | undefined;
} {
  const expanded = Math.min(position, trip?.expanded ?? 0);
  const isOver = expanded === trip?.expanded;
  return { expanded, isOver, route: route ?? (isOver ? trip?.route : undefined) };
}
