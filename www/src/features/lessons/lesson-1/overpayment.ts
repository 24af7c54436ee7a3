import { html, nothing } from "lit";
import { customElement, property } from "lit/decorators.js";
import { number } from "../../../base/russian";
import { segmented } from "../../../pictures/controls";
import { Figure, type Run } from "../../../pictures/figure/figure";
import { searchView } from "../../../pictures/trace/scenes";

/** How much each of its `<hp-run>` children pays over the shortest path; one of them is shown at a time. */
@customElement("hp-overpayment")
export class Overpayment extends Figure {
  @property({ type: Number }) shown = 0;

  protected override render(): unknown {
    const { runs } = this;
    const run = runs[this.shown];
    if (!run) return nothing;
    const shortest = run.world.search({ ...run.query, weight: 0 });
    const [cost, best] = [run.outcome.cost ?? 0, shortest.cost ?? 0];
    const choices = runs.map((run, index) => [index, `${run.label}: +${excessOf(run)}`] as const);
    return html`
      ${runs.length > 1 ? html`<div class="controls">${segmented("Пример", choices, this.shown, (index) => (this.shown = index))}</div>` : nothing}
      ${searchView(run, run.seek(), run.label, shortest.path)}
      <p class="story" aria-live="polite">
        При w = ${number(run.query.weight ?? 1)} найден путь за <b>${number(cost)}</b>${
          cost === best
            ? ". Он кратчайший: переплаты нет."
            : html` вместо <b>${number(best)}</b>: дороже на ${number(cost - best)}, то есть на ${excessOf(run)}.`
        }
      </p>
    `;
  }
}

/** In per cent, with enough digits that a near miss of the bound is not rounded up to it. */
function excessOf({ world, query, outcome }: Run): string {
  const excess = ((outcome.cost ?? 0) / (world.search({ ...query, weight: 0 }).cost ?? 1) - 1) * 100;
  return `${number(excess, excess > 49.4 ? 4 : 0)}%`;
}
