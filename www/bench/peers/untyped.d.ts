// As much as the race uses of the peers that ship no types.

declare module "javascript-astar" {
  interface GridNode {
    x: number;
    y: number;
  }
  export class Graph {
    constructor(weights: number[][]);
    grid: GridNode[][];
    markDirty(node?: GridNode): void;
  }
  export const astar: { search(graph: Graph, start?: GridNode, end?: GridNode): GridNode[] };
}

declare module "pathfinding" {
  export class Grid {
    constructor(width: number, height: number, walls: number[][]);
    clone(): Grid;
  }
  export class AStarFinder {
    findPath(startX: number, startY: number, endX: number, endY: number, grid: Grid): [x: number, y: number][];
  }
}
