// A race's result, as sentences.

import type { Strength } from '../experiment.js';
import type { RaceResult, Standing } from '../results/run.js';
import { leadersOf } from '../standings.js';
import { formatRatio, listed } from '../units.js';
import { unlabelled, type Label } from './labels.js';

export const securityOf = ({ security, caution }: Strength): string => `${caution ? 'at most ' : ''}${security}`;

/** Each caution once, after the entrants that it is about. */
export function cautionsOf({ standings }: RaceResult, label: Label = unlabelled): string[] {
  const cautions = new Set(standings.flatMap(({ caution }) => caution ?? []));
  return [...cautions].map((caution) => {
    const names = standings.filter((standing) => standing.caution === caution).map(({ name }) => label(name));
    return `${listed(names)}: ${caution}`;
  });
}

function unevenKernels(standings: readonly Standing[], label: Label): string {
  const general = standings.filter(({ tuned }) => tuned === false).map(({ name }) => label(name));
  if (general.length === 0 || general.length === standings.length) return '';
  return ` Tuned kernels met general ones, which are slower: ${listed(general)} had none of ${general.length > 1 ? 'their' : 'its'} own.`;
}

/** Times this far apart tie only because their intervals are wide. */
const FAR_BEHIND = 1.2;

/** Whether a tie says more about the device than about the entrants: it passes one over, or holds one far behind. */
export function isTooNoisy({ standings }: RaceResult): boolean {
  return leadersOf(standings).some((leader, place) => leader !== standings[place] || leader.behind.value > FAR_BEHIND);
}

/** It never names a winner without its interval, its security, and any advantage in kernels. */
export function raceSummary(race: RaceResult, label: Label = unlabelled): string {
  const { standings, winner } = race;
  if (isTooNoisy(race)) return 'Too noisy to call. Close other programs, and run it again.';
  const named = (standing: Standing): string => `${label(standing.name)} (${securityOf(standing)} bits of security)`;
  const [first, second] = standings;
  const result = winner
    ? `${named(first)} is ${formatRatio(second.behind)} as fast as ${named(second)}.`
    : `${listed(leadersOf(standings).map(named))} are too close to call.`;
  return result + unevenKernels(standings, label);
}
