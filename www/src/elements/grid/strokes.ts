import { drawSprite, type Sprite } from "./sprites";
import type { Viewport } from "./viewport";

const SMALLEST_MARKER = 24;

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
    const side = this.size * 0.84;
    this.trace(cells, (x, y) => this.context.rect(x - side / 2, y - side / 2, side, side));
    this.stroke("#6b4a00", Math.max(this.scale, this.size * 0.055));
  }

  hatches(cells: readonly number[]): void {
    const half = this.size / 2;
    this.trace(cells, (x, y) => {
      this.line(x - half, y, x, y - half);
      this.line(x - half, y + half, x + half, y - half);
      this.line(x, y + half, x + half, y);
    });
    this.stroke("rgb(110 0 60 / 50%)", this.scale);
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

  path(cells: ArrayLike<number>, colour: string, dashed: boolean): void {
    const width = Math.max(2.5 * this.scale, this.size * (dashed ? 0.15 : 0.22));
    this.context.beginPath();
    for (let index = 0; index < cells.length; index++) this.context.lineTo(...this.centre(cells[index] ?? 0));
    this.context.setLineDash(dashed ? [width * 0.9, width * 1.9] : []);
    this.cased(colour, width);
    this.context.setLineDash([]);
  }

  ring(cell: number, colour: string): void {
    const side = Math.max(this.size * 0.9, 12 * this.scale);
    this.trace([cell], (x, y) => this.context.rect(x - side / 2, y - side / 2, side, side));
    this.cased(colour, Math.max(2 * this.scale, this.size * 0.07));
  }

  arrow(from: number, to: number, colour: string): void {
    const [[x, y], [toX, toY]] = [this.centre(from), this.centre(to)];
    this.context.beginPath();
    this.line(x + (toX - x) * 0.28, y + (toY - y) * 0.28, x + (toX - x) * 0.66, y + (toY - y) * 0.66);
    this.head(from, to, 0.72, this.size * 0.16);
    this.cased(colour, Math.max(1.5 * this.scale, this.size * 0.08));
  }

  /** In a cell with a text the marker shrinks into the corner. */
  marker(sprite: Sprite, cell: number, besideText: boolean): void {
    const [x, y] = this.centre(cell);
    const size = besideText ? this.size * 0.46 : Math.max(this.size * 0.92, SMALLEST_MARKER * this.scale);
    const offset = besideText ? this.size / 2 : size / 2;
    const { width, height } = this.context.canvas;
    // A marker larger than its cell would be cut off at the map's edge.
    const inside = (centre: number, span: number): number =>
      centre < 0 || centre > span ? centre - offset : Math.max(0, Math.min(span - size, centre - offset));
    drawSprite(this.context, sprite, inside(x, width), inside(y, height), size);
  }

  text(cell: number, text: string): void {
    const { context } = this;
    const [x, y] = this.centre(cell);
    Object.assign(context, { textAlign: "center", textBaseline: "middle", lineJoin: "round" });
    Object.assign(context, {
      strokeStyle: "rgb(255 255 255 / 88%)",
      lineWidth: 3.5 * this.scale,
      fillStyle: "#16181d",
    });
    context.strokeText(text, x, y + this.size * 0.04);
    context.fillText(text, x, y + this.size * 0.04);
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
