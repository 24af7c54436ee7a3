import { html, nothing, type TemplateResult } from "lit";
import "../classroom/homework/begun-list";
import type { Kind } from "../../task/catalogue";
import { badge, STANDINGS, STANDINGS_KEY } from "../../task/marks";
import { restartTasks } from "../../task/progress";
import { codeForm } from "../classroom/homework/code-form";
import { KINDS } from "../practice/kinds";
import { masteryOf } from "../practice/mastery";
import { addressOf, LEVELS, levelName } from "../practice/variants";

type Row = ReturnType<typeof masteryOf> & { kind: Kind };

export function overview(): TemplateResult {
  const rows = KINDS.map((kind) => ({ kind, ...masteryOf(kind.id) }));
  const mastered = rows.filter(({ nextLevel }) => nextLevel === undefined).length;
  const reset = ({ target }: Event): void => {
    if (!confirm("Сбросить прогресс практики? Ответы домашних заданий останутся.")) return;
    restartTasks((id) => id.startsWith("practice/"));
    // The button goes with the progress.
    (target as Element).closest(".topics")?.querySelector("h1")?.focus();
  };
  const lesson = (number: number): TemplateResult =>
    html`<h2>К уроку ${number}</h2>
      <div class="kinds">${rows.filter(({ kind }) => kind.lesson === number).map(card)}</div>`;
  return html`
    <h1 tabindex="-1">Практика</h1>
    <p>Задачи здесь не кончаются, а на ошибку отвечают твоими же числами. Тема освоена, когда на каждом из трёх уровней
      есть задача, решённая без ошибок и подсказок. В задачах «Обмани…» пробовать можно сколько угодно.</p>
    <hp-begun-homework></hp-begun-homework>
    <p class="next-step"><span><b>Освоено тем: ${mastered} из ${rows.length}.</b> ${advice(rows)}</span></p>
    ${lesson(0)}${lesson(1)}${lesson(2)}
    ${STANDINGS_KEY}${codeForm()}
    ${rows.some(({ variants }) => variants.length) ? html`<p><button type="button" class="link" @click=${reset}>Сбросить прогресс практики</button></p>` : nothing}
  `;
}

/** Finish what is begun; then repeat what needed help; then take the lowest open level, in the lessons' order. */
function advice(rows: Row[]): TemplateResult {
  const link = (why: string, address: string, kind: Kind, detail: string): TemplateResult =>
    html`${why} <a href=${address}>${kind.title}, ${detail}</a>.`;
  for (const { kind, begun } of rows) {
    if (begun) return link("Закончи начатое:", addressOf({ kind: kind.id, variant: begun }), kind, `вариант ${begun}`);
  }
  const shaky = rows.find(({ levels, nextLevel }) => nextLevel !== undefined && levels[nextLevel] !== "untouched");
  const next = shaky ?? [0, 1, 2].flatMap((level) => rows.filter(({ nextLevel }) => nextLevel === level))[0];
  if (!next) return html`Всё получилось! Дальше — свои карты и эвристики в <a href="#/lab">лаборатории</a>.`;
  const why = shaky ? "Закрепи на новой задаче, без помощи:" : "Следующий шаг:";
  return link(why, `#/practice/${next.kind.id}`, next.kind, `${levelName((next.nextLevel ?? 0) + 1)} уровень`);
}

function card({ kind, levels, variants, nextLevel, begun }: Row): TemplateResult {
  const counts = (["clean", "mended", "hinted", "seen"] as const).flatMap((standing) => {
    const count = variants.filter((task) => task.standing === standing).length;
    return count ? [`${STANDINGS[standing][1]}: ${count}`] : [];
  });
  return html`<a class="card" href=${begun ? addressOf({ kind: kind.id, variant: begun }) : `#/practice/${kind.id}`}>
    <h3>${kind.title}${nextLevel === undefined ? html` <span class="good small">освоено</span>` : nothing}</h3>
    <p>${kind.blurb}</p>
    <p class="levels">${levels.map((standing, level) => badge(standing, LEVELS[level]))}</p>
    ${counts.length ? html`<p class="small muted">${counts.join("; ")}</p>` : nothing}
  </a>`;
}
