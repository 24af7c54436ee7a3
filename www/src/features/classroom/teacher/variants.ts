import { quoted } from "../../../base/russian";
import { InputError } from "../../../engine/problems";
import { readVariant, VARIANT_RULE } from "../../practice/variants";

export const MOST_VARIANTS = 40;

/** Reads «1–12», «1 и 2», «с 3 по 6», «варианты 3, 17, 20-25.» and the like. A repeated number counts once. */
export function readVariants(text: string): number[] {
  const items = text
    .toLowerCase()
    .replace(/вариант[а-я]*:?/g, " ")
    .replace(/(?:^|\s)(?:с|со|от)\s+(\d+)\s+(?:по|до)\s/g, " $1-")
    .replace(/\s*(?:[-–—−…]|\.\.+)\s*/g, "-")
    .replace(/\.\s*$/, "")
    .split(/[\s,;№]+/)
    .filter((item) => item !== "" && item !== "и");
  const variants = new Set<number>();
  for (const item of items) {
    const ends = item.split("-").map(readVariant);
    const [first, last] = [ends[0], ends.at(-1)];
    if (!first || !last || ends.length > 2) throw new InputError(`Не читается ${quoted(item)}. ${VARIANT_RULE}`);
    if (first > last) throw new InputError(`В диапазоне ${quoted(item)} начало больше конца.`);
    for (let variant = first; variant <= last && variants.size <= MOST_VARIANTS; variant++) variants.add(variant);
  }
  if (variants.size === 0) throw new InputError("Укажите номера вариантов.");
  if (variants.size > MOST_VARIANTS) throw new InputError(`Вариантов должно быть не больше ${MOST_VARIANTS}.`);
  return [...variants];
}
