import { type BoundBelief, gradeBound } from "astar-wasm";
import { html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { InputError } from "../../../engine/problems";
import { isIndex } from "../../../pictures/figure/kept";
import type { Feedback } from "../../../task/exercise";
import { tellBound } from "./bound-wording";
import { TypedTask } from "./typed-task";
import "./bound-blanks";
import "./overpayment";
import "./trial";

/** Task 1.3: how much dearer weight 1.5 can make a path. Its template holds the examples of the bound. */
@customElement("hp-task-bound")
export class BoundTask extends TypedTask {
  /** The example beside the solution on the wall. */
  private readonly example = this.keepView(
    "example",
    0,
    isIndex(() => this.beats - 1),
  );

  /** The question, and then the solution with each example. */
  override get beats(): number {
    return 1 + (this.examples("solution")?.querySelectorAll("hp-run").length ?? 1);
  }

  override get beat(): number {
    return super.beat > 0 ? 1 + this.example.value : 0;
  }

  override showBeat(beat: number): void {
    super.showBeat(beat);
    this.example.value = Math.max(0, beat - 1);
  }

  protected override renderTask(): TemplateResult {
    return this.field("Ответ:", "в … раза или на …%");
  }

  protected override grade(answer: string): Feedback {
    if (!answer.trim()) throw new InputError("Поле пустое: напиши, во сколько раз или на сколько процентов.");
    const outcome = gradeBound(answer);
    const message = tellBound(outcome);
    if (outcome.kind === "graded") {
      const evidence = this.evidence(outcome.belief, outcome.example);
      return { verdict: outcome.verdict, message, evidence: evidence && keyed(answer, evidence) };
    }
    const submit = (event: CustomEvent<string>): void => this.submit(event.detail);
    return {
      verdict: "unreadable",
      message,
      evidence: html`<hp-bound-blanks @blanks-filled=${submit}></hp-bound-blanks>`,
    };
  }

  protected override renderHint(): string {
    return "Пока цель не вышла из кучи, там ждёт какая-то клетка кратчайшего пути. Во сколько раз её f может превысить цену этого пути, если h умножена на 1,5?";
  }

  protected override renderSolution(): TemplateResult {
    const examples = this.examples("solution");
    if (this.isOnWall) examples?.setAttribute("shown", String(this.example.value));
    const areShownAbove = this.feedback?.verdict === "right" || this.feedback?.verdict === "partly";
    return html`<p><b>Решение.</b> Не больше чем в 1,5 раза, то есть на 50%. Пока идёт поиск, в куче есть клетка кратчайшего пути
      с <var class="f">f</var> не больше 1,5 · цена этого пути. Цель с ещё большей ценой её не обгонит.</p>
      ${areShownAbove ? nothing : examples}`;
  }

  private examples(place: string): Element | undefined {
    const template = this.querySelector("template");
    return this.memo(place, [], () =>
      template ? (document.importNode(template.content, true).firstElementChild ?? undefined) : undefined,
    );
  }

  private evidence(belief: BoundBelief, graph: string | undefined): unknown {
    const { text, query } = this.setup;
    switch (belief) {
      case "bound":
      case "exactly":
        return this.examples("evidence");
      case "wholeAsExcess":
      case "tooHigh":
      case "unbounded":
        return html`<hp-trial brushes="meadow forest swamp mountain" map=${text} start=${query.start} goal=${query.goal}
          weight="1.5"></hp-trial>`;
      default:
        return (
          graph && html`<hp-overpayment><hp-run graph=${graph} weight="1.5" label="Граф"></hp-run></hp-overpayment>`
        );
    }
  }
}
