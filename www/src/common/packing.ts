/** Deflate grows at most about a thousand times, so one piece unpacks to no more than 4 MiB. */
const PIECE_BYTES = 4096;

/** Compresses text into URL-safe base64. Deflate ends with a checksum, so a cut or altered code is refused, not misread. */
export async function pack(text: string): Promise<string> {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const packed = new Uint8Array(await new Response(stream).arrayBuffer());
  let bytes = "";
  for (let offset = 0; offset < packed.length; offset += PIECE_BYTES) {
    bytes += String.fromCharCode(...packed.subarray(offset, offset + PIECE_BYTES));
  }
  return btoa(bytes).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Reads either base64 alphabet. Throws a `RangeError` past `mostBytes`, and another error for a damaged code. */
export async function unpack(base64: string, mostBytes: number): Promise<string> {
  const packed = atob(base64.replaceAll("-", "+").replaceAll("_", "/"));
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
