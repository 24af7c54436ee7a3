import type { MapHandle, Terrain } from "astar-wasm";
import { number } from "../../base/russian";
import type { Rgba } from "./scene";

/** In the order of the engine's grounds. */
export const TERRAINS: readonly Terrain[] = ["meadow", "forest", "swamp", "road", "mountain"];

export const TERRAIN_NAMES: Record<Terrain, string> = {
  meadow: "луг",
  forest: "лес",
  swamp: "болото",
  road: "дорога",
  mountain: "гора",
};

/** The terrains, then eight ever darker shades for costs that have no terrain. */
export const GROUNDS: readonly Rgba[] = [
  [222, 237, 190, 255],
  [158, 202, 132, 255],
  [138, 182, 178, 255],
  [240, 216, 164, 255],
  [104, 100, 100, 255],
  ...Array.from({ length: 8 }, (_, shade): Rgba => [250 - 9 * shade, 240 - 14 * shade, 220 - 18 * shade, 255]),
];

/** The cell's terrain, if it is one that costs more than meadow. */
export function dearTerrain(map: MapHandle, cell: number): "forest" | "swamp" | undefined {
  const terrain = TERRAINS[map.ground(cell)];
  return terrain === "forest" || terrain === "swamp" ? terrain : undefined;
}

/** «лес, цена 3». */
export function groundName(map: MapHandle, cell: number): string {
  const terrain = TERRAINS[map.ground(cell)];
  const price = `цена ${number(map.cost(cell))}`;
  return terrain === "mountain" ? TERRAIN_NAMES.mountain : terrain ? `${TERRAIN_NAMES[terrain]}, ${price}` : price;
}
