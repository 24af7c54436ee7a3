import { html } from "lit";
import { number } from "../../base/russian";
import { LIMITS } from "../../python";
import { MOST_CELLS, MOST_VERTICES } from "./watch/examples";

export const LIMITS_NOTE = html`<details class="program-limits">
  <summary>Где работает программа и какие у неё ограничения</summary>
  <p>
    Это настоящий Python 3.14 со стандартной библиотекой. Он работает в твоём браузере, отдельно от страницы: у программы
    нет ни интернета, ни твоих файлов. Вместо клавиатуры в «Своём поиске» есть пример ввода. Каждый запуск начинается с чистого листа.
  </p>
  <ul>
    <li>Текст программы: до ${number(LIMITS.sourceCharacters)} символов.</li>
    <li>
      Вывод: видны первые ${number(LIMITS.keptOutputCharacters)} символов; после ${number(LIMITS.printedCharacters)}
      программа останавливается.
    </li>
    <li>
      По шагам: записываются первые ${number(LIMITS.recordedSteps)} шагов, а на большой карте или медленном устройстве меньше. Карта — до
      ${number(MOST_CELLS)} клеток, граф — до ${number(MOST_VERTICES)} вершин.
    </li>
    <li>Память: ${LIMITS.memoryMegabytes} МБ. Запуск по шагам длится не больше ${LIMITS.runSeconds} секунд.</li>
    <li>
      Вердикт зависит от числа шагов программы, а не от скорости устройства. Если Python не отвечает ${LIMITS.requestSeconds} секунд или вся
      проверка идёт дольше ${LIMITS.checkSeconds} секунд, вердикта нет, и попытка не считается.
    </li>
  </ul>
</details>`;
