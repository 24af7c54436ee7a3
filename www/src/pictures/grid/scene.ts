import type { MapHandle } from "astar-wasm";

/** Everything that a grid shows. Pass a new object to have it drawn again. */
export interface GridScene {
  map: MapHandle;
  overlay?: Overlay;
  /** Later paths are drawn on top. */
  paths?: readonly Path[];
  markers?: readonly Marker[];
  /** Cells to single out. */
  rings?: readonly Ring[];
  arrows?: readonly { from: number; to: number; tone?: Tone }[];
  /** A short text for a cell, drawn where it fits at a readable size. */
  text?: (cell: number) => string | undefined;
  /** A cell's g, h and f, in their colours, in place of its text. Where three do not fit, only the last is drawn. */
  values?: (cell: number) => CellValues | undefined;
  /** Draws a small arrow from each cell to its parent. */
  parent?: (cell: number) => number | undefined;
  /** What to say of a cell that is pointed at, after its number and terrain. */
  describe?: (cell: number) => unknown;
}

/** A colour over each cell: `tints[codes[cell]]`. */
export interface Overlay {
  codes: Uint8Array;
  tints: readonly Tint[];
}

export interface Tint {
  /** Red, green, blue and opacity, from 0 to 255. */
  colour: Rgba;
  /** A lower opacity for all ground but meadow, so that it keeps its own colour. */
  opacityOnTerrain?: number;
  /** A second signal beside the colour, drawn when cells are large enough. */
  pattern?: "outline" | "hatch";
}

export type Rgba = readonly [number, number, number, number];

export interface Path {
  cells: ArrayLike<number>;
  tone?: Tone;
  dashed?: boolean;
  /** Frames the forest and the swamp that it crosses. */
  showsDearCells?: boolean;
}

export type Letter = "g" | "h" | "f";
export type CellValues = Partial<Record<Letter, number>>;

export interface Ring {
  cell: number;
  tone?: Tone;
  /** A few characters on a tag, by which a sentence can name the cell. */
  label?: string;
}

/** Marks a cell that a sentence calls by its number. */
export function namedCell(cell: number, tone?: Tone): Ring {
  return { cell, tone, label: String(cell) };
}

export interface Marker {
  kind: "squad" | "flag" | "landmark";
  cell: number;
  movable?: boolean;
}

/** Map colours are the same in light and dark, like a paper map's. */
export const TONES = {
  path: "#d6261e",
  best: "#10357e",
  focus: "#16181d",
  g: "#0f5cb5",
  h: "#a04600",
  f: "#6a1fa3",
  good: "#0a6b2d",
  bad: "#b0006d",
};

export type Tone = keyof typeof TONES;

export const NO_TINT: Tint = { colour: [0, 0, 0, 0] };

/** For cells that break a rule: code 1. */
export const FAULT_TINTS: readonly Tint[] = [
  NO_TINT,
  { colour: [226, 40, 130, 80], opacityOnTerrain: 25, pattern: "hatch" },
];

/** An overlay that gives these cells code 1. */
export function overlayOn(map: MapHandle, cells: Iterable<number>, tints: readonly Tint[] = FAULT_TINTS): Overlay {
  const codes = new Uint8Array(map.rows * map.cols);
  for (const cell of cells) codes[cell] = 1;
  return { codes, tints };
}

const LABEL_COLOURS: readonly Rgba[] = [
  [185, 110, 255, 115],
  [250, 140, 30, 190],
  [20, 190, 190, 180],
  [250, 220, 40, 200],
  [70, 130, 230, 170],
  [235, 70, 70, 170],
  [215, 70, 190, 170],
];

/** Colours components by their labels, from 1; 0 is none. The colours repeat, so draw the numbers too. */
export function labelOverlay(labels: ArrayLike<number>): Overlay {
  const codes = new Uint8Array(labels.length);
  for (let cell = 0; cell < codes.length; cell++) {
    const label = labels[cell] ?? 0;
    codes[cell] = label && 1 + ((label - 1) % LABEL_COLOURS.length);
  }
  return { codes, tints: [NO_TINT, ...LABEL_COLOURS.map((colour) => ({ colour }))] };
}

/** The squad and the flag. */
export function ends(start: number, goal: number, movable = false): Marker[] {
  return [
    { kind: "squad", cell: start, movable },
    { kind: "flag", cell: goal, movable },
  ];
}

/** SVG paths in a 20 × 20 box, each with its fill and its outline. */
export type Sprite = readonly (readonly [path: string, fill: string, stroke?: string])[];
