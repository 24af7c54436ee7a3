/** Unpacks a WebAssembly module that the build has compressed. The browser does that faster than a script could. */
export function inflateWasm(packed: Blob): Promise<ArrayBuffer> {
  return new Response(packed.stream().pipeThrough(new DecompressionStream("deflate"))).arrayBuffer();
}
