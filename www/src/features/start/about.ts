import notices from "astar-notices";
import { html, type TemplateResult } from "lit";
import type { PageEntry } from "../../base/page";

const EXAMPLE = `const text = honestPath.generateMap({ seed: 41 });
const map = honestPath.openMap(text);
map.search({ start: 0, goal: 399, order: true });
map.audit({ goal: 399, weight: 3 });
map.connected(0, 399);

const graph = honestPath.openGraph("s -> a 1; a -> t 1; h(a) = 5");
graph.search({ start: "s", goal: "t", reopen: true });`;

function about(): TemplateResult {
  return html`
    <div class="prose">
      <h1>О проекте</h1>
      <p>
        «Честный путь» — один файл, которому не нужны ни сервер, ни интернет. Он никуда ничего не отправляет. Все пути,
        цены и проверки вычисляются прямо в твоём браузере.
      </p>
      <h2>Сверь свою программу</h2>
      <p>Открой консоль браузера (F12): там доступен тот же движок, что рисует уроки.</p>
      <pre class="wrapped"><code>${EXAMPLE}</code></pre>
      <p>
        Клетка — это число <code>строка * ширина + столбец</code>, счёт идёт с нуля. Из кучи первой выходит запись с
        наименьшим f, а при равных f — с меньшим номером. Раскрытие цели тоже идёт в счёт. У поиска есть настройки
        <code>weight</code>, <code>reopen</code>, <code>tieBreak</code>, а на картах ещё <code>diagonal</code>,
        <code>heuristic</code> и <code>landmarks</code>.
      </p>
      <h2>Лицензии</h2>
      <div class="wrapped small" lang="en">${notices}</div>
    </div>
  `;
}

export const aboutPage: PageEntry = {
  path: "about",
  title: "О проекте",
  render: about,
};
