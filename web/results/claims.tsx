// An experiment's claims, each with its verdict and its effect then and now.

import type { ComponentChildren } from 'preact';
import type { Claim } from '../../bench/experiment.js';
import { lackBehind } from '../../bench/lacks.js';
import { claimBehind } from '../../bench/results/earlier.js';
import type { Outline } from '../../bench/results/layout.js';
import type { ClaimResult } from '../../bench/results/run.js';
import { evidenceOf, retestTitle } from '../../bench/wording/claims.js';
import { labelsOf } from '../../bench/wording/labels.js';
import { Effect, EffectAxis } from '../charts/effect.js';
import { Badge, slug } from '../parts/verdicts.js';
import type { Shown } from '../state/shown.js';
import { claimIn, reasonFor } from '../teach/findings.js';
import type { Explain } from '../teach/terms.js';

function Retest({ retest }: { retest: NonNullable<ClaimResult['retest']> }) {
  return (
    <>
      {retestTitle(retest)}: <b class={slug(retest.verdict)}>{retest.verdict}</b>.
    </>
  );
}

function details(
  outline: Outline,
  claim: Claim,
  result: ClaimResult | undefined,
  explain: Explain,
  link: ComponentChildren,
) {
  const reason = result && reasonFor(outline, result);
  const label = labelsOf(outline);
  return (
    <div class="evidence small">
      {result && (
        <p>
          {explain(evidenceOf(result, label))} {link}
        </p>
      )}
      {claim.note && <p>{explain(claim.note)}</p>}
      {reason && (
        <p>
          <b>Likely reason.</b> {explain(reason)}
        </p>
      )}
      {result?.retest && (
        <p>
          <Retest retest={result.retest} /> {evidenceOf(result.retest, label)}
        </p>
      )}
    </div>
  );
}

interface Props {
  outline: Outline;
  shown: Shown;
  explain: Explain;
  /** Given on the experiment's own page, where each claim has its evidence and a way to its chart. */
  linkTo?: (claim: Claim) => ComponentChildren;
}

export function Claims({ outline, shown, explain, linkTo }: Props) {
  const run = shown.runOf(outline.id);
  const otherwise = shown.awaits(outline.id) ? 'waiting' : run ? 'no verdict' : 'not run';
  return (
    <div class="claims">
      {outline.claims.some(({ id }) => claimIn(run, id)?.now) && <EffectAxis />}
      <ul>
        {outline.claims.map((claim) => {
          const result = claimIn(run, claim.id);
          const lack = run && lackBehind(outline.id, claim, run);
          const differs = !linkTo && result?.retest?.verdict !== result?.verdict ? result?.retest : undefined;
          return (
            <li data-claim={claim.id}>
              <Badge verdict={result?.verdict} otherwise={otherwise} />
              <p class="says">
                {explain(claimBehind(claim, result).says)}
                {lack && <span class="small under">Not judged: {lack.why}</span>}
                {differs && (
                  <span class="small under">
                    <Retest retest={differs} />
                  </span>
                )}
              </p>
              {result && <Effect claim={claim} outcome={result} />}
              {linkTo && details(outline, claim, result, explain, linkTo(claim))}
            </li>
          );
        })}
      </ul>
    </div>
  );
}
