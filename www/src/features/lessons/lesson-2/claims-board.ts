import type { AuditHandle, ClaimsFinding, ClaimsTask } from "astar-wasm";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import * as v from "valibot";
import { HpElement } from "../../../base/element";
import { number } from "../../../base/russian";
import { segmented } from "../../../pictures/controls";
import { indexBelow, Kept } from "../../../pictures/figure/kept";
import { type GridScene, namedCell } from "../../../pictures/grid/scene";
import { handFields } from "../../../task/choices";
import type { Answering, Context } from "../../../task/kind";
import { auditFor, type Draft, isAboutSteps, isDoubled, isProven, QUESTIONS, readClaims, writeClaims } from "./claims";

const ANSWERS = [
  [true, "да"],
  [false, "нет"],
] as const;
const VIEWS = [
  [false, "Оценка (а)"],
  [true, "Оценка (б)"],
] as const;

/** The controls of task 2.1: four verdicts, and the map on which each "no" gets its cell or step. */
@customElement("hp-claims-board")
export class ClaimsBoard extends HpElement {
  @property({ attribute: false }) task!: Context<ClaimsTask, null, ClaimsFinding>;
  @property({ attribute: false }) answering!: Answering;
  /** Whether the map has the numbers of (б). */
  private readonly showsDoubled = new Kept(this, "doubled", false, v.boolean(), false);
  /** The question for which she has asked to give a witness, until it is given. */
  private readonly opened = new Kept<number | undefined>(
    this,
    "opened",
    undefined,
    indexBelow(() => QUESTIONS.length),
    false,
  );
  @state() private notice = "";

  /** The question that a tap on the map answers. A finished witness changes only when she opens it again. */
  private get target(): number | undefined {
    const { drafts } = this;
    const candidates = [...QUESTIONS.keys()].filter(
      (question) => isDoubled(question) === this.showsDoubled.value && drafts[question]?.holds === false,
    );
    const opened = candidates.find((question) => question === this.opened.value);
    return opened ?? candidates.find((question) => !isProven(question, drafts[question]));
  }

  private look(doubled: boolean, opened?: number): void {
    [this.showsDoubled.value, this.opened.value, this.notice] = [doubled, opened, ""];
  }

  private get drafts(): Draft[] {
    return readClaims(this.answering.draft);
  }

  /** The solution on the wall speaks of (б). */
  private get isDoubledShown(): boolean {
    return this.showsDoubled.value || (this.task.isOnWall && this.answering.help === "solution");
  }

  private audit(question: number): AuditHandle {
    return auditFor(this.task, question);
  }

  protected override render(): TemplateResult {
    const { target } = this;
    const doubled = this.isDoubledShown;
    return html`<div class="split">
      <div class="stack claims">${QUESTIONS.map((_, question) => this.row(question, question === target))}</div>
      <div class="panel">
        <div class="controls">${segmented("Числа на карте", VIEWS, doubled, (view) => this.look(view))}</div>
        <hp-grid .scene=${this.scene()} pickable label=${doubled ? "(б) h = 2 × манхэттен" : "(а) h = манхэттен"}
          @cell-pick=${this.pick}></hp-grid>
        <p class="prompt" aria-live="polite">${this.notice || this.prompt(target)}</p>
      </div>
    </div>
    <div class="controls">
      ${this.task.isOnWall ? html`<label>В полях — сколько учеников за «да» до и после обсуждения</label>` : nothing}
      <button type="button" class="primary" @click=${() => this.check()}>Проверить</button>
    </div>`;
  }

