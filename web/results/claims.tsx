// A claim with its verdict, the ratio that decided it, and its evidence on request.

import { rulingOf } from '../../bench/results/states.js';
import { formatRatio } from '../../bench/units.js';
import { comparedIn, retestTitle, span } from '../../bench/wording/claims.js';
import { labelsOf } from '../../bench/wording/labels.js';
import { detailsOf, type ClaimAccount } from '../../bench/wording/rulings.js';
import { tickText } from '../charts/axes.js';
import { gaugeOf, type Gauge } from '../charts/gauge.js';
import { Disclose, folding } from '../parts/fold.js';
import { Badge, slug } from '../parts/verdicts.js';
import { byline } from '../parts/words.js';
import type { Shown } from '../state/shown.js';
import { explainer } from '../teach/terms.js';
import { pageOf } from './frame.js';

const percent = (place: number): string => `${(100 * place).toFixed(1)}%`;
const between = (from: number, to: number) => ({ left: percent(from), right: percent(1 - to) });

/** Hidden from screen readers, because the text beside it has the same figures. */
function GaugeView({ here, printed, needed, ticks }: Gauge) {
  return (
    <div class="gauge" aria-hidden="true">
      {needed && <i class="needed" style={between(...needed)} />}
      {ticks.map(({ ratio, at }, place) => (
        <span class={place > 0 ? 'after' : undefined} style={{ left: percent(at) }}>
          {tickText(ratio, 'ratio')}
        </span>
      ))}
      {printed.map((at) => (
        <i class="paper" style={{ left: percent(at) }} />
      ))}
      <i class="interval" style={between(here.low, here.high)} />
      <i class="here" style={{ left: percent(here.value) }} />
    </div>
  );
}

function ClaimView({ account, shown, namesSource }: { account: ClaimAccount; shown: Shown; namesSource?: boolean }) {
  const { outline, claim, result, ruling, status, gap, printed } = account;
  const [explain, fold] = [explainer(outline.id), folding(claim.id)];
  const { now, deciding, retest } = result ?? {};
  const gauge = result && gaugeOf(result, printed);
  const { evidence, others } = detailsOf(account);
  const folded = [...(deciding ? [evidence] : []), ...others];
  const disclose = folded.length > 0 && <Disclose {...fold}>{deciding ? 'Evidence' : 'Note'}</Disclose>;
  const again = retest && rulingOf(retest);
  return (
    <li data-claim={claim.id}>
      {namesSource && (
        <p class="small from">
          <a href={pageOf(shown, outline.id)}>{outline.title}</a> · {byline(outline)}
        </p>
      )}
      <p class="says">
        <Badge ruling={ruling} status={status} /> {explain(claim.says)}
      </p>
      {!deciding && (evidence || gap) && <p class="small">{explain(evidence || (gap ?? ''))}</p>}
      {gauge && (
        <div class="gauged small">
          <GaugeView {...gauge} />
          {disclose}
        </div>
      )}
      <p class="small ratios">
        {deciding && `${comparedIn(deciding, labelsOf(outline))}. `}
        {now && (
          <>
            <b>{formatRatio(now)}</b> here
            {printed.length > 0 && <span class="then">, {span(printed)} in the paper</span>}.{' '}
          </>
        )}
        {retest && again !== ruling && (
          <>
            {retestTitle(retest)}: <b class={slug(again)}>{again}</b>.
          </>
        )}
        {!gauge && disclose}
      </p>
      {fold.isOpen && (
        <div class="evidence small">
          {folded.map((text) => (
            <p>{explain(text)}</p>
          ))}
        </div>
      )}
    </li>
  );
}

/** `isAway` is for a list that is not on its experiment's page. */
export function Claims({ claims, shown, isAway }: { claims: readonly ClaimAccount[]; shown: Shown; isAway?: boolean }) {
  return (
    <>
      {claims.some(({ result }) => result?.deciding) && (
        <p class="small gauge-key">
          The dot is the ratio measured here, and its line is the interval. A claim holds if all of that lies in the
          green band. A ring is the paper’s ratio.
        </p>
      )}
      <ul class="claims">
        {claims.map((account, place) => (
          <ClaimView
            key={account.claim.id}
            account={account}
            shown={shown}
            namesSource={isAway && (place === 0 || claims[place - 1].outline !== account.outline)}
          />
        ))}
      </ul>
    </>
  );
}
