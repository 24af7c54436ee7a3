// Modules that the build provides. The types of "astar-wasm" and "programs-wasm" are generated into www/generated.

declare module "astar-engine" {
  /** The WebAssembly module, compressed with zlib. */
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

declare module "*.py" {
  const text: string;
  export default text;
}

declare module "*.txt" {
  const text: string;
  export default text;
}

declare module "astar-python" {
  /** Names the python.js that was built with this page. */
  export const stamp: string;
  /** Its length. */
  export const bytes: number;
}

declare module "pyodide/pyodide.asm.mjs" {
  const createPyodideModule: NonNullable<import("pyodide").PyodideConfig["createPyodideModule"]>;
  export default createPyodideModule;
}
