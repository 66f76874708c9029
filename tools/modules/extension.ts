// Extension fields: the general size classes, the tuned kernels, and the curves that ship on them.
import { bitsOf, orderOf, type ExtensionDefinition } from '../../ts/field/definition.js';
import {
  EXTENSION_SIZE_CLASSES,
  WIDE_RADIX_BITS,
  extensionConstants,
  sizeClassName,
  sizeClassesOf,
} from '../../ts/field/extension-constants.js';
import type { ExtensionSizeClass } from '../../ts/field/extension-constants.js';
import { doublesConstants, formInDoubles } from '../../ts/field/extension-doubles.js';
import type { Constants } from '../../ts/field/kernel.js';
import { withLanes } from '../../ts/field/kinds.js';
import type { KernelName } from '../../ts/runtime/features.js';
import { bitLength } from '../../ts/runtime/integers.js';
import { JACOBIAN } from './groups.js';
import { curveModule, lanesModule, numberWordsFor, wholeModules, withVectorScan } from './module.js';
import type { ModuleList, ModuleSpec, Representation, WholeKernels } from './module.js';
import type { Defines } from './part.js';
import { namedCurve } from './named-curves.js';
import { SEC1 } from './protocols.js';

/** A way to multiply. Paths are relative to wasm/. */
export interface ExtensionKernel {
  /** The header that field/extension/subfield.h asks for. */
  readonly subfield: string;
  /** Implement fe_add, fe_sub, fe_mul and fe_sqr. */
  readonly sources: readonly string[];
  readonly coefficientBits: 8 | 16 | 32 | 64;
  readonly lanes: 1 | 4 | 8;
  /** Coefficients are stored times 2 to this power. */
  readonly radixBits: number;
  /** Default 'simd' on lanes, and otherwise 'scalar'. */
  readonly requires?: KernelName;
  readonly defines?: Defines;
}

const inFamily = (file: string): string => `field/extension/${file}`;

function kernel(subfield: string, coefficientBits: 8 | 16 | 32 | 64, simd: boolean, radixBits = 0): ExtensionKernel {
  const products = { 8: 'packed_bytes.c', 16: 'dot_products.c', 32: 'schoolbook.c', 64: 'schoolbook.c' };
  return {
    subfield: inFamily(`subfield/${subfield}.h`),
    sources: [products[coefficientBits], 'sums.c'].map(inFamily),
    coefficientBits,
    lanes: !simd ? 1 : coefficientBits === 16 ? 8 : 4,
    radixBits,
  };
}

type Size = Pick<ExtensionSizeClass, 'capacity' | 'bits' | 'numberWords'>;

function representation(kernel: ExtensionKernel, { capacity, bits, numberWords }: Size): Representation {
  const { subfield, sources, coefficientBits, lanes, defines } = kernel;
  const shared = ['linear.c', 'integer.c', ...(capacity > 1 ? ['itoh_tsujii.c'] : [])].map(inFamily);
  return {
    header: inFamily('element.h'),
    sources: [...sources, ...shared, ...(lanes > 1 ? [] : ['field/odd_root.c'])],
    requires: kernel.requires ?? (lanes > 1 ? 'simd' : 'scalar'),
    lanes,
    bits,
    numberWords,
    defines: {
      COEFFICIENTS: `"${inFamily('subfield.h')}"`,
      SUBFIELD: `"${subfield}"`,
      COEFFICIENT_BITS: coefficientBits,
      CAPACITY: capacity,
      ...defines,
    },
  };
}

/** A tuned kernel's C `number`s are sized to hold the order of any curve over its field, by Hasse's bound. */
function sizeOf(definition: ExtensionDefinition): Size {
  const bits = bitsOf(definition);
  const curveBits = bitLength(orderOf(definition) + (2n << BigInt(Math.ceil(bits / 2))));
  return { capacity: definition.m, bits, numberWords: numberWordsFor(curveBits) };
}

