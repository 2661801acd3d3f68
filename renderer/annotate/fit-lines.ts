/**
 * How many lines each text may show, so that all take at most `room`. The focused one is whole, and none has less than a
 * line. The others get theirs in turns, so the short ones are whole first.
 */
export function fitLines(needs: readonly number[], room: number, focused: number): number[] {
  const lines = needs.map((need, at) => (at === focused ? need : 1));
  let left = room - lines.reduce((sum, count) => sum + count, 0);
  for (let round = 2; left > 0 && needs.some((need) => need >= round); round++) {
    for (const [at, need] of needs.entries()) {
      if (left > 0 && lines[at]! < Math.min(round, need)) [lines[at], left] = [round, left - 1];
    }
  }
  return lines;
}
