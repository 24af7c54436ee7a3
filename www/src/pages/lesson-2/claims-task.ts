import { type AuditHandle, type Claim, type ClaimsGrade, gradeClaims, type MapHandle } from "astar-wasm";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { templateContent } from "lit/directives/template-content.js";
import { listed, number } from "../../common/russian";
import { segmented } from "../../elements/controls";
import type { GridScene } from "../../elements/grid/scene";
import { InputError } from "../../engine/problems";
import { audited } from "../../engine/world";
import { handFields } from "../../task/choices";
import { Exercise, type Feedback } from "../../task/exercise";
import { type Draft, isAboutSteps, QUESTIONS, readClaims, tellFinding, tellWitness, writeClaims } from "./claims";

const ANSWERS = [
  [true, "да"],
  [false, "нет"],
] as const;

/** Task 2.1: four verdicts, each "no" backed by a cell or a step. Its `<template>` shows the harm. */
@customElement("hp-claims-task")
export class ClaimsTask extends Exercise {
  /** The question whose h is on the map, and whose witness a pick gives. */
  @state() private active = 0;
  @state() private notice = "";
  @state() private showsHarm = false;

  override get beats(): number {
    return 3;
  }

  override showBeat(beat: number): void {
    super.showBeat(beat);
    this.active = beat > 0 ? QUESTIONS.length - 1 : 0;
    [this.showsHarm, this.notice] = [beat > 1, ""];
  }

  protected override get modelAnswer(): string {
    return writeClaims(this.witnesses.map((witness) => ({ holds: witness.length === 0, witness })));
  }

  private get drafts(): Draft[] {
    return readClaims(this.draft);
  }

  private audit(question: number): AuditHandle {
    const weight = question < 2 ? 1 : 2;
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
    return this.showsHarm ? html`<div class="stack">${this.harm}</div>` : super.render();
  }

  protected override renderTask(): TemplateResult {
    const { active, drafts } = this;
    const audit = this.audit(active);
    const { query } = this.setup;
    // A "yes" that was refuted gets the counterexample of which the feedback speaks.
    const isRefuted = this.feedback?.verdict === "wrong" && drafts[active]?.holds;
    const [from, to] = (isRefuted ? this.witnesses[active] : drafts[active]?.witness) ?? [];
    const tone = isRefuted ? "bad" : "best";
    const scene: GridScene = {
      map: this.world as MapHandle,
      markers: [{ kind: "flag", cell: query.goal }],
      text: (cell) => audit.checkNode(cell)?.h.toString(),
      rings: from === undefined ? [] : [{ cell: from, tone }],
      arrows: from === undefined || to === undefined ? [] : [{ from, to, tone }],
      describe: (cell) => audit.checkNode(cell) && `h = ${number(audit.checkNode(cell)?.h ?? 0)}`,
    };
    const name = active < 2 ? "(а) h = манхэттен" : "(б) h = 2 × манхэттен";
    const views = [
      [0, "Числа (а)"],
      [2, "Числа (б)"],
    ] as const;
    const look = (question: number): void => {
      [this.active, this.notice] = [question, ""];
    };
    return html`<div class="split">
      <div class="stack claims">${QUESTIONS.map((_, question) => this.row(question))}</div>
      <div class="panel">
        <b class="h">${name}</b>
        <hp-grid .scene=${scene} pickable label=${name} @cell-pick=${this.pick}></hp-grid>
        <p class="prompt" aria-live="polite">${this.notice || this.prompt()}</p>
      </div>
    </div>
    <div class="controls">
      ${this.isOnWall ? html`<label>В полях — руки за «да» до и после обсуждения</label>` : nothing}
      <button type="button" class="primary" @click=${() => this.check()}>Проверить</button>
      ${segmented("Числа на карте", views, active < 2 ? 0 : 2, look)}
      ${this.labLink(() => ({ ...this.setup, queries: [{ ...query, weight: active < 2 ? 1 : 2 }] }))}
    </div>`;
  }

  private row(question: number): TemplateResult {
    const [draft, text = ""] = [this.drafts[question], QUESTIONS[question]];
    const { witness = [] } = draft ?? {};
    const [noun, request] = isAboutSteps(question) ? ["шаг", "указать шаг"] : ["клетка", "указать клетку"];
    const shown = witness.length > 0 ? `${noun} ${witness.join(" → ")}` : request;
    const answer = (holds: boolean | undefined): void =>
      this.put(question, holds === draft?.holds ? draft : { holds: holds === true, witness: [] });
    return html`<div class="claim" aria-current=${question === this.active && draft?.holds === false}>
      <span>${text}?</span>
      ${segmented<boolean | undefined>(`${text}?`, ANSWERS, draft?.holds, answer)}
      ${this.isOnWall ? handFields(`2.1 ${question}`, `за «да»: ${text}`) : nothing}
      ${
        draft?.holds === false
          ? html`<button type="button" class="link" @click=${() => this.put(question, draft)}>${shown}</button>`
          : nothing
      }
    </div>`;
  }

  private prompt(): string {
    const draft = this.drafts[this.active];
    if (draft?.holds !== false || this.feedback || (this.isOnWall && this.help !== "none")) return "";
    const { length } = draft.witness;
    if (!isAboutSteps(this.active)) return length ? "Клетка выбрана." : "Укажи клетку, где h больше остатка.";
    return ["Укажи шаг: сначала откуда.", "Теперь куда: соседнюю клетку.", "Шаг выбран."][length] ?? "";
  }

  private put(question: number, draft: Draft): void {
    [this.active, this.notice] = [question, ""];
    this.edit(writeClaims(this.drafts.map((old, index) => (index === question ? draft : old))));
  }

  private pick({ detail: cell }: CustomEvent<number>): void {
    const { active } = this;
    const [draft, audit] = [this.drafts[active], this.audit(active)];
    if (draft?.holds !== false) {
      this.notice = "Сначала выбери «нет» у вопроса.";
    } else if (!audit.checkNode(cell)) {
      this.notice = "Это гора: у неё нет h.";
    } else {
      const [from = cell, to] = draft.witness;
      // A second cell that is no neighbour begins another step.
      const endsStep = isAboutSteps(active) && to === undefined && audit.checkMove(from, cell);
      this.put(active, { holds: false, witness: endsStep ? [from, cell] : [cell] });
    }
  }

  private check(): void {
    this.notice = "";
    this.submit(writeClaims(this.drafts));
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
      return [{ question, line: html`<span class="finding"><b>${QUESTIONS[question]}?</b> — ${told}</span>` }];
    });
    this.active = faults[0]?.question ?? QUESTIONS.length - 1;
    if (verdict !== "right") {
      // The wall has room for one refutation at a time.
      return { verdict, message: faults.slice(0, this.isOnWall ? 1 : undefined).map(({ line }) => line) };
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
