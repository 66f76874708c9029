// Smart's four representations, as he printed them and as we would write them today.
import type { Curve } from '../../../ts/curve/curve.js';
import { p192 } from '../../../ts/curves/p192.js';
import { smartBinary191 } from '../../../ts/curves/smartBinary191.js';
import { smartOef186 } from '../../../ts/curves/smartOef186.js';
import type { Kernel, Kernels } from '../../../ts/field/kernel.js';
import { kernelsNamed } from '../../../ts/field/kinds.js';
import { primeKernels } from '../../../ts/field/prime-kernels.js';
import type { WasmSource } from '../../../ts/runtime/compile.js';
import { asPrinted, onBestKernel, withConstantsOf, type FieldOnKernel } from '../workloads/index.js';
import { printedConstants } from './constants.js';
import modules from '../../../wasm/built/lab-smart.js';

export const FIELDS = ['Montgomery', 'Solinas', 'OEF', 'Binary'] as const;
export const COORDINATES = ['affine', 'mixed'] as const;

export type FieldName = (typeof FIELDS)[number];
export type Coordinates = (typeof COORDINATES)[number];

/** One field kernel, linked with each group law. */
export type Contender = Readonly<Record<Coordinates, FieldOnKernel>>;

export const CURVES: Readonly<Record<FieldName, Curve>> = {
  Montgomery: p192,
  Solinas: p192,
  OEF: smartOef186,
  Binary: smartBinary191,
};

const inBoth = (link: (coordinates: Coordinates) => FieldOnKernel): Contender => ({
  affine: link('affine'),
  mixed: link('mixed'),
});

const printedKernel = (wasm: WasmSource, { field }: Curve): Kernel => ({
  wasm,
  constants: () => printedConstants(field.definition),
});

const printed = (name: 'fios' | 'solinas' | 'oef' | 'table', curve: Curve): Contender =>
  inBoth((law) => asPrinted(curve.field.definition, printedKernel(modules[`lab-smart-${name}-${law}`], curve)));

export const CIOS = printedKernel(modules['lab-smart-cios'], p192);
export const BARRETT = printedKernel(modules['lab-smart-barrett'], p192);

export const PRINTED: Readonly<Record<FieldName, Contender>> = {
  Montgomery: printed('fios', p192),
  Solinas: printed('solinas', p192),
  OEF: printed('oef', smartOef186),
  Binary: printed('table', smartBinary191),
};

export const ourKernels = (name: 'montgomery' | 'p192' | 'oef' | 'binary', law: Coordinates): Kernels =>
  kernelsNamed(modules, `lab-smart-best-${name}-${law}`);

const tuned = (name: 'p192' | 'oef' | 'binary', { field }: Curve): Contender =>
  inBoth((law) => onBestKernel(field.definition, ourKernels(name, law)));

/** The library's kernels for any prime of this size, which make no use of P-192's shape. */
const anyPrime = inBoth((law) => {
  const field = { kind: 'prime', p: p192.field.order } as const;
  const kernels = withConstantsOf(primeKernels(field), ourKernels('montgomery', law));
  return onBestKernel(field, kernels, { family: 'general prime' });
});

export const BEST: Readonly<Record<FieldName, Contender>> = {
  Montgomery: anyPrime,
  Solinas: tuned('p192', p192),
  OEF: tuned('oef', smartOef186),
  Binary: tuned('binary', smartBinary191),
};
