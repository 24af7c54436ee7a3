// The answers that she can give to a question of the checker's.

import type { Corrections, DemoQuestion, MapValue, ProgramReport } from "astar-wasm";

/** The words on a button, and what they tell the checker. */
export type Option = [text: string, corrections: Corrections];

export function optionsOf(question: DemoQuestion, { calls }: ProgramReport): Option[] {
  switch (question.kind) {
    case "call":
      return calls.map(({ index, line, text }, place) => {
        const isRepeated = calls.some((other) => other.index !== index && other.line === line);
        return [`Строка ${line}${isRepeated ? `, вызов ${place + 1}` : ""}: ${text}`, { call: index }];
      });
    case "unpriced":
      return question.choices.map((terrain) => [terrainChoice(terrain, question.texts), { terrain }]);
    case "forward":
      return [
        ["Да, только вправо и вниз", { moves: { kind: "forward" } }],
        ["Нет, можно в четыре стороны", { moves: { kind: "four" } }],
      ];
    case "estimate":
      return [
        ["Да, оценка подобрана под мой граф", { hasEstimate: true }],
        ["Нет, программа должна работать на любом", { hasEstimate: false }],
      ];
    case "reading":
      return [["Да, всё так", { isConfirmed: true }]];
  }
}

function terrainChoice(terrain: MapValue[], texts: string[]): string {
  const asked = terrain.filter(({ text }) => texts.includes(text));
  const wall = asked.find(({ price }) => price === undefined);
  if (wall) return `${wall.text} — это стена`;
  return asked.every(({ price }) => price === asked[0]?.price) ? "Все стоят одинаково" : "Число в клетке — её цена";
}
