// What a reader sees in place of a saved name, and beside a figure.

import type { Experiment } from '../experiment.js';
import { withExponents } from '../notation/exponents.js';
import type { Result } from '../results/run.js';

export type Label = (name: string) => string;

export const unlabelled: Label = (name) => name;

/** A name may come from a file, so an inherited member such as "constructor" must not be found. */
export function labelsOf({ labels = {} }: Pick<Experiment, 'labels'>): Label {
  return (name) => withExponents(Object.hasOwn(labels, name) ? labels[name] : name);
}

/** Such as "224 bits" and "general 256-bit fma kernel". */
export function remarksOf({ remark, bits, kernel, tuned, sizeClass }: Result): string[] {
  const module = kernel && `${tuned ? 'tuned' : `general ${sizeClass}-bit`} ${kernel} kernel`;
  return [remark, bits && `${bits} bits`, module].flatMap((text) => text || []);
}
