// The pictures on the course's path. Those of maps are real searches.

import { html, svg, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { Figure } from "../../pictures/figure/figure";
import { Playback } from "../../pictures/trace/playback";
import { gridScene } from "../../pictures/trace/scenes";

/** The search that its attributes describe, finished or after `expanded` expansions. */
@customElement("hp-thumbnail")
export class Thumbnail extends Figure {
  @property({ type: Number }) expanded = Number.POSITIVE_INFINITY;

  protected override render(): TemplateResult {
    const playback = this.memo("playback", [], () => new Playback(this.world, this.setup.query));
    const scene = { ...gridScene(playback, playback.seek(playback.stepAfter(this.expanded))), describe: undefined };
    return html`<hp-grid .scene=${scene}></hp-grid>`;
  }
}

function drawing(shapes: TemplateResult): TemplateResult {
  return html`<svg viewBox="0 0 180 100">${shapes}</svg>`;
}

function node(x: number, y: number, text: string, fill: string): TemplateResult {
  return svg`<circle cx=${x} cy=${y} r="12" fill=${fill} stroke="#2a2347" stroke-width="1.5" />
    <text x=${x} y=${y + 4.5} text-anchor="middle" font-size="13" font-weight="700" fill="#16181d">${text}</text>`;
}

const [VIOLET, PINK, PEACH, YELLOW] = ["#bea6f2", "#f29ec2", "#ffd5a6", "#ffde28"];

const GRAPH = drawing(svg`<rect width="180" height="100" fill="#f3eefe" />
  <path d="M22 70H108" stroke="#2a2347" stroke-width="2" />
  <path d="M22 70 65 24l43 46h50" fill="none" stroke="#d6261e" stroke-width="4" />
  <text x="84" y="24" font-size="13" font-weight="700" fill="#a04600">h = ?</text>
  ${[node(22, 70, "s", VIOLET), node(65, 24, "a", YELLOW), node(108, 70, "b", PINK), node(158, 70, "t", "#fff")]}`);

const HEAP = drawing(svg`<rect width="180" height="100" fill="#fff5dc" />
  <path d="M32 82 56 50 90 18l34 32 24 32M56 50l20 32M124 50l-20 32" fill="none" stroke="#2a2347" stroke-width="2" />
  ${[node(90, 18, "2", YELLOW), node(56, 50, "5", PEACH), node(124, 50, "?", "#fff"), node(32, 82, "8", PINK)]}
  ${[node(76, 82, "6", PINK), node(104, 82, "7", VIOLET), node(148, 82, "9", VIOLET)]}`);

const PROGRAM = drawing(svg`<rect width="180" height="100" fill="#231d3d" />
  <rect y="46" width="180" height="17" fill="#5b2440" />
  <g font-family="monospace" font-size="11" fill="#fff">
    <text x="9" y="23"><tspan fill=${PINK}>def</tspan> find_path(grid):</text>
    <text x="22" y="41"><tspan fill=${PINK}>while</tspan> queue:</text>
    <text x="35" y="59">cell = queue.pop()</text>
    <text x="9" y="87" fill=${YELLOW}>✗ есть путь дешевле</text>
  </g>`);

const CLASSROOM = drawing(svg`<rect width="180" height="100" fill="#e6f0d0" />
  <rect x="38" y="8" width="104" height="54" rx="3" fill="#fff" stroke="#2a2347" stroke-width="2" />
  <path d="M48 16h30v38H48z" fill=${VIOLET} /><path d="M78 16h26v38H78z" fill=${PINK} /><path d="M104 16h28v19h-28z" fill=${PEACH} />
  <path d="M56 46V25h68" fill="none" stroke="#d6261e" stroke-width="3.5" stroke-linecap="round" stroke-linejoin="round" />
  ${[24, 68, 112, 156].map((x) => svg`<circle cx=${x} cy="78" r="8" fill="#2a2347" /><path d="M${x - 15} 101a15 13 0 0 1 30 0z" fill="#2a2347" />`)}
  <path d="M123 94l7-25" stroke="#2a2347" stroke-width="5" stroke-linecap="round" />`);

/** By the page that a stop leads to. */
export const PICTURES: Record<string, TemplateResult> = {
  "lesson-0": html`<hp-thumbnail algorithm="bfs" expanded="24" start="21" goal="26"
    map="......ff./......#f./......#../......#../........."></hp-thumbnail>`,
  "lesson-1": html`<hp-thumbnail start="18" goal="26" map="ff......./...ff..../...sff.../..fss#.../.ff..#..f"></hp-thumbnail>`,
  "lesson-2": GRAPH,
  practice: HEAP,
  code: PROGRAM,
  challenges: html`<hp-thumbnail algorithm="greedy" start="18" goal="26"
    map="........./........./..ssfss../........./........."></hp-thumbnail>`,
  lab: html`<hp-thumbnail start="36" goal="8" heuristic="(dx + dy) / 2"
    map="ff#.rrrrr/f.#.r.ss./..#.r.sss/rrrrr..#./r..ff..#."></hp-thumbnail>`,
  teacher: CLASSROOM,
};
