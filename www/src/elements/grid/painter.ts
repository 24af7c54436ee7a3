import { type MapHandle, paintCells, type Terrain } from "astar-wasm";
import { number } from "../../common/russian";
import { type GridScene, NO_TINT, TONES } from "./scene";
import { drawSprite, SPRITES } from "./sprites";
import { Strokes } from "./strokes";
import { GROUNDS, TERRAINS } from "./terrain";
import { clamp, type Viewport } from "./viewport";

/** Below this many CSS pixels a cell is only a colour. */
const SMALLEST_PICTURE = 8;
const BORDER = "rgb(40 60 20 / 13%)";
const GROUND_BYTES = Uint8Array.from(GROUNDS.flat());

interface Window {
  firstRow: number;
  firstCol: number;
  endRow: number;
  endCol: number;
}

/** Draws a scene in layers: tinted ground, terrain pictures, patterns, lines, markers, text. */
export class Painter {
  private readonly ground = context2d(document.createElement("canvas"));
  private readonly pictures = context2d(document.createElement("canvas"));
  private picturesOf: { map: MapHandle; key: string } | undefined;

  constructor(private readonly view: Viewport) {}

  /** `font` gives the family and the smallest readable size, in CSS pixels. */
  paint(
    canvas: HTMLCanvasElement,
    scene: GridScene,
    font: { family: string; smallest: number },
    cursor?: number,
  ): void {
    const { view } = this;
    const scale = Math.min(devicePixelRatio, 3);
    const context = context2d(canvas);
    resize(context, Math.round(view.width * scale), Math.round(view.height * scale));
    const window = this.window();
    const strokes = new Strokes(context, view, scale);
    const hasPictures = view.cell >= SMALLEST_PICTURE;
    const cells = hasPictures ? cellsOf(window, view.cols) : [];
    const texts = this.fittingTexts(context, scene, cells, font, scale);
    this.paintGround(context, scene, window, scale);
    if (hasPictures) {
      // Numbers are read more easily over faint trees.
      context.globalAlpha = texts.length > cells.length / 3 ? 0.45 : 1;
      context.drawImage(this.terrainPictures(scene.map, window, cells, scale), 0, 0);
      context.globalAlpha = 1;
    }
    const patterned = (pattern: string): number[] =>
      cells.filter((cell) => scene.overlay?.tints[scene.overlay.codes[cell] ?? 0]?.pattern === pattern);
    strokes.outlines(patterned("outline"));
    strokes.hatches(patterned("hatch"));
    for (const { cells, tone = "path", dashed = false } of scene.paths ?? []) strokes.path(cells, TONES[tone], dashed);
    for (const { cell, tone = "focus" } of scene.rings ?? []) strokes.ring(cell, TONES[tone]);
    if (scene.parent) strokes.pointers(cells, scene.parent);
    for (const { from, to, tone = "bad" } of scene.arrows ?? []) strokes.arrow(from, to, TONES[tone]);
    const written = new Set(texts.map(([cell]) => cell));
    for (const { kind, cell } of scene.markers ?? []) strokes.marker(SPRITES[kind], cell, written.has(cell));
    for (const [cell, text] of texts) strokes.text(cell, text);
    if (cursor !== undefined) strokes.ring(cursor, TONES.best);
  }

  private window(): Window {
    const { left, top, cell, width, height, rows, cols } = this.view;
    return {
      firstRow: clamp(Math.floor(-top / cell), 0, rows - 1),
      firstCol: clamp(Math.floor(-left / cell), 0, cols - 1),
      endRow: clamp(Math.ceil((height - top) / cell), 1, rows),
      endCol: clamp(Math.ceil((width - left) / cell), 1, cols),
    };
  }

  private paintGround(
    context: CanvasRenderingContext2D,
    { map, overlay }: GridScene,
    window: Window,
    scale: number,
  ): void {
    const { view, ground } = this;
    // Cells smaller than a pixel are sampled, so the work is bounded by the canvas and not by the map.
    const stride = Math.max(1, Math.floor(1 / view.cell));
    const [left, top] = [Math.floor(window.firstCol / stride), Math.floor(window.firstRow / stride)];
    const [width, height] = [Math.ceil(window.endCol / stride) - left, Math.ceil(window.endRow / stride) - top];
    resize(ground, width, height);
    const tints = Uint8Array.from((overlay?.tints ?? [NO_TINT]).flatMap((tint) => tint.colour));
    paintCells(ground, map, [left, top, width, height], stride, GROUND_BYTES, tints, overlay?.codes ?? []);
    const size = view.cell * stride * scale;
    context.imageSmoothingEnabled = size < 2;
    context.drawImage(
      ground.canvas,
      view.left * scale + left * size,
      view.top * scale + top * size,
      width * size,
      height * size,
    );
  }

