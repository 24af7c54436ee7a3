import {
  type Algorithm,
  GraphHandle,
  MapHandle,
  type Query,
  type SearchResult,
  type Status,
  type TieBreak,
} from "astar-wasm";
import { quoted } from "../base/russian";
import { ALGORITHMS, TIES } from "./choices";
import { expect, expectOneOf } from "./expect";
import { InputError, worded } from "./problems";
import { plainText, readText } from "./readings";
import { tellReading } from "./readings/words";
import { openRoads } from "./roads/api";
import { audited, recorded, type World } from "./world";

export interface Options<Node> {
  start: Node;
  goal: Node;
  weight?: number;
  reopen?: boolean;
  tieBreak?: TieBreak;
  algorithm?: Algorithm;
  tree?: boolean;
  order?: boolean;
  diagonal?: boolean;
  heuristic?: string;
  landmarks?: Node[];
}

export interface Found<Node> {
  status: Status;
  cost: number | null;
  expanded: number;
  stalePops: number;
  path: Node[];
  order?: Node[];
}

export interface Audited<Node> {
  admissible: boolean;
  consistent: boolean;
  overestimates: Node[];
  brokenEdges: [Node, Node][];
}

export interface Space<Node> {
  search(options: Options<Node>): Found<Node>;
  audit(options: Omit<Options<Node>, "start">): Audited<Node>;
  free(): void;
}

export interface MapSpace extends Space<number> {
  rows: number;
  cols: number;
  connected(a: number, b: number): boolean;
}

/** One way to read a text. `start` and `goal` are there if the text tells them. */
export interface TextReading {
  kind: "map" | "graph";
  text: string;
  start?: number | string;
  goal?: number | string;
  /** The lab opens it without asking. Only the first reading can be sure. */
  sure: boolean;
  says: string;
}

/** How a space's nodes are known outside the engine. */
interface Naming<Node> {
  isGraph: boolean;
  id(node: unknown, role: string): number;
  names(ids: Uint32Array): Node[];
}

const honestPath = { generateMap, openMap, openGraph, openRoads, readings };

export interface ProgramResult {
  verdict: "right" | "partly" | "wrong" | "unreadable";
  message: string;
  line?: number;
  counterexample?: { grid: number[][]; start: [number, number]; goal: [number, number]; expected: number | null };
  /** For a program that reads its data: the failing test in the layout of her sample. */
  input?: string;
  /** The clock ran out, or Python crashed: the verdict is "unreadable", and says nothing of the program. */
  unchecked?: true;
}

type CheckProgram = (program: { task: string; source: string; input?: string }) => Promise<ProgramResult>;

declare global {
  interface Window {
    honestPath: typeof honestPath & { checkProgram: CheckProgram };
  }
}

/** Checking a program needs Python, which the engine knows nothing of. */
export function publishApi(checkProgram: CheckProgram): void {
  window.honestPath = { ...honestPath, checkProgram };
}

function generateMap(options: { seed: number; rows?: number; cols?: number }): string {
  const seed = options?.seed;
  // Whatever is not a whole number of the right size goes in as one that the engine refuses by name.
  const side = (size: number = 20): number => (Number.isInteger(size) && size > 0 && size < 2 ** 32 ? size : 0);
  const map = worded(() =>
    MapHandle.generate(typeof seed === "number" ? seed : -1, side(options?.rows), side(options?.cols)),
  );
  const text = map.text();
  map.free();
  return text;
}

function readings(text: string): TextReading[] {
  const { list, asks } = readText(expect(text, "string", "Текст"));
  return list.map((reading, index) => ({
    kind: reading.kind,
    text: reading.text,
    ...(reading.markedStart !== undefined && { start: reading.markedStart }),
    ...(reading.markedGoal !== undefined && { goal: reading.markedGoal }),
    sure: index === 0 && !asks,
    says: tellReading(reading),
  }));
}

function openMap(text: string): MapSpace {
  const map = worded(() => MapHandle.open(expect(text, "string", "Текст карты")));
  const { rows, cols } = map;
  const id = (cell: unknown, role: string): number => {
    if (typeof cell === "number" && Number.isInteger(cell) && cell >= 0 && cell < rows * cols) return cell;
    throw new InputError(`${role}: нужен номер клетки от 0 до ${rows * cols - 1}, а получено ${quoted(String(cell))}.`);
  };
  const { use, space } = spaceOf(map, { isGraph: false, id, names: toArray });
  return { ...space, rows, cols, connected: (a, b) => use(() => map.connected(id(a, "Клетка"), id(b, "Клетка"))) };
}