const compiledIn = (
  general: Representation,
  definition: ExtensionDefinition,
  constants: Constants,
): Representation => ({
  ...general,
  definition,
  defines: { ...general.defines, OMEGA: Number(definition.omega), FIELD_CONSTANTS: constants },
});

/** The kernel with one field compiled in. */
export function fixedExtensionField(kernel: ExtensionKernel, definition: ExtensionDefinition): Representation {
  const size = sizeOf(definition);
  const constants = extensionConstants(definition, { ...size, radixBits: kernel.radixBits });
  return compiledIn(representation(kernel, size), definition, constants);
}

function inDoubles(requires: 'fma' | 'simd', { capacity, bits, numberWords }: Size): Representation {
  return {
    header: inFamily('doubles/element.h'),
    sources: [
      ...['doubles/products.c', 'doubles/linear.c', 'integer.c', 'itoh_tsujii.c'].map(inFamily),
      ...['field/doubles/vectorwise.c', 'field/odd_root.c'],
    ],
    requires,
    lanes: 1,
    bits,
    numberWords,
    defines: { COEFFICIENTS: `"${inFamily('doubles/coefficients.h')}"`, CAPACITY: capacity },
  };
}

function fixedInDoubles(requires: 'fma' | 'simd', definition: ExtensionDefinition): Representation {
  const size = sizeOf(definition);
  return compiledIn(inDoubles(requires, size), definition, doublesConstants(definition, size));
}

/** Tuned when the field is given. */
function wideKernel(field?: ExtensionDefinition): ExtensionKernel {
  const isShort = field !== undefined && field.p < 2n ** 63n && BigInt(field.m) * field.p <= 2n ** 65n;
  const defines = { SHORT_COLUMNS: Number(isShort) };
  return { ...kernel('wide', 64, false, isShort ? 64 : WIDE_RADIX_BITS), requires: 'wide', defines };
}

/**
 * How many more folds bring a column of subfield/folding32.h below 2p, after the fold that closes the column. For p =
 * 2^n − c, a fold multiplies the bits above the lowest n by c, and adds them to those n.
 */
function foldsNeeded({ p, m, omega }: ExtensionDefinition): number {
  const n = BigInt(bitLength(p));
  const c = (1n << n) - p;
  let bound = (BigInt(2 * m) << n) + c * ((BigInt(m) * omega * p * p) >> n);
  let folds = 0;
  for (; bound >= 2n * p; folds++) bound = (1n << n) + c * (bound >> n);
  return folds;
}

const montgomeryKernel = ({ pBits, radixBits }: ExtensionSizeClass, simd: boolean): ExtensionKernel =>
  kernel(pBits === 16 ? 'dot16' : `montgomery${pBits}`, pBits, simd, radixBits);

/** Picks the subfield arithmetic for a tuned field. Each condition states the bounds that its header needs. */
function tunedKernel(field: ExtensionDefinition, simd: boolean): ExtensionKernel {
  const { p, omega } = field;
  const [m, n] = [BigInt(field.m), bitLength(p)];
  const c = (1n << BigInt(n)) - p;
  if (n === 8 && m * p * p < 2n ** 21n && m * omega * p < 2n ** 16n) {
    return simd ? kernel('dot8', 16, true, 16) : kernel('byte', 8, false);
  }
  if (simd && n === 16 && c < 256n && m <= 16n) return kernel('dot16', 16, true);
  if (n >= 16 && n <= 32 && c * c < p && m * omega * c < 2n ** 30n) {
    const groupWeight = Math.min(2 ** (64 - 2 * n), 2 ** 20);
    const defines = { FOLDS: foldsNeeded(field), GROUP_WEIGHT: groupWeight, LAZY_OMEGA: Number(omega * p < 2n ** 32n) };
    return { ...kernel('folding32', 32, simd), defines };
  }
  if (n === 61 && c === 1n && m <= 3n && omega < 2n ** 16n) return kernel('mersenne61', 64, simd);
  if (n === 63 && m * omega * c < 2n ** 18n) return kernel('folding63', 64, simd);
  return montgomeryKernel(sizeClassesOf(field)[0], simd);
}

