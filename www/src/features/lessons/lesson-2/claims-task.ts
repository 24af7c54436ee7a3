import { type AuditHandle, type Claim, type ClaimsGrade, gradeClaims, type MapHandle } from "astar-wasm";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { templateContent } from "lit/directives/template-content.js";
import { listed, number } from "../../../base/russian";
import { InputError } from "../../../engine/problems";
import { audited } from "../../../engine/world";
import { segmented } from "../../../pictures/controls";
import { isBoolean, isIndex } from "../../../pictures/figure/kept";
import { type GridScene, namedCell } from "../../../pictures/grid/scene";
import { handFields } from "../../../task/choices";
import { Exercise, type Feedback } from "../../../task/exercise";
import {
  type Draft,
  isAboutSteps,
  isDoubled,
  isProven,
  QUESTIONS,
  readClaims,
  tellFinding,
  tellWitness,
  writeClaims,
} from "./claims";

const ANSWERS = [
  [true, "да"],
  [false, "нет"],
] as const;
const VIEWS = [
  [false, "Числа (а)"],
  [true, "Числа (б)"],
] as const;

/** Task 2.1: four verdicts, each "no" backed by a cell or a step. Its `<template>` shows the harm. */
@customElement("hp-claims-task")
export class ClaimsTask extends Exercise {
  /** Whether the map has the numbers of (б). */
  private readonly showsDoubled = this.keepView("doubled", false, isBoolean);
  /** The question for which she has asked to give a witness, until it is given. */
  private readonly opened = this.keepView<number | undefined>(
    "opened",
    undefined,
    isIndex(() => QUESTIONS.length),
  );
  private readonly showsHarm = this.keepView("harm", false, isBoolean);
  @state() private notice = "";

  override get beats(): number {
    return 3;
  }

  override get beat(): number {
    return this.showsHarm.value ? 2 : super.beat;
  }

  override showBeat(beat: number): void {
    super.showBeat(beat);
    this.look(beat > 0);
    this.showsHarm.value = beat > 1;
  }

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

  protected override get modelAnswer(): string {
    return writeClaims(this.witnesses.map((witness) => ({ holds: witness.length === 0, witness })));
  }

  private get drafts(): Draft[] {
    return readClaims(this.draft);
  }

  private audit(question: number): AuditHandle {
    const weight = isDoubled(question) ? 2 : 1;
    return this.memo(`audit ${weight}`, [], () => audited(this.world, { ...this.setup.query, weight }));
  }

  private judgeClaims(claims: Claim[]): ClaimsGrade {
    return gradeClaims(this.world as MapHandle, this.setup.query.goal, claims);
  }

  private get witnesses(): number[][] {
    return this.judgeClaims(QUESTIONS.map(() => ({ holds: true, witness: [] }))).witnesses;
  }

  private get harm(): unknown {
    return templateContent(this.querySelector(":scope > template") as HTMLTemplateElement);
  }

  protected override render(): TemplateResult {
    return this.showsHarm.value ? html`<div class="stack">${this.harm}</div>` : super.render();
  }

  protected override renderTask(): TemplateResult {
    const { target } = this;
    const doubled = this.showsDoubled.value;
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
      ${this.isOnWall ? html`<label>В полях — руки за «да» до и после обсуждения</label>` : nothing}
      <button type="button" class="primary" @click=${() => this.check()}>Проверить</button>
    </div>`;
  }

  private scene(): GridScene {
    const { drafts, witnesses } = this;
    const first = this.showsDoubled.value ? 2 : 0;
    const audit = this.audit(first);
    // A "yes" that was refuted gets the counterexample of which the feedback speaks.
    const isRefuted = (question: number): boolean =>
      this.feedback?.verdict === "wrong" && drafts[question]?.holds === true;
    const witnessOf = (question: number): number[] =>
      (isRefuted(question) ? witnesses[question] : drafts[question]?.witness) ?? [];
    const spokenOf = this.feedback ? [...QUESTIONS.keys()] : [first, first + 1];
    const named = new Set([...spokenOf.flatMap(witnessOf), ...(this.help === "solution" ? witnesses.flat() : [])]);
    const [from, to] = witnessOf(first + 1);
    return {
      map: this.world as MapHandle,
      markers: [{ kind: "flag", cell: this.setup.query.goal }],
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
      ${this.isOnWall ? handFields(`2.1 ${question}`, `за «да»: ${text}`) : nothing}
      <button type="button" class="link ${draft?.holds === false ? "" : "unused"}"
        aria-label="${shown}: ${isAboutSteps(question) ? "шаг" : "клетка"} для вопроса «${text}»"
        @click=${() => this.look(isDoubled(question), question)}>${shown}</button>
    </div>`;
  }

