// Compares a run's verdicts with the papers' figures, and puts the result into sentences.

import type { Claim } from '../experiment.js';
import { lackBehind } from '../lacks.js';
import { agreesWithTimes } from '../ratio.js';
import { claimIn, type Outline } from '../results/layout.js';
import type { ClaimResult, Outcome, Run } from '../results/run.js';
import { rulingOf, type Ruling, type Stage } from '../results/states.js';
import { formatRatio, listed, plural } from '../units.js';
import { contrast, evidenceOf, retestTitle, span } from './claims.js';
import { labelsOf } from './labels.js';

/** A claim, and what one run made of it. */
export interface ClaimAccount {
  readonly outline: Outline;
  /** The claim as it was worded when the run was measured. */
  readonly claim: Pick<Claim, 'id' | 'says' | 'note'>;
  readonly result?: ClaimResult;
  readonly ruling?: Ruling;
  /** The ruling, or else why there is none. */
  readonly status: Ruling | 'not run' | 'waiting' | 'no verdict';
  /** Why a verdict or its evidence is missing, where the status does not say. */
  readonly gap?: string;
  /** The paper's ratio for the same comparison, on each of its machines. */
  readonly printed: readonly number[];
}

const UNJUDGED = {
  'not run': 'not run',
  measuring: 'waiting',
  abridged: 'no verdict',
  finished: 'no verdict',
} as const satisfies Record<Stage, ClaimAccount['status']>;

export const hasEvidence = ({ now, evidence }: Outcome): boolean => Boolean(now ?? evidence);

export function claimAccountsOf(outline: Outline, run: Run | undefined, stage: Stage): ClaimAccount[] {
  return outline.claims.map((stated) => {
    const result = claimIn(run, stated.id);
    if (!result) {
      const lack = run && lackBehind(outline.id, stated, run);
      return { outline, claim: stated, status: UNJUDGED[stage], gap: lack && `Not judged: ${lack.why}`, printed: [] };
    }
    const ruling = rulingOf(result);
    const printed = result.deciding?.printed ?? (result.then ? [result.then] : []);
    return {
      outline,
      claim: result.says ? { id: stated.id, says: result.says } : stated,
      result,
      ruling,
      status: ruling,
      gap: stage === 'abridged' && !hasEvidence(result) ? 'The link left out its evidence.' : undefined,
      printed: outline.paper ? printed : [],
    };
  });
}

export const RULINGS_IN_WORDS: Readonly<Record<Ruling, string>> = {
  holds: 'holds',
  fails: 'fails',
  'too close': 'is too close to call',
  'too noisy': 'is too noisy to call',
};

export function tallyInWords(rulings: readonly (Ruling | undefined)[]): string {
  const part = (ruling: Ruling | undefined, many: string): string[] => {
    const one = ruling ? RULINGS_IN_WORDS[ruling] : 'has no verdict';
    const count = rulings.filter((other) => other === ruling).length;
    return count === 0 ? [] : [`${count} ${count === 1 ? one : many}`];
  };
  if (rulings.length > 1 && rulings.every((ruling) => ruling === 'holds')) return `All ${rulings.length} claims hold.`;
  const parts = [
    ...part('holds', 'hold'),
    ...part('fails', 'fail'),
    ...part('too close', 'are too close to call'),
    ...part('too noisy', 'are too noisy to call'),
    ...part(undefined, 'have no verdict'),
  ];
  return `Of ${plural(rulings.length, 'claim')}, ${listed(parts)}.`;
}

/** A paper's own machines differ by about this factor, so a smaller change is not reported. */
const NOTABLE = 1.25;

/** Which way the whole interval has left the paper's range, if it has. */
function driftOf({ result, printed }: ClaimAccount): 'weaker' | 'stronger' | undefined {
  if (!result?.now || printed.length === 0) return undefined;
  const margin = result.verdict === 'fails' ? 1 : NOTABLE;
  if (result.now.high * margin < Math.min(...printed)) return 'weaker';
  return result.now.low > Math.max(...printed) * margin ? 'stronger' : undefined;
}

export const failedOrMoved = (account: ClaimAccount): boolean =>
  account.ruling === 'fails' || driftOf(account) !== undefined;

/** The claims that failed or moved far from the paper. If any verdict lacks its ratio, only the failures are listed. */
export function notableAmong(accounts: readonly ClaimAccount[]): { title: string; notable: ClaimAccount[] } {
  const failed = accounts.filter(({ ruling }) => ruling === 'fails');
  const notable = accounts.every(({ result }) => !result || result.now) ? accounts.filter(failedOrMoved) : failed;
  return {
    title: `Those that failed${notable.length > failed.length ? ', or moved far from the paper' : ''}`,
    notable,
  };
}

export function reasonFor(account: ClaimAccount): string | undefined {
  const [drift, reason] = [driftOf(account), account.outline.lesson?.reasons?.[account.claim.id]];
  const applies = !reason?.onlyFor || account.result?.deciding?.cells.some(({ row }) => row === reason.onlyFor);
  return drift && applies && reason?.[drift] ? `Likely reason: ${reason[drift]}` : undefined;
}

/** The evidence, with an explanation if its ratio is not the quotient of the two figures that it quotes. */
function quotedIn(outcome: Outcome, outline: Outline): string {
  const { now, deciding } = outcome;
  const [lower, higher] = [0, 1].map((place) => deciding?.cells.at(place));
  const isOdd = now && lower && higher && !agreesWithTimes(now, higher, lower);
  const aside = ' The ratio is taken within each round, so it is not the quotient of the two medians.';
  return evidenceOf(outcome, labelsOf(outline)) + (isOdd ? aside : '');
}

/** The details of a verdict, one paragraph each. */
export function detailsOf(account: ClaimAccount): { evidence: string; others: string[] } {
  const { outline, claim, result } = account;
  const again = result?.retest;
  const retest = again && `${retestTitle(again)}: ${rulingOf(again)}. ${quotedIn(again, outline)}`.trim();
  return {
    evidence: result ? quotedIn(result, outline) : '',
    others: [claim.note, reasonFor(account), retest].flatMap((text) => text || []),
  };
}

/** Where a claim makes several comparisons, the one that its ratios are about. */
function pairIn({ outline, result }: ClaimAccount): string {
  const { cells = [], comparisons } = result?.deciding ?? {};
  if (comparisons === 1 || cells.length < 2) return 'The';
  return `Between ${contrast(cells[0], cells[1], labelsOf(outline)).names.join(' and ')}, the`;
}

/** One of a paper's claims that fails here, or else the one that has moved furthest, with its likely reason. */
export function changeAmong(accounts: readonly ClaimAccount[]): string[] {
  const changes = accounts.flatMap((account) => {
    const { outline, claim, result, ruling, printed } = account;
    if (!ruling || !outline.paper || !failedOrMoved(account)) return [];
    const now = driftOf(account) && result?.now;
    const ratios =
      now && ` ${pairIn(account)} ratio was ${span(printed)} in the paper, and is ${formatRatio(now)} here.`;
    return {
      fails: Number(ruling === 'fails'),
      size: now ? Math.min(...printed.map((then) => Math.abs(Math.log(now.value / then)))) : 0,
      sentences: [`“${claim.says}” ${RULINGS_IN_WORDS[ruling]}.${ratios ?? ''}`, reasonFor(account) ?? []].flat(),
    };
  });
  return changes.sort((a, b) => b.fails - a.fails || b.size - a.size).at(0)?.sentences ?? [];
}
