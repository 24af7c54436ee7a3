// Modules that the build provides. The types of "astar-wasm" itself are generated into www/generated.

declare module "astar-wasm/packed" {
  /** The WebAssembly module, compressed as `DecompressionStream("deflate")` expects. */
  const packed: Uint8Array<ArrayBuffer>;
  export default packed;
}

declare module "astar-notices" {
  /** The licences of the project and of all it bundles: plain text, with a blank line between paragraphs. */
  const notices: string;
  export default notices;
}

declare module "*.html" {
  /** The file's text, with each dash tied to the word before it. */
  const text: string;
  export default text;
}
