export type Cost = number;
export type Score = number;
export type Weight = number;
export type NodeId = number;

export interface Vertex { name: string; h: Cost; position: [number, number] | undefined }
export interface Edge { from: NodeId; to: NodeId; weight: Cost }
export interface ReadError { line: number | undefined; cause: ReadCause; text: string }

export type Terrain = "meadow" | "forest" | "swamp" | "road" | "mountain";
export type TieBreak = "index" | "deeper";
export type Ties = "index" | "deeper" | "name";
export type Algorithm = "astar" | "dijkstra" | "greedy" | "bfs" | "dfs";
export type EventKind = "pushed" | "improved" | "reopened" | "discarded" | "expanded" | "stale" | "requeued";
export type Status = "found" | "unreachable" | "blocked" | "limit";
export type TileHeuristic = "zero" | "misplaced" | "distances";

export type Problem =
  | { kind: "formula"; error: FormulaError }
  | { kind: "read"; error: ReadError }
  | { kind: "mapSize"; limit: number }
  | { kind: "graphSize"; vertices: number; edges: number }
  | { kind: "numberOutOfRange"; limit: number }
  | { kind: "weightOutOfRange"; limit: number }
  | { kind: "seedOutOfRange" }
  | { kind: "noSuchNode"; node: number; count: number }
  | { kind: "tooManyLandmarks"; limit: number };

export type FormulaError =
  | { kind: "empty" }
  | { kind: "tooLong"; limit: number }
  | { kind: "tooDeep"; limit: number }
  | { kind: "unknownName"; text: string }
  | { kind: "unknownSymbol"; text: string }
  | { kind: "badNumber"; text: string }
  | { kind: "numberTooLarge"; limit: number }
  | { kind: "missingValue"; text: string }
  | { kind: "unexpectedEnd" }
  | { kind: "misplaced"; text: string }
  | { kind: "unclosedBracket" }
  | { kind: "needsSeveralValues"; text: string }
  | { kind: "divisionByZero"; dx: number; dy: number }
  | { kind: "negativeRoot"; dx: number; dy: number }
  | { kind: "valueTooLarge"; dx: number; dy: number; limit: number };

export type ReadCause =
  | { kind: "empty" }
  | { kind: "tooLong" }
  | { kind: "binary" }
  | { kind: "encoding" }
  | { kind: "unknownLetter"; column: number }
  | { kind: "ragged"; expected: number; found: number }
  | { kind: "emptyCell" }
  | { kind: "notANumber" }
  | { kind: "joinedDigits" }
  | { kind: "ambiguousComma" }
  | { kind: "negativeCost" }
  | { kind: "tinyCost" }
  | { kind: "hugeNumber" }
  | { kind: "brokenList" }
  | { kind: "movingAiHeader" }
  | { kind: "movingAiLetter"; column: number }
  | { kind: "rowCount"; expected: number; found: number }
  | { kind: "statement" }
  | { kind: "missingWeight" }
  | { kind: "negativeWeight" }
  | { kind: "unknownVertex" }
  | { kind: "contradiction" }
  | { kind: "scenarioRow" }
  | { kind: "scenarioMap"; cols: number; rows: number }
  | { kind: "scenarioMountain" };

export type ReadNote =
  | { kind: "title"; text: string }
  | { kind: "zerosAndOnes" }
  | { kind: "oneColumn" }
  | { kind: "fraction"; text: string }
  | { kind: "movingAi" }
  | { kind: "water" }
  | { kind: "twins"; first: string; second: string };
