// Elements written straight into memory, limb by limb, at the bounds that each kernel's source states.
// A writer's `write(address, magnitude)` fills a block with extreme limbs, and returns each lane's value.
import { exactDigits } from '../../ts/field/prime-constants.js';
import { naiveField } from '../support/naive.js';

/** In the order of `magnitude` in wasm/field/magnitude.h. */
const MAGNITUDES = ['tight', 'difference', 'sum'];

/** Usually one end for all limbs, which is what overflows a column; else an end or anything for each. */
function extremes(random, bounds) {
  const between = ([low, high]) => low + random.below(high - low + 1n);
  const choose = random.pick([
    ([low]) => low,
    ([, high]) => high,
    ([, high]) => high,
    (ends) => random.pick(ends),
    (ends) => random.pick([...ends, between(ends)]),
  ]);
  return bounds.map(choose).with(-1, random.pick(bounds.at(-1)));
}

export function primeWriter({ view, instance, lanes, eachLane }, { spec, definition }, random) {
  const { LIMBS, LIMB_BITS, LAZY_SUMS, FOLDING: folds } = spec.defines;
  const { p } = definition;
  const [radix, slack] = [1n << BigInt(LIMB_BITS), lanes === 1 ? 2n ** 20n : 127n];
  const unit = folds ? 1n : naiveField(definition).inv(radix ** BigInt(LIMBS) % p);
  // Montgomery: the value is in (−R/16, R/8).
  const tight = Array.from({ length: LIMBS }, (_, i) => {
    if (folds) return [-slack, radix + slack];
    return i < LIMBS - 1 ? [0n, radix - 1n] : [-radix / 16n, radix / 8n - 1n];
  });
  const bounds = {
    tight,
    difference: tight.map(([low, high]) => [low - high, high - low]),
    sum: tight.map(([low, high], i) => {
      if (LAZY_SUMS) return [2n * low, 2n * high];
      if (folds || lanes === 1) return [low, high];
      return i < LIMBS - 1 ? [low, radix] : [2n * low, 2n * high + 1n];
    }),
  };
  const limbBytes = lanes === 1 ? (LIMB_BITS > 30 ? 8 : 4) * LIMBS : 2 * lanes * LIMBS;

  function writeLimbs(address, magnitude, limbsOf) {
    if (instance.elementBytes > limbBytes) view.setInt32(address + limbBytes, MAGNITUDES.indexOf(magnitude), true);
    return eachLane((lane) => {
      const limbs = limbsOf(lane);
      limbs.forEach((limb, i) => {
        if (LIMB_BITS > 30) view.setBigInt64(address + 8 * i, limb, true);
        else if (lanes === 1) view.setInt32(address + 4 * i, Number(limb), true);
        else view.setInt16(address + 16 * (i >> 1) + 4 * lane + 2 * (i & 1), Number(limb), true);
      });
      return (((limbs.reduceRight((sum, limb) => sum * radix + limb, 0n) * unit) % p) + p) % p;
    });
  }

  /** The multiples of p nearest to both ends of the tight range. */
  function zeroLimbs() {
    const weight = radix ** BigInt(LIMBS - 1);
    const [low, high] = tight.at(-1);
    const value = (random.pick([low * weight + 1n, (high + 1n) * weight - 1n, 0n]) / p) * p;
    return tight.map((_, i) =>
      i < LIMBS - 1 ? (value >> BigInt(i * LIMB_BITS)) & (radix - 1n) : value >> BigInt(i * LIMB_BITS),
    );
  }

  return {
    magnitudes: MAGNITUDES,
    writeLimbs,
    write: (address, magnitude) => writeLimbs(address, magnitude, () => extremes(random, bounds[magnitude])),
    writeZero: (address) => writeLimbs(address, 'tight', zeroLimbs),
  };
}

export function floatWriter({ view, instance }, { spec, definition }, random) {
  const { LIMBS, LIMB_BITS, TOP_BOUND, FOLDING: folds } = spec.defines;
  const { p } = definition;
  const [radix, top] = [1n << BigInt(LIMB_BITS), BigInt(Math.floor(TOP_BOUND))];
  const unit = folds ? 1n : naiveField(definition).inv(radix ** BigInt(LIMBS) % p);
  const tight = Array.from({ length: LIMBS }, (_, i) => (i < LIMBS - 1 ? radix / 2n + 2n ** 54n / radix : top));
  const limbBytes = 16 * Math.ceil(LIMBS / 2);

  function writeLimbs(address, magnitude, limbs) {
    instance.bytes.fill(0, address, address + limbBytes);
    if (instance.elementBytes > limbBytes) view.setInt32(address + limbBytes, MAGNITUDES.indexOf(magnitude), true);
    limbs.forEach((limb, i) => view.setFloat64(address + 8 * i, Number(limb), true));
    return [(((limbs.reduceRight((sum, limb) => sum * radix + limb, 0n) * unit) % p) + p) % p];
  }

  return {
    magnitudes: MAGNITUDES,
    write(address, magnitude) {
      // A little inside the bound too, so that the products have bits to lose.
      const sizes = tight.map(
        (size) => (magnitude === 'tight' ? size : 2n * size) - random.below(random.pick([1n, size >> 8n]) + 1n),
      );
      return writeLimbs(
        address,
        magnitude,
        extremes(
          random,
          sizes.map((size) => [-size, size]),
        ),
      );
    },
    writeZero(address) {
      const furthest = (((2n * top - 1n) * radix ** BigInt(LIMBS - 1)) / p) * p;
      const value = random.pick([furthest, -furthest, 0n]);
      return writeLimbs(address, 'difference', exactDigits(value, { limbs: LIMBS, limbBits: LIMB_BITS }));
    },
  };
}

