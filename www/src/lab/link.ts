import { InputError } from "../engine/problems";
import { MOST_BYTES, parseJson, reviveWork, VERSION, type Work } from "./work";

const DAMAGED = "Ссылка обрезана или повреждена. Скопируй её целиком или попроси прислать файл.";
const TOO_LARGE = "Работа слишком велика для ссылки: предел — 32 МиБ в распакованном виде.";
/** Deflate grows at most about a thousand times, so one piece unpacks to no more than 4 MiB. */
const PIECE_BYTES = 4096;

/** `v=1&s=…`: the query of a link, which is also the code that can be pasted into the lab. */
export async function writeCode(work: Work): Promise<string> {
  const json = new Blob([JSON.stringify(work)]);
  if (json.size > MOST_BYTES) throw new InputError(TOO_LARGE);
  // "deflate" ends with a checksum, so a cut or altered link is refused rather than misread.
  const packed = await new Response(json.stream().pipeThrough(new CompressionStream("deflate"))).arrayBuffer();
  const base64 = btoa(Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(""));
  return `v=${VERSION}&s=${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** The query in a pasted link or code, even if mail has wrapped its lines. */
export function findCode(text: string): URLSearchParams | undefined {
  const start = /^\s*(?:\S*#\/lab\?|(?=v=\d+&))/.exec(text.slice(0, 2000))?.[0];
  return start === undefined ? undefined : new URLSearchParams(text.slice(start.length).replace(/\s/g, ""));
}

export async function readCode(query: URLSearchParams): Promise<Work> {
  const version = Number(query.get("v"));
  if (version > VERSION) {
    throw new InputError("Ссылка сделана в более новой версии «Честного пути». Открой её там или обнови страницу.");
  }
  const work = version === VERSION ? reviveWork(parseJson(await unpack(query.get("s") ?? ""))) : undefined;
  if (!work) throw new InputError(DAMAGED);
  return work;
}

async function unpack(base64: string): Promise<string> {
  let size = 0;
  try {
    // A link at the end of a sentence picks up its punctuation.
    const packed = atob(
      base64
        .replace(/[.,!)»]{1,3}$/, "")
        .replaceAll("-", "+")
        .replaceAll("_", "/"),
    );
    let offset = 0;
    const source = new ReadableStream<Uint8Array<ArrayBuffer>>({
      pull: (stream) => {
        if (offset >= packed.length) return stream.close();
        stream.enqueue(Uint8Array.from(packed.slice(offset, offset + PIECE_BYTES), (byte) => byte.charCodeAt(0)));
        offset += PIECE_BYTES;
      },
    });
    const guard = new TransformStream<Uint8Array, Uint8Array>({
      transform: (chunk, stream) => {
        size += chunk.length;
        if (size > MOST_BYTES) stream.error(new RangeError());
        else stream.enqueue(chunk);
      },
    });
    return await new Response(source.pipeThrough(new DecompressionStream("deflate")).pipeThrough(guard)).text();
  } catch {
    throw new InputError(size > MOST_BYTES ? TOO_LARGE : DAMAGED);
  }
}
