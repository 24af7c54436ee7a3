import init from "astar-wasm";
import packedWasm from "astar-wasm/packed";

export async function startEngine(): Promise<void> {
  const unpacked = new Blob([packedWasm]).stream().pipeThrough(new DecompressionStream("deflate"));
  await init({ module_or_path: await new Response(unpacked).arrayBuffer() });
}
