import { context2d, resize } from "./canvas";
import { changedCells } from "./changes";
import { Ground } from "./ground";
import { type Font, Lettering } from "./lettering";
import { type GridScene, TONES } from "./scene";
import { SPRITES } from "./sprites";
import { Strokes } from "./strokes";
import { dearTerrain, GROUNDS, TERRAINS } from "./terrain";
import type { Area, Viewport } from "./viewport";

/** Below this many CSS pixels a cell is only a colour. */
const SMALLEST_PICTURE = 8;
/** How far a ring may stick out of its cell, in CSS pixels. */
const RING_REACH = 9;

/** Draws a scene in layers: tinted ground, patterns, terrain pictures, lines, markers, text. */
export class Painter {
  private readonly ground: Ground;
  private drawn: { scene: GridScene; key: string } | undefined;

  constructor(private readonly view: Viewport) {
    this.ground = new Ground(view);
  }

  get underlay(): HTMLElement {
    return this.ground.underlay.element;
  }

  /** Makes the next painting a whole one. */
  forget(): void {
    this.drawn = undefined;
  }

  /** With `isFlat` the canvas gets the whole picture, as a file or a printer needs it. */
  paint(canvas: HTMLCanvasElement, scene: GridScene, font: Font, cursor: number | undefined, isFlat: boolean): void {
    const { view } = this;
    const scale = Math.min(devicePixelRatio, 3);
    const isLayered = !isFlat && view.cell < SMALLEST_PICTURE;
    const area = this.areaToPaint(scene, [scale, font.smallest, cursor, isLayered].join());
    if (!area) return;
    const context = context2d(canvas);
    resize(context, Math.round(view.width * scale), Math.round(view.height * scale));
    context.save();
    this.clearAndClip(context, area, scale);
    this.ground.paintColours(isLayered ? undefined : context, scene, area, scale);
    const strokes = new Strokes(context, view, scale);
    const lettering = new Lettering(context, view, font, scale);
    const texts = lettering.layOut(scene);
    const written = new Set(texts.map(({ cell }) => cell));
    const cells = view.cell >= SMALLEST_PICTURE ? view.cellsIn(area) : [];
    paintPatterns(strokes, scene, cells, written);
    if (cells.length > 0) this.ground.paintPictures(context, scene.map, written, scale);
    this.paintPaths(strokes, scene, written);
    for (const { cell, tone = "focus" } of scene.rings ?? []) strokes.ring(cell, TONES[tone]);
    if (scene.parent) strokes.pointers(cells, scene.parent);
    for (const { from, to, tone = "bad" } of scene.arrows ?? []) strokes.arrow(from, to, TONES[tone]);
    for (const { kind, cell } of scene.markers ?? []) strokes.marker(SPRITES[kind], cell, written.has(cell));
    lettering.draw(texts);
    for (const { cell, tone = "focus", label } of scene.rings ?? []) if (label) lettering.tag(cell, label, TONES[tone]);
    if (cursor !== undefined) strokes.ring(cursor, TONES.best);
    context.restore();
  }

  /** The rows that differ from what the canvas shows, if any. `settings` is all else that the picture depends on. */
  private areaToPaint(scene: GridScene, settings: string): Area | undefined {
    const { view, drawn } = this;
    const key = [settings, scene.map.revision, view.width, view.height, view.left, view.top, view.cell].join();
    this.drawn = { scene, key };
    const changed = drawn?.key === key && drawn.scene.map === scene.map ? changedCells(drawn.scene, scene) : "all";
    if (changed === "all") return view.area;
    if (changed === "none") return undefined;
    const margin = Math.ceil(RING_REACH / view.cell);
    const firstRow = Math.max(view.area.firstRow, Math.floor(changed[0] / view.cols) - margin);
    const endRow = Math.min(view.area.endRow, Math.floor(changed[1] / view.cols) + 1 + margin);
    return firstRow < endRow ? { ...view.area, firstRow, endRow } : undefined;
  }

  private clearAndClip(context: CanvasRenderingContext2D, { firstRow, endRow }: Area, scale: number): void {
    const { view } = this;
    const { width, height } = context.canvas;
    const top = firstRow > view.area.firstRow ? Math.ceil((view.top + firstRow * view.cell) * scale) : 0;
    const bottom = endRow < view.area.endRow ? Math.floor((view.top + endRow * view.cell) * scale) : height;
    context.beginPath();
    context.rect(0, top, width, bottom - top);
    context.clip();
    context.clearRect(0, top, width, bottom - top);
  }

  private paintPaths(strokes: Strokes, { map, paths = [], markers = [] }: GridScene, written: Set<number>): void {
    const marked = markers.map(({ cell }) => cell);
    const thin = written.size > markers.length;
    for (const { cells, tone = "path", dashed = false, showsDearCells } of paths) {
      strokes.path(cells, TONES[tone], { dashed, thin, marked });
      if (!showsDearCells || thin || this.view.cell < SMALLEST_PICTURE) continue;
      for (const cell of Array.from(cells).slice(1)) {
        const terrain = dearTerrain(map, cell);
        const ground = `rgb(${GROUNDS[map.ground(cell)]?.slice(0, 3).join(" ")})`;
        if (terrain) strokes.tile(cell, ground, SPRITES[terrain], TONES[tone]);
      }
    }
  }
}

function paintPatterns(strokes: Strokes, { map, overlay }: GridScene, cells: number[], written: Set<number>): void {
  if (!overlay) return;
  const patterned = (pattern: string): number[] =>
    cells.filter((cell) => overlay.tints[overlay.codes[cell] ?? 0]?.pattern === pattern);
  const isBare = (cell: number): boolean => TERRAINS[map.ground(cell)] === "meadow" && !written.has(cell);
  const hatched = patterned("hatch");
  strokes.outlines(patterned("outline"));
  strokes.hatches(hatched.filter(isBare));
  strokes.hatchedCorners(hatched.filter((cell) => !isBare(cell)));
}
