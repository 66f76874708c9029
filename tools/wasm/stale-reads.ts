// Detects a miscompilation. When one expression uses both words of a wide instruction's result, LLVM 21 can read the
// high word's local before the instruction has set it. In correct code, a value read from a local is never still on the
// operand stack when a wide instruction sets that local, since both values would then be live at once. So the build
// looks for that pattern.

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
    // Any other instruction, such as a call or a branch, ends the expression, so the stack is cleared.
    const [, taken, left] = effect ?? [undefined, stack.length, 0];
    stack.length = Math.max(0, stack.length - taken);
    stack.push(...Array<string>(left).fill(name === 'local.get' ? operand : ''));
  });
  return found;
}
