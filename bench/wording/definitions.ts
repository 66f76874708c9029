// Describes a race's entrants where their names are not enough.

import type { Definition } from '../experiment.js';
import { definitionsIn } from '../results/layout.js';
import type { Run } from '../results/run.js';

/** For a named curve or a bare field, this is what to type to race it again. */
export const wholeName = ({ name, field, curve }: Definition): string => curve ?? field ?? name;

/** A custom curve cannot be typed, so its field stands in for it. */
export const typedAs = (definition: Definition): string =>
  wholeName(definition.curve?.includes('=') ? { ...definition, curve: undefined } : definition);

/** Those whose name leaves something out: a long prime's digits, or a custom curve's parameters. */
export function spelledOut(run: Run, id: string): { name: string; text: string }[] {
  return definitionsIn(run, id)
    .filter((definition) => !definition.name.startsWith(wholeName(definition)))
    .map(({ name, field, curve }) => ({ name, text: [curve, field].filter(Boolean).join(', over ') }));
}
