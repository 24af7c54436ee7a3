// Under the verdict: each counterexample, and her search in the stepper on one of them or on a map of her choice.

import type { Conventions, FailedTest, ProgramReport } from "astar-wasm";
import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { ownCall } from "programs-wasm";
import { HpElement } from "../../../base/element";
import "../../../pictures/work-picker";
import { explain, InputError } from "../../../engine/problems";
import { renderFailedTest } from "../check/evidence";
import { failingCall, failuresOf, mapCall } from "../check/result";
import { failedTestText } from "../check/wording/findings";
import "../watch";
import { exampleOf, mapOfWork } from "../watch/examples";
import type { Replay, ReplayMap } from "../watch/replay";

const HEADINGS: Record<FailedTest["situation"], string> = {
  ordinary: "Карта, на которой видна ошибка",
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
    if (!changes.has("report") || !report?.conventions) return;
    const [failure] = failuresOf(report);
    this.watched = failure
      ? failingCall(failure, report.conventions)
      : callOn(exampleOf("dijkstra").map, report.conventions);
  }

  protected override render(): unknown {
    const { report } = this;
    const rules = report?.conventions;
    if (!rules) return nothing;
    return html`${failuresOf(report).map((failure, index) => this.failure(failure, rules, index))}${this.stepper(rules)}`;
  }

  /** The verdict has told the first. */
  private failure(failure: FailedTest, rules: Conventions, index: number): TemplateResult {
    const watch = (): void => {
      this.watched = failingCall(failure, rules);
      this.querySelector(".watch")?.scrollIntoView();
    };
    return html`<section>
      <h2>${HEADINGS[failure.situation]}</h2>
      ${index > 0 ? html`<p class="program-verdict wrong">${failedTestText(failure, rules)}</p>` : nothing}
      ${renderFailedTest(failure, rules)}
      ${this.watched?.call === failure.call.text ? nothing : html`<p><button type="button" @click=${watch}>Показать по шагам</button></p>`}
    </section>`;
  }

  private stepper(rules: Conventions): unknown {
    const { watched } = this;
    if (!watched) return nothing;
    const toggle = (): void => {
      this.isPicking = !this.isPicking;
    };
    const pick = ({ detail: { work } }: HTMLElementEventMap["work-pick"]): void => {
      try {
        [this.watched, this.isPicking, this.complaint] = [callOn(mapOfWork(work), rules), false, ""];
      } catch (thrown) {
        this.complaint = explain(thrown);
      }
    };
    // The engine's diagonals cost √2 and cut no corners.
    const { diagonals } = rules;
    const isComparable = !diagonals || (diagonals.cost === Math.SQRT2 && diagonals.sides === 2);
    return html`<section class="watch" aria-label="Программа по шагам">
      <p class="watch-heading">
        <b>По шагам.</b> ${watched.step === undefined ? "" : "Открыт шаг, на котором видна ошибка."}
        <button type="button" class="link" aria-expanded=${this.isPicking} @click=${toggle}>Взять свою карту из лаборатории</button>
      </p>
      ${this.isPicking ? html`<hp-work-picker kind="map" @work-pick=${pick}></hp-work-picker>` : nothing}
      <p class="bad small" role="status">${this.complaint}</p>
      <hp-watch .source=${this.source} .replay=${watched} .compare=${isComparable ? "astar" : undefined}></hp-watch>
    </section>`;
  }
}

function callOn({ grid, start = [0, 0], goal = [0, 0] }: ReplayMap = { grid: [] }, rules: Conventions): Replay {
  const found = ownCall(rules, { grid: grid.map((row) => [...row]), start: [...start], goal: [...goal] });
  if (!found) throw new InputError("Твоей программе нужно, чтобы старт и цель стояли в разных клетках.");
  return mapCall(found.call, found.map, rules);
}
