// Curve25519, in its Edwards form (RFC 8032) and its Montgomery form (RFC 7748).
import { mod, modPow } from '../../ts/runtime/integers.js';
import type { Part } from './part.js';
import type { NamedCurve } from './named-curves.js';
import { primeKernelsFor } from './prime.js';

const p = 2n ** 255n - 19n;
const divide = (top: bigint, bottom: bigint): bigint => mod(top * modPow(bottom, p - 2n, p), p);

/** The member `b` is d. */
export const EDWARDS25519: Pick<NamedCurve, 'field' | 'params'> = {
  field: { kind: 'prime', p },
  params: {
    a: p - 1n,
    b: divide(-121665n, 121666n),
    gx: 0x216936d3cd6e53fec0a4e231fdd6dc5c692cc7609525a7b2c9562d608f25d51an,
    gy: divide(4n, 5n),
    n: 2n ** 252n + 0x14def9dea2f79cd65812631a5cf5d3edn,
    h: 8n,
  },
};

export const FIELD_25519 = primeKernelsFor(
  { kernel: 'folding', scalar: [9, 29], wide: [5, 51], fma: [6, 43, 'folding'] },
  { bits: 255, numberWords: 8, p },
);

/** What a module needs for the Montgomery ladder of multiply/x_ladder.h. */
export const LADDER_25519: Part = {
  sources: ['multiply/x_ladder.c', 'field/prime/pseudo_mersenne.c'],
  defines: { LADDER_A24: 121665 },
};
