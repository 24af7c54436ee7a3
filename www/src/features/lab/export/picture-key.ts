// The key of a saved picture, copied from the keys on the page.

const SWATCH = 18;
const LINE = 26;
const GAP = 16;

interface Item {
  swatch?: Element;
  text: string;
  x: number;
  y: number;
}

/** Flows the keys into lines of this width, in the context's font. */
export function layOutKey(
  lab: Element,
  context: CanvasRenderingContext2D,
  width: number,
): { items: Item[]; height: number } {
  const terrains = lab.querySelectorAll(".lab-palette .key");
  const legends = [...lab.querySelectorAll<HTMLElement>("hp-lab-stage .legend")].filter((legend) => textOf(legend));
  const groups = [[...terrains], ...legends.map((legend) => [legend.dataset.title ?? "", ...legend.childNodes])];
  const items: Item[] = [];
  let y = -LINE;
  for (const group of groups) {
    let x = Number.POSITIVE_INFINITY;
    for (const part of group) {
      const text = typeof part === "string" ? part : part instanceof Comment ? "" : textOf(part);
      if (!text) continue;
      const swatch = (part instanceof Element && part.querySelector(".swatch")) || undefined;
      const length = (swatch ? swatchWidth(swatch) + GAP / 3 : 0) + context.measureText(text).width;
      if (x + length > width) [x, y] = [0, y + LINE];
      items.push({ swatch, text, x, y });
      x += length + GAP;
    }
  }
  return { items, height: y + LINE };
}

export async function drawKey(context: CanvasRenderingContext2D, items: readonly Item[], width: number): Promise<void> {
  for (const { swatch, text, x, y } of items) {
    if (swatch) await drawSwatch(context, swatch, x, y);
    const indent = swatch ? swatchWidth(swatch) + GAP / 3 : 0;
    context.fillText(text, x + indent, y + SWATCH / 2, width - indent);
  }
}

function swatchWidth(swatch: Element): number {
  const { width, height } = swatch.getBoundingClientRect();
  return SWATCH * Math.max(1, width / Math.max(height, SWATCH));
}

async function drawSwatch(context: CanvasRenderingContext2D, swatch: Element, x: number, y: number): Promise<void> {
  const width = swatchWidth(swatch);
  if (swatch instanceof SVGElement) {
    const copy = swatch.cloneNode(true) as SVGElement;
    // Firefox draws no SVG that lacks a size of its own.
    copy.setAttribute("width", String(width));
    copy.setAttribute("height", String(SWATCH));
    const image = new Image();
    image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(copy))}`;
    await image.decode();
    context.drawImage(image, x, y, width, SWATCH);
    const frame = swatch.parentElement?.style.getPropertyValue("--frame");
    if (frame) {
      Object.assign(context, { strokeStyle: frame, lineWidth: 2.5 });
      context.strokeRect(x, y, width, SWATCH);
    }
    return;
  }
  const height = swatch.matches(".vertex") ? SWATCH : SWATCH / 4;
  drawPill(context, swatch, new DOMRect(x, y + (SWATCH - height) / 2, width, height));
}

/** A vertex or a label, in the colours that it has on screen. */
export function drawPill(context: CanvasRenderingContext2D, element: Element, { x, y, width, height }: DOMRect): void {
  const { backgroundColor, borderTopColor, borderTopStyle } = getComputedStyle(element);
  context.save();
  Object.assign(context, { fillStyle: backgroundColor, strokeStyle: borderTopColor });
  context.lineWidth = borderTopStyle === "double" ? 4 : 1.5;
  context.setLineDash(borderTopStyle === "dashed" ? [4, 3] : []);
  context.beginPath();
  context.roundRect(x, y, width, height, height / 2);
  context.fill();
  if (element.matches(".vertex")) context.stroke();
  context.restore();
}

export function textOf(node: Node): string {
  return (node.textContent ?? "").replace(/\s+/g, " ").trim();
}
