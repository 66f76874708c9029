// The protocols that a module can list. Each has its TypeScript side under the same name in ts/curve/protocols.
import { HASHES } from './hash.js';
import type { Part } from './part.js';

const hashing = (sources: readonly string[], defines?: Part['defines']): Part => ({
  sources: [...HASHES.sources, 'exports/message.c', ...sources],
  defines: { ...HASHES.defines, ...defines },
});

const SUMS = ['multiply/sum.c', 'multiply/buckets.c'];
const GUARDS = ['group/guard.c', 'exports/known_answer.c'];
const SCHEME = ['exports/scheme.c', 'exports/scheme_batch.c', ...SUMS, ...GUARDS];

/** What a public `Field` needs beyond the calls that every module has. */
export const VECTORS: Part = { sources: ['exports/vector_bytes.c', 'exports/polynomial.c'] };

export const PROTOCOLS = {
  keys: { sources: ['exports/secrets.c', 'exports/sec1.c', ...GUARDS] },
  points: {
    sources: ['exports/points.c', 'multiply/any_point.c', 'exports/sums.c', 'exports/secret_sums.c', ...SUMS],
    defines: { POINT_TABLES: 1 },
  },
  scalars: { sources: ['exports/scalars.c', 'exports/secrets.c'] },
  ecdsa: hashing([
    'protocol/rfc6979.c',
    'protocol/hedged_nonce.c',
    'protocol/ecdsa.c',
    'exports/sign.c',
    'exports/verify.c',
  ]),
  agreement: { sources: ['protocol/agreement.c', 'exports/agree.c'] },
  eddsa: hashing(['protocol/eddsa.c', 'multiply/fraction.c', 'exports/to_x25519.c', ...SCHEME], {
    SCHEME_DECODES_R: 1,
    HALF_SIZE_SCALARS: 1,
  }),
  bip340: hashing(['protocol/bip340.c', 'exports/secrets.c', ...SCHEME], { SCHEME_DECODES_R: 0 }),
  xdh: { sources: ['exports/xdh.c', ...GUARDS] },
} satisfies Record<string, Part>;

export type ProtocolName = keyof typeof PROTOCOLS;

/** The protocols of a `Curve`. */
export const SEC1: readonly ProtocolName[] = ['keys', 'points', 'scalars', 'ecdsa', 'agreement'];
