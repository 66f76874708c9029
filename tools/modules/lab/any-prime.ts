// Kernels for a prime that no shipped curve uses. For each kind of kernel, this finds the layout with the fewest limbs
// whose bounds hold.
import type { LimbLayout, Reduction } from '../../../ts/field/prime-constants.js';
import { bitLength } from '../../../ts/runtime/integers.js';
import { floatRepresentation } from '../float.js';
import { numberWordsFor, withVectorScan, type FieldSize, type Representation, type WholeKernels } from '../module.js';
import { primeRepresentation } from '../prime.js';

type Build = (reduction: Reduction, layout: LimbLayout, size: FieldSize) => Representation;

/** Folding is preferred even if it needs a few more limbs, because Montgomery's reduction takes twice the products. */
function smallest(build: Build, size: FieldSize, narrowest: number, widest: number): Representation {
  // At least three limbs, because the last carries of each reduction reach a third limb.
  const fewest = Math.max(3, Math.ceil(size.bits / widest));
  for (const reduction of ['folding', 'montgomery'] as const) {
    for (let limbs = fewest; limbs <= fewest + 3; limbs++) {
      for (let limbBits = Math.max(narrowest, Math.ceil(size.bits / limbs)); limbBits <= widest; limbBits++) {
        try {
          return build(reduction, { limbs, limbBits }, size);
        } catch {
          // Its bounds do not hold.
        }
      }
    }
  }
  throw new Error(`No layout of limbs holds the prime ${size.p}`);
}

export function anyPrimeField(p: bigint): WholeKernels {
  const size = { bits: bitLength(p), numberWords: numberWordsFor(bitLength(p)), p };
  const scalar = smallest(primeRepresentation, size, 24, 29);
  return {
    scalar,
    simd: withVectorScan(scalar),
    wide: smallest(primeRepresentation, size, 48, 58),
    fma: smallest(floatRepresentation, size, 40, 48),
  };
}
