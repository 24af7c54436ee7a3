// Each library as its README uses it, in four directions with Manhattan distance.

import EasyStar from "easystarjs";
import { astar, Graph } from "javascript-astar";
import createGraph, { type Node } from "ngraph.graph";
import { nba } from "ngraph.path";
import { AStarFinder, Grid } from "pathfinding";
import type { Field } from "./course";

/** Searches, and returns a way to list the path's cells. Only the search is timed. */
export type Finder = (start: number, goal: number) => () => number[];

interface Contender {
  name: string;
  suits?(text: string): boolean;
  prepare(field: Field): Finder;
}

/** With an object for each node and link, a larger graph takes too long to build. */
const fitsNgraph = (text: string): boolean => text.length <= 512 * 513;

export const CONTENDERS: Contender[] = [
  { name: "this page", prepare: honestPath },
  { name: "javascript-astar", prepare: javascriptAstar },
  { name: "easystarjs", prepare: easyStar },
  { name: "ngraph.path", suits: fitsNgraph, prepare: ngraph },
  { name: "pathfinding", suits: (text) => !text.includes("f"), prepare: pathfinding },
];

function honestPath(field: Field): Finder {
  const map = window.honestPath.openMap(field.text);
  return (start, goal) => {
    const { path } = map.search({ start, goal });
    return () => path;
  };
}

function javascriptAstar(field: Field): Finder {
  const graph = new Graph(field.costs);
  return (start, goal) => {
    const [from, to] = [start, goal].map((cell) => field.position(cell)).map(([row, col]) => graph.grid[row]?.[col]);
    const path = astar.search(graph, from, to);
    // The library forgets to, and the next search would take this start for a closed cell.
    graph.markDirty(from);
    return () => [start, ...path.map(({ x, y }) => field.cell(x, y))];
  };
}

function easyStar(field: Field): Finder {
  const finder = new EasyStar.js();
  finder.setGrid(field.costs);
  finder.setAcceptableTiles([1, 3]);
  finder.setTileCost(3, 3);
  finder.enableSync();
  return (start, goal) => {
    const [[startY, startX], [goalY, goalX]] = [field.position(start), field.position(goal)];
    let path: { x: number; y: number }[] = [];
    finder.findPath(startX, startY, goalX, goalY, (found) => {
      path = found;
    });
    finder.calculate();
    return () => path.map(({ x, y }) => field.cell(y, x));
  };
}

/**
 * NBA* is the finder that its README advises for shortest paths. A link weighs the mean of its two cells, which keeps
 * the shortest paths with half the links of a directed graph.
 */
function ngraph(field: Field): Finder {
  type Place = { row: number; col: number };
  const graph = createGraph<Place, number>();
  for (let cell = 0; cell < field.cellCount; cell++) {
    if (field.cost(cell) === 0) continue;
    const [row, col] = field.position(cell);
    graph.addNode(cell, { row, col });
    for (const side of [cell - field.cols, col > 0 ? cell - 1 : -1]) {
      if (graph.hasNode(side)) graph.addLink(side, cell, (field.cost(side) + field.cost(cell)) / 2);
    }
  }
  const finder = nba(graph, {
    distance: (_from, _to, link) => link.data,
    heuristic: (from: Node<Place>, to: Node<Place>) =>
      Math.abs(from.data.row - to.data.row) + Math.abs(from.data.col - to.data.col),
  });
  return (start, goal) => {
    const path = finder.find(start, goal);
    return () => path.map(({ id }) => Number(id)).reverse();
  };
}

function pathfinding(field: Field): Finder {
  const walls = field.costs.map((row) => row.map((cost) => Number(cost === 0)));
  const grid = new Grid(field.cols, walls.length, walls);
  const finder = new AStarFinder();
  return (start, goal) => {
    const [[startY, startX], [goalY, goalX]] = [field.position(start), field.position(goal)];
    // A search spoils its grid.
    const path = finder.findPath(startX, startY, goalX, goalY, grid.clone());
    return () => path.map(([x, y]) => field.cell(y, x));
  };
}
