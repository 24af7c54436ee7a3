import type { Sprite } from "./scene";
import { drawSprite } from "./sprites";
import type { Viewport } from "./viewport";

/** In CSS pixels. A marker stays inside its cell unless that would make it smaller than this. */
const SMALLEST_MARKER = 15;
/** The share of a cell's side that a picture keeps when the cell has a text. */
export const CORNER = 0.36;
const HATCH = "rgb(140 0 80 / 70%)";

/** The lines, markers and texts that are drawn over the terrain. Lengths here are in the canvas's own pixels. */
export class Strokes {
  private readonly size: number;

  constructor(
    private readonly context: CanvasRenderingContext2D,
    private readonly view: Viewport,
    private readonly scale: number,
  ) {
    this.size = view.cell * scale;
  }

  outlines(cells: readonly number[]): void {
    const side = this.size * 0.9;
    this.trace(cells, (x, y) => this.context.rect(x - side / 2, y - side / 2, side, side));
    this.stroke("#7d5800", Math.max(this.scale, this.size * 0.035));
  }

  hatches(cells: readonly number[]): void {
    const half = this.size / 2;
    this.trace(cells, (x, y) => {
      this.line(x - half, y, x, y - half);
      this.line(x - half, y + half, x + half, y - half);
      this.line(x, y + half, x + half, y);
    });
    this.stroke(HATCH, this.scale * 0.8);
  }

  /** Hatching that keeps to one corner, and leaves the cell's picture in sight. */
  hatchedCorners(cells: readonly number[]): void {
    const [half, side] = [this.size / 2, this.size * 0.42];
    this.trace(cells, (x, y) => {
      this.line(x + half - side, y - half, x + half, y - half);
      this.context.lineTo(x + half, y - half + side);
    });
    this.context.fillStyle = HATCH;
    this.context.fill();
  }

  /** A small arrowhead at the side of each cell that faces its parent. */
  pointers(cells: readonly number[], parentOf: (cell: number) => number | undefined): void {
    this.context.beginPath();
    for (const cell of cells) {
      const parent = parentOf(cell);
      if (parent !== undefined) this.head(cell, parent, 0.56, this.size * 0.2);
    }
    this.context.fillStyle = "#23304f";
    this.context.fill();
  }

  /** It stops short of a marker at either end. Among texts it is thinner. */
  path(cells: ArrayLike<number>, colour: string, look: { dashed: boolean; thin: boolean; marked: number[] }): void {
    const width = Math.max(2.5 * this.scale, this.size * (look.thin ? 0.08 : 0.2) * (look.dashed ? 0.75 : 1));
    const last = cells.length - 1;
    const end = (index: number, next: number): [number, number] => {
      const [[x, y], [toX, toY]] = [this.centre(cells[index] ?? 0), this.centre(cells[next] ?? 0)];
      const share = look.marked.includes(cells[index] ?? 0) ? 0.48 : 0;
      return [x + (toX - x) * share, y + (toY - y) * share];
    };
    if (last < 1) return;
    this.context.beginPath();
    this.context.moveTo(...end(0, 1));
    // Only the turns: each point of a line is a round join to paint.
    for (let index = 1; index < last; index++) {
      if (this.isTurn(cells, index)) this.context.lineTo(...this.centre(cells[index] ?? 0));
    }
    this.context.lineTo(...end(last, last - 1));
    this.context.setLineDash(look.dashed ? [width * 0.9, width * 1.9] : []);
    this.cased(colour, width);
    this.context.setLineDash([]);
  }

  /** A cell drawn afresh over a path, in a frame of the path's colour. */
  tile(cell: number, ground: string, sprite: Sprite, frame: string): void {
    const [[x, y], side] = [this.centre(cell), this.size * 0.88];
    this.trace([cell], () => this.context.rect(x - side / 2, y - side / 2, side, side));
    this.context.fillStyle = ground;
    this.context.fill();
    this.stroke(frame, Math.max(1.5 * this.scale, this.size * 0.11));
    drawSprite(this.context, sprite, x - side * 0.46, y - side * 0.46, side * 0.92);
  }

  ring(cell: number, colour: string): void {
    const side = Math.max(this.size * 0.94, 12 * this.scale);
    this.trace([cell], (x, y) => this.context.rect(x - side / 2, y - side / 2, side, side));
    this.cased(colour, Math.max(2 * this.scale, this.size * 0.055));
  }

  arrow(from: number, to: number, colour: string): void {
    const [[x, y], [toX, toY]] = [this.centre(from), this.centre(to)];
    this.context.beginPath();
    this.line(x + (toX - x) * 0.28, y + (toY - y) * 0.28, x + (toX - x) * 0.66, y + (toY - y) * 0.66);
    this.head(from, to, 0.72, this.size * 0.16);
    this.cased(colour, Math.max(1.5 * this.scale, this.size * 0.08));
  }

  /** In a cell with a text the marker shrinks into the lower right corner. */
  marker(sprite: Sprite, cell: number, besideText: boolean): void {
    const [x, y] = this.centre(cell);
    const size = besideText ? this.size * CORNER * 1.1 : Math.max(this.size * 0.94, SMALLEST_MARKER * this.scale);
    const offset = besideText ? size - this.size / 2 : size / 2;
    const { width, height } = this.context.canvas;
    // A marker larger than its cell would be cut off at the map's edge.
    const inside = (centre: number, span: number): number =>
      centre < 0 || centre > span ? centre - offset : Math.max(0, Math.min(span - size, centre - offset));
    drawSprite(this.context, sprite, inside(x, width), inside(y, height), size);
  }

  private isTurn(cells: ArrayLike<number>, index: number): boolean {
    const [before = 0, cell = 0, after = 0] = [cells[index - 1], cells[index], cells[index + 1]];
    const { cols } = this.view;
    return before + after !== 2 * cell || (before % cols) + (after % cols) !== 2 * (cell % cols);
  }

  private centre(cell: number): [number, number] {
    const [x, y] = this.view.centreOf(cell);
    return [x * this.scale, y * this.scale];
  }

  private trace(cells: readonly number[], shape: (x: number, y: number) => void): void {
    this.context.beginPath();
    for (const cell of cells) shape(...this.centre(cell));
  }

  private line(x: number, y: number, toX: number, toY: number): void {
    this.context.moveTo(x, y);
    this.context.lineTo(toX, toY);
  }

  /** An arrowhead whose tip lies at `share` of the way from one cell to another. */
  private head(from: number, to: number, share: number, length: number): void {
    const [[x, y], [toX, toY]] = [this.centre(from), this.centre(to)];
    const [tipX, tipY, angle] = [x + (toX - x) * share, y + (toY - y) * share, Math.atan2(toY - y, toX - x)];
    this.line(tipX - length * Math.cos(angle - 0.6), tipY - length * Math.sin(angle - 0.6), tipX, tipY);
    this.context.lineTo(tipX - length * Math.cos(angle + 0.6), tipY - length * Math.sin(angle + 0.6));
  }

  /** A line with a white casing, which reads on any ground. */
  private cased(colour: string, width: number): void {
    this.stroke("#fff", width + 2.5 * this.scale);
    this.stroke(colour, width);
  }

  private stroke(colour: string, width: number): void {
    Object.assign(this.context, { strokeStyle: colour, lineWidth: width, lineCap: "round", lineJoin: "round" });
    this.context.stroke();
  }
}
