// Spreads a variant's tasks over the sides of its sheets. Heights are in millimetres.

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

export interface MeasuredTask {
  /** Of its statement and figure. */
  head: number;
  questions: Measured[];
}

/** A task's statement and figure with some of its questions. No page break divides it. */
export interface Block extends Measured {
  task: number;
  questions: number[];
  /** Below 1 if even one question does not fit a side together with the figure. */
  scale: number;
}

export interface Column {
  blocks: Block[];
  /** Added to each of its lines. */
  gain: number;
  /** What is left even then. */
  spare: number;
}

/** A task that is longer than a side has its figure again over the rest of its questions. */
function blocksOf({ head, questions }: MeasuredTask, task: number): Block[] {
  const blocks: Block[] = [];
  for (const [index, { height, lines }] of questions.entries()) {
    let block = blocks.at(-1);
    if (!block || block.height + height > FRONT_HEIGHT) {
      block = { task, questions: [], height: head, lines: 0, scale: 1 };
      blocks.push(block);
    }
    block.questions.push(index);
    [block.height, block.lines] = [block.height + height, block.lines + lines];
  }
  return blocks.map((block) =>
    block.height > FRONT_HEIGHT ? { ...block, height: FRONT_HEIGHT, scale: FRONT_HEIGHT / block.height } : block,
  );
}

/** The columns of each side, as few sides as will do. Two columns a side are filled evenly. */
export function layOut(tasks: readonly MeasuredTask[], columnsASide: number): Column[][] {
  const blocks = tasks.flatMap(blocksOf);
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
    const total = (part: keyof Measured): number => own.reduce((sum, block) => sum + block[part], 0);
    const room = Math.max(0, heightOf(index) - total("height"));
    const gain = own.some(({ scale }) => scale < 1) ? 0 : Math.min(MOST_GAIN, room / Math.max(1, total("lines")));
    return { blocks: own, gain, spare: room - gain * total("lines") };
  };
  return Array.from({ length: sides }, (_, side) =>
    Array.from({ length: columnsASide }, (_, at) => column(side * columnsASide + at)),
  );
}

function fill(blocks: readonly Block[], heightOf: (column: number) => number): Block[][] {
  const columns: Block[][] = [];
  let used = 0;
  for (const block of blocks) {
    if (columns.length === 0 || used + block.height > heightOf(columns.length - 1)) {
      columns.push([]);
      used = 0;
    }
    columns.at(-1)?.push(block);
    used += block.height;
  }
  return columns;
}
