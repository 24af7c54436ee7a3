// How an algorithm goes, told from the table of algorithms, so that a new one needs no words here.

import type { Facts } from "../../engine/algorithms";

const LEAST = { g: "наименьшей ценой пути g", h: "наименьшей оценкой h", f: "наименьшим f = g + h" };

const HINTS = {
  queue: "Бери запись из начала очереди, а новых соседей дописывай в конец. На цены и оценки этот поиск не смотрит.",
  stack:
    "Иди к первому по порядку соседу, пока есть куда; из тупика возвращайся на шаг назад. Цены на выбор не влияют.",
  g: "g соседа — это g раскрытой записи плюс цена хода. Если сосед уже в куче, оставь меньшее из двух чисел.",
  h: "Пройденный путь на выбор не влияет: сравнивай только h, причём у всех записей в куче, а не только у соседей.",
  f: "Выпиши отдельно g каждой записи: цену хода прибавляют к g, а не к f. Если сосед уже в куче, оставь меньшее из двух f.",
};

export function hintOfSteps({ letter, queue }: Facts): string {
  return queue === "heap" ? HINTS[letter ?? "f"] : HINTS[queue];
}

/** « и раскрывает вершину с наименьшей оценкой h»; nothing for a search that compares no numbers. */
export function tellChoice({ letter }: Facts): string {
  return letter ? ` и раскрывает вершину с ${LEAST[letter]}` : "";
}

/** Its name in the middle of a sentence. */
export function midSentence({ name }: Facts): string {
  return name.replace(/^[А-Я]/, (letter) => letter.toLowerCase());
}
