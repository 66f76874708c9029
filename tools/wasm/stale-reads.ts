// LLVM 21 can fetch the high word of a wide instruction before that instruction has run, when one expression uses both
// of its words. Correct code never has a read of a local waiting on the stack while a wide instruction sets that local,
// since the two values would be alive at once. So the build looks for that.

const WIDE = /^i64\.(mul_wide_[su]|add128|sub128)$/;

/** How many values an instruction takes and leaves. The first match counts. */
const EFFECTS: readonly (readonly [RegExp, number, number])[] = [
  [/\.(get|const)$/, 0, 1],
  [/\.set$|^drop$/, 1, 0],
  [/\.store/, 2, 0],
  [/mul_wide/, 2, 2],
  [/(add|sub)128$/, 4, 2],
  [/select$/, 3, 1],
  [/\.load.*_lane$/, 2, 1],
  [/\.(tee|load|extend|wrap|eqz|clz|ctz|popcnt|splat|extract_lane|not|neg|abs)/, 1, 1],
  [/\./, 2, 1],
];

/** The lines of an llvm-objdump listing, counted from 1, that set a local which was read too early. */
export function staleReads(listing: string): number[] {
  const found: number[] = [];
  const stack: string[] = [];
  let afterWide = false;
  listing.split('\n').forEach((line, i) => {
    const [name, operand] = line.trim().split(/\s+/);
    if (afterWide && name === 'local.set' && stack.includes(operand)) found.push(i + 1);
    afterWide = WIDE.test(name) || (afterWide && name === 'local.set');
    const effect = EFFECTS.find(([pattern]) => pattern.test(name));
    // Calls and branches part expressions.
    const [, taken, left] = effect ?? [undefined, stack.length, 0];
    stack.length = Math.max(0, stack.length - taken);
    stack.push(...Array<string>(left).fill(name === 'local.get' ? operand : ''));
  });
  return found;
}