export type ExtensionKernels = WholeKernels & { readonly lanes: Representation };

/** Our kernels for one field, for a curve to ship or the lab to link with other methods. */
export function tunedExtensionField(field: ExtensionDefinition): ExtensionKernels {
  const scalar = fixedExtensionField(tunedKernel(field, false), field);
  const form = formInDoubles(field);
  // Without fused multiply-add, doubles are slower than integers if a factor must be split in halves, and slower than
  // packed bytes if p fits a byte.
  const doublesPay = form === 'whole' && field.p >= 256n;
  return {
    ...(form && { fma: fixedInDoubles('fma', field) }),
    ...(field.p >= 2n ** 32n && { wide: withVectorScan(fixedExtensionField(wideKernel(field), field), 'wide') }),
    simd: doublesPay ? fixedInDoubles('simd', field) : withVectorScan(scalar),
    scalar,
    lanes: fixedExtensionField(tunedKernel(field, true), field),
  };
}

/** The same, by the name of a curve over the field. */
export function tunedExtensionCurve(name: string): ExtensionKernels {
  const { field } = namedCurve(name);
  if (field.kind !== 'extension') throw new Error(`${name} is not over an extension field`);
  return tunedExtensionField(field);
}

/**
 * The kernels for any field of a size class. Here the integer kernel needs Montgomery's reduction, so doubles are
 * faster even without fused multiply-add.
 */
export function generalExtensionField(size: ExtensionSizeClass): ExtensionKernels {
  return {
    ...(size.pBits === 32 && { fma: inDoubles('fma', size), simd: inDoubles('simd', size) }),
    ...(size.pBits === 64 && { wide: withVectorScan(representation(wideKernel(), size), 'wide') }),
    scalar: representation(montgomeryKernel(size, false), size),
    lanes: representation(montgomeryKernel(size, true), size),
  };
}

/** The kernels for any prime that fits a word, which is an extension of degree 1. */
export function wordField(size: ExtensionSizeClass): WholeKernels & { readonly lanes?: Representation } {
  const on = (subfield: string, simd: boolean, more?: Partial<ExtensionKernel>): Representation =>
    representation({ ...kernel(subfield, size.pBits, simd), sources: ['field/prime/word.c'], ...more }, size);
  if (size.pBits === 32) return { scalar: on('montgomery32', false), lanes: on('montgomery32', true) };
  const wide = on('wide', false, { requires: 'wide', defines: { SHORT_COLUMNS: 1 } });
  return { wide: withVectorScan(wide, 'wide'), scalar: on('two_words', false) };
}

const modulesOn = (name: string, kernels: ExtensionKernels, defines?: Defines): ModuleSpec[] =>
  withLanes(
    lanesModule(name, kernels.lanes),
    wholeModules(name, kernels, (module, field) => curveModule(module, field, JACOBIAN, SEC1, { defines })),
  );

function generalModules(size: ExtensionSizeClass): ModuleSpec[] {
  // Elements of over 100 bytes need more stack, and narrower tables, so that both tables fit in a megabyte.
  const defines: Defines = size.bits > 256 ? { STACK_BYTES: 49152, BASE_TABLE_WIDTH: 4, POINT_TABLE_WIDTH: 4 } : {};
  const modules = modulesOn(sizeClassName(size), generalExtensionField(size), defines);
  return size.pBits === 16 ? modules.filter(({ only }) => only) : modules;
}

const curves = Object.fromEntries(
  ['smartOef186', 'oef160', 'oef183'].map((name) => [name, modulesOn(name, tunedExtensionCurve(name))]),
);

export const extension: ModuleList = {
  modules: [...EXTENSION_SIZE_CLASSES.flatMap(generalModules), ...Object.values(curves).flat()],
  curves,
};
