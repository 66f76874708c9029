import { NAF_WIDTHS, WINDOW_WIDTHS, type Widths } from './widths.js';

/** In the order of `method` in wasm/lab/methods/by_name.c. */
const METHODS = [
  ['binary', 'variable', 'Double-and-add, from the top bit down.'],
  ['naf', 'variable', 'Double-and-add on the non-adjacent form.'],
  ['ladder', 'variable', "Montgomery's ladder on whole points: an addition and a doubling for every bit."],
  ['glv', 'variable', "Two half-length scalars by the curve's endomorphism, with Shamir's trick."],
  ['glv-jsf', 'variable', 'The same two halves in joint sparse form.'],
  ['miyaji', 'variable', "Miyaji, Ono and Cohen's signed 4-bit windows."],
  ['koyama-tsuruoka', 'variable', "Sliding 4-digit windows over Koyama and Tsuruoka's signed form."],
  ['morain-olivos', 'variable', 'Sliding 4-digit windows over the non-adjacent form.'],
  ['signed-window', 'variable', "Smart's signed windows: the width-5 NAF on an affine table."],
  ['bgmw', 'fixed', "Brickell, Gordon, McCurley and Wilson's method in radix 16, as Smart uses it."],
  ['signed-bgmw', 'fixed', 'The same in signed radix 16, as Miyaji, Ono and Cohen count it.'],
  ['lim-lee', 'fixed', "Lim and Lee's comb, with one table of 63 points."],
  ['two-table-comb', 'fixed', "Miyaji, Ono and Cohen's comb, with two tables of 31 points."],
  [
    'tau-naf',
    'variable',
    'The non-adjacent form in powers of the Frobenius map, which replaces doubling on a Koblitz curve.',
  ],
] as const;

/** The name of a scalar multiplication method that `multiplyBy` takes. `methods` describes each one. */
export type MethodName = (typeof METHODS)[number][0];

/** The widths that each method allows, which the sizes of the tables in wasm/lab/multiply limit. */
export const WIDTHS: Readonly<Partial<Record<MethodName, Widths>>> = {
  miyaji: WINDOW_WIDTHS,
  'koyama-tsuruoka': WINDOW_WIDTHS,
  'morain-olivos': WINDOW_WIDTHS,
  'signed-window': NAF_WIDTHS,
  bgmw: { min: 2, max: 8, default: 4 },
  'signed-bgmw': { min: 2, max: 7, default: 4 },
  'lim-lee': { min: 1, max: 8, default: 6 },
  'two-table-comb': { min: 1, max: 7, default: 5 },
  'tau-naf': { min: 2, max: 8, default: 2 },
};

/** The description of one scalar multiplication method. */
export interface Method {
  /** The name to pass to `multiplyBy`. */
  readonly name: MethodName;
  /** Whether the method is for a fixed point or any point. A fixed point's table is left out of the counts. */
  readonly base: 'fixed' | 'variable';
  /** A sentence that describes the method at its default width. */
  readonly summary: string;
  /** The values that its `width` option may take. It is absent if the method has no such option. */
  readonly widths?: Widths;
}

/** Describes every scalar multiplication method that `multiplyBy` takes. */
export const methods: readonly Method[] = /* @__PURE__ */ Object.freeze(
  /* @__PURE__ */ METHODS.map(([name, base, summary]) =>
    Object.freeze({ name, base, summary, ...(WIDTHS[name] && { widths: Object.freeze(WIDTHS[name]) }) }),
  ),
);

export const METHOD_NAMES: readonly MethodName[] = /* @__PURE__ */ METHODS.map(([name]) => name);