  /** Trees, peaks and cell borders change far less often than the overlay, so they are kept. */
  private terrainPictures(map: MapHandle, window: Window, cells: readonly number[], scale: number): HTMLCanvasElement {
    const { view, pictures } = this;
    const key = [map.revision, view.width, view.height, view.left, view.top, view.cell, scale].join();
    if (this.picturesOf?.map === map && this.picturesOf.key === key) return pictures.canvas;
    this.picturesOf = { map, key };
    resize(pictures, Math.round(view.width * scale), Math.round(view.height * scale));
    const size = view.cell * scale;
    const xOf = (col: number): number => Math.round(view.left * scale + col * size);
    const yOf = (row: number): number => Math.round(view.top * scale + row * size);
    const { firstRow, firstCol, endRow, endCol } = window;
    const [left, top] = [xOf(firstCol), yOf(firstRow)];
    pictures.fillStyle = BORDER;
    for (let row = firstRow; row < endRow; row++) pictures.fillRect(left, yOf(row), xOf(endCol) - left, 1);
    for (let col = firstCol; col < endCol; col++) pictures.fillRect(xOf(col), top, 1, yOf(endRow) - top);
    for (const cell of cells) {
      const terrain = TERRAINS[map.ground(cell)] ?? "meadow";
      if (terrain === "meadow") continue;
      pictures.drawImage(stamp(terrain, size), xOf(cell % view.cols), yOf(Math.floor(cell / view.cols)));
    }
    return pictures.canvas;
  }

  /** Sets the font, and returns the texts if all of them fit their cells at a readable size. */
  private fittingTexts(
    context: CanvasRenderingContext2D,
    { map, text }: GridScene,
    cells: readonly number[],
    font: { family: string; smallest: number },
    scale: number,
  ): [cell: number, text: string][] {
    if (this.view.cell * 0.85 < font.smallest) return [];
    const price = (cell: number): string | undefined =>
      TERRAINS[map.ground(cell)] ? undefined : number(map.cost(cell));
    const texts = cells.map((cell): [number, string] => [cell, (text ?? price)(cell) ?? ""]).filter(([, text]) => text);
    const longest = texts.reduce((most, [, text]) => Math.max(most, text.length), 1);
    const largest = (this.view.cell * 0.94) / (0.6 * longest);
    const size = Math.max(font.smallest, Math.min(this.view.cell * 0.42, largest));
    context.font = `600 ${size * scale}px ${font.family}`;
    return largest >= font.smallest ? texts : [];
  }
}

/** Each terrain at the size last asked for, which maps side by side share. */
const stamps = new Map<Terrain, { size: number; canvas: HTMLCanvasElement }>();

function stamp(terrain: Terrain, size: number): HTMLCanvasElement {
  const known = stamps.get(terrain);
  if (known?.size === size) return known.canvas;
  const context = context2d(document.createElement("canvas"));
  resize(context, Math.ceil(size), Math.ceil(size));
  drawSprite(context, SPRITES[terrain], 0, 0, size);
  stamps.set(terrain, { size, canvas: context.canvas });
  return context.canvas;
}

function cellsOf({ firstRow, firstCol, endRow, endCol }: Window, cols: number): number[] {
  const cells: number[] = [];
  for (let row = firstRow; row < endRow; row++) {
    for (let col = firstCol; col < endCol; col++) cells.push(row * cols + col);
  }
  return cells;
}

/** Clears a canvas, resizing it only if it must: that throws its memory away. */
function resize(context: CanvasRenderingContext2D, width: number, height: number): void {
  const { canvas } = context;
  if (canvas.width === width && canvas.height === height) context.clearRect(0, 0, width, height);
  else Object.assign(canvas, { width: Math.max(1, width), height: Math.max(1, height) });
}

function context2d(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
  return canvas.getContext("2d") as CanvasRenderingContext2D;
}
