// Makes a link that fits in a chat message. It keeps every verdict and winner, and then whatever else fits, starting
// with the summary's figures.

import { addressesIn, keyOf } from '../../bench/cells.js';
import { gapBehind } from '../../bench/lacks.js';
import type { Outline } from '../../bench/results/layout.js';
import { isPeerRatio } from '../../bench/results/run.js';
import type { ClaimResult, Omission, Outcome, Place, RaceResult, Run } from '../../bench/results/run.js';
import { rulingOf } from '../../bench/results/states.js';
import { leadersOf } from '../../bench/standings.js';
import { accountOf } from '../../bench/wording/account.js';
import { failedOrMoved } from '../../bench/wording/rulings.js';
import { linkTo, wholeLink } from './link.js';

/** Characters, the most that some chats take in one message. */
const MAX_SHORT_LINK = 4096;

// Keys for the parts of a run that a short link may leave out.
const tablePart = (experiment: string, table: string): string => keyOf(['table', experiment, table]);
const partOf = (place: Place): string => (isPeerRatio(place) ? 'peers' : tablePart(place.experiment, place.table));
const evidencePart = (claim: string): string => keyOf(['evidence', claim]);
const retestPart = (claim: string): string => keyOf(['retest', claim]);
const standingsPart = (race: string): string => keyOf(['standings', race]);

const bare = (outcome: Outcome): Outcome => ({
  verdict: outcome.verdict,
  ...(rulingOf(outcome) === 'too noisy' && { noisy: true }),
});

function abridgedClaim({ id, says, retest, ...outcome }: ClaimResult, parts: ReadonlySet<string>): ClaimResult {
  const again = retest && (parts.has(retestPart(id)) ? retest : { label: retest.label, ...bare(retest) });
  return { id, says, ...(parts.has(evidencePart(id)) ? outcome : bare(outcome)), retest: again };
}

/**
 * Keeps the first two entrants and any that tie, which are all that the result names. A visitor's own race is kept
 * whole, because no outline lists its entrants.
 */
function abridgedRace(race: RaceResult, parts: ReadonlySet<string>): RaceResult {
  if (race.experiment === 'race' || parts.has(standingsPart(race.id))) return race;
  const leaders = leadersOf(race.standings);
  const last = race.standings.findLastIndex((standing) => leaders.includes(standing));
  return { ...race, standings: race.standings.slice(0, Math.max(2, last + 1)) };
}

/**
 * Returns a function that cuts the run down to the given parts. That is called once for each part, so the work that all
 * calls share is done here.
 */
function abridger(run: Run, outlines: readonly Outline[]): (parts: ReadonlySet<string>) => Run {
  const experiments = run.experiments.map((record) => ({ ...record, abridged: true }));
  // Keep the cells that failed, and any omitted cell that explains why a claim has no verdict.
  const reasons = outlines.flatMap(({ id, claims }) => claims.map((claim) => gapBehind(id, claim, run)));
  const explains = (gap: Omission): boolean => gap.cause === 'failed' || reasons.includes(gap);
  return (parts) => ({
    ...run,
    experiments,
    results: run.results.filter((result) => parts.has(partOf(result))),
    claims: run.claims.map((claim) => abridgedClaim(claim, parts)),
    races: run.races.map((race) => abridgedRace(race, parts)),
    growth: parts.has('growth') ? run.growth : [],
    omitted: run.omitted.filter((gap) => parts.has(partOf(gap)) || explains(gap)),
  });
}

function partsByWorth(run: Run, outlines: readonly Outline[]): Set<string> {
  const claims = outlines.flatMap((outline) => accountOf(outline, run).claims);
  const claimed = outlines.flatMap(({ id, claims: stated }) =>
    stated.flatMap(({ tests }) => tests.flatMap(addressesIn)).map(([table]) => tablePart(id, table)),
  );
  const failed = claims.filter(({ ruling }) => ruling === 'fails');
  return new Set([
    standingsPart('variable-base'),
    'peers',
    tablePart('sizes', 'multiplication'),
    ...[...failed, ...claims.filter(failedOrMoved)].map(({ claim }) => evidencePart(claim.id)),
    ...run.races.map(({ id }) => standingsPart(id)),
    ...run.claims.map(({ id }) => evidencePart(id)),
    ...run.claims.map(({ id }) => retestPart(id)),
    'growth',
    ...claimed,
    ...run.results.map(partOf),
  ]);
}

export async function shortLink(run: Run, outlines: readonly Outline[], base: string): Promise<string> {
  const whole = await linkTo(run, base);
  if (whole.length <= MAX_SHORT_LINK) return whole;
  const withOnly = abridger(run, outlines);
  const parts = new Set<string>();
  let link = await wholeLink(withOnly(parts), base);
  for (const part of partsByWorth(run, outlines)) {
    const longer = await linkTo(withOnly(parts.add(part)), base);
    if (longer.length <= MAX_SHORT_LINK) link = longer;
    else parts.delete(part);
  }
  return link;
}
