import { GraphHandle } from "astar-wasm";
import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import "../../../../tests/unit/support/engine";
import { EXAMPLES } from "../../../features/lab/state/examples";
import { openWork } from "../../../works/open";
import { newWork } from "../../../works/work";
import { draw } from "../drawing";
import { fitInto, READABLE } from "../fit";
import { downhill, lineLook, linesOf } from "../lines";
import { planOf } from "../plan";

// A little wider than the page's bold type.
vi.mock("../../text-width", () => ({
  textWidth: (text: string) => [...text].reduce((sum, letter) => sum + (letter === " " ? 0.28 : 0.62), 0),
}));

const TOWNS =
  "А -- Б 2; А -- В 5; А -- Г 1; А -- Е 15; Б -- В 3; Б -- Г 2; Б -- Д 7; В -- Г 4; В -- Д 4; В -- Е 9; Г -- Д 8; Д -- Е 2";
const ROOMS = {
  phone: { width: 21, height: 15, tallest: 36, largest: 1 },
  paper: { width: 46, height: 22, tallest: 26, largest: 1 },
  wall: { width: 40, height: 20, tallest: 22, largest: 1 },
};

function pictured(text: string, room = ROOMS.phone, layers = {}) {
  const { vertices, goal = vertices.length - 1 } = GraphHandle.open(text).data();
  const { graph } = openWork(newWork("graph", text, 0, goal));
  const plan = planOf({ graph, ...layers });
  const { size, scale } = fitInto(plan, room);
  return { plan, scale, ...draw(plan, size) };
}

/** Judged by points along each edge, and not by the drawing's own tests of boxes. */
function faults({ plan, shapes, labels, notes, vertices }): string[] {
  const holds = ({ centre, size }, point) =>
    [0, 1].every((at) => Math.abs(point[at] - centre[at]) < size[at] / 2 - 0.06);
  const meet = (a, b) => holds({ centre: a.centre, size: [a.size[0] + b.size[0], a.size[1] + b.size[1]] }, b.centre);
  const isOn = (box, edge: number) =>
    plan.lines[edge].from !== plan.lines[edge].to &&
    Array.from({ length: 201 }, (_, step) => shapes[edge].at(step / 200)).some((point) => holds(box, point));
  const others = [...labels, ...notes, ...vertices].filter(Boolean);
  return labels.flatMap((label, own) => [
    ...(label && others.some((other) => other !== label && meet(label, other)) ? [`${own} covers`] : []),
    ...shapes.flatMap((_, edge) => (label && edge !== own && isOn(label, edge) ? [`${own} is on ${edge}`] : [])),
  ]);
}

describe.each(Object.entries(ROOMS))("%s", (_, room) => {
  test("six towns have one line and one weight for each road", () => {
    const picture = pictured(TOWNS, room);
    expect([picture.shapes.length, picture.labels.filter(Boolean).length, picture.doubts]).toEqual([12, 12, 0]);
    expect([picture.scale, faults(picture)]).toEqual([1, []]);
  });

  test("Romania has every weight and every h in its place", () => {
    const { text } = EXAMPLES.Классика[0].work();
    const picture = pictured(text, room, { showsH: true });
    expect([picture.labels.filter(Boolean).length, picture.doubts, picture.crowding]).toEqual([23, 0, 0]);
    expect(picture.scale).toBeGreaterThanOrEqual(READABLE);
    expect(faults(picture)).toEqual([]);
  });
});

test("on a random graph no weight lies on another edge or label, and one that is left out brings the table", () => {
  const vertex = fc.integer({ min: 0, max: 8 });
  const edge = fc.tuple(vertex, fc.constantFrom("--", "->"), vertex, fc.integer({ min: 0, max: 150 }));
  let [whole, count] = [0, 0];
  const holds = (edges, room, showsH: boolean) => {
    const text = edges.map(([from, way, to, weight]) => `v${from} ${way} v${to} ${weight}`).join("\n");
    const picture = pictured(text, room, { showsH });
    expect(faults(picture)).toEqual([]);
    expect(picture.doubts).toBeGreaterThanOrEqual(picture.labels.filter((label) => !label).length);
    [whole, count] = [whole + Number(picture.doubts === 0), count + 1];
  };
  const edges = fc.array(edge, { minLength: 4, maxLength: 18, size: "max" });
  fc.assert(fc.property(edges, fc.constantFrom(...Object.values(ROOMS)), fc.boolean(), holds), {
    seed: 7,
    numRuns: process.env.FULL ? 1000 : 50,
  });
  expect(whole / count).toBeGreaterThan(0.7);
});

test("an edge goes round a vertex that stands in its way", () => {
  const { shapes, vertices, doubts } = pictured("a -> b 1; b -> c 1; a -> c 5; a @ 0 0; b @ 100 0; c @ 200 0");
  expect(Math.abs(shapes[2].at(0.5)[1] - vertices[1].centre[1])).toBeGreaterThan(1);
  expect(doubts).toBe(0);
});

test("opposite edges make one line only at one weight, and it points the way that a search takes", () => {
  const lines = linesOf(GraphHandle.open("a -> b 1; b -> c 2; c -> b 3; b -> a 1").data().edges);
  expect(lines).toEqual([{ edge: 0, back: 3 }, { edge: 1 }, { edge: 2 }]);
  const arrowWith = (marked: number) => lineLook(lines[0], (edge) => (edge === marked ? "path" : "")).arrow;
  expect([0, 3, 1].map(arrowWith)).toEqual(["forward", "back", "none"]);
});

test("picking a two-way edge names the direction that can break consistency", () => {
  const graph = GraphHandle.open("a -- b 1; b -- c 1; c -> a 1; h(b) = 5; h(a) = 1").data();
  const picked = linesOf(graph.edges).map((line) => graph.edges[downhill(graph, line)]);
  expect(picked.map(({ from, to }) => `${from}${to}`)).toEqual(["10", "12", "20"]);
});
