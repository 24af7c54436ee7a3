import { challengeLevels, type Level } from "astar-wasm";
import { html, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { navigate } from "../../../base/router";
import { ProgressPage } from "../../../task/progress-page";
import { recordOf, scoreOf, starCount } from "../trap/records";
import { tellTrapScore } from "../trap/words";
import { levelWords, stars } from "./words";
import "../trap/board";

/** The levels with her records, and a field for a dare that came from a page opened as a file. */
@customElement("hp-challenges")
export class Challenges extends ProgressPage {
  @state() private isRefused = false;

  protected override render(): TemplateResult {
    const { earned, possible } = starCount();
    return html`
      <h1>Обмани поиск</h1>
      <p>
        У каждого поиска есть слабое место. Поставь на пустой луг несколько клеток так, чтобы он выбрал дорогой путь и
        проглядел дешёвый. Как устроены эти поиски, рассказывает <a href="#/lesson-0">урок 0</a>.
      </p>
      <p><b>Звёзд: ${earned} из ${possible}</b></p>
      <ol class="levels">${challengeLevels().map(card)}</ol>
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

function card(level: Level, index: number): TemplateResult {
  const { best } = recordOf(level.id);
  const score = scoreOf(level.id, best);
  return html`<li>
    <a href="#/challenges/${level.id}">
      <div inert><hp-trap-board .level=${level} .code=${best} .showsSearch=${true} readonly></hp-trap-board></div>
      <b>${index + 1}. ${levelWords(level).title}</b>
      <span>${stars(score?.stars ?? 0)} ${score ? tellTrapScore(score) : ""}</span>
    </a>
  </li>`;
}
