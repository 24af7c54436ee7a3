/** The beat at `position`, given each beat's position in rising order. Between two beats it is half-way. */
export function beatAmong(moments: readonly number[], position: number): number {
  const passed = moments.filter((moment) => moment < position).length;
  return moments[passed] === position ? passed : Math.min(Math.max(passed - 0.5, 0), moments.length - 1);
}
