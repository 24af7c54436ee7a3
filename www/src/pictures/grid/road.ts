// A road's picture depends on its neighbours: it runs on into those that are roads too.

import type { Sprite } from "./scene";

/** It is see-through, so that a search's colours show on it. */
const SURFACE = "#6b4a2399";
const MARKING = "#fffbe8";

/** Up, right, down and left: the step to that neighbour, the arm that reaches it, and the dash on the arm. */
const SIDES = [
  { step: [-1, 0], arm: "M4.5 0h11v4.5h-11z", dash: "M9.3 2h1.4v6H9.3z", corner: "M15.5 0H20v4.5h-4.5z" },
  { step: [0, 1], arm: "M15.5 4.5H20v11h-4.5z", dash: "M12 9.3h6v1.4h-6z", corner: "M15.5 15.5H20V20h-4.5z" },
  { step: [1, 0], arm: "M4.5 15.5h11V20h-11z", dash: "M9.3 12h1.4v6H9.3z", corner: "M0 15.5h4.5V20H0z" },
  { step: [0, -1], arm: "M0 4.5h4.5v11H0z", dash: "M2 9.3h6v1.4H2z", corner: "M0 0h4.5v4.5H0z" },
] as const;

const sprites = new Map<string, Sprite>();

/** `isRoad` tells of the cell so many rows and columns away. The same neighbours give the same object. */
export function roadSprite(isRoad: (rows: number, cols: number) => boolean): Sprite {
  const joined = SIDES.filter(({ step: [rows, cols] }) => isRoad(rows, cols));
  const arms = joined.length > 0 ? joined : [SIDES[1], SIDES[3]];
  // Where four cells of road meet they make one square, and the corner clockwise from this side is paved.
  const paved = joined.filter(({ step: [rows, cols] }) => isRoad(cols, -rows) && isRoad(rows + cols, cols - rows));
  const surface = ["M4.5 4.5h11v11h-11z", ...arms.map(({ arm }) => arm), ...paved.map(({ corner }) => corner)].join("");
  const dashes = arms.filter(({ step: [rows] }) => paved.length === 0 || rows === 0).map(({ dash }) => dash);
  const sprite = sprites.get(surface) ?? [
    [surface, SURFACE],
    [dashes.join(""), MARKING],
  ];
  sprites.set(surface, sprite);
  return sprite;
}
