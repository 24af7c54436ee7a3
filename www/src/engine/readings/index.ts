import { pictureReadings, type Readings, textReadings, withoutInvisibles } from "astar-wasm";
import { worded } from "../problems";

/** Throws an `InputError`. */
export function readText(text: string): Readings {
  // A Mac may store «й» as two symbols.
  return worded(() => textReadings(text.normalize()));
}

/** Without what would make one name two vertices: invisible signs, and letters written as two symbols. */
export function plainText(text: string): string {
  return withoutInvisibles(text).normalize();
}

export function readPicture({ width, height, data }: ImageData): Readings {
  return worded(() => pictureReadings(width, height, new Uint8Array(data.buffer)));
}
