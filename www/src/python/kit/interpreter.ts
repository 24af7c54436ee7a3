import type { loadPyodide, PyodideAPI } from "pyodide";

type Load = (options: Parameters<typeof loadPyodide>[0]) => Promise<PyodideAPI>;

/** Calls a function of the runner with JSON, and returns JSON. */
export type Call = (name: string, json: string) => string;

const FOLDER = "/honest-path";

/** Starts Python with the runner in it: from a snapshot, or else several times more slowly, making one. */
export async function startInterpreter(
  load: Load,
  runner: Record<string, string>,
  snapshot?: Uint8Array,
): Promise<{ pyodide: PyodideAPI; call: Call; snapshot?: Uint8Array }> {
  const pyodide = await load({
    ...(snapshot ? { _loadSnapshot: snapshot } : { _makeSnapshot: true }),
    jsglobals: {},
    // Sets of strings keep one order, so a run can be repeated step for step.
    env: { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1" },
    stdin: () => null,
    stdout: () => {},
    stderr: () => {},
  });
  for (const [path, text] of Object.entries(runner)) {
    pyodide.FS.mkdirTree(`${FOLDER}/${path}`.replace(/\/[^/]+$/, ""));
    pyodide.FS.writeFile(`${FOLDER}/${path}`, text);
  }
  if (!snapshot)
    pyodide.runPython(`import sys; sys.path.append("${FOLDER}"); import runner.host; runner.host.prepare()`);
  const made = snapshot ? undefined : pyodide.makeMemorySnapshot();
  return { pyodide, call: pyodide.pyimport("runner.host").call, snapshot: made };
}
