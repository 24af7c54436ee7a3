// A homework as a SCORM 1.2 package: a manifest, the page set to open that homework, and Python if it is needed.

import { type Homework, homeworkId } from "astar-wasm";
import { strToU8, Zip, ZipDeflate } from "fflate";
import { homeworkAddress } from "../../homework/link";
import { homeworkTitle } from "../../homework/tasks";
import { slices } from "../slices";

const PIECE_BYTES = 2 ** 17;

export function needsPython({ items }: Homework): boolean {
  return items.some(({ task }) => task.source === "program");
}

/** `page` is the text of index.html, and `python` that of python.js. */
export async function scormPackage(homework: Homework, code: string, page: string, python?: string): Promise<Blob> {
  const files = {
    "index.html": launching(page, code),
    ...(python === undefined ? {} : { "python.js": `\ufeff${python}` }),
  };
  return zipped({ "imsmanifest.xml": manifest(homework, Object.keys(files)), ...files });
}

/** Not every LMS passes on a part after `#`, so the page goes to its address by itself. */
function launching(page: string, code: string): string {
  const address = JSON.stringify(`${homeworkAddress(code)}&embed&lms`);
  const script = `<script data-lms>location.hash || history.replaceState(null, "", ${address})</script>`;
  // The page that is copied may itself be a package's.
  return page.replace(/<head>(<script data-lms.*?<\/script>)?/, () => `<head>${script}`);
}

function manifest(homework: Homework, files: readonly string[]): string {
  const title = homeworkTitle(homework)
    .replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, " ")
    .replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  return `<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="honest-path-${homeworkId(homework)}" version="1"
  xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2" xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata><schema>ADL SCORM</schema><schemaversion>1.2</schemaversion></metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>${title}</title>
      <item identifier="homework" identifierref="page" isvisible="true"><title>${title}</title></item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="page" type="webcontent" adlcp:scormtype="sco" href="index.html">
      ${files.map((file) => `<file href="${file}"/>`).join("")}
    </resource>
  </resources>
</manifest>
`;
}

async function zipped(files: Record<string, string>): Promise<Blob> {
  const pieces: Uint8Array[] = [];
  const zip = new Zip((error, piece) => {
    if (error) throw error;
    pieces.push(piece);
  });
  const breathe = slices();
  for (const [name, text] of Object.entries(files)) {
    const [entry, bytes] = [new ZipDeflate(name, { level: 1 }), strToU8(text)];
    zip.add(entry);
    for (let offset = 0; offset < bytes.length; offset += PIECE_BYTES) {
      entry.push(bytes.subarray(offset, offset + PIECE_BYTES), offset + PIECE_BYTES >= bytes.length);
      await breathe();
    }
  }
  zip.end();
  return new Blob(pieces as BlobPart[], { type: "application/zip" });
}
