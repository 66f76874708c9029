// The constants of RFC 9380's maps and of ristretto255, derived from the few that those standards choose.
import { mod, modPow, toDigits } from '../../ts/runtime/integers.js';
import { joined, type Part } from './part.js';
import type { NamedCurve } from './named-curves.js';

/** Modulo a prime that is 3 modulo 4 or 5 modulo 8. */
function arithmeticOf(p: bigint, numberWords: number) {
  const divide = (top: bigint, bottom: bigint): bigint => mod(top * modPow(bottom, p - 2n, p), p);
  const rootOfMinusOne = modPow(2n, (p - 1n) / 4n, p);
  /** The even square root. */
  function root(square: bigint): bigint {
    const candidate = modPow(square, p % 4n === 3n ? (p + 1n) / 4n : (p + 3n) / 8n, p);
    const found = [candidate, (candidate * rootOfMinusOne) % p].find((each) => mod(each * each - square, p) === 0n);
    if (found === undefined) throw new Error(`${square} is no square modulo ${p}`);
    return found % 2n ? p - found : found;
  }
  /** Writes each value as the initialiser of a C `number`. */
  const numbers = (values: Record<string, bigint>): Record<string, string> =>
    Object.fromEntries(
      Object.entries(values).map(([name, value]) => [name, `{${toDigits(mod(value, p), numberWords).join()}}`]),
    );
  return { divide, root, numbers };
}

const HASHING = { sources: ['field/ratio_root.c', 'protocol/expand_message.c', 'exports/hash_to_curve.c'] };

/** Section 8: each suite's Z, and for secp256k1 the isogenous curve that the map works on. */
const SWU: Partial<Record<string, { z: bigint; isogenous?: { a: bigint; b: bigint } }>> = {
  secp256r1: { z: -10n },
  secp384r1: { z: -12n },
  secp521r1: { z: -4n },
  secp256k1: {
    z: -11n,
    isogenous: { a: 0x3f8731abdd661adca08a5558f0f5d272e953d363cb6f0e5d405447c01a444533n, b: 1771n },
  },
};

/** wasm/group/swu.c, for a curve that has a suite. */
export function swuPart({ name, field, params }: NamedCurve, numberWords: number): Part {
  const suite = SWU[name];
  if (!suite || field.kind !== 'prime') return {};
  const { p } = field;
  const { divide, root, numbers } = arithmeticOf(p, numberWords);
  const { a, b } = suite.isogenous ?? params;

  /**
   * Finds the isogeny of degree 3, whose kernel has the x-coordinate k. By Vélu's formulas, the image curve has the
   * coefficients a − 5v and b − 7(w + kv), which must be 0 and 3⁶ times the target curve's b.
   */
  function isogeny(): Record<string, bigint> {
    const eitherKernel = root(divide(-3n * a, 10n));
    for (const k of [eitherKernel, -eitherKernel]) {
      const [v, w] = [6n * k * k + 2n * a, 4n * (k ** 3n + a * k + b)];
      const misfit = b - 7n * (w + k * v) - 729n * params.b;
      if (mod(misfit, p) === 0n) return { ISOGENY_KERNEL: k, ISOGENY_V: v, ISOGENY_W: w };
    }
    throw new Error(`No isogeny of degree 3 leads to ${name}`);
  }

  const constants = { SWU_A: a, SWU_B: b, SWU_Z: suite.z, SWU_ROOT_OF_MINUS_Z: root(-suite.z) };
  return joined(HASHING, {
    sources: ['group/swu.c'],
    defines: numbers({ ...constants, ...(suite.isogenous && isogeny()) }),
  });
}

/**
 * The parts for edwards25519: `encoding` for wasm/group/rfc8032.c, and `maps` for elligator.c and ristretto.c. The
 * curve's a is −1, and the parameter `b` holds its d.
 */
export function edwardsParts({ a, b: d }: NamedCurve['params']): Record<'encoding' | 'maps', Part> {
  const { divide, root, numbers } = arithmeticOf(a + 1n, 8);
  const j = 486662;
  return {
    encoding: {
      sources: ['group/rfc8032.c', 'field/ratio_root.c'],
      defines: { LITTLE_ENDIAN_SCALARS: 1, ...numbers({ SQRT_MINUS_ONE: root(-1n) }) },
    },
    maps: joined(HASHING, {
      sources: ['group/elligator.c', 'group/ristretto.c', 'exports/edwards.c'],
      defines: {
        ELLIGATOR_J: j,
        ...numbers({
          ELLIGATOR_SCALE: root(BigInt(-j - 2)),
          // RFC 9496 takes the odd root of this one.
          ROOT_OF_A_D_MINUS_ONE: -root(a * d - 1n),
          INVERSE_ROOT_OF_A_MINUS_D: root(divide(1n, a - d)),
        }),
      },
    }),
  };
}
