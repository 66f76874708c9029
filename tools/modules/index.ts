// The one list of modules.
import { binary } from './binary.js';
import { extension } from './extension.js';
import { comb } from './lab/comb.js';
import { counted } from './lab/counted.js';
import { glv } from './lab/glv.js';
import { miyaji } from './lab/miyaji.js';
import { oef } from './lab/oef.js';
import { race } from './lab/race.js';
import { simd } from './lab/simd.js';
import { smart } from './lab/smart.js';
import { today } from './lab/today.js';
import type { ModuleList, ModuleSpec } from './module.js';
import { prime } from './prime.js';
import { schemes } from './schemes.js';

const LISTS: readonly ModuleList[] = [
  prime,
  schemes,
  binary,
  extension,
  counted,
  smart,
  glv,
  oef,
  comb,
  miyaji,
  simd,
  today,
  race,
];

export const MODULES: readonly ModuleSpec[] = LISTS.flatMap((list) => list.modules);

export const TUNED_CURVES: ReadonlyMap<string, readonly ModuleSpec[]> = new Map(
  LISTS.flatMap((list) => Object.entries(list.curves ?? {})),
);
