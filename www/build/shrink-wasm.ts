/** The standard library's ways to panic. None returns, so a trap in its place loses only the message. */
const PANICS =
  /^(core::panicking::panic|core::\w+::(unwrap|expect)_failed|core::str::slice_error_fail|core::slice::index::slice_index_fail|core::cell::panic_|alloc::raw_vec::(handle_error|capacity_overflow)|alloc::alloc::handle_alloc_error|std::panicking::)/;

/** Formatters with which serde quotes a value of the wrong type. Its error is still thrown, without the quotation. */
const QUOTERS = /^<(f64 as core::fmt::Display|(&str|char) as core::fmt::Debug)>::fmt/;
const FORMATTED_OK = 0;

/** Optimises for size, after emptying the functions that only word messages for programmers. */
export async function shrinkWasm(wasm: Uint8Array): Promise<Uint8Array> {
  // Binaryen takes a second to load, which a quick build is spared.
  const { default: binaryen } = await import("binaryen");
  // The package's types misplace this function.
  const { setBody } = (binaryen as unknown as { Function: { setBody(func: number, body: number): void } }).Function;
  const module = binaryen.readBinary(wasm);
  for (let index = 0; index < module.getNumFunctions(); index++) {
    const func = module.getFunctionByIndex(index);
    const name = rustName(binaryen.getFunctionInfo(func).name);
    if (PANICS.test(name)) setBody(func, module.unreachable());
    if (QUOTERS.test(name)) setBody(func, module.i32.const(FORMATTED_OK));
  }
  if (!module.validate()) throw new Error("an emptied function of the wasm has an unexpected type");
  binaryen.setOptimizeLevel(2);
  binaryen.setShrinkLevel(2);
  module.optimize();
  module.optimize();
  module.runPasses(["strip-producers", "strip-target-features"]);
  return module.emitBinary();
}

/** Undoes Binaryen's escapes, and drops the hash after each crate's name. */
function rustName(name: string): string {
  const unescaped = name.replace(/\\(\w\w)/g, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)));
  return unescaped.replace(/\[\w+\]::/g, "::");
}
