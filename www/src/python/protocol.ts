// What passes between the page, python.js and the worker.

/** What python.js gives the page. */
export interface Kit {
  /** The same as in "astar-python" if both files come from one build. */
  stamp: string;
  /** A `data:` address of the worker's module. */
  workerUrl: string;
  /** Deflated, in base64. */
  wasm: string;
  /** The wasm that checks and watches programs, likewise. */
  programs: string;
  /** A zip file, in base64. */
  library: string;
  /** The text of each file of the runner, by a path such as `runner/host.py`. */
  runner: Record<string, string>;
  createEditor(options: EditorOptions): Editor;
}

export interface EditorOptions {
  parent: HTMLElement;
  text: string;
  label: string;
  onEdit(text: string): void;
  onSubmit(): void;
}

export interface Editor {
  /** A change that can be undone, and is not reported to `onEdit`. */
  setText(text: string): void;
  /** From 1. The mark goes at the next edit. */
  markLine(line: number | undefined): void;
  goToLine(line: number): void;
  select(from: number, to: number): void;
  insert(text: string): void;
  run(command: "indent" | "dedent" | "undo" | "redo"): void;
  destroy(): void;
}

/** All that an interpreter starts from. With no snapshot it starts slowly, and makes one. */
export interface Image {
  wasm: ArrayBuffer;
  library: ArrayBuffer;
  runner: Record<string, string>;
  snapshot?: Uint8Array;
}

export interface Request {
  name: string;
  json: string;
}

export type Reply =
  | { type: "ready"; snapshot?: Uint8Array }
  | { type: "result"; json: string }
  | { type: "failed"; kind: "unsupported" | "memory" | "crashed"; detail: string };
