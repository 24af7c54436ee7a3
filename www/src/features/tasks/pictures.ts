// The small pictures on the cards of lessons and tasks. Those of maps are real searches.

import type { Algorithm } from "astar-wasm";
import { html, nothing, svg, type TemplateResult } from "lit";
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

const [INK, RED, VIOLET, PINK, PEACH, YELLOW] = ["#2a2347", "#d6261e", "#bea6f2", "#f29ec2", "#ffd5a6", "#ffde28"];

/** On a map of five rows and nine columns, across its middle row. */
function search(map: string, algorithm: Algorithm, expanded?: number): TemplateResult {
  return html`<hp-thumbnail map=${map} start="19" goal="26" algorithm=${algorithm} expanded=${expanded ?? nothing}></hp-thumbnail>`;
}

function drawing(ground: string, shapes: unknown): TemplateResult {
  return html`<svg viewBox="0 0 180 100">${svg`<rect width="180" height="100" fill=${ground} />${shapes}`}</svg>`;
}

function line(path: string, colour = INK, width = 2): TemplateResult {
  return svg`<path d=${path} fill="none" stroke=${colour} stroke-width=${width} stroke-linecap="round" stroke-linejoin="round" />`;
}

function words(x: number, y: number, text: string, size = 13, colour = INK): TemplateResult {
  return svg`<text x=${x} y=${y} text-anchor="middle" font-size=${size} font-weight="700" fill=${colour}>${text}</text>`;
}

function node(x: number, y: number, text: string, fill: string): TemplateResult {
  return svg`<circle cx=${x} cy=${y} r="12" fill=${fill} stroke=${INK} stroke-width="1.5" />${words(x, y + 4.5, text)}`;
}

function graph(label: string): TemplateResult {
  return drawing("#f3eefe", [
    line("M22 70H108"),
    line("M22 70 65 24l43 46h50", RED, 4),
    words(126, 30, label, 20, "#a04600"),
    [node(22, 70, "s", VIOLET), node(65, 24, "a", YELLOW), node(108, 70, "b", PINK), node(158, 70, "t", "#fff")],
  ]);
}

/** Rows of tiles, each with its text; an empty text leaves a gap. */
function tiles(rows: string[][], width: number): TemplateResult {
  const left = 90 - ((rows[0]?.length ?? 0) * width) / 2;
  const tile = (text: string, row: number, col: number): unknown => {
    const [x, y, fill] = [left + col * width, 8 + row * 28, text === "?" ? YELLOW : [VIOLET, PINK, PEACH][row]];
    return (
      text && [
        svg`<rect x=${x + 1} y=${y + 1} width=${width - 2} height="26" rx="4" fill=${fill} />`,
        words(x + width / 2, y + 20, text, 17),
      ]
    );
  };
  return drawing(
    "#f3eefe",
    rows.map((texts, row) => texts.map((text, col) => tile(text, row, col))),
  );
}

const formula = (text: string): TemplateResult => drawing("#fff5dc", words(90, 59, text, 26));

const HEAP = drawing("#fff5dc", [
  line("M32 82 56 50 90 18l34 32 24 32M56 50l20 32M124 50l-20 32"),
  [node(90, 18, "2", YELLOW), node(56, 50, "5", PEACH), node(124, 50, "?", "#fff"), node(32, 82, "8", PINK)],
  [node(76, 82, "6", PINK), node(104, 82, "7", VIOLET), node(148, 82, "9", VIOLET)],
]);

const CITY = drawing("#231d3d", [
  line("M0 22h180M0 44h180M0 66h180M0 88h180M24 0v100M52 0v100M128 0v100M156 0v100", "#4b4272"),
  line("M84 0q22 28 4 52t8 48", "#27508a", 13),
  line("M24 22v66M2 44h50v44M2 66h70M2 88h50", PINK, 2.5),
  line("M24 66V22h104v22h28", YELLOW, 5),
  [node(24, 66, "А", "#fff"), node(156, 44, "Б", "#fff")],
]);

const SWAMP = "ff......./....s..../...sss.../...ss#.../.f...#..f";
const WAVE = search("......ff./.....#.f./.....#.../.....#.../.........", "bfs", 20);
const ISLAND = search("......#../..f...#../......#../.ff...#../......#..", "astar");
const ROAD = "........./........./........./.rrrrrrrr/.........";

/** By a lesson's id, or a task's name. */
const PICTURES: Record<string, TemplateResult> = {
  "lesson-0": WAVE,
  "lesson-1": search(SWAMP, "astar"),
  "lesson-2": graph("h = ?"),
  "lesson-3": CITY,
  game: search("........./........./...sfss../........./.........", "greedy"),
  race: formula("A* ⚑"),
  "trace-table": tiles(
    [
      ["А", "0", "Б В"],
      ["Б", "2", "В Г"],
      ["?", "?", "?"],
    ],
    48,
  ),
  "next-pop": search(SWAMP, "astar", 6),
  heap: HEAP,
  key: formula("f·1000 + i"),
  scale: search(ROAD, "dijkstra"),
  bound: formula("g + w·h"),
  labels: ISLAND,
  classify: graph("h ≤ ?"),
  "h-range": formula("? ≤ h ≤ ?"),
  "code/bfs": WAVE,
  "code/dijkstra": search(SWAMP, "dijkstra"),
  "code/astar": search(SWAMP, "astar"),
  "code/heap": HEAP,
  "code/labels": ISLAND,
  "code/reopen": graph("↺"),
  "code/puzzle": tiles(
    [
      ["1", "2", "3"],
      ["", "5", "6"],
      ["4", "7", "8"],
    ],
    28,
  ),
  "code/own": formula("мой.py"),
};

/** A task with no picture of its own has its lesson's. */
export function pictureOf(name: string, lesson = 0): TemplateResult {
  return html`<div class="card-picture" inert>${PICTURES[name] ?? PICTURES[`lesson-${lesson}`]}</div>`;
}
