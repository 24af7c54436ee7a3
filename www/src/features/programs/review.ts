import { html, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { HpElement } from "../../base/element";
import { sourceView } from "../../pictures/program/source";
import "../../pictures/program/status";
import type { Result } from "./check";
import { programTask } from "./check/tasks";
import { Checking } from "./checking";
import "./result";
import { ALGORITHMS } from "./watch/examples";

/** Someone's program, checked afresh. Nothing can be changed, and nothing is recorded. */
@customElement("hp-code-review")
export class CodeReview extends HpElement {
  @property() task = "";
  @property({ attribute: false }) source = "";
  @state() private result: Result | undefined;
  private readonly checking = new Checking(this);

  protected override willUpdate(changes: PropertyValues): void {
    if (changes.has("task") || changes.has("source")) void this.check();
  }

  protected override render(): TemplateResult {
    const { source, result } = this;
    const task = programTask(this.task);
    return html`
      ${sourceView(source, { faulty: result?.line })}
      <hp-python-status></hp-python-status>
      ${this.checking.view()}
      <hp-code-result .source=${source} .result=${result} .compare=${task && ALGORITHMS[task.id]}></hp-code-result>
    `;
  }

  private async check(): Promise<void> {
    this.result = undefined;
    const result = await this.checking.run(this.task, this.source);
    if (typeof result === "object") this.result = result;
  }
}
