import { challengeLevels, type Level } from "astar-wasm";
import { html, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { navigate } from "../../../base/router";
import type { Kind } from "../../../task/catalogue";
import { ProgressPage } from "../../../task/progress-page";
import { KINDS } from "../kinds";
import { levelMarks } from "../mastery";
import { levelBoard } from "../trap/board";
import { recordOf, scoreOf, starCount } from "../trap/records";
import { tellTrapScore } from "../trap/words";
import { ENDLESS_KINDS, GAME_TITLE, levelWords, stars } from "./words";

/** The levels with her records, and a field for a dare that came from a page opened as a file. */
@customElement("hp-challenges")
export class Challenges extends ProgressPage {
  @state() private isRefused = false;

  protected override render(): TemplateResult {
    const { earned, possible } = starCount();
    return html`
      <p class="crumb"><a href="#/practice">← Все задачи</a></p>
      <h1>${GAME_TITLE}</h1>
      <p>
        У каждого поиска есть слабое место. Поставь на пустой луг несколько клеток так, чтобы он выбрал дорогой путь и
        проглядел дешёвый. Разминка — <a href="#/lesson-0/tasks">задача 0.3</a> в уроке, где разобраны эти поиски.
      </p>
      <p><b>Звёзд: ${earned} из ${possible}</b></p>
      <ol class="levels">${challengeLevels().map(card)}</ol>
      <h2>Бесконечные уровни</h2>
      <div class="cards">${KINDS.filter(({ id }) => ENDLESS_KINDS.includes(id)).map(endlessCard)}</div>
      <form class="answer" @submit=${this.openDare}>
        <label><span>Вызов друга</span><input type="text" name="dare" placeholder="вставь сообщение" autocomplete="off" /></label>
        <button>Открыть</button>
      </form>
      <p class="bad" role="status">${this.isRefused ? "Здесь нет вызова. Вставь сообщение друга целиком, вместе со ссылкой." : ""}</p>
    `;
  }

  private openDare(event: SubmitEvent): void {
    event.preventDefault();
    const text = String(new FormData(event.target as HTMLFormElement).get("dare"));
    const [address] = /\/challenges\/\w+\?dare=\w+/.exec(text) ?? [];
    this.isRefused = address === undefined;
    if (address) navigate(`#${address}`);
  }
}

function endlessCard({ id, title, blurb, lesson }: Kind): TemplateResult {
  return html`<a class="card" href="#/practice/${id}">
    <div>
      <span class="card-sort">После урока ${lesson}</span>
      <h3>${title}</h3>
      <p>${blurb}</p>
      <p class="card-marks">${levelMarks(id)}</p>
    </div>
  </a>`;
}

function card(level: Level, index: number): TemplateResult {
  const { best } = recordOf(level.id);
  const score = scoreOf(level.id, best);
  return html`<li>
    <a href="#/challenges/${level.id}">
      <div inert>${levelBoard(level, best)}</div>
      <b>${index + 1}. ${levelWords(level).title}</b>
      <span>${stars(score?.stars ?? 0)} ${score ? tellTrapScore(score) : ""}</span>
    </a>
  </li>`;
}
