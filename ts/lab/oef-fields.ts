// The twelve fields of Bailey and Paar's Table 1, in its order.
import type { ExtensionDefinition } from '../field/definition.js';

export interface PaperOef {
  /** The subfield's bits and the degree, as in the names of its modules: `8x20`. */
  readonly id: string;
  /** The field's name in a table of results, such as `(2^8−15)^20`. */
  readonly name: string;
  readonly definition: ExtensionDefinition;
}

const field = (n: number, c: number, m: number, omega = 2): PaperOef => ({
  id: `${n}x${m}`,
  name: `(2^${n}−${c})^${m}`,
  definition: { kind: 'extension', p: (1n << BigInt(n)) - BigInt(c), m, omega: BigInt(omega) },
});

export const PAPER_OEFS: readonly PaperOef[] = [
  field(8, 15, 20, 7),
  field(8, 5, 25, 6),
  field(8, 15, 30, 7),
  field(16, 165, 10),
  field(16, 243, 12),
  field(16, 165, 15),
  field(32, 5, 5),
  field(32, 387, 6),
  field(32, 1053, 7),
  field(61, 1, 3, 37),
  field(63, 259, 3),
  field(63, 259, 4),
];

/** A prime field as large as (2^32 − 387)^6, and as near to a power of two. */
export const RIVAL_PRIME = (1n << 192n) - 237n;

/** GF(2^155), one of the binary rivals in their Table 2. */
export const RIVAL_POLYNOMIAL = [155, 62, 0];
