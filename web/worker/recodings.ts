// One scalar in each recoding, with what the kernels spend on multiplying a point by it. Digits are lowest first.

import { known } from '../../bench/known.js';
import { hasEndomorphism, isKoblitz } from '../../ts/curve/special.js';
import type { Curve } from '../../ts/index.js';
import { methods, multiplyBy, recode, splitScalar, type MethodName, type OperationCounts } from '../../ts/lab/index.js';
import { bitLength, mod, modPow } from '../../ts/runtime/integers.js';
import { parseInteger } from '../../bench/notation/integers.js';
import { curveNamed } from './curves.js';

export interface Recoding {
  readonly name: string;
  readonly about: string;
  readonly rows: readonly (readonly number[])[];
  readonly counts: OperationCounts;
}

const PLAIN = [
  ['binary', 'Binary', 'Double and add. About half the digits cost an addition.'],
  [
    'naf',
    'NAF',
    'Subtracting a point is as cheap as adding one. With −1 as a digit, only a third of the digits cost anything.',
  ],
  [
    'morain-olivos',
    'Morain–Olivos',
    'Read the NAF a window at a time, and look each window up in a small table of multiples.',
  ],
  ['koyama-tsuruoka', 'Koyama–Tsuruoka', 'Another signed form, chosen for longer runs of zeros between the windows.'],
  ['miyaji', 'Miyaji', 'Odd digits of either sign, with the windows pushed as far apart as they go.'],
] as const;

/** Recovers λ from k₁ + k₂·λ ≡ k (mod n), by splitting k = n/2, which is too large for k₂ to be 0. */
function lambdaOf(curve: Curve): bigint {
  const { n } = curve.params;
  const [first, second] = splitScalar(curve, n / 2n);
  return mod((n / 2n - first) * modPow(mod(second, n), n - 2n, n), n);
}

function jointForm(curve: Curve, k: bigint, [first, second]: readonly bigint[]): Recoding {
  const size = (half: bigint): bigint => (half < 0n ? -half : half);
  const rows = recode([size(first), size(second)], 'jsf');
  return {
    name: 'GLV with JSF',
    about: `The two rows are k₁ and k₂, which share their doublings.${second === 0n ? ' Here k₂ is 0, so there is nothing to share: try the full-size example.' : ''}`,
    rows: rows.map((digits, half) => digits.map((digit) => ([first, second][half] < 0n ? 0 - digit : digit))),
    counts: multiplyBy('glv-jsf', curve.Point.BASE, k).counts,
  };
}

function readScalar(asked: { k: string; curve: string }) {
  const curve = curveNamed(asked.curve);
  const { n } = curve.params;
  const typed = parseInteger(asked.k);
  const k = mod(typed, n);
  if (k === 0n) throw new Error('That k is a multiple of the curve’s order n, so it has no digits. Try at least 1.');
  return { curve, n, typed, k };
}

export function recodeScalar(asked: { k: string; curve: string }) {
  const { curve, n, typed, k } = readScalar(asked);
  const recodings: Recoding[] = PLAIN.map(([method, name, about]) => {
    return { name, about, rows: [recode(k, method)], counts: multiplyBy(method, curve.Point.BASE, k).counts };
  });
  const split = hasEndomorphism(curve.field.definition, curve.params)
    ? { lambda: lambdaOf(curve), halves: splitScalar(curve, k) }
    : undefined;
  if (split) recodings.push(jointForm(curve, k, split.halves));
  return { curve: curve.name, n, typed, k, bits: bitLength(k), split, recodings };
}

const TITLES: Partial<Record<MethodName, string>> = {
  ...Object.fromEntries(PLAIN.map(([method, name]) => [method, name])),
  'signed-window': 'wNAF',
  'tau-naf': 'τ-NAF',
  bgmw: 'BGMW',
  'signed-bgmw': 'Signed BGMW',
  'lim-lee': 'Lim–Lee',
  'two-table-comb': 'Two-table comb',
};

/** The costs of one windowed method at each of its widths. If the curve does not support the method, wNAF is used. */
export function countByWidth(asked: { k: string; curve: string; method: string }) {
  const { curve, k } = readScalar(asked);
  const offered = methods.flatMap(({ name, base, widths }) =>
    widths && (name !== 'tau-naf' || isKoblitz(curve.field.definition, curve.params))
      ? { name, base, widths, title: TITLES[name] ?? name }
      : [],
  );
  const { name, base, widths, title } =
    offered.find((one) => one.title === asked.method) ?? known(offered.find((one) => one.name === 'signed-window'));
  const costs = Array.from({ length: widths.max - widths.min + 1 }, (_, step) => {
    const width = widths.min + step;
    const { counts, tableBytes } = multiplyBy(name, curve.Point.BASE, k, { width });
    return { width, counts, tableBytes };
  });
  return { offered: offered.map((one) => one.title), title, base, costs };
}
