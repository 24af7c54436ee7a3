import { strToU8, Zip, ZipDeflate, ZipPassThrough, zipSync } from "fflate";
import { expect, test } from "vitest";
import { textsIn } from "../teacher/reports/files";

const REPORT = "ЧП3(Ян)Zab(конец)";
const read = (...parts: Uint8Array[]) => textsIn(new File(parts as BlobPart[], "файл"));

test("a report is read in any encoding that Windows saves", async () => {
  const cp1251 = Uint8Array.from(REPORT, (sign) => sign.charCodeAt(0) - (sign > "z" ? 0x350 : 0));
  const utf16 = Buffer.from(`\ufeff${REPORT}`, "utf16le");
  for (const bytes of [strToU8(`\ufeff${REPORT}`), cp1251, utf16, Buffer.from(utf16).swap16()])
    expect(await read(bytes)).toEqual([{ name: "файл", text: REPORT }]);
});

test("a zip that was written as a stream is read, without what a Mac adds", async () => {
  const pieces: Uint8Array[] = [];
  const zip = new Zip((_, piece) => pieces.push(piece));
  for (const entry of [new ZipDeflate("а/1.txt"), new ZipPassThrough("б/2.txt"), new ZipDeflate("__MACOSX/._1.txt")]) {
    zip.add(entry);
    entry.push(strToU8(REPORT), true);
  }
  zip.end();
  expect(await read(...pieces)).toEqual(["а/1.txt", "б/2.txt"].map((name) => ({ name, text: REPORT })));
});

test("what is cut, or past a limit, is refused with its cause", async () => {
  await expect(read(zipSync({ "1.txt": strToU8(REPORT.repeat(50)) }).subarray(0, 50))).rejects.toThrow("повреждён");
  await expect(read(new Uint8Array(8 * 2 ** 20 + 1))).rejects.toThrow("слишком велик");
  const many = Object.fromEntries(Array.from({ length: 5001 }, (_, index) => [index, new Uint8Array(1)]));
  await expect(read(zipSync(many, { level: 0 }))).rejects.toThrow("слишком велик");

  // Nine entries of 8 MiB, each of which declares one byte.
  const one = Buffer.from(zipSync({ "0.txt": new Uint8Array(8 * 2 ** 20) }, { level: 1 }));
  one.writeUInt32LE(1, 22);
  const entry = one.subarray(0, one.lastIndexOf("PK\x01\x02"));
  await expect(read(...Array(9).fill(entry))).rejects.toThrow("64 МиБ");
});
