// What changes with a field's size, as sentences.

import type { Experiment } from '../experiment.js';
import type { Growth, Run } from '../results/run.js';
import { listed } from '../units.js';
import type { Account } from './account.js';
import { labelsOf } from './labels.js';

interface Lead {
  readonly size: number;
  /** More than one in a tie, none if the race was too noisy, and undefined if it has no result. */
  readonly names?: readonly string[];
}

function whoLeads({ names }: Lead): string {
  if (!names) return 'there is no result';
  if (names.length === 0) return 'it is too noisy to call';
  return names.length > 1 ? `${listed(names)} tie` : `${names[0]} leads`;
}

/** Who leads at each size. Undefined unless some size has a result. */
export function leadsBySize({ outline, races }: Account): string | undefined {
  const leads = (outline.races ?? []).flatMap(({ id, size }): Lead[] => {
    const names = races.find((race) => race.id === id)?.leaders.map(({ label }) => label);
    return size === undefined ? [] : [{ size, names: names?.sort() }];
  });
  if (!leads.some(({ names }) => names)) return undefined;
  const clauses = [...new Set(leads.map(whoLeads))].map((who) => {
    const sizes = leads.filter((lead) => whoLeads(lead) === who).map(({ size }) => `${size}`);
    return `${who} in fields of ${listed(sizes)} bits`;
  });
  return `At multiplying a point, ${clauses.join('; ')}.`;
}

/** The fitted exponents of one table, as a sentence. */
export function growthText(experiment: Pick<Experiment, 'id' | 'labels'>, table: string, run: Run): string | undefined {
  const fitted = ({ row, exponent: { value, low, high } }: Growth): string =>
    `${labelsOf(experiment)(row)} ${value.toFixed(2)} (${low.toFixed(2)} to ${high.toFixed(2)})`;
  const own = run.growth.filter((fit) => fit.experiment === experiment.id && fit.table === table);
  return own.length > 0 ? `Time grows as bits to a fitted exponent: ${own.map(fitted).join(', ')}.` : undefined;
}
