import { html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import * as v from "valibot";
import { counted, EXPANSIONS, number, percent } from "../../../base/russian";
import type { ChartScene } from "../../../pictures/chart";
import { slider } from "../../../pictures/controls";
import { beatAmong } from "../../../pictures/figure/beats";
import { Figure } from "../../../pictures/figure/figure";
import { Playback } from "../../../pictures/trace/playback";
import { BEST_PATH_KEY, SEARCH_KEYS, searchView } from "../../../pictures/trace/scenes";

const WEIGHTS = Array.from({ length: 31 }, (_, tenths) => tenths / 10);
const BEATS = [1, 1.1, 1.2, 1.5, 2, 3];

/** One search under a weight that the reader slides, beside charts of cost and work for every weight. */
@customElement("hp-weight")
export class WeightFigure extends Figure {
  private readonly weight = this.keepView("weight", 1, v.picklist(WEIGHTS));

  override get beats(): number {
    return BEATS.length;
  }

  override get beat(): number {
    return beatAmong(BEATS, this.weight.value);
  }

  override showBeat(beat: number): void {
    this.weight.value = BEATS[beat] ?? 1;
  }

  protected override render(): TemplateResult {
    const [weight, world] = [this.weight.value, this.world];
    const { query } = this.setup;
    const results = this.memo("results", [], () => WEIGHTS.map((weight) => world.search({ ...query, weight })));
    const playback = this.memo("playback", [weight], () => new Playback(world, { ...query, weight }));
    const { cost: best = 0, path: bestPath } = results[0] ?? {};
    const { cost = 0, expanded } = playback.outcome;
    const chart = (name: string, tone: string, field: "cost" | "expanded", floor: number): ChartScene => ({
      series: [{ name, tone, points: results.map((result, index) => [WEIGHTS[index] ?? 0, result[field] ?? 0]) }],
      xLabel: "w",
      current: weight,
      floor,
    });
    const verdict = cost === best ? "это кратчайший путь" : `на ${percent(cost / best - 1)} дороже кратчайшего`;
    const promise =
      weight > 1
        ? `Гарантия: не дороже ${number(weight)}\u00a0·\u00a0${number(best)}\u00a0=\u00a0${number(weight * best, 2)}.`
        : "При w ≤ 1 иначе и быть не может.";
    return html`
      <div class="controls">${slider({ label: "Коэффициент w", value: weight, min: 0, max: 3, step: 0.1 }, (value) => (this.weight.value = value))}</div>
      <div class="split">
        ${searchView(playback, playback.seek(), "Взвешенный A*", cost === best ? undefined : bestPath)}
        <div class="charts">
          <hp-chart .scene=${chart("цена пути", "path", "cost", best)} label="Цена пути в зависимости от w"></hp-chart>
          <hp-chart .scene=${chart("раскрытия", "g", "expanded", 0)} label="Число раскрытий в зависимости от w"></hp-chart>
        </div>
      </div>
      <p class="story" aria-live="polite">
        При w = ${number(weight)}: <b>${counted(expanded, EXPANSIONS)}</b>, <b>цена ${number(cost)}</b> — ${verdict}. ${promise}
      </p>
      <div class="legend">${SEARCH_KEYS}${BEST_PATH_KEY}</div>
    `;
  }
}
