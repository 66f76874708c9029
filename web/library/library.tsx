// The library's front door: how fast it is, how to get it, and what it runs on here.

import front from 'virtual:readme';
import { known } from '../../bench/known.js';
import { hasFigures, recordIn } from '../../bench/results/states.js';
import { accountOf } from '../../bench/wording/account.js';
import { Heading, Waiting } from '../parts/basics.js';
import { Code } from '../parts/copy.js';
import { Source } from '../results/frame.js';
import { PeerRace } from '../results/peer-race.js';
import { chartOf } from '../results/pictures.js';
import { useRecorded } from '../state/recorded.js';
import { outlineFor, useOwnResults } from '../state/shown.js';
import { Kernels } from './kernels.js';

const PEERS = known(outlineFor('peers'));

function Speed() {
  const [shown, recorded] = [useOwnResults(), useRecorded()];
  const latest = shown?.awaits('peers') ? undefined : shown?.runOf('peers');
  const own = latest && hasFigures(latest, 'peers') ? latest : undefined;
  const sample = recorded?.at(0);
  const run = own ?? sample?.run;
  if (!shown || !run) return recorded && shown ? null : <Waiting>Opening the results…</Waiting>;
  return (
    <section class="card" id="speed">
      <p class="kicker">{own ? 'Measured on this device' : 'From a recorded run, not this device'}</p>
      <PeerRace run={run} />
      {chartOf(known(PEERS.lesson?.pictures)[0], accountOf(PEERS, run), '')}
      {recordIn(run, 'peers')?.disturbed && (
        <p class="note caution">The device was busy during this run, so these figures are rough.</p>
      )}
      <Source run={run} />
      <p class="links">
        {!own && <a href={`#/run/${sample?.id ?? ''}/peers`}>See every comparison</a>}{' '}
        <a href="#/peers">{own ? 'See every comparison' : 'Race them on this device'}</a>
      </p>
    </section>
  );
}

export function Library() {
  return (
    <>
      <Heading kicker="The library" title="Fast elliptic curves for JavaScript">
        Signatures and key agreement, from C compiled to WebAssembly. It has no dependency and nothing to initialise.
        There has been no audit: read <a href="#/manual/security">what is promised</a> before you rely on it.
      </Heading>
      <Speed />
      <div class="charts">
        <section>
          <h2>Install it</h2>
          <p class="prose">
            It is not on npm yet. Install it from a clone, or put the repository’s git URL in place of the path.{' '}
            <a href="#/manual/install">More ways to install</a>
          </p>
          <Code name="the command">{front.install}</Code>
        </section>
        <section>
          <h2>Sign a message</h2>
          <Code name="the sample">{front.sample}</Code>
          <p class="links">
            <a href="#/explore/protocols">Watch each step, with its values</a>
          </p>
        </section>
      </div>
      <Kernels />
      <h2>The manual</h2>
      {front.contents.map(({ heading, pages }) => (
        <section>
          <h3>{heading}</h3>
          <ol class="contents">
            {pages.map(({ page, title, about }) => (
              <li>
                <a href={`#/manual/${page}`}>
                  <strong>{title}</strong>
                  <span class="small">{about}</span>
                </a>
              </li>
            ))}
          </ol>
        </section>
      ))}
    </>
  );
}
