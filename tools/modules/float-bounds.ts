// Proves that the arithmetic of wasm/field/prime/float never rounds. It follows the same steps as the C, but with an
// upper bound on the size of each value. wasm/field/bounds.md gives the argument.
import { foldRows, topMultiple } from '../../ts/field/float-constants.js';
import { balancedDigits, type FloatLayout, type Reduction } from '../../ts/field/prime-constants.js';

/** Doubles hold every integer below this. */
const EXACT = 2 ** 53;
/** The absolute values of `fe_combine`'s two factors add up to at most this. */
const COMBINED_FACTORS = 24;

export interface FloatPlan {
  readonly layout: FloatLayout;
  readonly reduction: Reduction;
  /** Without it, the plan must hold for every prime of up to `bits` bits. */
  readonly p?: bigint;
  readonly bits: number;
  readonly chainLinks: number;
}

export const clearsItself = ({ p, layout, reduction }: FloatPlan): boolean =>
  reduction === 'montgomery' && p !== undefined && balancedDigits(p, layout)[0] === -1;

/** The sizes of the digits of the plan's constants. */
function digitSizes({ p, layout, reduction, bits }: FloatPlan) {
  const { limbs, limbBits, topBound } = layout;
  const sizes = (digits: number[]): number[] => digits.map(Math.abs);
  if (p !== undefined) {
    const [modulus, multiple] = [p, topMultiple(p, layout)].map((value) => sizes(balancedDigits(value, layout)));
    return {
      modulus,
      multiple,
      fold: foldRows(p, layout, reduction).map(sizes),
      leastMultiple: multiple[limbs - 1] - 1,
    };
  }
  const dense = (top: number): number[] => [...Array<number>(limbs - 1).fill(2 ** (limbBits - 1)), top];
  const top = 2 ** (bits - (limbs - 1) * limbBits);
  const fold = Array.from({ length: limbs - 1 }, () => dense(top / 2 + 1));
  return { modulus: dense(top), multiple: dense(topBound), fold, leastMultiple: topBound / 2 };
}

export function staysExact(plan: FloatPlan): boolean {
  const { limbs, limbBits, topBound } = plan.layout;
  const { modulus, multiple, fold, leastMultiple } = digitSizes(plan);
  const [radix, top] = [2 ** limbBits, limbs - 1];
  const loose = modulus.map((_, i) => 2 * (i < top ? radix / 2 + 2 ** (54 - limbBits) : topBound));
  const faults: boolean[] = [];
  const below = (size: number, limit = EXACT): number => (faults.push(size >= limit), size);
  const inChain = (size: number): number => below(size, 2 ** 51 * radix - radix);

  /** Bounds column k as the C computes it: `product_columns`, and then `ADD_MULTIPLE` for each of the terms. */
  function column(k: number, square: boolean, terms: readonly (readonly [size: number, digit: number])[]) {
    let [low, upper, chain, links] = [0, 0, 0, 0];
    const addProduct = (size: number): void => {
      chain = inChain(chain + size + radix / 2);
      low = below(low + radix / 2);
    };
    for (let i = Math.max(0, k - top); i <= (square ? k / 2 : Math.min(k, top)); i++, links++) {
      if (links === (square ? plan.chainLinks / 2 : plan.chainLinks)) [upper, chain, links] = [upper + chain, 0, 0];
      addProduct(loose[i] * loose[k - i] * (square && 2 * i < k ? 2 : 1));
    }
    for (const [size, digit] of terms) if (digit !== 0) addProduct(size * digit);
    // A digit of 1 needs no product, so its term is added to the low part whole.
    for (const [size, digit] of terms) if (digit === 1) low = below(low + size);
    return { low, upper: upper + chain };
  }

  function montgomery(square: boolean): number[] {
    const values: number[] = [];
    let upper = 0;
    for (let k = 0; k < 2 * limbs; k++) {
      // What the value of column i is multiplied by on its way into column k.
      const digit = (i: number): number => {
        if (clearsItself(plan) || i === top) return modulus.at(k - i) ?? 0;
        return k < top ? 0 : (fold[i].at(k - top) ?? 0);
      };
      const sum = column(
        k,
        square,
        values.slice(0, limbs).map((size, i) => [size, digit(i)] as const),
      );
      values[k] = below(sum.low + upper / radix);
      upper = sum.upper;
      if (k !== top || clearsItself(plan)) continue;
      inChain((values[k] * radix) / 2);
      upper += (radix / 2) * modulus[0] + values[k];
      values[k] = radix / 2;
    }
    return values.slice(limbs);
  }

  /** The bounds after subtracting the multiple of `digits` that is estimated from the top limb. */
  function lessMultiple(values: readonly number[], digits: readonly number[], leastTop: number): number[] {
    const quotient = values[top] / leastTop + 1;
    return digits.map((digit, i) => (i < top ? below(values[i] + quotient * digit) : digit / 2 + quotient));
  }

  function folding(square: boolean): number[] {
    const values: number[] = [];
    let low = 0;
    for (let k = 2 * limbs - 2; k >= 0; k--) {
      const terms = fold[0].flatMap((digit, j) =>
        j <= k && k - j < limbs ? [[values[limbs + k - j], digit] as const] : [],
      );
      const sum = column(
        k,
        square,
        terms.filter(([, digit]) => digit !== 0),
      );
      values[k + 1] = below(low + sum.upper / radix);
      low = sum.low;
    }
    values[0] = low;
    faults.push(fold[0][top] !== 0, multiple[top] !== modulus[top]);
    return lessMultiple(values, modulus, leastMultiple);
  }

  const combined = loose.map((size) => below(COMBINED_FACTORS * size));
  const products = [false, true].map(plan.reduction === 'folding' ? folding : montgomery);
  for (const values of [...products, lessMultiple(combined, multiple, leastMultiple)]) {
    below(values[top] + values[top - 1] / radix + 1, topBound);
  }
  // `fe_load` treats an integer below p as a loose element (one with the bounds of a sum), so p's top limb must fit
  // that.
  below(modulus[top], loose[top]);
  return !faults.includes(true);
}
