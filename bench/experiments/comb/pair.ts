// Times routines other than a field's own multiplication, which take two operands as plain bits.
import { activate, type Kernel } from '../../../ts/field/kernel.js';
import type { Workload } from '../../experiment.js';
import { exportedLoop, requireAnswer, sameValues, seededValues } from '../workloads/index.js';

export type PairModel = (x: bigint, y: bigint) => bigint;

/** Calls an export with the addresses of x and y. A scalar binary kernel's elements are laid out as its numbers. */
export function callOnPair(kernel: Kernel, name: string, [x, y]: readonly bigint[], count = 1) {
  const instance = activate(kernel);
  const places = [instance.io, instance.io + instance.numberBytes];
  instance.writeNumber(places[0], x);
  instance.writeNumber(places[1], y);
  const returned = exportedLoop(instance, name)(...places, count);
  return { instance, returned, pair: places.map((place) => instance.readNumber(place)) };
}

/** For a loop in which (x, y) becomes (y, model(x, y)). */
export function pairWorkload(kernel: Kernel, loop: string, bits: number, model: PairModel): Workload {
  const start = seededValues(2, 1n << BigInt(bits));
  const passes = 4;
  let end = start;
  for (let pass = 0; pass < passes; pass++) end = [end[1], model(end[0], end[1])];
  return {
    run: (count) => void callOnPair(kernel, loop, start, count),
    check() {
      requireAnswer(loop, sameValues(callOnPair(kernel, loop, start, passes).pair, end));
    },
  };
}
