import { nestedWork } from "astar-wasm";
import { html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { counted, EXPANSIONS, number } from "../../../base/russian";
import { Mistake } from "../../../lesson/mistake";
import { Playback } from "../../../pictures/trace/playback";
import { gridScene } from "../../../pictures/trace/scenes";
import { bar } from "./bar";

/** A perfect h from a nested search, with the inner expansions counted too. Its `<hp-run>` children are the maps. */
@customElement("hp-nested-search")
export class NestedSearch extends Mistake {
  protected override get examples(): number {
    return this.runs.length;
  }

  protected override renderSides(): unknown {
    const { mended, example, runs } = this;
    const plain = runs[example];
    if (!plain) return nothing;
    const { world, query } = plain;
    // A landmark on the goal gives the very h that the nested searches would.
    const exact = this.memo("exact", [plain], () => new Playback(world, { ...query, landmarks: [query.goal] }));
    const work = this.memo("work", [exact], () => nestedWork(exact.run));
    const inner = work.reduce((sum, count) => sum + count, 0);
    const shown = mended ? plain : exact;
    const scene = gridScene(shown, shown.seek());
    const text = (cell: number): string => (!mended && example === 0 && work[cell] ? `+${work[cell]}` : "");
    const total = exact.outcome.expanded + inner;
    const row = (name: string, amount: number, isCurrent: boolean): TemplateResult =>
      html`<p class="work" aria-current=${isCurrent}><span>${name}</span><b>${number(amount)}</b>${bar(amount, total)}</p>`;
    return html`
      ${this.toggle("вложенный поиск", "манхэттен")}
      ${this.exampleChoice()}
      <div class="split">
        <hp-grid .scene=${{ ...scene, text, markers: scene.markers?.slice(0, 2) }} label=${plain.label}></hp-grid>
        <div class="stack">
          <b>Всего раскрытий</b>
          ${row("Без оценки", world.search({ ...query, weight: 0 }).expanded, false)}
          ${row("Манхэттен", plain.outcome.expanded, mended)}${row("Вложенный поиск", total, !mended)}
        </div>
      </div>
      <p class="story" aria-live="polite">${
        mended
          ? `Для манхэттена поиск не нужен: ${counted(plain.outcome.expanded, EXPANSIONS)}, и это вся работа.`
          : `У самого A* ${counted(exact.outcome.expanded, EXPANSIONS)}, но каждая клетка, попавшая в кучу, запускает свой поиск: это ещё ${number(inner)}.`
      } Цена пути — ${number(shown.outcome.cost ?? 0)}.</p>
    `;
  }
}
