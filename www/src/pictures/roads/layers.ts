// The picture's canvases. Each is painted again only when what it shows has changed.

import { context2d, resize } from "../grid/canvas";
import type { Atlas, View } from "./atlas";
import { arrowsOf, paintGround } from "./ground";
import { Hairlines } from "./hairlines";
import { type Label, labelsOf, paintLabels } from "./labels";
import { bandsOf, paintLight, sketchLight } from "./light";
import { paintOverlay } from "./overlay";
import type { Palette } from "./palette";
import { type RoadScene, shownOf } from "./scene";

/** The glow is the light again, this many times as coarse and blurred by the style sheet. */
const GLOW_COARSENESS = 3;

export interface Frame {
  atlas: Atlas;
  view: View;
  palette: Palette;
  scene: RoadScene;
  em: number;
  /** A canvas's pixels to a CSS pixel. */
  density: number;
  /** Quick to paint, for a frame of a drag: the light is in hairlines, and has no glow. */
  isDraft?: boolean;
}

class Layer {
  readonly context = context2d();
  private inputs: readonly unknown[] = [];

  constructor(name: string) {
    this.context.canvas.className = name;
  }

  paint(
    { width, height }: View,
    density: number,
    inputs: readonly unknown[],
    draw: (context: CanvasRenderingContext2D) => void,
  ): void {
    const all = [width, height, density, ...inputs];
    if (all.length === this.inputs.length && all.every((input, index) => input === this.inputs[index])) return;
    const { context } = this;
    const isBlank = this.inputs.length === 0;
    this.inputs = all;
    resize(context, Math.round(width * density), Math.round(height * density));
    context.setTransform(density, 0, 0, density, 0, 0);
    // Chrome prints what was cleared just before printing as white, which would hide the layers below.
    if (!isBlank) context.clearRect(0, 0, width + 1 / density, height + 1 / density);
    draw(context);
  }

  release(): void {
    this.inputs = [];
    resize(this.context, 1, 1);
  }
}

export class Layers {
  private readonly ground = new Layer("ground");
  private readonly glow = new Layer("glow");
  private readonly light = new Layer("light");
  private readonly overlay = new Layer("overlay");
  private readonly all = [this.ground, this.glow, this.light, this.overlay];
  private signs: { labels: Label[]; arrows: Path2D } | undefined;
  private draft: Hairlines | undefined;
  /** From the bottom up. */
  readonly canvases = this.all.map((layer) => layer.context.canvas);

  paint({ atlas, view, palette, scene, em, density, isDraft = false }: Frame): void {
    const map = [atlas, view.x, view.y, view.scale, palette, em];
    const { trip, rival, jams, closed, flagged } = scene;
    const { expanded, route } = shownOf(scene);
    this.ground.paint(view, density, map, (context) => {
      paintGround(context, atlas, view, palette);
      this.signs = { labels: labelsOf(context, atlas, view, em), arrows: arrowsOf(atlas, view) };
    });
    this.light.paint(view, isDraft ? 1 : density, [...map, trip, expanded, isDraft], (context) => {
      const bands = trip ? bandsOf(trip, expanded, palette) : [];
      if (!isDraft) return paintLight(context, atlas, view, palette, bands);
      const { width, height } = context.canvas;
      if (this.draft?.width !== width || this.draft.height !== height) this.draft = new Hairlines(width, height);
      sketchLight(this.draft, atlas, view, bands);
      this.draft.putOn(context);
    });
    this.glow.paint(view, 1 / GLOW_COARSENESS, isDraft ? [] : [...map, trip, expanded], (context) => {
      if (isDraft) return;
      context.globalAlpha = palette.glow;
      context.drawImage(this.light.context.canvas, 0, 0, view.width, view.height);
    });
    this.overlay.paint(view, density, [...map, route, rival, jams, closed, flagged], (context) => {
      context.fillStyle = palette.text;
      if (this.signs) context.fill(this.signs.arrows);
      paintOverlay(context, atlas, view, palette, scene, em);
      if (this.signs) paintLabels(context, this.signs.labels, palette, em);
    });
  }

  /** Gives back the canvases' memory. */
  release(): void {
    for (const layer of this.all) layer.release();
    this.draft = undefined;
  }
}
