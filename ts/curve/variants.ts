// A curve is one object for each choice of kernels.
import type { Kernels } from '../field/kernel.js';
import { withVariants, type Using } from '../field/selection.js';
import type { KernelName } from '../runtime/features.js';
import { Group } from './group.js';
import type { CurveDescription } from './parameters.js';

/** The description is already checked. Nothing is compiled until the curve is used. */
export const curveWithVariants = <Self>(
  description: CurveDescription,
  kernels: Kernels,
  make: (group: Group, using: Using<Self>) => Self,
  first?: KernelName,
): Self => withVariants((wanted, using) => make(new Group(description, kernels, wanted), using), first);
