// A claim with its verdict, the two figures that decided it, and its evidence on request.

import type { RatioTest } from '../../bench/experiment.js';
import { lackBehind } from '../../bench/lacks.js';
import { familyOf, type Outline } from '../../bench/results/layout.js';
import type { ClaimResult, Deciding } from '../../bench/results/run.js';
import { formatValue } from '../../bench/units.js';
import { contrast, evidenceOf, figureText, retestTitle, span } from '../../bench/wording/claims.js';
import { labelsOf } from '../../bench/wording/labels.js';
import { colourOf } from '../charts/keys.js';
import { Disclose, folding } from '../parts/fold.js';
import { Badge, slug } from '../parts/verdicts.js';
import { byline } from '../parts/words.js';
import type { Shown } from '../state/shown.js';
import { reasonFor, type Finding } from '../teach/findings.js';
import { explainer, type Explain } from '../teach/terms.js';
import { pageOf } from './frame.js';

/** A count that is judged alone stands beside the printed one. */
function TwoBars({ outline, deciding }: { outline: Outline; deciding: Deciding }) {
  const { cells, near = 0 } = deciding;
  const label = labelsOf(outline);
  const names = cells.length > 1 ? contrast(cells[0], cells[1], label).names : [label(cells[0].row), 'As printed'];
  const values = [...cells.map(({ value }) => value), near];
  return (
    <dl class="pair">
      {names.map((name, place) => {
        const { row = '', column = '' } = cells.at(place) ?? {};
        const width = `${(100 * values[place]) / Math.max(...values)}%`;
        return (
          <>
            <dt>{name}</dt>
            <dd class="track" aria-hidden="true">
              <i style={{ width, background: `var(${colourOf(familyOf(outline, row, column))})` }} />
            </dd>
            <dd class="value">{figureText(values[place], deciding)}</dd>
          </>
        );
      })}
    </dl>
  );
}

/** Where a claim makes the same comparison in several fields, the one that its bars are from. */
function settingOf({ outline, claim, deciding }: Finding): string | undefined {
  const sharedBy = ({ lower, higher }: RatioTest): string =>
    lower
      .slice(1)
      .filter((name) => higher.includes(name))
      .join();
  const settings = new Set(claim.tests.flatMap((test) => ('count' in test ? [] : sharedBy(test))));
  if (settings.size < 2 || deciding?.cells.length !== 2) return undefined;
  return `${contrast(deciding.cells[0], deciding.cells[1], labelsOf(outline)).shared}: `;
}

function Retest({ retest }: { retest: NonNullable<ClaimResult['retest']> }) {
  return (
    <>
      {retestTitle(retest)}: <b class={slug(retest.verdict)}>{retest.verdict}</b>.
    </>
  );
}

/** Past this share, a reader who divides the two figures would think the ratio wrong. */
const VISIBLE_GAP = 0.03;

function differsFromQuotient({ result, deciding }: Finding): boolean {
  const [lower, higher] = [0, 1].map((place) => deciding?.cells.at(place)?.value ?? NaN);
  return Math.abs((result?.now?.value ?? NaN) / (higher / lower) - 1) > VISIBLE_GAP;
}

function evidence(finding: Finding, explain: Explain) {
  const { outline, claim, result, deciding } = finding;
  const [label, reason] = [labelsOf(outline), reasonFor(finding)];
  return (
    <div class="evidence small">
      {result && deciding && <p>{explain(evidenceOf(result, label))}</p>}
      {differsFromQuotient(finding) && (
        <p>The ratio is taken round by round, so it is not the quotient of the two medians.</p>
      )}
      {claim.note && <p>{explain(claim.note)}</p>}
      {reason && (
        <p>
          <b>Likely reason.</b> {explain(reason)}
        </p>
      )}
      {result?.retest && (
        <p>
          <Retest retest={result.retest} /> {explain(evidenceOf(result.retest, label))}
        </p>
      )}
    </div>
  );
}

function ClaimView({ finding, shown, namesSource }: { finding: Finding; shown: Shown; namesSource?: boolean }) {
  const { outline, claim, result, deciding, printed } = finding;
  const run = shown.runOf(outline.id);
  const lack = run && lackBehind(outline.id, claim, run);
  const otherwise = shown.awaits(outline.id) ? 'waiting' : run ? 'no verdict' : 'not run';
  const [explain, fold] = [explainer(outline.id), folding(claim.id)];
  return (
    <li data-claim={claim.id}>
      {namesSource && (
        <p class="small from">
          <a href={pageOf(shown, outline.id)}>{outline.title}</a> · {byline(outline)}
        </p>
      )}
      <p class="says">
        <Badge verdict={result?.verdict} otherwise={otherwise} /> {explain(claim.says)}
      </p>
      {deciding ? (
        <TwoBars outline={outline} deciding={deciding} />
      ) : (
        result?.evidence && <p class="small">{explain(result.evidence)}</p>
      )}
      {lack && <p class="small">Not judged: {lack.why}</p>}
      <p class="small ratios">
        {deciding && result?.now && (
          <>
            {settingOf(finding)}
            <b>{formatValue(result.now.value, 'ratio')}</b> here
            {printed.length > 0 && <span class="then">, {span(printed)} in the paper</span>}.{' '}
          </>
        )}
        {result?.retest && result.retest.verdict !== result.verdict && <Retest retest={result.retest} />}
        {(deciding ?? claim.note ?? result?.retest) && <Disclose {...fold}>{result ? 'Evidence' : 'Note'}</Disclose>}
      </p>
      {fold.isOpen && evidence(finding, explain)}
    </li>
  );
}

/** `isAway` is for a list that is not on its experiment's page. */
export function Claims({ findings, shown, isAway }: { findings: readonly Finding[]; shown: Shown; isAway?: boolean }) {
  return (
    <ul class="claims">
      {findings.map((finding, place) => (
        <ClaimView
          key={finding.claim.id}
          finding={finding}
          shown={shown}
          namesSource={isAway && (place === 0 || findings[place - 1].outline !== finding.outline)}
        />
      ))}
    </ul>
  );
}
