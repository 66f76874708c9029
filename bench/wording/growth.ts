// What changes with a field's size, as sentences.

import type { Experiment } from '../experiment.js';
import { racesOf } from '../results/earlier.js';
import type { Growth, Run } from '../results/run.js';
import { leadersOf } from '../standings.js';
import { listed } from '../units.js';
import { labelsOf } from './labels.js';
import { isTooNoisy } from './races.js';

type Sized = Pick<Experiment, 'id' | 'labels' | 'races'>;

interface Lead {
  readonly size: number;
  /** More than one in a tie, and none if the race was too noisy. */
  readonly names: readonly string[];
}

function leadsOf(experiment: Sized, run: Run): Lead[] {
  const results = racesOf(experiment, run);
  return (experiment.races ?? []).flatMap(({ id, size }) => {
    const result = results.find((race) => race.id === id);
    if (!result || size === undefined) return [];
    const names = leadersOf(result.standings).map(({ name }) => labelsOf(experiment)(name));
    return { size, names: isTooNoisy(result) ? [] : names.sort() };
  });
}

function whoLeads({ names }: Lead): string {
  if (names.length === 0) return 'Too noisy to call';
  return names.length > 1 ? `${listed(names)} tie` : `${names[0]} leads`;
}

/** Who leads at each size, and where that changes. A tie is no change: the lead passes from one clear winner to the next. */
export function leadsBySize(experiment: Sized, run: Run): string[] {
  const leads = leadsOf(experiment, run);
  const standing = [...new Set(leads.map(whoLeads))].map((who) => {
    const sizes = leads.filter((lead) => whoLeads(lead) === who).map(({ size }) => `${size}`);
    return `${who} at ${listed(sizes)} bits.`;
  });
  const clear = leads.filter(({ names }) => names.length === 1);
  const changes = clear.slice(1).flatMap((to, place) => {
    const from = clear[place];
    if (to.names[0] === from.names[0]) return [];
    return `from ${from.names[0]} to ${to.names[0]} between ${from.size} and ${to.size} bits`;
  });
  if (leads.length < 2) return standing;
  return [
    ...standing,
    changes.length > 0 ? `The lead passes ${listed(changes)}.` : 'The lead never clearly changes hands.',
  ];
}

/** Of one table. */
export function growthText(experiment: Sized, table: string, { growth = [] }: Run): string | undefined {
  const fitted = ({ row, exponent: { value, low, high } }: Growth): string =>
    `${labelsOf(experiment)(row)} ${value.toFixed(2)} (${low.toFixed(2)} to ${high.toFixed(2)})`;
  const own = growth.filter((fit) => fit.experiment === experiment.id && fit.table === table);
  return own.length > 0 ? `Time grows as bits to a fitted exponent: ${own.map(fitted).join(', ')}.` : undefined;
}
