import { html, nothing, svg, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { HpElement } from "../base/element";
import { Measure } from "../base/measure";
import { number } from "../base/russian";

export interface Series {
  name: string;
  points: readonly (readonly [x: number, y: number])[];
  /** The colour, as a class: `g`, `h`, `f`, `path`, `good`, `bad` or `muted`. */
  tone: string;
  shape?: "line" | "dashed" | "dots";
}

export interface ChartScene {
  series: readonly Series[];
  xLabel: string;
  /** The x to single out: each series that has a point there shows its value. */
  current?: number;
  /** Where the y axis starts, if not at zero. */
  floor?: number;
  /** Names in place of the x axis's numbers 0, 1, 2… */
  xNames?: readonly string[];
}

const MARGIN = { top: 1.3, right: 1, bottom: 2.7 };

/** Lines or dots over two axes. CSS sets its height through `--chart-height`. */
@customElement("hp-chart")
export class Chart extends HpElement {
  @property({ attribute: false }) scene?: ChartScene;
  /** What the chart shows, for a screen reader. */
  @property() label = "";

  private readonly measure = new Measure(this);

  protected override render(): unknown {
    if (!this.scene) return nothing;
    const { series, xLabel, current, floor, xNames } = this.scene;
    const { width, height, em } = this.measure;
    const points = series.flatMap((line) => line.points);
    const [left, right] = range(points.map(([x]) => x));
    const [low, high] = range([floor ?? 0, ...points.map(([, y]) => y)]);
    const plotHeight = height - MARGIN.top - MARGIN.bottom - KEY_HEIGHT;
    const yTicks = ticks(low, high, plotHeight / 1.9, true);
    const [bottom = 0, top = 1] = [yTicks[0], yTicks.at(-1)];
    const indent = 0.8 + 0.58 * Math.max(...yTicks.map((tick) => number(tick).length));
    const xTicks = xNames?.map((_, index) => index) ?? ticks(left, right, (width - indent) / 3.4, false);
    const atX = (x: number): number =>
      em * (indent + 0.3 + ((x - left) / (right - left)) * (width - indent - 0.3 - MARGIN.right));
    const atY = (y: number): number => em * (MARGIN.top + (1 - (y - bottom) / (top - bottom)) * plotHeight);
    const line = ({ points, tone, shape = "line" }: Series): TemplateResult => {
      const path = points.map(
        ([x, y], index) =>
          `${shape === "dots" || index === 0 ? "M" : "L"}${atX(x)},${atY(y)}${shape === "dots" ? "h0" : ""}`,
      );
      return svg`<path class="series ${shape} ${tone}" d=${path.join("")} />`;
    };
    return html`
      <div class="legend">${series.map(({ name, tone, shape = "line" }) => html`<span class="key ${tone}"><i class=${shape}></i>${name}</span>`)}</div>
      <svg viewBox="0 0 ${width * em} ${Math.max(0, height - KEY_HEIGHT) * em}" role="img" aria-label=${this.label}>
        ${yTicks.map(
          (tick) => svg`<path class="rule" d="M${indent * em},${atY(tick)}H${(width - MARGIN.right) * em}" />
            <text x=${(indent - 0.3) * em} y=${atY(tick)} dy="0.35em" text-anchor="end">${number(tick)}</text>`,
        )}
        ${xTicks.map((tick) => svg`<text x=${atX(tick)} y=${atY(bottom) + 1.2 * em} text-anchor="middle">${xNames?.[tick] ?? number(tick)}</text>`)}
        ${svg`<text x=${(width - 0.2) * em} y=${atY(bottom) + 2.35 * em} text-anchor="end">${xLabel}</text>`}
        ${series.map(line)}
        ${current === undefined ? nothing : callouts(series, current, atX(current), atY, em, current > (left + right) / 2)}
      </svg>
    `;
  }
}

const KEY_HEIGHT = 1.5;

/** The values at the current x, nudged apart so that none covers another. */
function callouts(
  series: readonly Series[],
  current: number,
  x: number,
  atY: (y: number) => number,
  em: number,
  onLeft: boolean,
): unknown {
  const found = series.flatMap(({ points, tone }) =>
    points.filter(([at]) => Math.abs(at - current) < 1e-9).map(([, y]) => ({ y, tone })),
  );
  let lowest = Number.NEGATIVE_INFINITY;
  return found
    .sort((a, b) => b.y - a.y)
    .map(({ y, tone }) => {
      lowest = Math.max(atY(y) - 0.4 * em, lowest + 1.15 * em);
      return svg`<g class="callout ${tone}"><circle cx=${x} cy=${atY(y)} r=${0.28 * em} />
        <text x=${x + (onLeft ? -0.45 : 0.45) * em} y=${lowest} text-anchor=${onLeft ? "end" : "start"}>${number(y, 2)}</text></g>`;
    });
}

function range(values: readonly number[]): [low: number, high: number] {
  const low = values.reduce((a, b) => Math.min(a, b), values[0] ?? 0);
  const high = values.reduce((a, b) => Math.max(a, b), low);
  return [low, high > low ? high : low + 1];
}

/** About `most` round numbers: within the range, or with `outwards` around it. */
function ticks(low: number, high: number, most: number, outwards: boolean): number[] {
  const rough = (high - low) / Math.max(2, Math.min(most, 6));
  const power = 10 ** Math.floor(Math.log10(rough));
  const isWhole = Number.isInteger(low) && Number.isInteger(high);
  const step = Math.max(([1, 2, 5].find((digit) => digit * power >= rough) ?? 10) * power, isWhole ? 1 : 0);
  const first = outwards ? Math.floor(low / step) : Math.ceil(low / step - 1e-9);
  const last = outwards ? Math.ceil(high / step) : Math.floor(high / step + 1e-9);
  return Array.from({ length: last - first + 1 }, (_, index) => (first + index) * step);
}
