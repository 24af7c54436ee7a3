import { html, type TemplateResult } from "lit";
import { button } from "../views/part";
import type { Importer } from "./importer";
import "../../../pictures/open";

/** The contents of the window «Открыть». */
export function openForm(importer: Importer, close: () => void): TemplateResult {
  const { opener } = importer;
  // A text that was not opened stays in the field, even if the window is closed.
  const finish = (): void => {
    opener.draft = "";
    close();
  };
  const checkAnswer = async (): Promise<void> => {
    if (await importer.checkAnswer(opener.draft)) finish();
  };
  return html`
    <hp-open label="Вставь карту, граф, свой путь или ссылку" .opener=${opener}
      .actions=${button("Проверить как путь", checkAnswer)} @open-done=${finish}></hp-open>
    <ul class="small">
      <li><b>Карта:</b> буквы <code>. f s r #</code>, лабиринт с <code>S</code> и <code>G</code>, таблица чисел, список
        из программы, чёрно-белая картинка, Moving AI (<code>.map</code> и <code>.scen</code>).</li>
      <li><b>Граф:</b> записи <code>s -> a 1</code> и <code>h(a) = 4</code>, таблица рёбер, матрица смежности, словарь из
        программы, ввод олимпиадной задачи, DOT, DIMACS.</li>
      <li><b>Путь или цена</b>, которые напечатала твоя программа: они проверяются на открытой карте или графе.</li>
      <li>Файл можно просто перетащить на страницу. Прежняя работа останется в списке «Мои работы».</li>
    </ul>
  `;
}
