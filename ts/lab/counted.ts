// The modules built with operation counters: wasm/modules/lab/counted.ts.
import binary640 from '#wasm/lab-counted-binary-640';
import binary640Affine from '#wasm/lab-counted-binary-640-affine';
import extension32x32 from '#wasm/lab-counted-extension-32x32';
import extension32x32Affine from '#wasm/lab-counted-extension-32x32-affine';
import extension64x19 from '#wasm/lab-counted-extension-64x19';
import extension64x19Affine from '#wasm/lab-counted-extension-64x19-affine';
import prime199 from '#wasm/lab-counted-prime-199';
import prime199Projective from '#wasm/lab-counted-prime-199-projective';
import prime640 from '#wasm/lab-counted-prime-640';
import prime640Affine from '#wasm/lab-counted-prime-640-affine';
import prime640Projective from '#wasm/lab-counted-prime-640-projective';
import { curveWords, type CurveEquation } from '../curve/parameters.js';
import { binaryConstants } from '../field/binary-constants.js';
import type { FieldDefinition } from '../field/definition.js';
import { EXTENSION_SIZE_CLASSES, extensionConstants } from '../field/extension-constants.js';
import { activate, type Kernel } from '../field/kernel.js';
import { PRIME_SIZE_CLASSES, primeConstants } from '../field/prime-constants.js';
import { FieldcurveError } from '../runtime/error.js';
import { instanceOf, type Instance } from '../runtime/instance.js';
import { bitLength } from '../runtime/integers.js';

export interface OperationCounts {
  /** Field multiplications, without those inside an inversion or by a small constant. */
  readonly M: number;
  /** Field squarings, without those inside an inversion. */
  readonly S: number;
  /** Field inversions. */
  readonly I: number;
  /** Point additions and subtractions. */
  readonly additions: number;
  readonly doublings: number;
}

/** A binary curve's `'jacobian'` is López and Dahab's counterpart of them. */
export type Coordinates = 'jacobian' | 'projective' | 'affine';

function countedKernel(field: FieldDefinition, coordinates: Coordinates): Kernel {
  if (field.kind === 'prime') {
    const [smallest, largest] = [PRIME_SIZE_CLASSES[0], PRIME_SIZE_CLASSES[PRIME_SIZE_CLASSES.length - 1]];
    const size = bitLength(field.p) <= smallest.bits && coordinates !== 'affine' ? smallest : largest;
    const modules = {
      jacobian: [prime640, prime199],
      projective: [prime640Projective, prime199Projective],
      affine: [prime640Affine],
    };
    return {
      wasm: modules[coordinates][size === largest ? 0 : 1],
      constants: () => primeConstants(field.p, size.scalar, size.numberWords),
    };
  }
  if (coordinates === 'projective') {
    throw new FieldcurveError('UNSUPPORTED', 'Projective coordinates need a curve over a prime field.');
  }
  const modules = {
    jacobian: { binary: binary640, 32: extension32x32, 64: extension64x19 },
    affine: { binary: binary640Affine, 32: extension32x32Affine, 64: extension64x19Affine },
  }[coordinates];
  if (field.kind === 'binary') return { wasm: modules.binary, constants: () => binaryConstants(field.polynomial, 640) };
  const pBits = bitLength(field.p) <= 32 ? 32 : 64;
  const [size] = EXTENSION_SIZE_CLASSES.filter((candidate) => candidate.pBits === pBits).slice(-1);
  return { wasm: modules[pBits], constants: () => extensionConstants(field, size) };
}

const kernels = /* @__PURE__ */ new WeakMap<FieldDefinition, Partial<Record<Coordinates, Kernel>>>();

/** The counted module for this curve, freshly set up. */
export function countedCurve(curve: CurveEquation, coordinates: Coordinates): Instance {
  const made = kernels.get(curve.definition) ?? {};
  kernels.set(curve.definition, made);
  const instance = activate((made[coordinates] ??= countedKernel(curve.definition, coordinates)));
  instance.writeWords(instance.io, curveWords(curve, instance.numberBytes / 4));
  instance.call.curve_setup(instance.io);
  return instance;
}

/** The module that holds the recodings, which need no field. */
export const recodingModule = (): Instance => instanceOf(prime640);

/** The operations that `work` makes the instance do. */
export function count(instance: Instance, work: () => void): OperationCounts {
  const address = instance.call.counters();
  instance.writeWords(address, [0, 0, 0, 0, 0]);
  work();
  const read = (index: number): number => instance.view.getUint32(address + 4 * index, true);
  return { M: read(0), S: read(1), I: read(2), additions: read(3), doublings: read(4) };
}
