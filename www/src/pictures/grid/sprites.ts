import type { Terrain } from "astar-wasm";
import { roadSprite } from "./road";
import type { Marker, Sprite } from "./scene";

const INK = "#23201f";

export const SPRITES: Record<Terrain | Marker["kind"], Sprite> = {
  meadow: [],
  forest: [
    ["M6 14h1.6v3H6zM12.7 13h1.6v3h-1.6z", "#5c4326"],
    ["M13.5 2.5 17 8.5h-1.5l2.7 5H8.8l2.7-5H10z", "#3f8a48"],
    ["M6.8 4.5 10 10H8.7l2.6 4.7h-9L4.9 10H3.6z", "#256b37"],
  ],
  swamp: [
    ["M2.5 15.5q2-1.5 4 0t4 0M10 17.5q2-1.5 4 0t3.5 0M11 12.5q1.7-1.3 3.3 0t3.2 0", "none", "#2b626b"],
    ["M5 13V6M8 13V4.5M14.5 10V5", "none", "#3d5a2a"],
    ["M4.1 4.5h1.8v3.5H4.1zM7.1 3h1.8v3.5H7.1zM13.6 3.5h1.8V7h-1.8z", "#5c3a1c"],
  ],
  road: roadSprite(() => false),
  mountain: [
    ["M9 17.5 14 7l5 10.5z", "#8f8b8a"],
    ["M1 17.5 8 2.5l7 15z", "#aeaaa7"],
    ["M8 2.5l7 15H9.5z", "#4b4848"],
    ["M8 2.5l2.5 5.4-1.7-.9L7.5 8.6 6.7 7l-1.2.9z", "#fff"],
  ],
  squad: [
    ["M10 1.5 17 4v6c0 4.5-3.5 7.3-7 8.7C6.5 17.3 3 14.5 3 10V4z", "#1d55c4", "#fff"],
    ["M10 5a2.2 2.2 0 1 0 .01 0zM6.2 14.2c0-5.3 7.6-5.3 7.6 0z", "#fff"],
  ],
  flag: [
    ["M2 .8h16.8v12.4H5.8v6H2z", "#fff", "#fff"],
    ["M4.5 2h13v10h-13z", "#fff", INK],
    [
      "M2.8 1.5h2.2v17H2.8zM4.5 2h4.3v3.3H4.5zM13.2 2h4.3v3.3h-4.3zM8.8 5.3h4.4v3.4H8.8zM4.5 8.7h4.3V12H4.5zM13.2 8.7h4.3V12h-4.3z",
      INK,
    ],
  ],
  landmark: [
    ["M5.5 18.5 7.7 7h4.6l2.2 11.5z", "#fff", INK],
    ["M7.2 10h5.6l.6 3H6.6zM6.1 15.5h7.8l.6 3h-9z", "#6b2fb0"],
    ["M7.2 7V4L10 1.3 12.8 4v3z", "#ffd21f", INK],
  ],
};

const shapes = new Map<string, Path2D>();

export function drawSprite(
  context: CanvasRenderingContext2D,
  sprite: Sprite,
  x: number,
  y: number,
  size: number,
): void {
  context.setTransform(size / 20, 0, 0, size / 20, x, y);
  context.lineWidth = 1;
  context.lineJoin = "round";
  for (const [path, fill, stroke] of sprite) {
    const shape = shapes.get(path) ?? new Path2D(path);
    shapes.set(path, shape);
    if (fill !== "none") {
      context.fillStyle = fill;
      context.fill(shape);
    }
    if (stroke) {
      context.strokeStyle = stroke;
      context.stroke(shape);
    }
  }
  context.resetTransform();
}
