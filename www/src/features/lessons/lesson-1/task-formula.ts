import { type Example, type FormulaGrade, gradeFormula, MapHandle, type Witness } from "astar-wasm";
import { html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { counted, EXPANSIONS, number, STEPS } from "../../../base/russian";
import { terrainKey } from "../../../pictures/grid/legend";
import { ends } from "../../../pictures/grid/scene";
import { TERRAINS } from "../../../pictures/grid/terrain";
import { term } from "../../../pictures/trace/story";
import type { Feedback } from "../../../task/exercise";
import { TypedTask } from "./typed-task";
import "./trial";

const STRONGEST = "0.5 * manhattan";
/** The largest all-road map that is drawn whole. */
const DRAWN = { rows: 6, cols: 12 };

/** Task 1.1: the heuristic that stays honest with swamps and roads. Its `map` shows what a weaker one costs. */
@customElement("hp-task-formula")
export class FormulaTask extends TypedTask {
  protected override renderTask(): TemplateResult {
    return html`<div class="legend">${TERRAINS.map(terrainKey)}</div>${this.field("h =", "формула или множитель")}`;
  }

  protected override grade(answer: string): Feedback {
    const grade = gradeFormula(answer);
    const evidence = {
      right: () => undefined,
      partly: () => this.extraWork(grade),
      wrong: () => this.refutation(grade),
    }[grade.verdict]();
    // Words and bare multipliers become a formula, and she should see which.
    const reading =
      grade.heuristic === answer.trim().toLowerCase()
        ? nothing
        : html`Ответ понят так: ${term("h", grade.heuristic)}. `;
    return {
      verdict: grade.verdict,
      message: html`${reading}${this.message(grade)}`,
      evidence: evidence && keyed(answer, evidence),
    };
  }

  protected override renderHint(): TemplateResult {
    return html`Представь самую удачную карту: до цели dx + dy шагов, и каждый — по самой дешёвой клетке. Сколько стоит
    такой путь? Больше честная оценка обещать не может.`;
  }

  protected override renderSolution(): TemplateResult {
    return html`
      <p><b>Решение.</b> До цели не меньше dx + dy шагов, и каждый стоит хотя бы ½. Значит, ${term("h", "½ · (dx + dy)")}
      не завышает ни на одной карте. Больше взять нельзя: на сплошной дороге эта оценка точна. Болото ничего не меняет.</p>
      <p>То же самое без дробей: удвой все цены (дорога 1, луг 2, лес 6, болото 10) и оставь манхэттен × 1.</p>
    `;
  }

  private message({ belief, witness }: FormulaGrade): unknown {
    const { dx = 0, dy = 0, h = 0, road = 0 } = witness ?? {};
    const where = `dx = ${dx}, dy = ${dy}`;
    const excess = html`При ${where} выходит ${term("h", h)}, а по дороге туда можно дойти за ${number(road)}.`;
    switch (belief) {
      case "cheapest":
        return "Это манхэттен, умноженный на цену самой дешёвой клетки, — самая сильная из честных оценок. Можно и без дробей: удвоить все цены и оставить манхэттен × 1.";
      case "zero":
        return "Ноль никогда не завышает, но и не подсказывает: получился алгоритм Дейкстры. Есть честная оценка посильнее.";
      case "weaker":
        return html`Оценка честная, но слабее, чем могла бы быть: при ${where} она обещает ${term("h", h)}, а дешевле
        ${number(road)} не дойти ни на какой карте.`;
      case "negative":
        return html`Оценка не завышает, но бывает отрицательной: при ${where} выходит ${term("h", h)}. Остаток пути меньше нуля
        не бывает, так что её можно усилить.`;
      case "negativeAtGoal":
        return html`Оценка не завышает, но в самой цели отрицательна: ${term("h", h)}. Гарантия кратчайшего пути требует, чтобы в
        цели она была не меньше нуля.`;
      case "typical":
        return html`Эта оценка настроена на обычную клетку, луг, а дорога дешевле. ${excess}`;
      case "dearest":
        return html`Эта оценка настроена на дорогую клетку, но отряд может обойти и лес, и болото. ${excess}`;
      case "aboveCheapest":
        return html`Эта оценка считает шаг дороже, чем он стоит на дороге, а завышать нельзя даже чуть-чуть. ${excess}`;
      case "positiveAtGoal":
        return html`В самой цели идти уже некуда и остаток равен нулю, а у тебя там ${term("h", h)}: это завышение.`;
      case "overestimates":
        return html`Честная оценка не завышает нигде и ни на какой карте. ${excess}`;
    }
  }

  private extraWork({ heuristic }: FormulaGrade): TemplateResult {
    const work = (heuristic: string): number =>
      this.world.search({ ...this.setup.query, heuristic, reopen: true }).expanded;
    const extra = work(heuristic) - work(STRONGEST);
    return html`
      <p>${extra > 0 ? html`На этой карте слабость обходится в <b>${counted(extra, EXPANSIONS)}</b> сверх нужного.` : "На этой карте лишней работы не вышло, но одна карта ничего не доказывает."}</p>
      <hp-compare map=${this.setup.text} start=${this.setup.query.start} goal=${this.setup.query.goal} reopen>
        <hp-run label="Твоя оценка" heuristic=${heuristic}></hp-run>
        <hp-run label="Лучшая честная" heuristic=${STRONGEST}></hp-run>
      </hp-compare>
    `;
  }

  private refutation({ heuristic, witness, detour }: FormulaGrade): unknown {
    const example = detour ?? (witness && roadMap(witness));
    if (!example) return witness ? this.abridged(witness) : nothing;
    const isLong = example.map.length > 75;
    return html`<hp-trial class=${isLong ? "long" : ""} audits brushes=${TERRAINS.join(" ")} map=${example.map} start=${example.start} goal=${example.goal} heuristic=${heuristic}></hp-trial>`;
  }

  private abridged({ dx, dy, h, road }: Witness): TemplateResult {
    const map = this.memo("strip", [], () => MapHandle.open("rrrrrrr"));
    const scene = { map, markers: ends(0, 6), text: (cell: number) => (cell === 3 ? "…" : undefined) };
    return html`<hp-grid .scene=${scene} label="Длинная дорога, сокращённо"></hp-grid>
      <p>Карта сокращена: на ней ${counted(dx + dy, STEPS)} по дороге. Путь стоит ${number(road)}, а у отряда ${term("h", h)}.</p>`;
  }
}

/** An all-road map with the squad at the witness, if it is small enough to draw. */
function roadMap({ dx, dy }: Witness): Example | undefined {
  if (dx >= DRAWN.cols || dy >= DRAWN.rows) return undefined;
  return {
    map: Array(dy + 1)
      .fill("r".repeat(dx + 1))
      .join("\n"),
    start: 0,
    goal: (dx + 1) * (dy + 1) - 1,
  };
}