  private scene(): GridScene {
    const { drafts } = this;
    const { witnesses, setting } = this.task.given;
    const { verdict, help } = this.answering;
    const first = this.isDoubledShown ? 2 : 0;
    const audit = this.audit(first);
    // A "yes" that was refuted gets the counterexample of which the feedback speaks.
    const isRefuted = (question: number): boolean => verdict === "wrong" && drafts[question]?.holds === true;
    const witnessOf = (question: number): number[] =>
      (isRefuted(question) ? witnesses[question] : drafts[question]?.witness) ?? [];
    const spokenOf = verdict ? [...QUESTIONS.keys()] : [first, first + 1];
    const named = new Set([...spokenOf.flatMap(witnessOf), ...(help === "solution" ? witnesses.flat() : [])]);
    const [from, to] = witnessOf(first + 1);
    return {
      map: this.task.handles.map(setting.map),
      markers: [{ kind: "flag", cell: setting.goal }],
      text: (cell) => audit.checkNode(cell)?.h.toString(),
      rings: [...named].filter((cell) => audit.checkNode(cell)).map((cell) => namedCell(cell, "best")),
      arrows: from === undefined || to === undefined ? [] : [{ from, to, tone: isRefuted(first + 1) ? "bad" : "best" }],
      describe: (cell) => audit.checkNode(cell) && `h = ${number(audit.checkNode(cell)?.h ?? 0)}`,
    };
  }

  private row(question: number, isTarget: boolean): TemplateResult {
    const [draft, text = ""] = [this.drafts[question], QUESTIONS[question]];
    const shown = draft?.witness.join(" → ") || "указать";
    const answer = (holds: boolean | undefined): void => {
      this.look(isDoubled(question));
      if (holds === draft?.holds) return;
      this.put(question, { holds: holds === true, witness: [] });
      this.opened.value = question;
    };
    return html`<div class="claim" aria-current=${isTarget}>
      <span>${text}?</span>
      ${segmented<boolean | undefined>(`${text}?`, ANSWERS, draft?.holds, answer)}
      ${this.task.isOnWall ? handFields(`2.1 ${question}`, `за «да»: ${text}`) : nothing}
      <button type="button" class="link ${draft?.holds === false ? "" : "unused"}"
        aria-label="${shown}: ${isAboutSteps(question) ? "шаг" : "клетка"} для вопроса «${text}»"
        @click=${() => this.look(isDoubled(question), question)}>${shown}</button>
    </div>`;
  }

  private prompt(target: number | undefined): unknown {
    if (target === undefined) return nothing;
    const hasFirstCell = this.drafts[target]?.witness.length === 1;
    const step = hasFirstCell ? "Теперь укажи, куда ведёт шаг." : "Укажи клетку, где начинается шаг.";
    return html`<b>${QUESTIONS[target]}?</b> ${isAboutSteps(target) ? step : "Укажи клетку, где h больше остатка."}`;
  }

  private put(question: number, draft: Draft): void {
    this.answering.edit(writeClaims(this.drafts.map((old, index) => (index === question ? draft : old))));
  }

  private pick({ detail: cell }: CustomEvent<number>): void {
    const { target } = this;
    if (target === undefined) {
      this.notice =
        "Сначала ответь «нет» на один из вопросов. Чтобы сменить клетку, нажми на её номер рядом с вопросом.";
    } else if (!this.audit(target).checkNode(cell)) {
      this.notice = "Это гора: у неё нет h.";
    } else {
      const [from = cell, to] = this.drafts[target]?.witness ?? [];
      // A second cell that is no neighbour begins another step.
      const endsStep = isAboutSteps(target) && to === undefined && this.audit(target).checkMove(from, cell);
      const draft = { holds: false, witness: endsStep ? [from, cell] : [cell] };
      this.put(target, draft);
      this.look(isDoubled(target), isProven(target, draft) ? undefined : target);
    }
  }

  /** After a miss the map turns to the first question at fault. */
  private check(): void {
    const reply = writeClaims(this.drafts);
    this.answering.reply(reply);
    const { finding } = this.task.judge(reply);
    if (finding?.kind !== "judged") return;
    const fault = finding.findings.findIndex((found) => found !== "right");
    const needsWitness = finding.findings[fault] === "unproven" || finding.findings[fault] === "falseWitness";
    this.look(fault < 0 || isDoubled(fault), needsWitness ? fault : undefined);
  }
}
