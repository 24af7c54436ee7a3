import { html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { HpElement } from "../../../base/element";
import { type Lesson, lessons } from "../../../lesson/catalogue";
import { outlineOf } from "../../../lesson/steps";
import { keyOf, PRACTICUM, teachAddress } from "./addresses";

interface Card {
  key: string;
  name: string;
  title: string;
  goal: string;
  /** Without one, it is not shown on the wall and has no worksheets. */
  lesson?: Lesson;
}

/** A card for each lesson, with what a teacher does with it. */
@customElement("hp-teach")
export class Teach extends HpElement {
  protected override render(): TemplateResult {
    const practicum = { ...PRACTICUM, goal: "Ученик пишет поиск сам и находит ошибку по контрпримеру." };
    return html`<ul class="lesson-cards">${[...lessons().map(cardOf), practicum].map(cardView)}</ul>`;
  }
}

function cardOf(lesson: Lesson): Card {
  const aims = outlineOf(lesson).content.querySelector<HTMLTemplateElement>("template[data-plan]");
  const goal = aims?.content.querySelector("[data-goal]")?.textContent ?? lesson.summary;
  return { key: keyOf(lesson), name: lesson.name, title: lesson.title, goal, lesson };
}

function cardView({ key, name, title, goal, lesson }: Card): TemplateResult {
  const [assign, plan] = [`#/teacher/assign?lesson=${key}`, `#/teacher/plan-${key}`];
  const homework = html`<a class="button" href=${assign}>Задать на дом</a>`;
  const actions = lesson
    ? html`<a class="button primary" href=${teachAddress(lesson)}>Вести урок</a>${homework}
        <a class="button" href="${assign}&as=sheets">Листы</a>`
    : homework;
  return html`<li>
    <h3><span class="muted">${name}.</span> ${title}</h3>
    <p>${goal} <a href=${plan}>План на 45 минут</a></p>
    <div class="actions" role="group" aria-label=${name}>${actions}</div>
  </li>`;
}
