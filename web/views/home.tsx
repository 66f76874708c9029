import outlines from 'virtual:outlines';
import { useTitle } from '../parts/basics.js';
import { CurveArt } from '../parts/curve-art.js';
import { MissingFeatures } from '../parts/results-frame.js';
import { byline } from '../parts/words.js';
import { kept } from '../state/runs.js';
import { useShown } from '../state/shown.js';
import { Summary, runEverything } from './summary.js';

const METHOD = [
  ['Checked', 'Each routine must reach a known answer before and after it is timed. A wrong one gets no time.'],
  ['Interleaved', 'Rivals take turns in shuffled rounds, so a phone that warms up slows them all alike.'],
  ['With error bars', 'Every time comes with an interval. When two overlap, the verdict is “too close”.'],
];

function Welcome() {
  useTitle();
  const claims = outlines.flatMap((outline) => outline.claims).length;
  return (
    <>
      <section class="hero">
        <div>
          <p class="kicker">An elliptic-curve benchmark</p>
          <h1>
            Which field is fastest on <em>this</em> device?
          </h1>
          <p class="lede">
            Five classic papers raced ways of doing elliptic-curve arithmetic on the machines of their day. Rerun them
            here, in WebAssembly, and see which of {claims} claims still hold.
          </p>
          <div class="go">
            <button class="primary large" onClick={runEverything}>
              Run
            </button>
            <p class="small">
              Under a minute. Nothing leaves your device.
              <br />
              Or <a href="#/runs">look at a recorded run</a>.
            </p>
          </div>
        </div>
        <CurveArt />
      </section>
      <MissingFeatures />
      <h2>What gets measured</h2>
      <ol class="contents">
        {outlines.map((outline) => (
          <li>
            <a href={`#/${outline.id}`}>
              <strong>{outline.title}</strong>
              <span class="small">{byline(outline)}</span>
            </a>
          </li>
        ))}
      </ol>
      <h2>How it measures</h2>
      <div class="method">
        {METHOD.map(([title, text]) => (
          <div>
            <h3>{title}</h3>
            <p>{text}</p>
          </div>
        ))}
      </div>
    </>
  );
}

export function Home() {
  const shown = useShown();
  if (shown.latest ?? shown.live) return <Summary shown={shown} />;
  // Storage answers within moments, and a returning visitor should not see the welcome flash by.
  return kept.value ? <Welcome /> : null;
}
