// What a short link left out, as a sentence.

import type { Run } from '../results/run.js';
import { isAbridged } from '../results/states.js';
import { listed, plural } from '../units.js';
import type { Account } from './account.js';
import { hasEvidence } from './rulings.js';

/** Undefined for a whole run. A link does not say how many tables its run had, so this counts those that it kept. */
export function leftOutOf(run: Run, accounts: readonly Account[]): string | undefined {
  if (!isAbridged(run)) return undefined;
  const verdicts = accounts.flatMap(({ claims }) => claims.flatMap(({ result }) => result ?? []));
  const bare = verdicts.filter((result) => !hasEvidence(result)).length;
  const cut = accounts.flatMap(({ races }) => races).filter(({ placings }) => placings.length === 0).length;
  const tables = accounts.flatMap(({ sheets }) => sheets).filter(({ measured }) => measured).length;
  const missing = [
    bare > 0 && `the evidence for ${bare} of ${plural(verdicts.length, 'verdict')}`,
    cut > 0 && `the slower entrants of ${plural(cut, 'race')}`,
    tables > 0 ? `all but ${tables} of the tables` : 'every table',
  ];
  return `This short link has every verdict and winner. It leaves out ${listed(missing.flatMap((text) => text || []))}.`;
}
