import type { Kernel } from '../../../ts/field/kernel.js';
import type { Workload } from '../../experiment.js';
import type { CurveReference } from './curve-reference.js';
import { curveInstance } from './curve.js';
import type { Content } from './tables.js';

export const TABLE_BYTES = 'Table bytes';

/**
 * The size of the largest table of points that a curve's workload uses, as recorded by wasm/lab/multiply/table_size.h.
 * A coordinate counts as one of the kernel's elements, or as `elementBytes` bytes if that is given.
 */
export const tableBytes = (
  kernel: Kernel,
  curve: () => CurveReference,
  prepare: () => Workload,
  elementBytes?: number,
): Content => ({
  kind: 'count',
  count() {
    const instance = curveInstance(kernel, curve());
    const workload = prepare();
    instance.call.take_table_elements();
    // A curve's loops are synchronous.
    void workload.check();
    return instance.call.take_table_elements() * (elementBytes ?? instance.elementBytes);
  },
});
