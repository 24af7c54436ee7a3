import SevenZip from "7z-wasm";

/** Neither wasm nor text is aligned, and in both a byte says much of the next: hence `pb` and `lc`. */
const BEST = "-m0=lzma2:d=4m:fb=273:lc=4:pb=0";
const QUICK = "-mx=1";

export async function xz(content: Uint8Array, release: boolean): Promise<Uint8Array> {
  const archiver = await SevenZip({ print: () => {} });
  archiver.FS.writeFile("content", content);
  archiver.callMain(["a", "-txz", release ? BEST : QUICK, "content.xz", "content"]);
  return archiver.FS.readFile("content.xz");
}
