/** Deflate grows at most about a thousand times, so one piece unpacks to no more than 4 MiB. */
const PIECE_BYTES = 4096;

/**
 * Chats take `__` for italics and turn `--` into a dash, so a code has only letters and digits: it is base64 in which
 * this letter and a digit stand for one of `ESCAPED`. It also opens the code, as no plain base64 of deflate does.
 */
const ESCAPE = "Z";
const ESCAPED = "Z+/";

/** The browser's compressor gave something that does not unpack, as early Safari's can. */
export class PackingError extends Error {
  constructor() {
    super("Этот браузер портит данные при сжатии, и код не откроется. Выручит файл или более новый браузер.");
  }
}

/** Compresses text into a code. Deflate ends with a checksum, so a cut or altered code is refused, not misread. */
export async function pack(text: string): Promise<string> {
  const source = new Blob([text]);
  const stream = source.stream().pipeThrough(new CompressionStream("deflate"));
  const packed = new Uint8Array(await new Response(stream).arrayBuffer());
  let bytes = "";
  for (let offset = 0; offset < packed.length; offset += PIECE_BYTES) {
    bytes += String.fromCharCode(...packed.subarray(offset, offset + PIECE_BYTES));
  }
  const base64 = btoa(bytes).replaceAll("=", "");
  const code = ESCAPE + base64.replace(/[Z+/]/g, (sign) => ESCAPE + ESCAPED.indexOf(sign));
  const unpacked = await unpack(code, source.size).catch(() => undefined);
  if (unpacked !== (await source.text())) throw new PackingError();
  return code;
}

/** Version 1 wrote plain base64, in either alphabet. */
function base64Of(code: string): string {
  if (!code.startsWith(ESCAPE)) return code.replaceAll("-", "+").replaceAll("_", "/");
  return code.slice(1).replace(/Z([0-2])/g, (_, digit) => ESCAPED.charAt(Number(digit)));
}

/** Throws a `RangeError` past `mostBytes`, and another error for a damaged code. */
export async function unpack(code: string, mostBytes: number): Promise<string> {
  const packed = atob(base64Of(code));
  let offset = 0;
  const source = new ReadableStream<Uint8Array<ArrayBuffer>>({
    pull: (stream) => {
      if (offset >= packed.length) return stream.close();
      stream.enqueue(Uint8Array.from(packed.slice(offset, offset + PIECE_BYTES), (byte) => byte.charCodeAt(0)));
      offset += PIECE_BYTES;
    },
  });
  // Not through a `Response`: it would hide the size, and Firefox would log each damaged code as an error.
  const reader = source.pipeThrough(new DecompressionStream("deflate")).getReader();
  const decoder = new TextDecoder();
  let [text, size] = ["", 0];
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    size += piece.value.length;
    if (size > mostBytes) throw new RangeError();
    text += decoder.decode(piece.value, { stream: true });
  }
  return text + decoder.decode();
}
