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
  let size = 0;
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
      if (size > mostBytes) stream.error(new RangeError());
      else stream.enqueue(chunk);
    },
  });
  try {
    return await new Response(source.pipeThrough(new DecompressionStream("deflate")).pipeThrough(guard)).text();
  } catch (thrown) {
    // A response hides its stream's own error.
    throw size > mostBytes ? new RangeError() : thrown;
  }
}
