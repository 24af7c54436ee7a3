// The script that the race on roads adds to the built page.

import createGraph, { type Node } from "ngraph.graph";
import { aStar, nba } from "ngraph.path";
import type { Job } from "../timing";

/** A network as the page's own reader made it, so that every contender searches the same junctions and streets. */
export interface RoadCourse {
  text: string;
  /** Each junction's id, and its place in space in metres. */
  junctions: [id: string, place: number[]][];
  /** From, to and seconds. */
  arcs: [number, number, number][];
  /** In metres a second: the lowest with which the straight line is honest. */
  topSpeed: number;
  trips: { start: number; goal: number; seconds: number }[];
}

/** Searches, and returns a way to price the path. Only the search is timed. */
type Finder = (start: number, goal: number) => () => number;

const CONTENDERS: Record<string, (course: RoadCourse) => Finder> = {
  "this page": (course) => honestPath(course, "landmarks"),
  "this page, straight line": (course) => honestPath(course, "straight"),
  "ngraph.path aStar": (course) => ngraph(course, aStar),
  "ngraph.path nba": (course) => ngraph(course, nba),
};

function honestPath({ text, junctions }: RoadCourse, heuristic: "landmarks" | "straight"): Finder {
  const roads = window.honestPath.openRoads(text);
  const id = (junction: number): string => junctions[junction]?.[0] ?? "";
  return (start, goal) => {
    const { cost } = roads.search({ start: id(start), goal: id(goal), heuristic });
    return () => cost ?? Number.NaN;
  };
}

/** Its two finders of shortest paths, with numbers for ids and the same honest straight line. */
function ngraph({ junctions, arcs, topSpeed }: RoadCourse, finderOf: typeof nba): Finder {
  type Place = { x: number; y: number; z: number };
  const graph = createGraph<Place, number>();
  for (const [junction, [, [x = 0, y = 0, z = 0]]] of junctions.entries()) graph.addNode(junction, { x, y, z });
  for (const [from, to, seconds] of arcs) {
    if (seconds < (graph.getLink(from, to)?.data ?? Number.POSITIVE_INFINITY)) graph.addLink(from, to, seconds);
  }
  const finder = finderOf(graph, {
    oriented: true,
    distance: (_from, _to, link) => link.data,
    heuristic: ({ data: a }: Node<Place>, { data: b }: Node<Place>) =>
      Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2 + (a.z - b.z) ** 2) / topSpeed,
  });
  return (start, goal) => {
    const path = finder.find(start, goal);
    // It lists a path from the goal.
    return () =>
      path.slice(1).reduce((sum, { id }, at) => sum + (graph.getLink(id, path[at]?.id ?? "")?.data ?? Number.NaN), 0);
  };
}

const roadPeers = {
  names: Object.keys(CONTENDERS),

  /** Prepares a contender, and warms it up by checking its every answer. */
  enter(name: string, course: RoadCourse): Job {
    const find = CONTENDERS[name]?.(course);
    if (!find) throw new Error(`there is no contender ${name}`);
    for (const { start, goal, seconds } of course.trips) {
      const paid = find(start, goal)();
      if (!(Math.abs(paid - seconds) < 0.01)) throw new Error(`${name}, ${start} to ${goal}: ${paid}, not ${seconds}`);
    }
    const run = (): void => {
      for (const { start, goal } of course.trips) find(start, goal);
    };
    return { run, units: course.trips.length };
  },
};

declare global {
  interface Window {
    roadPeers: typeof roadPeers;
  }
}

window.roadPeers = roadPeers;
