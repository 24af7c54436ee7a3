import { type MoveCheck, type Waypoint, waypoints } from "astar-wasm";
import { html, mathml, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { number } from "../../../base/russian";
import { EditableGraph } from "./editable-graph";
import { moveInequality, nodeInequality, plus, withFaults } from "./verdicts";

/** Consistent implies admissible: the inequalities of a shortest path are added up, one cancellation a step. */
@customElement("hp-proof")
export class Proof extends EditableGraph {
  private get path(): Waypoint[] {
    return this.memo("path", [this.audit], () => waypoints(this.audit, this.setup.query.start));
  }

  private get moves(): MoveCheck[] {
    return this.path.flatMap(({ node }, at) => this.audit.checkMove(this.path[at - 1]?.node ?? node, node) ?? []);
  }

  protected override get last(): number {
    return this.path.length - 1;
  }

  protected override render(): TemplateResult {
    const { graph, moves, path } = this;
    const { position, isAtEnd } = this.timeline;
    const added = moves.slice(0, position + 1);
    const scene = {
      graph,
      showsH: true,
      path: path.slice(0, position + 2).map(({ node }) => node),
      vertex: (node: number) => ({ look: position > 0 && node === path[position]?.node ? "focus" : "" }),
    };
    const isGoalZero = this.audit.summary().goalEstimate === 0;
    const dropsGoal = isAtEnd && isGoalZero;
    const row = (move: MoveCheck, at: number): TemplateResult => html`<tr class=${at > position ? "ahead" : ""}>
      <td><math>${this.h(move.from, at > 0 && at <= position)}<mo>≤</mo><mn>${number(move.cost)}</mn><mo>+</mo>
        ${this.h(move.to, at < position && (at < moves.length - 1 || dropsGoal))}</math></td>
      <td>${moveInequality(move)}</td><td class=${move.holds ? "good" : "bad"}>${move.holds ? "✓" : "✗"}</td>
    </tr>`;
    const weights = added.map(({ cost }, at) => mathml`<mo>${at === 0 ? "≤" : "+"}</mo><mn>${number(cost)}</mn>`);
    return html`
      ${this.editor(withFaults(scene, this.audit), "Кратчайший путь", "h")}
      <hp-player .timeline=${this.timeline}></hp-player>
      <table class="inequalities">
        ${moves.map(row)}
        <tr class="sum"><td colspan="3">Сумма: <math>${this.h(this.setup.query.start, false)}${weights}
          ${dropsGoal ? nothing : mathml`<mo>+</mo>${this.h(added.at(-1)?.to ?? 0, false)}`}</math></td></tr>
      </table>
      <p class="story" aria-live="polite">${this.story(added, isGoalZero)}</p>
      <div class="links">${this.resetButton()}</div>
    `;
  }

  private h(node: number, isCancelled: boolean): TemplateResult {
    return mathml`<mrow class="h ${isCancelled ? "cancelled" : ""}"><mi>h</mi><mo stretchy="false">(</mo><mi>${this.name(node)}</mi><mo stretchy="false">)</mo></mrow>`;
  }

  private story(added: MoveCheck[], isGoalZero: boolean): unknown {
    const edge = ({ from, to }: MoveCheck): string => `${this.name(from)} → ${this.name(to)}`;
    const broken = added.find(({ holds }) => !holds);
    if (broken) {
      return html`На ребре ${edge(broken)} неравенство неверно: ${moveInequality(broken)}. Такая h не согласована, и сумма ничего не доказывает.`;
    }
    const [last, start] = [added.at(-1), this.audit.checkNode(this.setup.query.start)];
    if (!last || !start) return nothing;
    if (this.timeline.isAtEnd) {
      return isGoalZero
        ? html`В цели h = 0, и справа остаётся цена кратчайшего пути: ${nodeInequality(start)}. Это и есть допустимость.`
        : `В цели h = ${number(last.hTo)}, а не 0: это слагаемое не исчезает, и такая h не согласована.`;
    }
    if (added.length === 1) return html`Начинаем с первого ребра, ${edge(last)}: ${moveInequality(last)}.`;
    return html`Прибавляем строку ребра ${edge(last)}. Теперь <var class="h">h(${this.name(last.from)})</var> стоит и слева,
      и справа — сокращаем. Остаётся <b class="term">${number(start.h)} ≤ ${number(this.path[added.length]?.g ?? 0)} ${plus(last.hTo)}</b>.`;
  }
}
