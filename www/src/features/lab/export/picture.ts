import type { Grid } from "../../../pictures/grid";
import { drawKey, drawPill, layOutKey, textOf } from "./picture-key";

const SCALE = 2;
const MARGIN = 12;
/** Above this many CSS pixels a side, a graph is saved at its size on screen: phones refuse larger canvases. */
const LARGEST_SCALED = 2000;

/** The searches as they stand on screen, with their captions and their key, as a PNG. */
export async function drawPanels(lab: Element): Promise<Blob> {
  const panels = [...lab.querySelectorAll(".lab-panel")];
  const pictures = panels.map((panel) => panel.querySelector("canvas, .drawing") as HTMLElement);
  const boxes = pictures.map(({ offsetWidth, offsetHeight }) => ({ width: offsetWidth, height: offsetHeight }));
  const { fontFamily, color } = getComputedStyle(lab);
  const lineHeight = 20;
  const width = Math.max(280, ...boxes.map((box) => box.width)) + 2 * MARGIN;
  const height = Math.max(...boxes.map((box) => box.height)) + 3 * lineHeight + 3 * MARGIN;
  const canvas = document.createElement("canvas");
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  const [font, keyWidth] = [`15px ${fontFamily}`, width * panels.length - 2 * MARGIN];
  context.font = font;
  const key = layOutKey(lab, context, keyWidth);
  const scale = Math.min(SCALE, (SCALE * LARGEST_SCALED) / Math.max(width * panels.length, height));
  Object.assign(canvas, { width: width * panels.length * scale, height: (height + key.height + MARGIN) * scale });
  context.fillStyle = getComputedStyle(document.body).backgroundColor;
  context.fillRect(0, 0, canvas.width, canvas.height);
  Object.assign(context, { textAlign: "center", textBaseline: "middle" });
  for (const [index, panel] of panels.entries()) {
    const box = boxes[index] ?? { width: 0, height: 0 };
    context.setTransform(scale, 0, 0, scale, index * width * scale, 0);
    Object.assign(context, { font, fillStyle: color });
    for (const [line, caption] of [...panel.querySelectorAll<HTMLElement>(".lab-caption > *")].entries()) {
      const text = (caption.children.length > 0 ? [...caption.children] : [caption]).map(textOf).join(" · ");
      context.fillText(text, width / 2, MARGIN + (line + 0.5) * lineHeight, width - MARGIN);
    }
    context.translate((width - box.width) / 2, height - box.height - MARGIN);
    const map = panel.querySelector<Grid>("hp-grid")?.paintNow();
    if (map) context.drawImage(map, 0, 0, box.width, box.height);
    else drawGraph(context, pictures[index] as HTMLElement);
  }
  context.setTransform(scale, 0, 0, scale, MARGIN * scale, height * scale);
  Object.assign(context, { font, fillStyle: color, textAlign: "left" });
  await drawKey(context, key.items, keyWidth);
  return new Promise((resolve) => canvas.toBlob((blob) => resolve(blob as Blob)));
}

/** Copies the graph's own edges and labels, with the styles that they have on screen. */
function drawGraph(context: CanvasRenderingContext2D, graph: HTMLElement): void {
  const em = Number.parseFloat(getComputedStyle(graph).fontSize);
  context.save();
  context.scale(em, em);
  for (const edge of graph.querySelectorAll("path")) {
    const { display, color, strokeWidth, strokeDasharray } = getComputedStyle(edge);
    if (display === "none") continue;
    const path = new Path2D(edge.getAttribute("d") ?? "");
    Object.assign(context, { fillStyle: color, strokeStyle: color, lineWidth: Number.parseFloat(strokeWidth) });
    context.setLineDash(
      strokeDasharray === "none" ? [] : strokeDasharray.split(",").map((length) => Number.parseFloat(length)),
    );
    if (edge.matches(".line")) context.stroke(path);
    else context.fill(path);
  }
  context.restore();
  // On screen the graph is scaled to fit its pane; here it has its own size.
  const origin = graph.getBoundingClientRect();
  const zoom = origin.width / graph.offsetWidth;
  for (const label of graph.querySelectorAll<HTMLElement>(".weight, .vertex, .notes > span")) {
    const { x, y, width, height } = label.getBoundingClientRect();
    const box = new DOMRect((x - origin.x) / zoom, (y - origin.y) / zoom, width / zoom, height / zoom);
    const { color, fontWeight, fontSize, fontFamily } = getComputedStyle(label.firstElementChild ?? label);
    drawPill(context, label, box);
    Object.assign(context, { fillStyle: color, font: `${fontWeight} ${fontSize} ${fontFamily}` });
    context.fillText(textOf(label), box.x + box.width / 2, box.y + box.height / 2);
  }
}
