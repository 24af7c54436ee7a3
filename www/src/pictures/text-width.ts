const SIZE = 100;

const widths = new Map<string, number>();
let context: CanvasRenderingContext2D | undefined;

/** The width of a text in the page's bold type, in ems. It lays nothing out. */
export function textWidth(text: string): number {
  let width = 0;
  for (const letter of text) {
    if (!widths.has(letter)) widths.set(letter, measure(letter));
    width += widths.get(letter) ?? 0;
  }
  return width;
}

function measure(letter: string): number {
  if (!context) {
    context = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;
    context.font = `600 ${SIZE}px ${getComputedStyle(document.documentElement).fontFamily}`;
  }
  return context.measureText(letter).width / SIZE;
}
