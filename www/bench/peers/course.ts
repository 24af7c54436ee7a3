export interface Course {
  name: string;
  text: string;
  rounds: number;
  queries: { start: number; goal: number; cost: number }[];
}

/** A map as the peers take it: each cell's cost by row and column, 0 for a mountain. */
export class Field {
  readonly costs: number[][];
  readonly cols: number;

  constructor(readonly text: string) {
    const costs: Record<string, number> = { ".": 1, f: 3 };
    this.costs = text.split("\n").map((row) => Array.from(row, (letter) => costs[letter] ?? 0));
    this.cols = this.costs[0]?.length ?? 0;
  }

  get cellCount(): number {
    return this.costs.length * this.cols;
  }

  position(cell: number): [row: number, col: number] {
    return [Math.floor(cell / this.cols), cell % this.cols];
  }

  cell(row: number, col: number): number {
    return row * this.cols + col;
  }

  cost(cell: number): number {
    const [row, col] = this.position(cell);
    return this.costs[row]?.[col] ?? 0;
  }

  /** NaN unless each step goes to a passable cell beside the last. */
  pathCost(path: number[]): number {
    const step = (to: number, index: number): number => {
      const [[row, col], [lastRow, lastCol]] = [this.position(to), this.position(path[index] ?? Number.NaN)];
      return Math.abs(row - lastRow) + Math.abs(col - lastCol) === 1 ? this.cost(to) || Number.NaN : Number.NaN;
    };
    return path.slice(1).reduce((sum, to, index) => sum + step(to, index), 0);
  }
}
