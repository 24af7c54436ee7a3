import type { RoadsHandle, Route } from "astar-wasm";
import { csvFile, csvRow } from "../../../base/csv";
import type { RoadsPicture } from "../../../pictures/roads";
import { CREDIT } from "../../../pictures/roads/captions";
import { textOf } from "../export/picture-key";

const GAP = 16;
const CAPTION = 80;

/** The streets along a route, with their lengths if the network's file has a unit for them. */
export function streetsFile(roads: RoadsHandle, { legs }: Route): Blob {
  const columns = roads.summary().origin.hasLength ? 2 : 1;
  const rows = [["улица", "метров"], ...legs.map(({ name, metres }) => [name, Number(metres.toFixed(1))])];
  return credited(
    roads,
    rows.map((row) => csvRow(row.slice(0, columns))),
  );
}

/** A route's junctions by the ids and coordinates of the network's file, to compare with one's own program. */
export function junctionsFile(roads: RoadsHandle, { path }: Route): Blob {
  const rows = path.map((junction) => csvRow([roads.junctionId(junction), ...(roads.place(junction) ?? [])]));
  const axes = roads.summary().origin.isOsm ? ["долгота", "широта"] : ["x", "y"];
  return credited(roads, [csvRow(["перекрёсток", ...axes]), ...rows]);
}

function credited(roads: RoadsHandle, rows: string[]): Blob {
  return csvFile(roads.summary().origin.isOsm ? [...rows, csvRow([]), csvRow([CREDIT])] : rows);
}

/** The searches as they stand on screen, side by side under their names, as a PNG. */
export async function drawRoads(lab: Element): Promise<Blob> {
  const panels = [...lab.querySelectorAll(".lab-panel")];
  const pictures = await Promise.all(
    panels.map((panel) => (panel.querySelector("hp-roads") as RoadsPicture).picture()),
  );
  if (pictures.length === 1) return pictures[0] as Blob;
  const images = await Promise.all(pictures.map((picture) => createImageBitmap(picture)));
  const [{ width, height }] = images as [ImageBitmap];
  const canvas = document.createElement("canvas");
  Object.assign(canvas, { width: (width + GAP) * images.length - GAP, height: height + CAPTION });
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  context.fillStyle = "#fff";
  context.fillRect(0, 0, canvas.width, canvas.height);
  const font = `600 ${CAPTION * 0.6}px ${getComputedStyle(lab).fontFamily}`;
  Object.assign(context, { font, fillStyle: "#000", textAlign: "center", textBaseline: "middle" });
  for (const [index, image] of images.entries()) {
    const left = index * (width + GAP);
    context.fillText(
      textOf(panels[index]?.querySelector(".lab-caption > b") as Element),
      left + width / 2,
      CAPTION / 2,
    );
    context.drawImage(image, left, CAPTION);
    image.close();
  }
  return new Promise((resolve) => canvas.toBlob((blob) => resolve(blob as Blob)));
}
