import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { ensureLibreOffice } from "../../../build/libre-office";
import { csvFile, csvRow } from "../csv";

/** What the import dialog has by default in Russian: comma, semicolon and tab all separate; quotes; UTF-8. */
const DEFAULT_IMPORT = "CSV:44/59/9,34,76,1,,1049";

test("decimal numbers are quoted, and text is never a formula", () => {
  expect(csvRow([2, 0.5, -1.25, undefined, "=1+1", 'a;"b"'])).toBe(`2;"0,5";"-1,25";;'=1+1;"a;""b"""\r\n`);
});

test.runIf(process.env.FULL)(
  "LibreOffice finds every value in its own column, and numbers as numbers",
  { timeout: 900_000 },
  async () => {
    const folder = mkdtempSync(join(tmpdir(), "honest-path-csv-"));
    const file = join(folder, "table.csv");
    const csv = csvFile([csvRow(["Ёлкина, Аня", 2.5, 3, "=1+1", -0.25])]);
    writeFileSync(file, new Uint8Array(await csv.arrayBuffer()));
    const profile = `-env:UserInstallation=${pathToFileURL(join(folder, "profile"))}`;
    const options = [profile, "--headless", `--infilter=${DEFAULT_IMPORT}`, "--convert-to", "fods", "--outdir", folder];
    execFileSync(ensureLibreOffice(), [...options, file], { stdio: "ignore" });
    const sheet = readFileSync(join(folder, "table.fods"), "utf8");
    await rm(folder, { recursive: true });

    const cells = [...sheet.matchAll(/<table:table-cell ([^>]*)>\s*<text:p>(.*?)<\/text:p>/g)].map(
      ([, marks, text]) => {
        const value = /office:value="(.*?)"/.exec(marks ?? "")?.[1];
        return value === undefined ? text : Number(value);
      },
    );
    expect(cells).toEqual(["Ёлкина, Аня", 2.5, 3, "&apos;=1+1", -0.25]);
  },
);
