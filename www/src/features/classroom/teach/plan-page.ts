import { html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { unsafeHTML } from "lit/directives/unsafe-html.js";
import practicumPlan from "../../../../lessons/practicum-plan.html";
import { Page } from "../../../base/page";
import { type Lesson, lessons, screenTitle } from "../../../lesson/catalogue";
import { notesOf, planOf, type Slot } from "../../../lesson/plan";
import { lessonShow } from "../../../lesson/show";
import { keyOf, PRACTICUM, teachAddress } from "./addresses";

/** The plan at `#/teacher/plan-<n>`. It prints on one page. */
@customElement("hp-plan-page")
export class PlanPage extends Page {
  protected override updated(): void {
    window.scrollTo(0, 0);
  }

  protected override render(): TemplateResult {
    const key = this.route.path[1]?.replace("plan-", "");
    const lesson = lessons().find((lesson) => keyOf(lesson) === key);
    if (!lesson && key !== PRACTICUM.key) return html`<h1>Такого плана нет</h1><hp-teach></hp-teach>`;
    const { name, title } = lesson ?? PRACTICUM;
    return html`
      <h1>${name}. ${title}: план на 45 минут</h1>
      <p class="actions">
        ${lesson ? html`<a class="button primary" href=${teachAddress(lesson)}>Вести урок</a>` : nothing}
        <button type="button" @click=${() => print()}>Распечатать</button>
        ${lesson ? html`<span class="muted">Во время показа клавиша N открывает эти заметки во втором окне.</span>` : nothing}
      </p>
      ${lesson ? planView(lesson) : unsafeHTML(practicumPlan)}
    `;
  }
}

function planView(lesson: Lesson): TemplateResult {
  const show = lessonShow(lesson);
  const row = ({ screen, index, from, to }: Slot): TemplateResult => html`<tr>
    <td>${from}–${to}</td>
    <th scope="row"><a href="${show.address(screen)}&plan&screen=${index + 1}">${screenTitle(screen)}</a></th>
    <td>${notesOf(screen)}</td>
  </tr>`;
  return html`${notesOf(show.screens[0] as HTMLElement)}
    <table>
      <thead><tr><th scope="col">Минуты</th><th scope="col">Экран</th><th scope="col">Заметки</th></tr></thead>
      <tbody>${planOf(lesson).map(row)}</tbody>
    </table>`;
}
