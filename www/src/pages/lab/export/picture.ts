import type { Grid } from "../../../elements/grid";

const SCALE = 2;
const MARGIN = 12;
/** Above this many CSS pixels a side, a graph is saved at its size on screen: phones refuse larger canvases. */
const LARGEST_SCALED = 2000;

/** The searches as they stand on screen, with their captions, as a PNG. */
export function drawPanels(lab: Element): Promise<Blob> {
  const panels = [...lab.querySelectorAll(".lab-panel")];
  const pictures = panels.map((panel) => panel.querySelector("canvas, hp-graph") as Element);
  const boxes = pictures.map((picture) => picture.getBoundingClientRect());
  const { fontFamily, color } = getComputedStyle(lab);
  const lineHeight = 20;
  const width = Math.max(280, ...boxes.map((box) => box.width)) + 2 * MARGIN;
  const height = Math.max(...boxes.map((box) => box.height)) + 3 * lineHeight + 3 * MARGIN;
  const scale = Math.min(SCALE, (SCALE * LARGEST_SCALED) / Math.max(width * panels.length, height));
  const canvas = Object.assign(document.createElement("canvas"), {
    width: width * panels.length * scale,
    height: height * scale,
  });
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  context.fillStyle = getComputedStyle(document.body).backgroundColor;
  context.fillRect(0, 0, canvas.width, canvas.height);
  Object.assign(context, { textAlign: "center", textBaseline: "middle" });
  for (const [index, panel] of panels.entries()) {
    const box = boxes[index] as DOMRect;
    context.setTransform(scale, 0, 0, scale, index * width * scale, 0);
    Object.assign(context, { font: `15px ${fontFamily}`, fillStyle: color });
    for (const [line, caption] of [...panel.querySelectorAll<HTMLElement>(".lab-caption > *")].entries()) {
      const text = (caption.children.length > 0 ? [...caption.children] : [caption]).map(textOf).join(" · ");
      context.fillText(text, width / 2, MARGIN + (line + 0.5) * lineHeight, width - MARGIN);
    }
    context.translate((width - box.width) / 2, height - box.height - MARGIN);
    const map = panel.querySelector<Grid>("hp-grid")?.paintNow();
    if (map) context.drawImage(map, 0, 0, box.width, box.height);
    else drawGraph(context, pictures[index] as Element, box);
  }
  return new Promise((resolve) => canvas.toBlob((blob) => resolve(blob as Blob)));
}

/** Copies the graph's own edges and labels, with the styles that they have on screen. */
function drawGraph(context: CanvasRenderingContext2D, graph: Element, origin: DOMRect): void {
  const em = Number.parseFloat(getComputedStyle(graph).fontSize);
  context.save();
  context.scale(em, em);
  for (const edge of graph.querySelectorAll("path:not(.behind > .line)")) {
    const { color, strokeWidth, strokeDasharray } = getComputedStyle(edge);
    const path = new Path2D(edge.getAttribute("d") ?? "");
    Object.assign(context, { fillStyle: color, strokeStyle: color, lineWidth: Number.parseFloat(strokeWidth) });
    context.setLineDash(
      strokeDasharray === "none" ? [] : strokeDasharray.split(",").map((length) => Number.parseFloat(length)),
    );
    if (edge.matches(".line")) context.stroke(path);
    else context.fill(path);
  }
  context.restore();
  for (const label of graph.querySelectorAll<HTMLElement>(".weight, .vertex, .notes > span")) {
    const { left, top, width, height } = label.getBoundingClientRect();
    const { backgroundColor, color, fontWeight, fontSize, fontFamily } = getComputedStyle(
      label.firstElementChild ?? label,
    );
    const [x, y] = [left - origin.left, top - origin.top];
    context.beginPath();
    context.roundRect(x, y, width, height, height / 2);
    Object.assign(context, {
      fillStyle: backgroundColor,
      strokeStyle: color,
      lineWidth: label.matches(".goal") ? 4 : 1.5,
    });
    context.fill();
    if (label.matches(".vertex")) context.stroke();
    Object.assign(context, { fillStyle: color, font: `${fontWeight} ${fontSize} ${fontFamily}` });
    context.fillText(textOf(label), x + width / 2, y + height / 2);
  }
}

function textOf(element: Element): string {
  return element.textContent.replace(/\s+/g, " ").trim();
}
