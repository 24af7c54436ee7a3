import { pictureReadings, type ReadingKind, type Readings, textReadings } from "astar-wasm";
import { worded } from "../problems";

/** `prefers` decides between a map and a graph that fit the text equally well. Throws an `InputError`. */
export function readText(text: string, prefers?: ReadingKind): Readings {
  // A Mac may store «й» as two symbols, and the same name would be two vertices.
  return worded(() => textReadings(text.normalize(), prefers));
}

export function readPicture({ width, height, data }: ImageData): Readings {
  return worded(() => pictureReadings(width, height, new Uint8Array(data.buffer)));
}
