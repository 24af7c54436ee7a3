import type { Level, TrapCodeError } from "astar-wasm";
import { html, type TemplateResult } from "lit";
import { number } from "../../../base/russian";
import { STARS_A_LEVEL } from "../trap/records";

export const GAME_TITLE = "Обмани поиск";
/** The game's last levels never run out: they are generated tasks. */
export const ENDLESS_KINDS = ["break-weight", "break-closed"];

export interface LevelWords {
  title: string;
  /** How the search chooses, and where it is weak. */
  rule: string;
}

export function levelWords({ id, weight }: Level): LevelWords {
  const weighted = `A* выбирает по g + ${number(weight)}·h`;
  const words: Record<string, LevelWords> = {
    wave: { title: "Обмани волну", rule: "Поиск в ширину считает шаги и не смотрит под ноги." },
    greedy: {
      title: "Обмани жадный поиск",
      rule: "Жадный поиск берёт клетку, которая ближе к флагу, чего бы это ни стоило.",
    },
    maze: { title: "Обмани одними горами", rule: "Снова жадный поиск, но дорогих клеток нет. Заставь его петлять." },
    hasty: { title: "Обмани торопливый A*", rule: `${weighted} и очень не любит отступать.` },
    road: {
      title: "Спрячь от A* дорогу",
      rule: "A* думает, что шаг стоит не меньше 1. Построй дорогу, которую он проглядит.",
    },
    careful: {
      title: "Обмани осторожный A*",
      rule: `${weighted}. Больше ${number((weight - 1) * 100)}% он не переплатит.`,
    },
  };
  return words[id] ?? { title: "Обмани поиск", rule: "" };
}

export const DARE_ERRORS: Record<TrapCodeError["kind"], string> = {
  damaged: "Ссылка с вызовом повреждена или скопирована не целиком. Попроси прислать её ещё раз.",
  newer: "Этот вызов сделан в более новой версии приложения. Обнови страницу или возьми свежий файл.",
  breaksRules: "Карта в этом вызове нарушает правила уровня, поэтому он не засчитан.",
};

export function stars(count: number): TemplateResult {
  return html`<span class="stars" role="img" aria-label="Звёзд: ${count} из ${STARS_A_LEVEL}">${"★".repeat(count)}<span
    class="unearned">${"☆".repeat(STARS_A_LEVEL - count)}</span></span>`;
}
