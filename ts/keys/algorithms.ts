// Checks that the `alg` of a JWK or a COSE key suits the type of its key. An `alg` that is not listed here is accepted.
import { FieldcurveError } from '../runtime/error.js';

interface Family {
  /** What an error message calls this family of algorithms. */
  readonly purpose: string;
  /** The types of key that it works with, among those that the library reads. */
  readonly types: readonly string[];
  /** JOSE's names. */
  readonly names: RegExp;
  /** COSE's numbers, as inclusive ranges. */
  readonly numbers: readonly (readonly [number, number])[];
}

// prettier-ignore
const FAMILIES: readonly Family[] = [
  { purpose: 'ECDSA', types: ['EC'], names: /^ES[BP]?\d/, numbers: [[-7, -7], [-9, -9], [-36, -35], [-47, -47], [-52, -51], [-268, -265]] },
  { purpose: 'EdDSA', types: ['Ed25519'], names: /^Ed(DSA|25519)$/, numbers: [[-8, -8], [-19, -19]] },
  { purpose: 'ECDH', types: ['EC', 'X25519'], names: /^ECDH/, numbers: [[-34, -25]] },
  { purpose: 'Ed448', types: [], names: /^Ed448$/, numbers: [[-53, -53]] },
  { purpose: 'RSA', types: [], names: /^([RP]S\d|RSA)/, numbers: [[-42, -37], [-259, -257], [-65535, -65535]] },
  { purpose: 'a post-quantum key', types: [], names: /^(ML|SLH|HSS)-/, numbers: [[-46, -46], [-50, -48]] },
  { purpose: 'a symmetric key', types: [], names: /^(HS\d|A\d{3}|PBES2|dir$)/, numbers: [[-13, -10], [-6, -3], [1, 7], [10, 15], [24, 26], [30, 33]] },
];

export function checkAlgorithm(alg: unknown, type: string): void {
  const isNumber = typeof alg === 'number' || typeof alg === 'bigint';
  const family = FAMILIES.find(({ names, numbers }) =>
    isNumber ? numbers.some(([low, high]) => low <= alg && alg <= high) : typeof alg === 'string' && names.test(alg),
  );
  if (!family || family.types.includes(type)) return;
  throw new FieldcurveError(
    'INVALID_KEY_FILE',
    `input has an "alg" for ${family.purpose}, but a key of the type ${type}. If the key is right, remove "alg".`,
  );
}
