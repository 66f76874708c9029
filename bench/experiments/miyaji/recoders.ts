// Workloads for the recoders alone: RECODER_LOOP in wasm/lab/miyaji/loops.c.
import type { Instance } from '../../../ts/runtime/instance.js';
import type { Workload } from '../../experiment.js';
import { LOOP_SCALARS, exportedLoop, requireAnswer } from '../workloads/index.js';
import { paperScalars } from './paper.js';

export function recoderWorkload(instance: Instance, method: string): Workload {
  const name = `loop_recode_${method.replaceAll('-', '_')}`;
  const loop = exportedLoop(instance, name);
  const { io, numberBytes, view } = instance;
  const scalars = paperScalars(LOOP_SCALARS);
  scalars.forEach((k, i) => instance.writeNumber(io + i * numberBytes, k));
  const data = instance.bytes.slice(io, io + LOOP_SCALARS * numberBytes);
  function recode(first: number, count: number): number {
    instance.bytes.set(data, io);
    return loop(io, first, count);
  }
  let next = 0;
  return {
    run(count) {
      recode(next, count);
      next = (next + count) % LOOP_SCALARS;
    },
    check() {
      // The result holds two words of statistics, then the number of digits, then the digits.
      const address = recode(0, 2);
      const digits = new Int8Array(view.buffer, address + 12, view.getUint32(address + 8, true));
      requireAnswer(name, digits.reduceRight((sum, digit) => 2n * sum + BigInt(digit), 0n) === scalars[1]);
    },
  };
}
