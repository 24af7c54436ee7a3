import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { installWithApt } from "./apt";

const ADVICE = `this test opens a CSV in LibreOffice Calc, which could not be found or installed. Install it:
  Debian, Ubuntu  sudo apt install libreoffice-calc
  Fedora          sudo dnf install libreoffice-calc
  macOS           brew install --cask libreoffice
  Windows         winget install TheDocumentFoundation.LibreOffice`;

/** Finds LibreOffice, installs it where it can, and otherwise says what to install. */
export function ensureLibreOffice(): string {
  if (!findLibreOffice()) installWithApt("libreoffice-calc-nogui");
  const program = findLibreOffice();
  if (!program) throw new Error(ADVICE);
  return program;
}

/** The program that converts documents without a window: on PATH, or where macOS and Windows install it. */
function findLibreOffice(): string | undefined {
  const onPath = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "soffice"));
  const usualPlaces = [
    "/Applications/LibreOffice.app/Contents/MacOS/soffice",
    join(process.env.ProgramFiles ?? "", "LibreOffice/program/soffice.com"),
  ];
  return [...onPath, ...usualPlaces].find((program) => existsSync(program));
}