/** `Array.from` would go through an iterator, which costs a good share of a recorded search. */
function toArray(ids: Uint32Array): number[] {
  const array = new Array<number>(ids.length);
  for (let index = 0; index < ids.length; index++) array[index] = ids[index] ?? 0;
  return array;
}

function openGraph(text: string): Space<string> {
  const graph = worded(() => GraphHandle.open(plainText(expect(text, "string", "Текст графа"))));
  const { vertices, start, goal } = graph.data();
  const names = vertices.map((vertex) => vertex.name);
  const id = (name: unknown, role: string): number => {
    const found = name === undefined ? (role === START ? start : goal) : names.indexOf(plainText(String(name)));
    if (found === undefined) throw new InputError(`${role}: вершина не указана ни в вызове, ни в тексте графа.`);
    if (found < 0) throw new InputError(`${role}: в графе нет вершины ${quoted(String(name))}.`);
    return found;
  };
  return spaceOf(graph, { isGraph: true, id, names: (ids) => Array.from(ids, (node) => names[node] ?? "") }).space;
}

const MAP_TIES = TIES.filter((ties) => ties !== "name");
const START = "Старт (start)";

function spaceOf<Node>(world: World, naming: Naming<Node>): { space: Space<Node>; use: <T>(call: () => T) => T } {
  let isFreed = false;
  const use = <T>(call: () => T): T => {
    if (isFreed) throw new InputError("Для этой карты или графа уже вызван free(): открой текст заново.");
    return worded(call);
  };
  const found = ({ status, cost, expanded, stalePops, path }: SearchResult): Found<Node> => {
    return { status, cost: cost ?? null, expanded, stalePops, path: naming.names(path) };
  };
  const search = (options: Options<Node>): Found<Node> => {
    const query = queryOf(options, naming, naming.id(options?.start, START));
    if (!options?.order) return found(world.search(query));
    const run = recorded(world, query);
    const result = { ...found(run.outcome()), order: naming.names(run.order()) };
    run.free();
    return result;
  };
  const audit = (options: Omit<Options<Node>, "start">): Audited<Node> => {
    const audit = audited(world, queryOf(options, naming, 0));
    const { admissible, consistent } = audit.summary();
    const overestimates = naming.names(audit.overestimates());
    const ends = naming.names(audit.brokenEdges());
    audit.free();
    const pair = (_: unknown, edge: number): [Node, Node] => [ends[2 * edge] as Node, ends[2 * edge + 1] as Node];
    return { admissible, consistent, overestimates, brokenEdges: Array.from({ length: ends.length / 2 }, pair) };
  };
  const free = (): void => {
    if (!isFreed) world.free();
    isFreed = true;
  };
  return {
    use,
    space: { search: (options) => use(() => search(options)), audit: (options) => use(() => audit(options)), free },
  };
}

function queryOf<Node>(options: Partial<Options<Node>> | undefined, naming: Naming<Node>, start: number): Query {
  const { goal, weight, reopen, tieBreak, algorithm, tree, diagonal, heuristic, landmarks } = options ?? {};
  if (!naming.isGraph && (tree === true || tieBreak === "name")) {
    const option = tree ? "Поиск по дереву (tree)" : 'Порядок по именам (tieBreak: "name")';
    throw new InputError(`${option} есть только для графов.`);
  }
  if (landmarks != null && !Array.isArray(landmarks))
    throw new InputError("Ориентиры (landmarks): нужен массив клеток.");
  return {
    start,
    goal: naming.id(goal, "Цель (goal)"),
    weight: expect(weight ?? 1, "number", "Коэффициент w (weight)"),
    reopen: expect(reopen ?? false, "boolean", "Переоткрытие (reopen)"),
    diagonal: expect(diagonal ?? false, "boolean", "Диагонали (diagonal)"),
    heuristic: heuristic == null ? undefined : expect(heuristic, "string", "Формула (heuristic)"),
    landmarks: landmarks?.map((landmark) => naming.id(landmark, "Ориентир (landmarks)")),
    tieBreak: expectOneOf(tieBreak, naming.isGraph ? TIES : MAP_TIES, "Порядок при равных f (tieBreak)"),
    algorithm: expectOneOf(algorithm, ALGORITHMS, "Алгоритм (algorithm)"),
    tree: expect(tree ?? false, "boolean", "Поиск по дереву (tree)"),
  };
}
