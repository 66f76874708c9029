// The curves and versions of noble that the switch supports. Both the rewriting code and the fast path use this file.

/** By noble's names for them. Each has a file in `curves`. */
export const CURVE_NAMES = ['secp256k1', 'schnorr', 'p256', 'p384', 'p521', 'ed25519', 'x25519'] as const;

export type CurveName = (typeof CURVE_NAMES)[number];

/** How the versions of noble differ on the input that the fast path takes. */
export interface Dialect {
  /**
   * noble 1 takes hex for bytes, signs a digest by default, returns a `Signature`, and allows a high s on the NIST
   * curves.
   */
  readonly isNoble1?: true;
  /** Options without `lowS` mean `lowS: true` to `sign`, whatever the curve's default. */
  readonly optionsImplyLowS?: true;
  /** `extraEntropy: false` throws. */
  readonly refusesFalseEntropy?: true;
}

/**
 * Versions are listed one by one, since even a patch may change an answer. `npm run test:package` compares the switch
 * with every one.
 */
const VERSIONS: readonly (readonly [versions: string, dialect: Dialect])[] = [
  ['1.2.0 1.3.0', { isNoble1: true, optionsImplyLowS: true, refusesFalseEntropy: true }],
  [
    '1.4.0 1.4.1 1.4.2 1.5.0 1.6.0 1.7.0 1.8.0 1.8.1 1.8.2 1.9.0 1.9.1 1.9.2 1.9.3 1.9.4',
    { isNoble1: true, optionsImplyLowS: true },
  ],
  ['1.9.5 1.9.6 1.9.7 1.9.8', { isNoble1: true }],
  ['2.0.0 2.0.1 2.2.0 2.3.0 2.4.0 2.5.0 2.5.1 2.5.2', {}],
];

export const DIALECTS: ReadonlyMap<string, Dialect> = new Map(
  VERSIONS.flatMap(([versions, dialect]) => versions.split(' ').map((version) => [version, dialect] as const)),
);
