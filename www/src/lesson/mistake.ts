import type { Step } from "astar-wasm";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { segmented } from "../elements/controls";
import { Figure, type Run } from "../elements/figure/figure";
import { BEST_PATH_KEY, SEARCH_KEYS, searchView } from "../elements/trace/scenes";
import { tellScore } from "../elements/trace/story";

/** A figure with a switch between broken and mended. */
export class Mistake extends Figure {
  @state() protected mended = false;

  override get beats(): number {
    return 2;
  }

  override showBeat(beat: number): void {
    this.mended = beat > 0;
  }

  /** The switch. Each side says what it does, after «Сломано» or «Исправлено». */
  protected toggle(broken: string, mended: string): TemplateResult {
    const sides = [
      [false, html`<span class="side"><b>✗ Сломано</b> ${broken}</span>`],
      [true, html`<span class="side"><b>✓ Исправлено</b> ${mended}</span>`],
    ] as const;
    return html`<div class="switch">${segmented("Ошибка", sides, this.mended, (side) => (this.mended = side))}</div>`;
  }
}

/** A mistake told by two `<hp-run>` children, the broken search and the mended one, each with its caption. */
@customElement("hp-mistake")
export class RunMistake extends Mistake {
  protected override render(): unknown {
    const [broken, mended] = this.runs;
    const run = this.mended ? mended : broken;
    if (!broken || !mended || !run) return nothing;
    const step = run.seek();
    const shortest = this.memo("shortest", [run], () => run.world.search({ ...run.query, weight: 0 }));
    const best = run.outcome.cost === shortest.cost ? undefined : shortest.path;
    return html`
      ${this.toggle(broken.label, mended.label)}
      ${this.view(run, step, best)}
      <div class="legend">
        ${run.map ? [SEARCH_KEYS, best ? BEST_PATH_KEY : nothing] : nothing}
        ${this.labLink(() => ({ ...run.setup, queries: [run.query] }))}
      </div>
    `;
  }

  /** The finished search. `best` is the shortest path, where that is not the one found. */
  protected view(run: Run, step: Step, best?: ArrayLike<number>): TemplateResult {
    return html`<div class="panel">${searchView(run, step, run.label, best)}${tellScore(run, step, 2)}</div>`;
  }

  protected override updated(): void {
    this.querySelectorAll(":scope > hp-run").forEach((caption, side) => {
      caption.toggleAttribute("current", side === Number(this.mended));
    });
  }
}
