// Modules with the timed loops of wasm/lab, for bench/experiments/workloads to run.
import { GROUP_SOURCES, fieldModule, type Additions, type ModuleSpec, type Representation } from '../module.js';

/** Loops over multiply.h, which the module's other sources must implement. */
export const MULTIPLY_LOOPS = ['lab/multiply_loops.c'];

/** ECDSA, ECDH and MQV on multiply.h, and loops over them. */
export const PROTOCOL_LOOPS = ['protocol/ecdsa.c', 'protocol/agreement.c', 'lab/protocol_loops.c'];

/** A field, on any number of lanes, with loops over its operations. */
export function timedFieldModule(
  name: string,
  field: Representation,
  { sources = [], defines }: Additions = {},
): ModuleSpec {
  return fieldModule(name, field, { sources: ['lab/field_loops.c', ...sources], defines });
}

/** The same on one lane, with a group law and loops over it. */
export function timedCurveModule(
  name: string,
  field: Representation,
  groupLaw: readonly string[],
  { sources = [], defines }: Additions = {},
): ModuleSpec {
  return timedFieldModule(name, field, {
    sources: [...GROUP_SOURCES, ...groupLaw, 'lab/group_loops.c', ...sources],
    defines,
  });
}
