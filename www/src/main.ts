import init from "astar-wasm";
import packedWasm from "astar-wasm/packed";

const unpacked = new Blob([packedWasm]).stream().pipeThrough(new DecompressionStream("deflate"));
void init({ module_or_path: new Response(unpacked).arrayBuffer() });
