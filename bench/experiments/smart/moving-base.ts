// Times a case that Smart mentions: a smart card that changes its base point on every run, to resist power analysis.
import type { Kernel } from '../../../ts/field/kernel.js';
import type { Table, Workload } from '../../experiment.js';
import { curveInstance, curveWorkload, libraryReference, namesOf, table, timedOn } from '../workloads/index.js';
import type { CurveReference, ProtocolOperation } from '../workloads/index.js';
import { EDITIONS, PROTOCOLS, type Edition } from './comparison.js';
import { CURVES, FIELDS } from './contenders.js';

/** The base point moves only during each call, because other cells share the instance. */
export function withMovingBase(kernel: Kernel, curve: CurveReference, protocol: ProtocolOperation): Workload {
  const { call } = curveInstance(kernel, curve);
  const workload = curveWorkload(kernel, curve, protocol);
  function moving(work: () => unknown): void {
    call.let_base_move(1);
    try {
      work();
    } finally {
      call.let_base_move(0);
    }
  }
  return { run: (count) => moving(() => workload.run(count)), check: () => moving(() => workload.check()) };
}

const OEF_AFFINE = 'OEF, affine';

export const movingBase = (edition: Edition): Table =>
  table(
    {
      id: `${edition}-moving-base`,
      title: `Protocols with no fixed base, ${EDITIONS[edition].label}`,
      note:
        'A card that changes its base point on every run can keep no table for it, so every multiplication is by ' +
        'signed windows. Smart describes this case and does not time it. Coordinates are mixed, except in the last column.',
      rows: namesOf(PROTOCOLS),
      columns: [...FIELDS, OEF_AFFINE] as const,
      compare: 'columns',
    },
    (row, column) => {
      const [field, coordinates] = column === OEF_AFFINE ? (['OEF', 'affine'] as const) : ([column, 'mixed'] as const);
      const contender = EDITIONS[edition].contenders[field][coordinates];
      return timedOn(contender, () =>
        withMovingBase(contender.kernel, libraryReference(CURVES[field]), PROTOCOLS[row]),
      );
    },
  );
