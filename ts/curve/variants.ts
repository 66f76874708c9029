// A curve is one object for each choice of kernels.
import type { Kernels, ListedKernel } from '../field/kernel.js';
import { variantsOf, type Variants } from '../field/selection.js';
import { BoundCurve } from './bound-curve.js';
import { Group } from './group.js';
import type { CurveDescription } from './parameters.js';

/** The description is already checked. Nothing is compiled until the curve is used. */
export function curveVariants<Self extends object>(
  description: CurveDescription,
  kernels: Kernels,
  make: (group: Group, using: Variants<Self>['using']) => Self,
): Variants<Self> {
  // The variants share these, and so their tables. Making them all at once would slow the import.
  const bound: (BoundCurve | undefined)[] = [];
  const bind = (kernel: ListedKernel): BoundCurve =>
    (bound[kernels.indexOf(kernel)] ??= new BoundCurve(description, kernel));
  const variants: Variants<Self> = variantsOf(kernels, (selection) =>
    Object.freeze(make(new Group(description, selection, bind), variants.using)),
  );
  return variants;
}
