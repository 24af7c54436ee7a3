import { challengeLevels, compareTraps, type Level, viewTrap } from "astar-wasm";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { absoluteAddress, hasWebAddress } from "../../../base/router";
import { ProgressPage } from "../../../task/progress-page";
import { keepTrap, recordOf, scoreOf } from "../trap/records";
import { tellTrap, tellTrapScore } from "../trap/words";
import { DARE_ERRORS, ENDLESS_KINDS, levelWords, stars } from "./words";
import "../../../pictures/copy-box";
import { levelBoard } from "../trap/board";

/** One level. Every stroke is scored at once, and the address may carry a friend's trap to beat. */
@customElement("hp-challenge")
export class Challenge extends ProgressPage {
  @property({ attribute: false }) level!: Level;

  protected override firstUpdated(): void {
    // The shell scrolls only when the page changes, and all levels are one page.
    window.scrollTo(0, 0);
  }

  protected override render(): TemplateResult {
    const { level } = this;
    const { title, rule } = levelWords(level);
    const { draft, best } = recordOf(level.id);
    const { result } = viewTrap(level.id, draft);
    const score = scoreOf(level.id, draft);
    const [second, third] = level.starPercents;
    return html`
      <h1>${title}</h1>
      <p>${rule} Пусть он переплатит как можно больше.</p>
      ${this.dare(best)}
      <div class="arena">
        ${levelBoard(level, draft, true, (code) => this.draw(code))}
        <div class="stack">
          <div class="outcome ${score ? "won" : ""}" role="status">
            <b>${stars(score?.stars ?? 0)} ${score ? tellTrapScore(score) : "Поиск пока не обманут"}</b>
            <span>${tellTrap(result)}</span>
          </div>
          <div class="controls">
            <button type="button" @click=${() => this.draw("")}>Стереть всё</button>
            <button type="button" ?disabled=${!best} @click=${() => this.draw(best)}>Вернуть рекорд</button>
          </div>
          <p class="small muted">
            Две звезды — за переплату от ${second}%, три — от ${third}%. При равной переплате лучше та карта, где
            закрашено меньше клеток. Из равных клеток поиск берёт верхнюю, а в одной строке — левую; h — манхэттен.
          </p>
          ${this.record(best)}
        </div>
      </div>
      ${this.neighbours()}
    `;
  }

  private draw(code: string): void {
    keepTrap(this.level.id, code);
    this.requestUpdate();
  }

  /** It keeps its size as she draws, so that the map stays under her finger. */
  private dare(best: string): unknown {
    const { level } = this;
    const code = this.route.query.get("dare");
    if (code === null) return nothing;
    const { error } = viewTrap(level.id, code);
    const score = scoreOf(level.id, code);
    if (error || !code) return html`<p class="dare" role="alert">${DARE_ERRORS[error?.kind ?? "damaged"]}</p>`;
    if (!score) return html`<p class="dare">Карта из этой ссылки поиск не обманывает. Покажи, как надо.</p>`;
    const standings = ["Побьёшь?", "Пока ничья.", "Твой рекорд лучше!"];
    return html`<div class="dare">
      <p>Вызов друга: <b>${tellTrapScore(score)}</b>.</p>
      <p role="status"><b>${standings[compareTraps(level.id, best, code) + 1]}</b></p>
      <details>
        <summary>Подсмотреть карту соперника</summary>
        ${levelBoard(level, code)}
      </details>
    </div>`;
  }

  private record(best: string): unknown {
    const { id } = this.level;
    const score = scoreOf(id, best);
    if (!score) return nothing;
    const address = `#/challenges/${id}?dare=${best}`;
    // A file's path is of no use to a friend, and may hold her name.
    const link = hasWebAddress() ? absoluteAddress(address) : address;
    const message = `${levelWords(this.level).title}: у меня ${tellTrapScore(score)}. Побьёшь? ${link}`;
    const note = "Страница открыта из файла, поэтому друг вставит это сообщение у себя, под списком уровней.";
    return html`
      <h2>Твой рекорд: ${tellTrapScore(score)}</h2>
      <hp-copy-box .text=${message} label="Брось вызов другу" action="Скопировать вызов"></hp-copy-box>
      ${hasWebAddress() ? nothing : html`<p class="small muted">${note}</p>`}
    `;
  }

  private neighbours(): TemplateResult {
    const levels = challengeLevels();
    const next = levels[levels.findIndex(({ id }) => id === this.level.id) + 1];
    const endless = html`<a class="button primary" href="#/practice/${ENDLESS_KINDS[0]}">Бесконечные уровни</a>`;
    return html`<nav class="controls" aria-label="Уровни">
      <a class="button" href="#/challenges">Все уровни</a>
      ${next ? html`<a class="button primary" href="#/challenges/${next.id}">Следующий уровень</a>` : endless}
    </nav>`;
  }
}
