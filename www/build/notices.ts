import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type Library, linkedCrates, npmPackages } from "./libraries";
import { ROOT, WWW } from "./paths";

/** One licence file: whose it is, its copyright lines, and the rest in unwrapped paragraphs. */
interface Notice {
  name: string;
  licence: string;
  copyright: string;
  terms: string;
}

/** Linked into every wasm module under the MIT licence, though Cargo does not list them. */
const STANDARD_LIBRARY = [
  { name: "the Rust standard library", copyright: "Copyright (c) The Rust Project Developers" },
  { name: "dlmalloc", copyright: "Copyright (c) 2014 Alex Crichton" },
  { name: "rustc-demangle", copyright: "Copyright (c) 2014 Alex Crichton" },
  { name: "hashbrown", copyright: "Copyright (c) 2016 Amanieu d'Antras" },
];

const MIT_PARTS_OF_PYODIDE = [
  { name: "Emscripten", copyright: "Copyright (c) 2010-2014 Emscripten authors" },
  { name: "musl", copyright: "Copyright (c) 2005-2020 Rich Felker, et al." },
  {
    name: "libffi",
    copyright:
      "Copyright (c) Anthony Green, Red Hat, Inc and others\n" +
      "Copyright (c) 2018-2023 Hood Chatham, Brion Vibber, Kleis Auke Wolthuizen, and others",
  },
  { name: "MiniLZ4", copyright: "Copyright (c) 2012 Pierre Curto" },
  { name: "stackframe, error-stack-parser", copyright: "Copyright (c) 2017 Eric Wendelin and other contributors" },
  {
    name: "Expat",
    copyright: "Copyright (c) Thai Open Source Software Center Ltd, Clark Cooper and Expat maintainers",
  },
  {
    name: "HACL*",
    copyright:
      "Copyright (c) 2016-2022 INRIA, CMU and Microsoft Corporation\nCopyright (c) 2022-2023 HACL* Contributors",
  },
];

const COPYRIGHT_LINE = /^[ \t]*Copyright (\(c\)|©|\d).*$/gim;
const TITLE_LINE = /^.{0,30}\bLicen[cs]e\b.{0,10}\n/i;

/** The project's licence and those of all that is bundled. Libraries with the same terms share one copy of them. */
export function gatherNotices(bundledFiles: string[]): string {
  const own = readNotice({ name: "Honest Path", licence: "MIT", folder: ROOT, authors: [] }, "MIT");
  const notices = [
    own,
    ...STANDARD_LIBRARY.map((part) => ({ ...own, ...part })),
    ...[...linkedCrates(), ...npmPackages(bundledFiles)].flatMap(noticesOf),
  ];
  return `${spell(notices)}\n\npython.js begins with the licences of Python, Pyodide and CodeMirror.`;
}

/** Those of python.js. Pyodide's package has no licence files, so their texts are kept in `licences`. */
export function pythonNotices(bundledFiles: string[]): string {
  const folder = join(WWW, "build/licences");
  const kept = readdirSync(folder)
    .sort()
    .map((file) => `${file}\n\n${readFileSync(join(folder, file), "utf8")}`);
  const own = readNotice({ name: "Honest Path", licence: "MIT", folder: ROOT, authors: [] }, "MIT");
  const inPyodide = MIT_PARTS_OF_PYODIDE.map((part) => ({ ...own, ...part }));
  return [spell([own, ...inPyodide, ...npmPackages(bundledFiles).flatMap(noticesOf)]), ...kept].join("\n\n");
}

function noticesOf(library: Library): Notice[] {
  return licencesToHonour(library.licence).map((licence) => readNotice(library, licence));
}

function spell(notices: Notice[]): string {
  return groupBy(notices, ({ terms }) => terms.replace(/\s+/g, " "))
    .flatMap((sameTerms) => [
      `${sameTerms[0].licence} licence`,
      ...groupBy(sameTerms, ({ copyright }) => copyright).map(
        (sameOwner) => `${[...new Set(sameOwner.map(({ name }) => name))].join(", ")}\n${sameOwner[0].copyright}`,
      ),
      sameTerms[0].terms,
    ])
    .join("\n\n");
}

/** One licence from each side of an AND: MIT where there is a choice. */
function licencesToHonour(expression: string): string[] {
  return expression.split(" AND ").map((side) => {
    const choices = side.replace(/[()]/g, "").split(/ OR |\//);
    return choices.includes("MIT") ? "MIT" : (choices[0] ?? side);
  });
}

function readNotice({ name, folder, authors }: Library, licence: string): Notice {
  const family = licence.toLowerCase().split("-")[0] ?? "";
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|copying)/i.test(file));
  const file =
    files.find((file) => file.toLowerCase().includes(family)) ?? files.find((file) => /^[a-z]+(\.\w+)?$/i.test(file));
  if (!file || !family) throw new Error(`${name} is bundled, but the text of its licence is not in ${folder}`);

  const text = readFileSync(join(folder, file), "utf8").replaceAll("\r\n", "\n");
  const lines = text.match(COPYRIGHT_LINE)?.map((line) => line.trim());
  const copyright = lines?.join("\n") ?? `Copyright (c) ${authors.join(", ") || `the authors of ${name}`}`;
  const paragraphs = text
    .trim()
    .replace(TITLE_LINE, "")
    .replace(COPYRIGHT_LINE, "")
    .trim()
    .split(/\n\s*\n/);
  const terms = paragraphs.map((paragraph) => paragraph.trim().replace(/\s+/g, " ")).join("\n\n");
  return { name, licence, copyright, terms };
}

function groupBy(notices: Notice[], keyOf: (notice: Notice) => string): [Notice, ...Notice[]][] {
  const groups = new Map<string, [Notice, ...Notice[]]>();
  for (const notice of notices) {
    const group = groups.get(keyOf(notice));
    if (group) group.push(notice);
    else groups.set(keyOf(notice), [notice]);
  }
  return [...groups.values()];
}
