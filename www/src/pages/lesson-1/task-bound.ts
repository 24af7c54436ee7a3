import { type BoundGrade, gradeBound, nearlyWorstGraph } from "astar-wasm";
import { html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { number } from "../../common/russian";
import { InputError } from "../../engine/problems";
import type { Feedback } from "../../task/exercise";
import { TypedTask } from "./typed-task";
import "./overpayment";
import "./trial";

/** Task 1.3: how much dearer weight 1.5 can make a path. Its template holds the examples of the bound. */
@customElement("hp-task-bound")
export class BoundTask extends TypedTask {
  /** The question, and then the solution with each example. */
  override get beats(): number {
    return 1 + (this.examples("solution")?.querySelectorAll("hp-run").length ?? 1);
  }

  override showBeat(beat: number): void {
    super.showBeat(beat);
    this.examples("solution")?.setAttribute("shown", String(Math.max(0, beat - 1)));
  }

  protected override renderTask(): TemplateResult {
    return this.field("Ответ:", "в … раза или на …%");
  }

  protected override grade(answer: string): Feedback {
    if (!answer.trim()) throw new InputError("Поле пустое: напиши, во сколько раз или на сколько процентов.");
    const grade = gradeBound(answer);
    const evidence = this.evidence(grade);
    return { verdict: grade.verdict, message: message(grade), evidence: evidence && keyed(answer, evidence) };
  }

  protected override renderHint(): string {
    return "Пока цель не вышла из кучи, там ждёт какая-то клетка кратчайшего пути. Во сколько раз её f может превысить цену этого пути, если h умножена на 1,5?";
  }

  protected override renderSolution(): TemplateResult {
    return html`<p><b>Решение.</b> Не больше чем в 1,5 раза, то есть на 50%. Пока идёт поиск, в куче есть клетка кратчайшего пути
      с <var class="f">f</var> не больше 1,5 · цена этого пути. Цель с ещё большей ценой её не обгонит.</p>
      ${this.feedback?.evidence && !this.isOnWall && this.feedback.verdict !== "wrong" ? nothing : this.examples("solution")}`;
  }

  private examples(place: string): Element | undefined {
    const template = this.querySelector("template");
    return this.memo(place, [], () =>
      template ? (document.importNode(template.content, true).firstElementChild ?? undefined) : undefined,
    );
  }

  private evidence({ belief, ratio = 1 }: BoundGrade): unknown {
    switch (belief) {
      case "bound":
      case "exactly":
      case "atLeast":
        return this.examples("evidence");
      case "neverDearer":
      case "tooLow": {
        const graph = nearlyWorstGraph(ratio);
        return (
          graph && html`<hp-overpayment><hp-run graph=${graph} weight="1.5" label="Граф"></hp-run></hp-overpayment>`
        );
      }
      case "ambiguous":
        return undefined;
      default:
        return html`<hp-trial map=${this.setup.text} start=${this.setup.query.start} goal=${this.setup.query.goal} weight="1.5"></hp-trial>`;
    }
  }
}

function message({ belief, ratio = 1 }: BoundGrade): string {
  const tryIt = "Попробуй добиться такого на этой карте, но без дорог: с ними манхэттен нечестен.";
  switch (belief) {
    case "bound":
      return "Не больше чем в 1,5 раза, то есть на 50%. Это граница, а не правило: посмотри, сколько выходит на деле.";
    case "exactly":
      return "Число верное, но это граница «не больше», а не «ровно». На деле переплата бывает разной.";
    case "atLeast":
      return "Вес задаёт потолок переплаты, а не её наименьший размер: переплаты может и не быть вовсе.";
    case "ambiguous":
      return "Такой ответ можно понять по-разному. Напиши «в … раза» или «на …%».";
    case "wholeAsExcess":
      return `«На 150% дороже» — это в 2,5 раза. Столько переплатить не получится. ${tryIt}`;
    case "difference":
      return "Вес умножает, а не прибавляет: возможная переплата растёт вместе с ценой пути. Посмотри на этот пример.";
    case "neverDearer":
      return "Умноженная на 1,5 оценка может завышать, и тогда кратчайший путь не гарантирован. Вот пример.";
    case "tooLow":
      return `Ты обещаешь переплату не больше ${number((ratio - 1) * 100, 4)}%, а бывает хуже. Одна удачная карта границы не задаёт.`;
    case "tooHigh":
      return `Переплатить ${number((ratio - 1) * 100, 4)}% не получится: настоящая граница ниже. ${tryIt}`;
    case "unbounded":
      return "Граница есть: оценка завышена не как попало, а не больше чем в полтора раза. Попробуй на этой карте без дорог переплатить хотя бы вдвое.";
  }
}
