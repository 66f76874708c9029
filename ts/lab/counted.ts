// The modules built with operation counters: tools/modules/lab/counted.ts.
import { curveWords, type CurveEquation } from '../curve/parameters.js';
import { binaryConstants } from '../field/binary-constants.js';
import type { FieldDefinition } from '../field/definition.js';
import { EXTENSION_SIZE_CLASSES, extensionConstants } from '../field/extension-constants.js';
import { activate, type Kernel } from '../field/kernel.js';
import { PRIME_SIZE_CLASSES, primeConstants } from '../field/prime-constants.js';
import type { WasmSource } from '../runtime/compile.js';
import { FieldcurveError } from '../runtime/error.js';
import { instanceOf, type Instance } from '../runtime/instance.js';
import { bitLength } from '../runtime/integers.js';
import modules from '../../wasm/built/lab-counted.js';

/**
 * The operations that one multiplication took. They include making the result affine and building a variable base's
 * table, but not a fixed base's table. For `signed-window` and `tau-naf`, the table counts in M, S and I alone.
 */
export interface OperationCounts {
  /** The number of field multiplications, without those inside an inversion or by a small constant. */
  readonly M: number;
  /** The number of field squarings, without those inside an inversion. */
  readonly S: number;
  /** The number of field inversions. */
  readonly I: number;
  /** The number of point additions and subtractions. */
  readonly additions: number;
  /** The number of point doublings. */
  readonly doublings: number;
}

/** The coordinates that a method computes in. On a binary curve, `'jacobian'` means López–Dahab coordinates. */
export type Coordinates = 'jacobian' | 'projective' | 'affine';

const MODULES: Readonly<Record<string, WasmSource>> = modules;

function countedKernel(field: FieldDefinition, coordinates: Coordinates): Kernel {
  const moduleFor = (size: string): WasmSource =>
    MODULES[coordinates === 'jacobian' ? `lab-counted-${size}` : `lab-counted-${size}-${coordinates}`];
  if (field.kind === 'prime') {
    const [smallest, largest] = [PRIME_SIZE_CLASSES[0], PRIME_SIZE_CLASSES[PRIME_SIZE_CLASSES.length - 1]];
    const { bits, scalar, numberWords } =
      bitLength(field.p) <= smallest.bits && coordinates !== 'affine' ? smallest : largest;
    return { wasm: moduleFor(`prime-${bits}`), constants: () => primeConstants(field.p, scalar, numberWords) };
  }
  if (coordinates === 'projective') {
    throw new FieldcurveError('UNSUPPORTED', 'Projective coordinates need a curve over a prime field.');
  }
  if (field.kind === 'binary') {
    return { wasm: moduleFor('binary-640'), constants: () => binaryConstants(field.polynomial, 640) };
  }
  const pBits = bitLength(field.p) <= 32 ? 32 : 64;
  const [largest] = EXTENSION_SIZE_CLASSES.filter((size) => size.pBits === pBits).slice(-1);
  return {
    wasm: moduleFor(`extension-${pBits}x${largest.capacity}`),
    constants: () => extensionConstants(field, largest),
  };
}

const kernels = /* @__PURE__ */ new WeakMap<FieldDefinition, Partial<Record<Coordinates, Kernel>>>();

/** The counted module for this curve, freshly set up. */
export function countedCurve(curve: CurveEquation, coordinates: Coordinates): Instance {
  if (curve.isClassroom) throw new FieldcurveError('UNSUPPORTED', "The papers' methods need a G of odd prime order.");
  const made = kernels.get(curve.definition) ?? {};
  kernels.set(curve.definition, made);
  const instance = activate((made[coordinates] ??= countedKernel(curve.definition, coordinates)));
  instance.writeWords(instance.io, curveWords(curve, instance.numberBytes / 4));
  instance.call.curve_setup(instance.io);
  return instance;
}

/** The module that holds the recodings, which need no field. */
export const recodingModule = (): Instance => instanceOf(modules['lab-counted-prime-640']);

/** The operations that `work` makes the instance do. */
export function count(instance: Instance, work: () => void): OperationCounts {
  const address = instance.call.counters();
  instance.writeWords(address, [0, 0, 0, 0, 0]);
  work();
  const read = (index: number): number => instance.view.getUint32(address + 4 * index, true);
  return { M: read(0), S: read(1), I: read(2), additions: read(3), doublings: read(4) };
}
