import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { HpElement } from "../../base/element";
import { quoted } from "../../base/russian";
import { sourceView } from "../../pictures/program/source";
import "../../pictures/work-picker";
import { explain } from "../../engine/problems";
import type { ProgramTaskText } from "./check/tasks";
import type { Replay } from "./watch";
import "./watch";
import { ALGORITHMS, exampleOf, replayOfWork, workKindOf } from "./watch/examples";

/** Her program in the stepper, on the task's own input or on one of her works from the lab. */
@customElement("hp-code-trial")
export class CodeTrial extends HpElement {
  @property({ attribute: false }) task?: ProgramTaskText;
  @property({ attribute: false }) source = "";
  /** In a test the engine's answer is not shown. */
  @property({ type: Boolean }) alone = false;
  @state() private own: { name: string; replay: Replay } | undefined;
  @state() private isPicking = false;
  @state() private complaint = "";

  protected override render(): unknown {
    const { task, own } = this;
    if (!task) return nothing;
    const replay = own?.replay ?? this.memo("example", [task], () => exampleOf(task.id));
    return html`<section class="watch" aria-label="Программа по шагам">
      ${this.heading(task)}
      ${this.isPicking ? html`<hp-work-picker kind=${workKindOf(task.id)} @work-pick=${this.pick}></hp-work-picker>` : nothing}
      <p class="bad small" role="status">${this.complaint}</p>
      <hp-watch from-start .source=${this.source} .replay=${replay} .compare=${ALGORITHMS[task.id]} ?alone=${this.alone}></hp-watch>
      <details class="watch-call"><summary>Как вызвана программа</summary>${sourceView(replay.call, { label: "Вызов" })}</details>
    </section>`;
  }

  private heading({ id }: ProgramTaskText): TemplateResult {
    const { own } = this;
    const kind = workKindOf(id);
    const toggle = (): void => {
      this.isPicking = !this.isPicking;
    };
    const useExample = (): void => {
      this.own = undefined;
    };
    const rules = { bfs: "; ходы без диагоналей, все проходимые клетки стоят 1", labels: "", reopen: "" }[id as string];
    return html`<p class="watch-heading">
      <b>По шагам</b>${own ? ` на твоей работе ${quoted(own.name)}${rules ?? "; ходы без диагоналей"}.` : "."}
      ${
        kind
          ? html`<button type="button" class="link" aria-expanded=${this.isPicking} @click=${toggle}>
              ${kind === "map" ? "Взять свою карту" : "Взять свой граф"} из лаборатории
            </button>`
          : nothing
      }
      ${own ? html`<button type="button" class="link" @click=${useExample}>Вернуть пример</button>` : nothing}
    </p>`;
  }

  private pick({ detail: { name, work } }: HTMLElementEventMap["work-pick"]): void {
    if (!this.task) return;
    try {
      this.own = { name, replay: replayOfWork(this.task.id, work) };
      [this.isPicking, this.complaint] = [false, ""];
    } catch (thrown) {
      this.complaint = explain(thrown);
    }
  }
}
