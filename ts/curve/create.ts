// Puts a curve's object together from its protocols.
import type { Kernels, ListedKernel } from '../field/kernel.js';
import { variantsOf, type Selection, type Variants } from '../field/selection.js';
import { BoundCurve } from './bound-curve.js';
import type { OnKernels } from './curve.js';
import { Group } from './group.js';
import type { CurveDescription } from './parameters.js';

/** Makes some of a curve's members. `whole` will have them all: it may be kept, but not yet used. */
export type Protocol<Whole> = (group: Group, whole: Whole, selection: Selection) => Partial<Whole>;

/** The description is already checked. Nothing is compiled until the curve is used. */
export function assemble<Whole extends OnKernels<Whole>>(
  description: CurveDescription,
  kernels: Kernels,
  protocols: readonly Protocol<Whole>[],
): Variants<Whole> {
  // On first use: making one for every kernel of every curve slows the import.
  const bound: (BoundCurve | undefined)[] = [];
  const bind = (kernel: ListedKernel): BoundCurve =>
    (bound[kernels.indexOf(kernel)] ??= new BoundCurve(description, kernel));
  const variants: Variants<Whole> = variantsOf(kernels, (selection) => {
    const group = new Group(description, selection, bind);
    const whole = {
      name: description.name,
      backend: selection.backend,
      using: (backend) => variants.using(backend),
      get kernels() {
        const [secret, open, batch] = [group.secret, group.public, group.batch].map(({ kernel }) => kernel.requires);
        return { secret, public: open, batch };
      },
    } as Whole;
    for (const protocol of protocols) Object.assign(whole, protocol(group, whole, selection));
    return Object.freeze(whole);
  });
  return variants;
}

/** A curve whose one protocol makes all its other members. */
export const createScheme = <Whole extends OnKernels<Whole>>(
  description: CurveDescription,
  kernels: Kernels,
  protocol: Protocol<Whole>,
): Whole => assemble(description, kernels, [protocol]).on();
