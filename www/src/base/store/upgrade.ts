// Changes of format that reach across keys. They are made alike to what is stored and to what a file holds.

import { writeText } from "./areas";
import { addPerson, listPeople } from "./people";
import { announceChange } from "./trouble";
import { Added, addTexts, type Texts, textsOf } from "./union";

export interface Upgraded {
  own: Texts;
  /** The work of those who were here before her, each with the time at which she left. */
  earlier: { until: number; texts: Texts }[];
}

let upgrade = (own: Texts): Upgraded => ({ own, earlier: [] });
let hasUpgraded = false;

export function setUpgrade(given: typeof upgrade): void {
  upgrade = given;
}

export function upgraded(texts: Texts): Upgraded {
  return upgrade(texts);
}

export function addEarlier(earlier: Upgraded["earlier"], added = new Added()): Added {
  for (const { until, texts } of earlier) {
    const alias = `until:${until}`;
    const known = listPeople().find(({ aliases }) => aliases.includes(alias));
    addTexts(known?.slot ?? addPerson("", [alias]), texts, added);
  }
  return added;
}

/** Once a visit. Only the first slot can hold such values. Nothing is taken away until its new home is saved. */
export function upgradeStored(): void {
  if (hasUpgraded) return;
  hasUpgraded = true;
  const before = textsOf({ owner: "person", slot: "" });
  const { own, earlier } = upgrade(before);
  const changed = Object.entries(own).filter(([key, text]) => before[key] !== text);
  const gone = Object.keys(before).filter((key) => !(key in own));
  if (changed.length + gone.length + earlier.length === 0) return;
  const isSaved = addEarlier(earlier).isSaved && changed.every(([key, text]) => writeText("browser", key, text));
  if (isSaved) for (const key of gone) writeText("browser", key, undefined);
  else addTexts("", Object.fromEntries(changed));
  announceChange();
}
