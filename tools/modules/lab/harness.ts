// Modules with the timed loops of wasm/lab, for bench/experiments/workloads to run.
import { fieldModule, groupPart } from '../module.js';
import type { GroupLaw, ModuleSpec, Representation, WholeKernels } from '../module.js';
import { joined, type Part } from '../part.js';

/** Loops over multiply.h, whose methods the module must name. */
export const MULTIPLY_LOOPS = ['lab/multiply_loops.c'];

/** ECDSA, ECDH and MQV on multiply.h, and loops over them. */
export const PROTOCOL_LOOPS = [
  'protocol/ecdsa.c',
  'protocol/agreement.c',
  'group/sec1.c',
  'group/guard.c',
  'lab/protocol_loops.c',
];

/** A field, on any number of lanes, with loops over its operations. */
export const timedFieldModule = (name: string, field: Representation, additions?: Part): ModuleSpec =>
  fieldModule(name, field, joined({ sources: ['lab/field_loops.c'] }, additions));

/** The same on one lane, with a group and loops over it. */
export const timedCurveModule = (name: string, field: Representation, group: GroupLaw, additions?: Part): ModuleSpec =>
  timedFieldModule(name, field, joined(groupPart(group), { sources: ['lab/group_loops.c'] }, additions));

/**
 * Drops a 'simd' kernel that uses SIMD only to scan tables. The papers' methods scan no table, so with them it is the
 * same as the scalar kernel.
 */
export const withoutScans = ({ simd, ...others }: WholeKernels): WholeKernels =>
  simd?.simdOnlyIn ? others : { simd, ...others };
