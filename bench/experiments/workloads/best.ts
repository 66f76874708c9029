// Defines "best" for every experiment: a field runs on the first of its kernels that is worth using on this engine.
// Each result records which kernel that was.
import { bitsOf, type FieldDefinition } from '../../../ts/field/definition.js';
import type { Kernel, Kernels } from '../../../ts/field/kernel.js';
import { mainKernel } from '../../../ts/field/selection.js';
import type { KernelName } from '../../../ts/runtime/features.js';
import type { Family, Subject, TimedCell } from '../../experiment.js';
import { fieldWorkload, type FieldOperation } from './field.js';
import { sizeClassOf } from './size-class.js';
import { timed, type Content } from './tables.js';

/** A field on one kernel, and the cells that time it there. */
export interface FieldOnKernel {
  readonly kernel: Kernel;
  /** Absent for a paper's own algorithm, which is the same on every engine. */
  readonly subject?: Subject;
  readonly onField: (operation: FieldOperation) => Content;
}

export const PAIRS_NOTE =
  'Products and squares run in two chains side by side, as the point formulas ask for them, and the time is for one.';

/**
 * A prime is special if it is a sum of few signed powers of two: at most four, or a tenth of its bit length if that is
 * more. A typical number needs a third of its bit length.
 */
export function familyOf(field: FieldDefinition): Family {
  if (field.kind !== 'prime') return field.kind;
  const powers = ((3n * field.p) ^ field.p).toString(2).replaceAll('0', '').length;
  return powers <= Math.max(4, bitsOf(field) / 10) ? 'special prime' : 'general prime';
}

export const timedOn = ({ subject }: Pick<FieldOnKernel, 'subject'>, prepare: TimedCell['prepare']): Content => ({
  ...timed(prepare),
  subject,
});

export const asPrinted = (field: FieldDefinition, kernel: Kernel): FieldOnKernel => ({
  kernel,
  onField: (operation) => timed(() => fieldWorkload(kernel, field, operation)),
});

export function onBestKernel(
  field: FieldDefinition,
  kernels: Kernels,
  { wanted, family = familyOf(field) }: { wanted?: KernelName; family?: Family } = {},
): Required<FieldOnKernel> {
  const kernel = mainKernel(kernels, wanted);
  const tuned = !kernel.constants;
  const sizeClass = !tuned && { sizeClass: sizeClassOf(field).bits };
  const subject = { bits: bitsOf(field), family, kernel: kernel.requires, tuned, ...sizeClass };
  const onField = (operation: FieldOperation): Content => {
    const inPairs = operation === 'mul' || operation === 'sqr';
    return timedOn({ subject }, () => fieldWorkload(kernel, field, operation, { inPairs }));
  };
  return { kernel, subject, onField };
}

/** Pairs the constants of each of the library's general kernels with the lab's timed module of the same kind. */
export const withConstantsOf = (library: Kernels, lab: Kernels): Kernels =>
  library.flatMap((kernel) =>
    lab.flatMap(({ requires, wasm }) => (requires === kernel.requires && !kernel.only ? { ...kernel, wasm } : [])),
  );
