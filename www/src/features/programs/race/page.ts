import { html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import type { PageEntry } from "../../../base/page";
import { counted, EXPANSIONS } from "../../../base/russian";
import { ProgressPage } from "../../../task/progress-page";
import { workingFills } from "../growing/store";
import { daredScore, raceRecord } from "./record";
import "./workshop";

export const RACE_TITLE = "Гонка с Дейкстрой";

/** The race at `#/code/race`, perhaps with a friend's score to beat. */
@customElement("hp-race-page")
export class RacePage extends ProgressPage {
  protected override render(): TemplateResult {
    const isNew = !("forecast" in workingFills()) && !raceRecord();
    return html`<p class="crumb"><a href="#/practice">← Все задачи</a></p>
      <h1 tabindex="-1">${RACE_TITLE}</h1>
      <p>Найди самый дешёвый путь на большой карте и раскрой при этом как можно меньше клеток. Перед гонкой программа проходит проверку.</p>
      ${this.dare()}
      ${isNew ? html`<p>Ниже — A*, который собирают в <a href="#/lesson-0">уроке 0</a>. Начни с урока, если он тебе незнаком.</p>` : nothing}
      <hp-workshop editing></hp-workshop>`;
  }

  private dare(): unknown {
    const score = daredScore(this.route.query);
    if (score === undefined) return nothing;
    if (score === "damaged")
      return html`<p class="dare" role="alert">Результат друга в ссылке не читается. Попроси прислать её ещё раз.</p>`;
    const own = raceRecord()?.expanded ?? Number.POSITIVE_INFINITY;
    const standing = own < score ? "Твой рекорд лучше!" : own === score ? "Пока ничья." : "Сможешь меньше?";
    return html`<p class="dare" role="status">Результат друга, по его словам, — <b>${counted(score, EXPANSIONS)}</b>. ${standing}</p>`;
  }
}

export const racePage: PageEntry = {
  path: "code/race",
  title: RACE_TITLE,
  render: (route) => html`<hp-race-page .route=${route}></hp-race-page>`,
};
