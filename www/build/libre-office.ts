import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The program that converts documents without a window: on PATH, or where macOS and Windows install it. */
export function findLibreOffice(): string | undefined {
  const onPath = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "soffice"));
  const usualPlaces = [
    "/Applications/LibreOffice.app/Contents/MacOS/soffice",
    join(process.env.ProgramFiles ?? "", "LibreOffice/program/soffice.com"),
  ];
  return [...onPath, ...usualPlaces].find((program) => existsSync(program));
}
