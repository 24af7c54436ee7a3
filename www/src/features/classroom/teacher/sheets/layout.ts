// Spreads a variant's blocks over the sides of its sheets. Heights are in millimetres.

/** Under the header of a first side, and of any other. */
const FRONT_HEIGHT = 231;
const BACK_HEIGHT = 249;
/** How much an answer's line may gain from the room that is left. */
const MOST_GAIN = 6;

export interface Measured {
  height: number;
  /** Places for answers. */
  lines: number;
}

export interface Column {
  /** Indices of blocks. */
  blocks: number[];
  /** Added to each of its lines. */
  gain: number;
  /** What is left even then. */
  spare: number;
}

/** The columns of each side, as few sides as will do. Two columns a side are filled evenly. */
export function layOut(blocks: readonly Measured[], columnsASide: number): Column[][] {
  const heightOf = (column: number): number => (column < columnsASide ? FRONT_HEIGHT : BACK_HEIGHT);
  let columns = fill(blocks, heightOf);
  const sides = Math.ceil(columns.length / columnsASide);
  for (let share = 0.98; columnsASide > 1 && share > 0.3; share -= 0.02) {
    const lower = fill(blocks, (column) => heightOf(column) * share);
    if (lower.length > sides * columnsASide) break;
    columns = lower;
  }
  const column = (index: number): Column => {
    const own = columns[index] ?? [];
    const total = (part: keyof Measured): number => own.reduce((sum, block) => sum + (blocks[block]?.[part] ?? 0), 0);
    const room = Math.max(0, heightOf(index) - total("height"));
    const gain = Math.min(MOST_GAIN, room / Math.max(1, total("lines")));
    return { blocks: own, gain, spare: room - gain * total("lines") };
  };
  return Array.from({ length: sides }, (_, side) =>
    Array.from({ length: columnsASide }, (_, at) => column(side * columnsASide + at)),
  );
}

function fill(blocks: readonly Measured[], heightOf: (column: number) => number): number[][] {
  const columns: number[][] = [];
  let used = 0;
  for (const [index, { height }] of blocks.entries()) {
    if (columns.length === 0 || used + height > heightOf(columns.length - 1)) {
      columns.push([]);
      used = 0;
    }
    columns.at(-1)?.push(index);
    used += height;
  }
  return columns;
}
