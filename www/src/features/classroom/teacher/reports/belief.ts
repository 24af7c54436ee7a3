// A wrong belief on the projector: the answer that showed it, without its author's name, and then what refutes it.

import type { TaskRef } from "astar-wasm";
import { html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import * as v from "valibot";
import { Page } from "../../../../base/page";
import { navigate } from "../../../../base/router";
import { Stored } from "../../../../base/store";
import { Figure } from "../../../../pictures/figure/figure";
import "../../../../lesson/presenter";
import type { Show } from "../../../../lesson/show";
import { keyOf } from "../../../../task/grading";
import type { GivenAnswer } from "../../../../task/variant";
import { checkHomework } from "../../homework/link";
import { taskView } from "../../homework/tasks";

const ADDRESS = "#/teacher/belief?present";
const TABLE = "#/teacher/reports";

const ShownSchema = v.object({
  belief: v.string(),
  task: v.custom<TaskRef>(isTask),
  answer: v.object({ question: v.pipe(v.number(), v.integer(), v.minValue(0)), text: v.string() }),
});

const shown = new Stored<v.InferOutput<typeof ShownSchema> | undefined>({
  name: "belief",
  owner: "teacher",
  version: 1,
  area: "tab",
  schema: ShownSchema,
  empty: undefined,
});

function isTask(task: unknown): boolean {
  try {
    checkHomework({ title: "", isTest: false, isPersonal: false, items: [{ task, points: 0 }] });
    return true;
  } catch {
    return false;
  }
}

export function showBelief(belief: string, task: TaskRef, { question, text }: GivenAnswer): void {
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
