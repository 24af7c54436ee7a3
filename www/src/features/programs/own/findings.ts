// Under the verdict: each counterexample, and her search in the stepper on one of them, on her demo or on a map of her choice.

import type { FailedTest, ProgramReport, Understanding } from "astar-wasm";
import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { ownCall } from "programs-wasm";
import { HpElement } from "../../../base/element";
import "../../../pictures/work-picker";
import { explain, InputError } from "../../../engine/problems";
import type { Work } from "../../../works/work";
import { renderFailedTest } from "../check/evidence";
import { failuresOf, replayOn } from "../check/result";
import { failedTestText } from "../check/wording/findings";
import "../watch";
import { MOST_CELLS, MOST_VERTICES, mapOfWork } from "../watch/examples";
import type { Replay } from "../watch/replay";

const HEADINGS: Record<FailedTest["situation"], string> = {
  ordinary: "Тест, на котором видна ошибка",
  noPath: "Крайний случай: пути нет",
  startIsGoal: "Крайний случай: старт совпадает с целью",
};

@customElement("hp-own-findings")
export class OwnFindings extends HpElement {
  @property({ attribute: false }) source = "";
  @property({ attribute: false }) report?: ProgramReport;
  @state() private watched: Replay | undefined;
  @state() private isPicking = false;
  @state() private complaint = "";

  protected override willUpdate(changes: PropertyValues): void {
    const { report } = this;
    if (!changes.has("report") || !report?.understanding) return;
    const [failure] = failuresOf(report);
    this.watched = failure ? failing(failure, report.understanding) : onDemo(report.understanding);
  }

  protected override render(): unknown {
    const { report } = this;
    const own = report?.understanding;
    if (!own) return nothing;
    return html`${failuresOf(report).map((failure, index) => this.failure(failure, own, index))}${this.stepper(own)}`;
  }

  /** The verdict has told the first. */
  private failure(failure: FailedTest, own: Understanding, index: number): TemplateResult {
    const watch = (): void => {
      this.watched = failing(failure, own);
      this.querySelector(".watch")?.scrollIntoView();
    };
    return html`<section>
      <h2>${HEADINGS[failure.situation]}</h2>
      ${index > 0 ? html`<p class="program-verdict wrong">${failedTestText(failure, own)}</p>` : nothing}
      ${renderFailedTest(failure)}
      ${this.watched?.demo === failure.call.demo ? nothing : html`<p><button type="button" @click=${watch}>Показать по шагам</button></p>`}
    </section>`;
  }

  private stepper(own: Understanding): unknown {
    const { watched } = this;
    if (!watched) return nothing;
    const toggle = (): void => {
      this.isPicking = !this.isPicking;
    };
    const pick = ({ detail: { work } }: HTMLElementEventMap["work-pick"]): void => {
      try {
        [this.watched, this.isPicking, this.complaint] = [onWork(work, own), false, ""];
      } catch (thrown) {
        this.complaint = explain(thrown);
      }
    };
    const picker = html`<button type="button" class="link" aria-expanded=${this.isPicking} @click=${toggle}>Взять свою карту из лаборатории</button>`;
    return html`<section class="watch" aria-label="Программа по шагам">
      <p class="watch-heading">
        <b>По шагам.</b> ${watched.step === undefined ? "" : "Открыт шаг, на котором видна ошибка."}
        ${own.demo.kind === "map" ? picker : nothing}
      </p>
      ${this.isPicking ? html`<hp-work-picker kind="map" @work-pick=${pick}></hp-work-picker>` : nothing}
      <p class="bad small" role="status">${this.complaint}</p>
      <hp-watch .source=${this.source} .replay=${watched} .compare=${hasEnginesMoves(own) ? "astar" : undefined}></hp-watch>
    </section>`;
  }
}

/** The engine's diagonals cost √2 and cut no corners. */
function hasEnginesMoves({ moves }: Understanding): boolean {
  return moves.kind === "four" || (moves.kind === "eight" && moves.factor === Math.SQRT2 && moves.sides === 2);
}

function failing({ call, input, step }: FailedTest, own: Understanding): Replay {
  return { ...replayOn(call, input, own), step };
}

function onDemo(own: Understanding): Replay | undefined {
  const { call, demo } = own;
  const isLarge =
    demo.kind === "graph" ? demo.names.length > MOST_VERTICES : "grid" in demo && demo.grid.flat().length > MOST_CELLS;
  return isLarge ? undefined : replayOn(call, demo, own);
}

function onWork(work: Work, own: Understanding): Replay {
  const { grid, start = [0, 0], goal = [0, 0] } = mapOfWork(work);
  const found = ownCall(own.form, { grid: grid.map((row) => [...row]), start: [...start], goal: [...goal] });
  if (found) return replayOn(found.call, { kind: "map", ...found.map }, own);
  throw new InputError(
    own.extent === "fixed"
      ? "Твоей программе нужна карта не больше, чем в её примере, со стартом и целью в разных клетках."
      : "Твоей программе нужно, чтобы старт и цель стояли в разных клетках.",
  );
}
