import type { ClaimTest, Experiment } from '../../experiment.js';
import { BINARY_FIELDS, BYTE_FIELDS, EXTENSION_FIELDS, P174, PRIME_FIELDS } from './fields.js';
import { NEWER_FIELDS, newerAddress, newerTables } from './newer.js';
import { addressOf, tables, type Family, type Mode } from './tables.js';
import { lesson } from './lesson.js';

const simdWins = (family: Family, mode: Mode, fields: readonly string[], factor?: number): ClaimTest[] =>
  fields.map((field) => ({
    lower: addressOf(family, mode, field, 'SIMD'),
    higher: addressOf(family, mode, field, 'Scalar'),
    factor,
  }));

const beatsScalar = (mode: 'single' | 'bulk', kernel: 'Wide' | 'Fused'): ClaimTest[] =>
  NEWER_FIELDS.map((field) => ({
    lower: newerAddress(mode, field, kernel),
    higher: newerAddress(mode, field, 'Scalar'),
  }));

export const simd: Experiment = {
  id: 'simd',
  title: 'SIMD',
  lesson,
  question:
    'Vector instructions work on several small numbers at once. They can speed up one product from inside, or run ' +
    'several products side by side, which helps only when there are several to do. This experiment is our own: it sets ' +
    'a product in our scalar code against one in SIMD on the papers’ fields and two of today’s, and shows the losses too. ' +
    'It does the same for two newer kinds of instruction, where the engine has them.',
  tables: [...tables, ...newerTables],
  reservedSeconds: 8,
  labels: {
    Scalar: 'Scalar code',
    'Scalar, ours': 'Scalar code, ours',
    'Scalar, the paper’s': 'Scalar code, the paper’s',
    Fused: 'Fused multiply-add',
    Wide: 'Wide arithmetic',
  },
  claims: [
    {
      id: 'simd-bulk',
      says: 'In bulk, SIMD wins in every prime and extension field',
      tests: [
        ...simdWins('prime', 'bulk', Object.keys(PRIME_FIELDS)),
        ...simdWins('extension', 'bulk', Object.keys(EXTENSION_FIELDS)),
      ],
    },
    {
      id: 'simd-bytes',
      says: 'In bulk, SIMD multiplies at least 3 times as fast on the 8-bit OEFs',
      tests: simdWins('extension', 'bulk', BYTE_FIELDS, 3),
    },
    {
      id: 'simd-p174',
      says: 'In bulk, SIMD multiplies at least 1.3 times as fast modulo 2^174 − 3',
      tests: simdWins('prime', 'bulk', [P174], 1.3),
    },
    {
      id: 'simd-binary',
      says: 'Even one at a time, SIMD multiplies at least 1.3 times as fast in every binary field',
      tests: simdWins('binary', 'single', Object.keys(BINARY_FIELDS), 1.3),
    },
    {
      id: 'simd-single',
      says: 'One at a time, scalar code wins in every prime field',
      tests: Object.keys(PRIME_FIELDS).map((field) => ({
        lower: addressOf('prime', 'single', field, 'Scalar'),
        higher: addressOf('prime', 'single', field, 'SIMD'),
      })),
    },
    {
      id: 'simd-fused',
      says: 'In bulk, fused multiply-add beats scalar code in every 256-bit prime field',
      tests: beatsScalar('bulk', 'Fused'),
    },
    {
      id: 'simd-wide',
      says: 'Even one at a time, wide arithmetic beats scalar code in every 256-bit prime field',
      tests: beatsScalar('single', 'Wide'),
    },
  ],
};
