import { readNumber } from "astar-wasm";
import { number } from "../base/russian";
import { explain, InputError } from "../engine/problems";
import { limits } from "../works/limits";

/** A vertex's h or an edge's weight. Throws the reason why it cannot be taken. */
export function readGraphNumber(text: string, field: "h" | "weight"): number {
  const value = readNumber(text);
  const limit = limits().number;
  if (Math.abs(value) > limit) throw new InputError(`Слишком большое число: предел — ${number(limit)}.`);
  if (field === "weight" && value < 0) {
    throw new InputError("Вес не может быть отрицательным: с такими рёбрами A* ничего не гарантирует.");
  }
  return value;
}

/** Whether a text is no number only because it is still being typed: «1,», «−», «3/». */
export function isUnfinished(text: string): boolean {
  return !isNumber(text) && isNumber(`${text}5`);
}

function isNumber(text: string): boolean {
  try {
    readNumber(text);
    return true;
  } catch (thrown) {
    explain(thrown);
    return false;
  }
}
