import {
  checkQuery,
  type GraphData,
  type GraphHandle,
  LayoutHandle,
  MapHandle,
  openSavedMap,
  PendingGraphHandle,
  type Vertex,
} from "astar-wasm";
import { sharedData, type World } from "../engine/world";
import { finish, type Steps, stretch } from "./job";
import { queriesOf } from "./searches";
import type { Work } from "./work";

const LINES_A_TURN = 500;

/** A work that the engine has read and accepted. Whoever opened it frees its world. */
export interface OpenWork {
  work: Work;
  world: World;
  /** The graph with a position for every vertex. */
  graph?: GraphData;
}

/** Throws what the engine refuses. */
export function openWork(work: Work): OpenWork {
  return finish(openInSteps(work));
}

/** `read` spares reading the text again. A refusal frees it, unless it is the world of `previous`. */
export function* openInSteps(work: Work, read?: World, previous?: OpenWork): Steps<OpenWork> {
  const hasSameText = previous?.work.kind === work.kind && previous.work.text === work.text;
  const world = read ?? (hasSameText ? previous.world : yield* stretch(0, 0.2, readWorld(work)));
  try {
    yield 0.2;
    for (const query of queriesOf(work)) {
      if (world instanceof MapHandle) checkQuery(world, query);
      else world.record(query).free();
    }
  } catch (thrown) {
    if (world !== previous?.world) world.free();
    throw thrown;
  }
  if (world instanceof MapHandle) return { work, world };
  const known = world === previous?.world ? previous.graph : undefined;
  const isLaidOut = known?.start === work.start && known.goal === work.goal;
  return { work, world, graph: isLaidOut ? known : yield* stretch(0.2, 1, layOut(world, work)) };
}

function* readWorld({ kind, text }: Work): Steps<World> {
  if (kind === "map") return openSavedMap(text);
  const pending = new PendingGraphHandle(text);
  let isRead = false;
  try {
    for (let share = 0; share < 1; share = pending.advance(LINES_A_TURN)) yield share;
    isRead = true;
  } finally {
    // A job that is cancelled ends here too, without a throw.
    if (!isRead) pending.free();
  }
  return pending.finish();
}

function* layOut(world: GraphHandle, { start, goal }: Work): Steps<GraphData> {
  const layout = new LayoutHandle(world, start, goal);
  let points: Float64Array;
  try {
    for (let share = 0; share < 1; share = layout.advance()) yield share;
    points = layout.points();
  } finally {
    layout.free();
  }
  yield 1;
  const { vertices, edges } = sharedData(world);
  const placed = (vertex: Vertex, index: number): Vertex => ({
    ...vertex,
    position: [points[2 * index] ?? 0, points[2 * index + 1] ?? 0],
  });
  return { vertices: vertices.map(placed), edges, start, goal };
}
