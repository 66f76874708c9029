import { useTitle } from '../parts/basics.js';
import { byline } from '../parts/words.js';
import { runnable } from '../state/shown.js';
import { CurveArt } from './curve-art.js';
import { MissingFeatures } from './frame.js';
import { runEverything } from './summary.js';

const FIELDS = [
  [
    'Prime fields',
    'Whole numbers modulo a large prime. Processors multiply words well, but carries must pass from each word to the next.',
  ],
  [
    'Binary fields',
    'Polynomials whose coefficients are bits. There are no carries, but no instruction here multiplies them.',
  ],
  [
    'Extension fields',
    'Polynomials whose coefficients are small numbers modulo a prime. They use the multiplier, and have no carries.',
  ],
];

const METHOD = [
  ['Checked', 'Each routine must reach a known answer before and after it is timed. A wrong one gets no time.'],
  ['Interleaved', 'Rivals take turns in shuffled rounds, so a phone that warms up slows them all alike.'],
  ['With error bars', 'Every time comes with an interval. A lead that could be noise is called “too close”.'],
];

function Columns({ texts }: { texts: readonly (readonly string[])[] }) {
  return (
    <div class="columns">
      {texts.map(([title, text]) => (
        <div>
          <h3>{title}</h3>
          <p>{text}</p>
        </div>
      ))}
    </div>
  );
}

export function Welcome() {
  useTitle();
  const claims = runnable.flatMap((outline) => outline.claims).length;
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
              Or <a href="#/run/chromium">look at a recorded run</a>.
            </p>
          </div>
        </div>
        <CurveArt />
      </section>
      <MissingFeatures />
      <h2>What is a field?</h2>
      <p class="lede">
        An elliptic curve’s points have coordinates in a finite number system, called a field. One signature takes
        hundreds of multiplications in it, and checking one takes thousands. There are three kinds to choose from.
      </p>
      <Columns texts={FIELDS} />
      <h2>What gets measured</h2>
      <ol class="contents">
        {runnable.map((outline) => (
          <li>
            <a href={`#/${outline.id}`}>
              <strong>{outline.title}</strong>
              <span class="small">
                {outline.lesson?.about}
                {outline.paper && ` · ${byline(outline)}`}
              </span>
            </a>
          </li>
        ))}
      </ol>
      <h2>How it measures</h2>
      <Columns texts={METHOD} />
      <h2>Use it in your own program</h2>
      <p class="lede">
        The arithmetic on trial here is a JavaScript library for signatures and key agreement.{' '}
        <a href="#/library">See how fast it is, and how to install it.</a>
      </p>
    </>
  );
}