  private prompt(target: number | undefined): unknown {
    if (target === undefined) return nothing;
    const hasFirstCell = this.drafts[target]?.witness.length === 1;
    const step = hasFirstCell ? "Теперь куда: соседнюю клетку." : "Укажи шаг: сначала откуда.";
    return html`<b>${QUESTIONS[target]}?</b> ${isAboutSteps(target) ? step : "Укажи клетку, где h больше остатка."}`;
  }

  private put(question: number, draft: Draft): void {
    this.edit(writeClaims(this.drafts.map((old, index) => (index === question ? draft : old))));
  }

  private pick({ detail: cell }: CustomEvent<number>): void {
    const { target } = this;
    if (target === undefined) {
      this.notice = "Выбери «нет» у вопроса. А чтобы сменить клетку, нажми на её номер рядом с ним.";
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
    const { drafts } = this;
    this.submit(writeClaims(drafts));
    if (!drafts.every((draft) => draft !== undefined)) return;
    const { findings } = this.judgeClaims(drafts);
    const fault = findings.findIndex((finding) => finding !== "right");
    const needsWitness = findings[fault] === "unproven" || findings[fault] === "falseWitness";
    this.look(fault < 0 || isDoubled(fault), needsWitness ? fault : undefined);
  }

  protected override grade(answer: string): Feedback {
    const drafts = readClaims(answer);
    const missing = QUESTIONS.filter((_, question) => !drafts[question]);
    if (missing.length > 0)
      throw new InputError(`Выбери «да» или «нет» в каждой строке. Без ответа: ${listed(missing)}.`);
    const claims = drafts as Claim[];
    const { verdict, findings, witnesses } = this.judgeClaims(claims);
    const faults = claims.flatMap((claim, question) => {
      const finding = findings[question] ?? "right";
      if (finding === "right") return [];
      const told = tellFinding(this.audit(question), question, finding, claim, witnesses[question] ?? []);
      return [html`<span class="finding"><b>${QUESTIONS[question]}?</b> — ${told}</span>`];
    });
    if (verdict !== "right") {
      // The wall has room for one refutation at a time.
      return { verdict, message: faults.slice(0, this.isOnWall ? 1 : undefined) };
    }
    const message = html`У (а) есть оба свойства, у (б) — ни одного: ${this.tellWitnesses(claims.map(({ witness }) => witness))}.`;
    return { verdict, message, evidence: this.isOnWall ? undefined : this.harm };
  }

  private tellWitnesses([, , cell = [], step = []]: number[][]): TemplateResult {
    return html`${tellWitness(this.audit(2), 2, cell)}, а ${tellWitness(this.audit(3), 3, step)}`;
  }

  protected override renderHint(): unknown {
    return "Начни с клетки рядом с флагом: сколько до него идти и что обещает h? Потом проверь, на сколько h может упасть за один шаг ценой 1.";
  }

  protected override renderSolution(): unknown {
    return html`
      <p><b>(а)</b> За шаг манхэттен меняется ровно на 1, шаг стоит 1, в цели ноль: он согласован, а значит, и допустим.
        <b>(б)</b> Ни то ни другое: ${this.tellWitnesses(this.witnesses)}.</p>
      ${this.isOnWall || this.feedback?.verdict === "right" ? nothing : this.harm}
    `;
  }
}
