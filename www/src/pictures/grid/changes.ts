import type { GridScene, Path } from "./scene";

/**
 * The first and the last cell that two scenes of one unchanged map draw differently. It is `"all"` where the difference
 * is not confined to tints and plain rings, as it is while a search plays.
 */
export function changedCells(before: GridScene, after: GridScene): [first: number, last: number] | "all" | "none" {
  if (before === after) return "none";
  if (!isPlain(before) || !isPlain(after)) return "all";
  const isSame = (part: "markers" | "arrows"): boolean => JSON.stringify(before[part]) === JSON.stringify(after[part]);
  if (!isSame("markers") || !isSame("arrows") || !haveSamePaths(before.paths ?? [], after.paths ?? [])) return "all";
  if (before.overlay?.tints !== after.overlay?.tints) return "all";
  const [old, codes] = [before.overlay?.codes, after.overlay?.codes];
  // One array in both scenes may have been changed in place.
  if (codes && old === codes) return "all";
  const cells = old && codes ? differingEnds(old, codes) : [];
  if (JSON.stringify(before.rings) !== JSON.stringify(after.rings)) {
    cells.push(...[...(before.rings ?? []), ...(after.rings ?? [])].map((ring) => ring.cell));
  }
  return cells.length > 0 ? [Math.min(...cells), Math.max(...cells)] : "none";
}

function isPlain({ text, values, parent, rings }: GridScene): boolean {
  return !text && !values && !parent && !rings?.some((ring) => ring.label);
}

function haveSamePaths(before: readonly Path[], after: readonly Path[]): boolean {
  const look = ({ tone, dashed, showsDearCells, cells }: Path): string =>
    [tone, dashed, showsDearCells, cells.length].join();
  const isSame = (path: Path, other?: Path): boolean =>
    other !== undefined && look(path) === look(other) && differingEnds(path.cells, other.cells).length === 0;
  return before.length === after.length && before.every((path, index) => isSame(path, after[index]));
}

function differingEnds(old: ArrayLike<number>, now: ArrayLike<number>): number[] {
  let [first, last] = [0, now.length - 1];
  while (first <= last && old[first] === now[first]) first++;
  while (last > first && old[last] === now[last]) last--;
  return first > last ? [] : [first, last];
}
