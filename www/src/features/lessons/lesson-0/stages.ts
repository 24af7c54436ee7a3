import astar from "../../../../lessons/programs/valley_astar.py";
import astarOutput from "../../../../lessons/programs/valley_astar.txt";
import bfs from "../../../../lessons/programs/valley_bfs.py";
import bfsOutput from "../../../../lessons/programs/valley_bfs.txt";
import dijkstra from "../../../../lessons/programs/valley_dijkstra.py";
import dijkstraOutput from "../../../../lessons/programs/valley_dijkstra.txt";
import greedy from "../../../../lessons/programs/valley_greedy.py";
import greedyOutput from "../../../../lessons/programs/valley_greedy.txt";

/** The lesson's one program, at each of its stages. */
export const STAGES = [
  { algorithm: "bfs", source: bfs, output: bfsOutput },
  { algorithm: "dijkstra", source: dijkstra, output: dijkstraOutput },
  { algorithm: "greedy", source: greedy, output: greedyOutput },
  { algorithm: "astar", source: astar, output: astarOutput },
] as const;

/** The lines of `source`, from 1, that `other` does not have. Blank lines do not count. */
export function linesOnlyIn(source: string, other: string): number[] {
  const unmatched = other.split("\n");
  return source.split("\n").flatMap((line, index) => {
    const match = unmatched.indexOf(line);
    if (match >= 0) unmatched.splice(match, 1);
    return match < 0 && line ? [index + 1] : [];
  });
}
