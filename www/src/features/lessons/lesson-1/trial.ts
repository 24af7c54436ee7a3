import { html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { number, percent } from "../../../base/russian";
import { audited } from "../../../engine/world";
import { lineKey, tintKey } from "../../../pictures/grid/legend";
import { FAULT_TINTS, type GridScene, NO_TINT, overlayOn, TONES } from "../../../pictures/grid/scene";
import { BEST_PATH_KEY, gridScene } from "../../../pictures/trace/scenes";
import { tellEnding, term } from "../../../pictures/trace/story";
import { Sandbox } from "./sandbox";

/** A counterexample to play with: the path that a heuristic finds, against the shortest one. */
@customElement("hp-trial")
export class Trial extends Sandbox {
  /** Hatches the cells that the heuristic overestimates. */
  @property({ type: Boolean }) audits = false;

  protected override render(): TemplateResult {
    const { playback, map, audits } = this;
    const { query, outcome } = playback;
    const shortest = map.search({ ...query, weight: 0 });
    const audit = this.memo("audit", [playback], () => audited(map, query));
    const isDearer = outcome.cost !== shortest.cost;
    const claim = (cell: number): unknown => {
      const check = audit.checkNode(cell);
      if (check?.remainder === undefined) return nothing;
      return html`${term("h", check.h)} ${check.holds ? "≤" : ">"} ${number(check.remainder)}`;
    };
    const overestimates = audit.overestimates();
    const witness = overestimates.includes(query.start) ? query.start : overestimates[0];
    const scene: GridScene = {
      ...gridScene(playback, playback.seek(), true),
      overlay: audits ? overlayOn(map, overestimates) : undefined,
      paths: [
        { cells: outcome.path },
        ...(isDearer ? [{ cells: shortest.path, tone: "best" as const, dashed: true }] : []),
      ],
      ...(audits ? { describe: (cell: number) => html`<div>${claim(cell)}</div>` } : {}),
    };
    const [cost, best] = [outcome.cost ?? 0, shortest.cost ?? 0];
    const comparison = isDearer
      ? html`A* нашёл путь за <b>${number(cost)}</b>, а кратчайший стоит <b>${number(best)}</b>: переплата ${percent(cost / best - 1)}.`
      : html`Здесь A* нашёл кратчайший путь, за <b>${number(cost)}</b>.`;
    return html`
      ${this.tools()}
      ${this.board(scene, "Пример")}
      <p class="story" aria-live="polite">
        ${outcome.status === "found" ? comparison : tellEnding(playback)}
        ${audits && witness !== undefined ? html`Оценка больше остатка ${witness === query.start ? "у отряда" : "в заштрихованных клетках, например"}: ${claim(witness)}.` : nothing}
      </p>
      <div class="legend">
        ${audits ? tintKey(FAULT_TINTS[1] ?? NO_TINT, "h завышена") : nothing}${lineKey(TONES.path, "путь A*")}
        ${isDearer ? BEST_PATH_KEY : nothing}${this.resetButton()}
      </div>
    `;
  }
}
