import type { Run } from '../../bench/results/run.js';
import { peerConclusions } from '../../bench/wording/peers.js';
import { explainer } from '../teach/terms.js';

export function PeerRace({ run }: { run: Run }) {
  const explain = explainer();
  return (
    <ul class="peer-race">
      {peerConclusions(run).map(({ peer, range, sentence }) => (
        <li>
          <p>
            {range ? [<b class="headline">{range}</b>, ' as fast as '] : 'There is no figure to quote against '}
            {explain(peer)}
          </p>
          <p class="small">{explain(sentence)}</p>
        </li>
      ))}
    </ul>
  );
}
