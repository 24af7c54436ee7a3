import type { Edge, GraphData } from "astar-wasm";
import { oncePer } from "../../base/once";

/** What is drawn as one stroke: an edge, and with it the edge that leads `back` at the same weight. */
export interface Line {
  edge: number;
  back?: number;
}

export const linesOf = oncePer((edges: readonly Edge[]): readonly Line[] => {
  const lines: Line[] = [];
  const single = new Map<string, Line[]>();
  edges.forEach(({ from, to, weight }, edge) => {
    const opposite = from === to ? undefined : single.get(`${to} ${from} ${weight}`)?.pop();
    if (opposite) {
      opposite.back = edge;
      return;
    }
    const [line, key] = [{ edge }, `${from} ${to} ${weight}`];
    lines.push(line);
    single.set(key, single.get(key) ?? []);
    single.get(key)?.push(line);
  });
  return lines;
});

/** The direction of a line in which h does not rise: the only one that can break consistency. */
export function downhill({ vertices, edges }: GraphData, { edge, back = edge }: Line): number {
  const { from, to } = edges[edge] as Edge;
  return (vertices[from]?.h ?? 0) < (vertices[to]?.h ?? 0) ? back : edge;
}

/** A line takes the look of the edge that has more to show, and has an arrowhead only while its edges differ. */
export function lineLook({ edge, back }: Line, lookOf: (edge: number) => string): LineLook {
  if (back === undefined) return { look: lookOf(edge), arrow: "forward" };
  const [there, home] = [lookOf(edge), lookOf(back)];
  const lead = emphasis(there) - emphasis(home);
  return lead < 0 ? { look: home, arrow: "back" } : { look: there, arrow: lead > 0 ? "forward" : "none" };
}

export interface LineLook {
  look: string;
  arrow: "forward" | "back" | "none";
}

function emphasis(look: string): number {
  const marks = look.split(" ").filter((mark) => mark && mark !== "faint" && mark !== "picked");
  return marks.reduce((sum, mark) => sum + (mark === "path" ? 1 : 2), 0);
}
