// Four families at five sizes. The fields of one size are within 2% of it in bits.
import type { FieldDefinition } from '../../../ts/field/definition.js';
import type { KernelName } from '../../../ts/runtime/features.js';
import type { Family } from '../../experiment.js';

export const SIZES = [160, 192, 256, 384, 512] as const;

const prime = (p: bigint): FieldDefinition => ({ kind: 'prime', p });
const binary = (...polynomial: number[]): FieldDefinition => ({ kind: 'binary', polynomial });
/** GF((2ⁿ − c)ᵐ), modulo xᵐ − 2. */
const extension = (n: number, c: number, m: number): FieldDefinition => ({
  kind: 'extension',
  p: (1n << BigInt(n)) - BigInt(c),
  m,
  omega: 2n,
});

const FIELDS = {
  // Brainpool's.
  'general prime': [
    0xe95e4a5f737059dc60dfc7ad95b3d8139515620fn,
    0xc302f41d932a36cda7a3463093d18db78fce476de1a86297n,
    0xa9fb57dba1eea9bc3e660a909d838d726e3bf623d52620282013481d1f6e5377n,
    0x8cb91e82a3386d280f5d6f7e50e641df152f7109ed5456b412b1da197fb71123acd3a729901d1a71874700133107ec53n,
    0xaadd9db8dbe9c48b3fd4e6ae33c9fc07cb308db3b3c9d20ed6639cca703308717d4d9b009bc66842aecda12ae6a380e62881ff2f2d82c68528aa6056583a48f3n,
  ].map(prime),
  'special prime': [
    (1n << 160n) - 47n,
    (1n << 192n) - 237n,
    (1n << 255n) - 19n,
    (1n << 383n) - 31n,
    (1n << 521n) - 1n,
  ].map(prime),
  // The degrees are prime, as in the standards.
  binary: [binary(163, 7, 6, 3, 0), binary(191, 9, 0), binary(251, 7, 4, 2, 0), binary(383, 90, 0), binary(521, 32, 0)],
};

/**
 * Bailey and Paar fit the subfield to the machine's word, so there is a list for each kind of word that an engine may
 * multiply best. Each field was the fastest of its size on that kind of word.
 */
const EXTENSIONS = {
  // Below 2²⁴, so that a double holds a whole column of products.
  doubles: [
    extension(23, 157, 7),
    extension(24, 3, 8),
    extension(23, 777, 11),
    extension(24, 3, 16),
    extension(23, 997, 22),
  ],
  wide: [extension(54, 33, 3), extension(63, 25, 3), extension(63, 259, 4), extension(55, 99, 7), extension(57, 13, 9)],
  integers: [
    extension(32, 5, 5),
    extension(32, 387, 6),
    extension(29, 43, 9),
    extension(30, 297, 13),
    extension(30, 777, 17),
  ],
};

export const SIZED_FIELDS: readonly FieldDefinition[] = Object.values({ ...FIELDS, ...EXTENSIONS }).flat();

/** A family's best field at each size. `pays` says whether a kind of kernel is worth using on this engine. */
export function fieldsOf(family: Family, pays: (kind: KernelName) => boolean): readonly FieldDefinition[] {
  if (family !== 'extension') return FIELDS[family];
  if (pays('wide') && !pays('fma')) return EXTENSIONS.wide;
  return pays('simd') ? EXTENSIONS.doubles : EXTENSIONS.integers;
}
