import { type MapHandle, paintCells } from "astar-wasm";
import { oncePer } from "../../base/once";
import { context2d, resize } from "./canvas";
import { roadSprite } from "./road";
import { type GridScene, NO_TINT, type Sprite, type Tint } from "./scene";
import { drawSprite, SPRITES } from "./sprites";
import { CORNER } from "./strokes";
import { GROUNDS, TERRAINS } from "./terrain";
import { Underlay } from "./underlay";
import type { Area, Viewport } from "./viewport";

const BORDER = "rgb(40 60 20 / 11%)";
const UNTINTED = [NO_TINT];

/** The two lowest layers of a map: each cell's colour, and the pictures of its terrain. */
export class Ground {
  private readonly colours = context2d();
  readonly underlay = new Underlay(this.colours.canvas);
  private readonly pictures = context2d();
  private picturesOf: { map: MapHandle; key: string } | undefined;

  constructor(private readonly view: Viewport) {}

  /** With no context they are shown in the underlay. */
  paintColours(
    context: CanvasRenderingContext2D | undefined,
    { map, overlay }: GridScene,
    area: Area,
    scale: number,
  ): void {
    const { view, colours } = this;
    // Cells smaller than a pixel are sampled, so the work is bounded by the canvas and not by the map.
    const stride = Math.max(1, Math.floor(1 / view.cell));
    const sampled = ({ firstRow, firstCol, endRow, endCol }: Area): [number, number, number, number] => {
      const [left, top] = [Math.floor(firstCol / stride), Math.floor(firstRow / stride)];
      return [left, top, Math.ceil(endCol / stride) - left, Math.ceil(endRow / stride) - top];
    };
    const [left, top, width, height] = sampled(view.area);
    const changed = sampled(area);
    resize(colours, width, height);
    const palette = paletteOf(overlay?.tints ?? UNTINTED);
    paintCells(colours, map, changed, changed[1] - top, stride, palette, overlay?.codes ?? []);
    if (!context) {
      this.underlay.show(view, left, top, stride);
      return;
    }
    this.underlay.hide();
    const size = view.cell * stride * scale;
    const [x, y] = [view.left * scale + left * size, view.top * scale + top * size];
    context.imageSmoothingEnabled = size < 2;
    context.drawImage(colours.canvas, x, y, width * size, height * size);
  }

  /** Trees, peaks and borders change far less often than the overlay, so they are kept. `written` cells have a text. */
  paintPictures(context: CanvasRenderingContext2D, map: MapHandle, written: ReadonlySet<number>, scale: number): void {
    const { view } = this;
    const key = [map.revision, view.width, view.height, view.left, view.top, view.cell, scale, ...written].join();
    if (this.picturesOf?.map !== map || this.picturesOf.key !== key) this.drawPictures(map, written, scale);
    this.picturesOf = { map, key };
    context.drawImage(this.pictures.canvas, 0, 0);
  }

  private drawPictures(map: MapHandle, written: ReadonlySet<number>, scale: number): void {
    const { view, pictures } = this;
    resize(pictures, Math.round(view.width * scale), Math.round(view.height * scale));
    pictures.clearRect(0, 0, pictures.canvas.width, pictures.canvas.height);
    const size = view.cell * scale;
    const xOf = (col: number): number => Math.round(view.left * scale + col * size);
    const yOf = (row: number): number => Math.round(view.top * scale + row * size);
    const { firstRow, firstCol, endRow, endCol } = view.area;
    const [left, top] = [xOf(firstCol), yOf(firstRow)];
    pictures.fillStyle = BORDER;
    for (let row = firstRow; row < endRow; row++) pictures.fillRect(left, yOf(row), xOf(endCol) - left, 1);
    for (let col = firstCol; col < endCol; col++) pictures.fillRect(xOf(col), top, 1, yOf(endRow) - top);
    for (const cell of view.cellsIn(view.area)) {
      const terrain = TERRAINS[map.ground(cell)] ?? "meadow";
      if (terrain === "meadow") continue;
      const [x, y] = [xOf(cell % view.cols), yOf(Math.floor(cell / view.cols))];
      if (written.has(cell))
        drawSprite(pictures, SPRITES[terrain], x + size * 0.04, y + size * (0.97 - CORNER), size * CORNER);
      else pictures.drawImage(stamp(terrain === "road" ? roadAt(map, cell) : SPRITES[terrain], size), x, y);
    }
  }
}

function roadAt(map: MapHandle, cell: number): Sprite {
  const { rows, cols } = map;
  return roadSprite((down, across) => {
    const [row, col] = [Math.floor(cell / cols) + down, (cell % cols) + across];
    return row >= 0 && row < rows && col >= 0 && col < cols && TERRAINS[map.ground(row * cols + col)] === "road";
  });
}

/** The colour of every ground under the first tint, then under the second, and so on. */
const paletteOf = oncePer((tints: readonly Tint[]): Uint8Array => {
  const blends = ({ colour, opacityOnTerrain = colour[3] }: Tint): number[] =>
    GROUNDS.flatMap(([red, green, blue], ground) => {
      const opacity = (TERRAINS[ground] === "meadow" ? colour[3] : opacityOnTerrain) / 255;
      const mix = (under: number, over: number): number => under + (over - under) * opacity;
      return [mix(red, colour[0]), mix(green, colour[1]), mix(blue, colour[2]), 255];
    });
  return Uint8Array.from(tints.flatMap(blends));
});

/** Each picture at the size last asked for, which maps side by side share. */
const stamps = new Map<Sprite, { size: number; canvas: HTMLCanvasElement }>();

function stamp(sprite: Sprite, size: number): HTMLCanvasElement {
  const known = stamps.get(sprite);
  if (known?.size === size) return known.canvas;
  const context = context2d();
  resize(context, Math.ceil(size), Math.ceil(size));
  drawSprite(context, sprite, 0, 0, size);
  stamps.set(sprite, { size, canvas: context.canvas });
  return context.canvas;
}
