// A wrong belief on the projector: the answer that showed it, without its author's name, and then what refutes it.

import type { TaskRef } from "astar-wasm";
import { html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { isRecord } from "../../../../base/json";
import { Page } from "../../../../base/page";
import { navigate } from "../../../../base/router";
import { Stored } from "../../../../base/store";
import { Figure } from "../../../../pictures/figure/figure";
import "../../../../lesson/presenter";
import type { Show } from "../../../../lesson/show";
import type { GivenAnswer } from "../../../../task/element";
import { keyOf } from "../../../../task/grading";
import { checkHomework } from "../../homework/link";
import { taskView } from "../../homework/tasks";
import type { Belief } from "./summary";

const ADDRESS = "#/teacher/belief?present";
const TABLE = "#/teacher/reports";

interface Shown {
  belief: string;
  task: TaskRef;
  answer: GivenAnswer;
}

const shown = new Stored<Shown | undefined>({ name: "belief", owner: "teacher", version: 1, area: "tab", revive });

function revive(data: unknown): Shown | undefined {
  const { belief, task, answer } = isRecord(data) ? data : {};
  const { question, text } = isRecord(answer) ? answer : {};
  if (typeof belief !== "string" || typeof question !== "number" || typeof text !== "string") return undefined;
  try {
    const { items } = checkHomework({ title: "", isTest: false, isPersonal: false, items: [{ task, points: 0 }] });
    return items[0] && { belief, task: items[0].task, answer: { question, text } };
  } catch {
    return undefined;
  }
}

export function showBelief({ belief, task, reply: { question, text } }: Belief): void {
  shown.write({ belief, task, answer: { question, text } });
  navigate(ADDRESS);
}

@customElement("hp-belief-page")
export class BeliefPage extends Page {
  protected override render(): TemplateResult {
    const belief = shown.read()?.belief;
    if (belief === undefined)
      return html`<div class="prose"><h1>Нечего показать</h1><p>Выберите заблуждение <a href=${TABLE}>под таблицей отчётов</a>.</p></div>`;
    return html`<hp-presenter .show=${this.memo("show", [belief], () => showOf(belief))} .route=${this.route}></hp-presenter>`;
  }
}

function showOf(belief: string): Show {
  const inert = document.implementation.createHTMLDocument();
  const screen = inert.createElement("div");
  screen.dataset.screen = `Правда ли, что ${belief}?`;
  screen.append(Object.assign(inert.createElement("hp-belief"), { id: "belief" }));
  return { name: "Разбор ошибки", screens: [screen], address: () => ADDRESS, exit: () => TABLE };
}

/** Its first beat only asks; the style sheet hides the verdict until `refuted`. */
@customElement("hp-belief")
export class BeliefFigure extends Figure {
  override get beats(): number {
    return 2;
  }

  override showBeat(beat: number): void {
    this.toggleAttribute("refuted", beat > 0);
  }

  protected override render(): unknown {
    const { task, answer } = shown.read() ?? {};
    if (!task || !answer) return nothing;
    const own = task.source === "own" ? keyOf(task, answer.question) : undefined;
    return html`${taskView(task, { review: answer })}
      ${own ? html`<p class="right-answer"><b>Верный ответ.</b> ${own}</p>` : nothing}`;
  }
}