/** Coefficients are in [0, p), times some constant, and those past m may hold anything. */
export function extensionWriter({ instance, put, lanes, eachLane, r }, { spec, definition }, random) {
  const { COEFFICIENT_BITS, CAPACITY } = spec.defines;
  const { p, m = 1 } = definition;
  const Residues = { 8: Uint8Array, 16: Uint16Array, 32: Uint32Array, 64: BigUint64Array }[COEFFICIENT_BITS];
  const residuesAt = (address) => new Residues(instance.bytes.buffer, address, CAPACITY * lanes);
  const subfield = naiveField({ kind: 'prime', p });
  put(
    r,
    eachLane(() => 1n),
  );
  const unit = subfield.inv(BigInt(residuesAt(r)[0]));
  // Some kernels split a residue, or read it as signed.
  const splits = [7n, 15n, 16n, 21n, 22n, 31n, 32n, 42n, 44n].flatMap((bits) => [1n << bits, (p >> bits) << bits]);
  const turns = [p / 2n + 1n, ...splits].filter((turn) => turn > 0n && turn < p);

  function writeCoefficients(address, coefficientsOf) {
    const residues = residuesAt(address);
    return eachLane((lane) => {
      const stored = coefficientsOf();
      for (let i = 0; i < CAPACITY; i++) {
        const residue = stored[i] ?? (1n << BigInt(COEFFICIENT_BITS)) - 1n;
        residues[i * lanes + lane] = COEFFICIENT_BITS === 64 ? residue : Number(residue);
      }
      return stored.reduceRight((sum, residue) => sum * p + subfield.mul(residue, unit), 0n);
    });
  }
  const someBounds = () =>
    random.pick([
      [0n, p - 1n],
      [random.pick(turns) - 1n, random.pick([p - 1n, p / 2n + 1n])].sort((x, y) => Number(x - y)),
    ]);
  return {
    magnitudes: ['tight'],
    write: (address) => writeCoefficients(address, () => extremes(random, Array(m).fill(someBounds()))),
    writeZero: (address) => writeCoefficients(address, () => Array(m).fill(0n)),
  };
}

/** Tight coefficients reach (p + 3) / 2. An odd m is followed by a zero, and the vectors past that may hold anything. */
export function doublesWriter({ view, instance }, { spec, definition: { p, m } }, random) {
  const places = 2 * Math.ceil(spec.defines.CAPACITY / 2);

  function writeCoefficients(address, magnitude, coefficients) {
    for (let i = 0; i < places; i++)
      view.setFloat64(address + 8 * i, Number(coefficients[i] ?? (i === m && m % 2 ? 0 : NaN)), true);
    if (instance.elementBytes > 8 * places) view.setInt32(address + 8 * places, MAGNITUDES.indexOf(magnitude), true);
    return [coefficients.reduceRight((sum, c) => sum * p + ((c + 2n * p) % p), 0n)];
  }
  const each = (make) => Array.from({ length: m }, make);
  return {
    magnitudes: MAGNITUDES,
    write(address, magnitude) {
      // A little inside the bound too, so that the products are odd and have bits to lose.
      const bound = magnitude === 'tight' ? (p + 3n) / 2n : p + 3n;
      const sizes = each(() => bound - random.below(random.pick([1n, 2n, (bound >> 8n) + 1n])));
      return writeCoefficients(
        address,
        magnitude,
        extremes(
          random,
          sizes.map((size) => [-size, size]),
        ),
      );
    },
    writeZero: (address) =>
      writeCoefficients(
        address,
        'difference',
        each(() => random.pick([p, -p, 0n])),
      ),
  };
}

/** By the representation's header. A binary element is its own integer, so values.test.js has its extremes. */
export const WRITERS = {
  '"field/prime/reduced_radix.h"': primeWriter,
  '"field/prime/float/limbs.h"': floatWriter,
  '"field/extension/element.h"': extensionWriter,
  '"field/extension/doubles/element.h"': doublesWriter,
};
