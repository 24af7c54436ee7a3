import { pictureSide } from "astar-wasm";
import { InputError } from "../engine/problems";
import { explainReadingProblem } from "../engine/problems/reading";
import { limits } from "./limits";

export type Encoding = "utf-8" | "windows-1251";

/** The file may still be read in another encoding. */
export class EncodingError extends InputError {}

const NOT_UTF_8 =
  "Файл сохранён не в UTF-8, и русские буквы в нём не читаются. Так сохраняет CSV русский Excel: у него кодировка Windows-1251.";
const NOT_TEXT =
  "Это двоичный файл, а не текст. Таблицу из Excel или Word можно скопировать и вставить либо сохранить как «CSV UTF-8».";

/** A file's text, or a picture's pixels. A BOM overrides the encoding. */
export async function readFile(file: File, encoding: Encoding = "utf-8"): Promise<string | ImageData> {
  if (file.size > limits().workBytes) throw new InputError("Файл слишком велик: предел — 32 МиБ.");
  if (file.type.startsWith("image/")) return readPixels(file);
  const text = await decode(file, encoding);
  if (text.includes("\0")) throw new InputError(NOT_TEXT);
  if (text.includes("\ufffd")) throw new EncodingError(NOT_UTF_8);
  return text;
}

/** Unlike `File.text`, a `FileReader` honours the BOM of UTF-16. */
function decode(file: File, encoding: Encoding): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = () => reject(new InputError("Не удалось прочитать файл."));
    reader.readAsText(file, encoding);
  });
}

async function readPixels(file: File): Promise<ImageData> {
  const picture = await createImageBitmap(file).catch(() => {
    throw new InputError("Картинка не открывается. Подойдёт PNG или JPEG.");
  });
  try {
    const { width, height } = picture;
    const limit = pictureSide();
    if (Math.max(width, height) > limit) throw new InputError(explainReadingProblem({ kind: "pictureSize", limit }));
    const canvas = Object.assign(document.createElement("canvas"), { width, height });
    const context = canvas.getContext("2d") as CanvasRenderingContext2D;
    context.drawImage(picture, 0, 0);
    return context.getImageData(0, 0, width, height);
  } finally {
    picture.close();
  }
}
