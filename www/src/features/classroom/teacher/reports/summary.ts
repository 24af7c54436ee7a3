// What to teach again: the tasks that went worst, and the mistakes that were commonest.

import type { Homework, TaskRef } from "astar-wasm";
import { html, nothing, type TemplateResult } from "lit";
import { counted } from "../../../../base/russian";
import { numberedTitle } from "../../homework/tasks";
import { OF_PUPILS } from "../words";
import { showBelief } from "./belief";
import type { Row } from "./groups";

const MOST_NAMED = 12;

/** A wrong belief, who showed it, and the first reply that did. */
export interface Belief {
  belief: string;
  rows: Set<Row>;
  task: TaskRef;
  reply: { question: number; text: string };
}

/** The commonest first. */
export function beliefsOf(rows: readonly Row[]): Belief[] {
  const beliefs = new Map<string, Belief>();
  for (const row of rows) {
    for (const { task, graded } of row.work?.cells.flatMap(({ attempts }) => attempts) ?? []) {
      for (const reply of graded?.replies ?? []) {
        if (!reply.belief) continue;
        const known = beliefs.get(reply.belief) ?? { belief: reply.belief, rows: new Set(), task, reply };
        beliefs.set(reply.belief, known);
        known.rows.add(row);
      }
    }
  }
  return [...beliefs.values()].sort((a, b) => b.rows.size - a.rows.size);
}

export function summary({ items }: Homework, rows: readonly Row[]): unknown {
  const works = rows.flatMap(({ work }) => work ?? []);
  if (works.length === 0) return nothing;
  const tasks = items.map(({ task }, index) => {
    const marks = works.flatMap(({ cells }) => (cells[index]?.isPending === false ? [cells[index].mark] : []));
    const solved = marks.filter(({ solved, standing }) => solved && standing !== "seen").length;
    const erred = marks.filter(({ mistakes }) => mistakes > 0).length;
    return { title: numberedTitle(task, index + 1), of: marks.length, solved, erred };
  });
  tasks.sort((a, b) => b.of - b.solved - (a.of - a.solved) || b.erred - a.erred);
  const beliefs = beliefsOf(rows);
  const line = ({ title, of, solved, erred }: (typeof tasks)[number]): TemplateResult =>
    html`<tr><th scope="row">${title}</th><td><meter aria-hidden="true" max=${of} value=${solved}></meter> ${solved}&nbsp;из&nbsp;${of}</td><td>${erred}</td></tr>`;
  return html`<section class="stack">
    <h3>Что разобрать на уроке</h3>
    <table class="hardest small">
      <thead><tr><th scope="col">Задачи, начиная с самой трудной</th><th scope="col">Решили</th><th scope="col">Ошибались</th></tr></thead>
      <tbody>${tasks.map(line)}</tbody>
    </table>
    ${beliefs.length > 0 ? html`<b>Ошибки, начиная с самой частой</b><ul class="beliefs">${beliefs.map(beliefItem)}</ul>` : nothing}
  </section>`;
}

function beliefItem(belief: Belief): TemplateResult {
  const names = [...belief.rows].slice(0, MOST_NAMED).map(({ name }) => name);
  return html`<li>«${belief.belief}» — у ${counted(belief.rows.size, OF_PUPILS)}:
    <span class="muted">${names.join(", ")}${belief.rows.size > MOST_NAMED ? " и других" : ""}.</span>
    <button type="button" class="link" @click=${() => showBelief(belief.belief, belief.task, belief.reply)}>Разобрать на проекторе</button></li>`;
}
