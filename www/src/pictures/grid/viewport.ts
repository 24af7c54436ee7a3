const LARGEST_CELL = 72;

/** A rectangle of cells; the ends are excluded. */
export interface Area {
  firstRow: number;
  firstCol: number;
  endRow: number;
  endCol: number;
}

/** Which part of a map is on the canvas, and how large. Lengths are in CSS pixels. */
export class Viewport {
  width = 0;
  height = 0;
  rows = 1;
  cols = 1;
  /** 1 when the whole map fits. */
  zoom = 1;
  /** The point of the map, in cells, at the middle of the canvas. */
  private centreX = 0.5;
  private centreY = 0.5;

  get cell(): number {
    return this.fittedCell * this.zoom;
  }

  /** Where the map's left edge is on the canvas. */
  get left(): number {
    return this.width / 2 - this.centreX * this.cell;
  }

  get top(): number {
    return this.height / 2 - this.centreY * this.cell;
  }

  private get fittedCell(): number {
    return Math.min(this.width / this.cols, this.height / this.rows);
  }

  resize(width: number, height: number, rows: number, cols: number): void {
    if (rows !== this.rows || cols !== this.cols) this.zoom = 1;
    Object.assign(this, { width, height, rows, cols });
    this.pan(0, 0);
  }

  /** The cell under a point; with `nearest`, even a point outside the map has one. */
  cellAt(x: number, y: number, nearest = false): number | undefined {
    const col = Math.floor((x - this.left) / this.cell);
    const row = Math.floor((y - this.top) / this.cell);
    const [inCol, inRow] = [clamp(col, 0, this.cols - 1), clamp(row, 0, this.rows - 1)];
    return nearest || (inCol === col && inRow === row) ? inRow * this.cols + inCol : undefined;
  }

  centreOf(cell: number): [x: number, y: number] {
    return [
      this.left + ((cell % this.cols) + 0.5) * this.cell,
      this.top + (Math.floor(cell / this.cols) + 0.5) * this.cell,
    ];
  }

  pan(dx: number, dy: number): void {
    const inside = (centre: number, cells: number, span: number): number => {
      const half = Math.min(span / this.cell, cells) / 2;
      return clamp(centre, half, cells - half);
    };
    if (this.cell === 0) return;
    this.centreX = inside(this.centreX - dx / this.cell, this.cols, this.width);
    this.centreY = inside(this.centreY - dy / this.cell, this.rows, this.height);
  }

  /** Zooms by a factor, keeping the point of the map under x and y in place. */
  zoomBy(factor: number, x = this.width / 2, y = this.height / 2): void {
    const before = this.zoom;
    this.zoom = clamp(before * factor, 1, Math.max(1, LARGEST_CELL / this.fittedCell));
    const shift = 1 - this.zoom / before;
    this.pan((x - this.width / 2) * shift, (y - this.height / 2) * shift);
  }

  /** The cells that are at least partly on the canvas. */
  get area(): Area {
    const { left, top, cell, width, height, rows, cols } = this;
    return {
      firstRow: clamp(Math.floor(-top / cell), 0, rows - 1),
      firstCol: clamp(Math.floor(-left / cell), 0, cols - 1),
      endRow: clamp(Math.ceil((height - top) / cell), 1, rows),
      endCol: clamp(Math.ceil((width - left) / cell), 1, cols),
    };
  }

  /** The cells of an area, in reading order. */
  cellsIn({ firstRow, firstCol, endRow, endCol }: Area): number[] {
    const cells: number[] = [];
    for (let row = firstRow; row < endRow; row++) {
      for (let col = firstCol; col < endCol; col++) cells.push(row * this.cols + col);
    }
    return cells;
  }

  /** Shows the part of the map that another view shows. */
  follow({ zoom, centreX, centreY }: Viewport): void {
    Object.assign(this, { zoom, centreX, centreY });
  }

  /** Pans just enough to show a cell. */
  reveal(cell: number): void {
    const [x, y] = this.centreOf(cell);
    const margin = this.cell / 2;
    this.pan(clamp(x, margin, this.width - margin) - x, clamp(y, margin, this.height - margin) - y);
  }
}

export function clamp(value: number, low: number, high: number): number {
  return Math.max(low, Math.min(high, value));
}
