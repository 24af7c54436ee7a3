import { number } from "../../base/russian";
import { type GridScene, type Letter, TONES } from "./scene";
import { TERRAINS } from "./terrain";
import { clamp, type Viewport } from "./viewport";

/** The family, and the smallest readable size in CSS pixels. */
export interface Font {
  family: string;
  smallest: number;
}

/** `across` and `down` are from the cell's middle, in cells; `size` is in CSS pixels. */
export interface CellText {
  cell: number;
  text: string;
  colour: string;
  across: number;
  down: number;
  size: number;
}

const LETTERS: readonly Letter[] = ["g", "h", "f"];
/** A digit's width, as a share of the font's size. */
const DIGIT = 0.58;

/** The texts of a scene: what fits its cells at a readable size, and where. */
export class Lettering {
  constructor(
    private readonly context: CanvasRenderingContext2D,
    private readonly view: Viewport,
    private readonly font: Font,
    private readonly scale: number,
  ) {}

  /** Either all texts of a kind fit, or none is drawn: a few would mislead. */
  layOut({ map, text, values }: GridScene): CellText[] {
    if (this.view.cell * 0.85 < this.font.smallest) return [];
    const price = (cell: number): string | undefined =>
      TERRAINS[map.ground(cell)] ? undefined : number(map.cost(cell));
    const [middles, corners]: [CellText[], CellText[]] = [[], []];
    for (const cell of this.view.cellsIn(this.view.area)) {
      const known = values?.(cell) ?? {};
      const parts = LETTERS.flatMap((letter) => {
        const value = known[letter];
        return value === undefined ? [] : [{ text: number(value), colour: TONES[letter] }];
      });
      const middle = parts.pop() ?? { text: (text ?? price)(cell) ?? "", colour: TONES.focus };
      if (middle.text) middles.push({ ...middle, cell, across: 0, down: 0.03, size: 0 });
      corners.push(
        ...parts.map((part, index) => ({ ...part, cell, across: index ? 0.24 : -0.24, down: -0.28, size: 0 })),
      );
    }
    const small = this.sized(corners, 0.46, 0.28);
    const lowered = middles.map((text) => ({ ...text, down: small.length > 0 ? 0.1 : text.down }));
    return [...small, ...this.sized(lowered, 0.94, 0.4)];
  }

  draw(texts: readonly CellText[]): void {
    const { context, view, scale } = this;
    Object.assign(context, { lineJoin: "round", strokeStyle: "rgb(255 255 255 / 85%)" });
    let size = 0;
    for (const text of texts) {
      if (text.size !== size) this.useFont(text.size);
      size = text.size;
      const [x, y] = view.centreOf(text.cell);
      const place = [(x + text.across * view.cell) * scale, (y + text.down * view.cell) * scale] as const;
      Object.assign(context, { fillStyle: text.colour, lineWidth: Math.max(3, size * 0.2) * scale });
      context.strokeText(text.text, ...place);
      context.fillText(text.text, ...place);
    }
  }

  /** A ring's label: on top of the cell, or under it in the map's first row. */
  tag(cell: number, text: string, colour: string): void {
    const { context, view, scale } = this;
    const size = Math.max(this.font.smallest * 1.1, Math.min(view.cell * 0.26, this.font.smallest * 1.5));
    this.useFont(size);
    const [width, height] = [context.measureText(text).width / scale + size * 0.6, size * 1.25];
    const [x, y] = view.centreOf(cell);
    if (x < 0 || x > view.width || y < 0 || y > view.height) return;
    const reach = Math.max(view.cell, 12) / 2 + height / 2 - 1;
    const middleX = clamp(x, width / 2, view.width - width / 2);
    const middleY = Math.min(y - reach < height / 2 ? y + reach : y - reach, view.height - height / 2);
    context.fillStyle = colour;
    context.fillRect((middleX - width / 2) * scale, (middleY - height / 2) * scale, width * scale, height * scale);
    context.fillStyle = "#fff";
    context.fillText(text, middleX * scale, (middleY + size * 0.05) * scale);
  }

  /** `width` is the room that a text has and `height` the size that it would like, both in cells. */
  private sized(texts: readonly CellText[], width: number, height: number): CellText[] {
    const longest = texts.reduce((most, { text }) => Math.max(most, text.length), 1);
    const largest = this.view.cell * Math.min(width / (DIGIT * longest), height * 2.2, width * 0.9);
    const size = Math.max(this.font.smallest, Math.min(this.view.cell * height, largest));
    return largest >= this.font.smallest ? texts.map((text) => ({ ...text, size })) : [];
  }

  private useFont(size: number): void {
    const font = `600 ${size * this.scale}px ${this.font.family}`;
    Object.assign(this.context, { font, textAlign: "center", textBaseline: "middle" });
  }
}
