import type { ComponentChildren } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Explore } from './explore/explore.js';
import { Alert, Heading } from './parts/basics.js';
import { RunBar } from './parts/run-bar.js';
import { announcement, problem } from './state/notice.js';
import { route } from './state/route.js';
import { outlineFor } from './state/shown.js';
import { useStore } from './state/store.js';
import { Compare } from './views/compare.js';
import { ExperimentView } from './views/experiment.js';
import { Home } from './views/home.js';
import { Runs } from './views/runs.js';
import { Shared } from './views/shared.js';

const SECTIONS = { Results: '#/', Explore: '#/explore', Runs: '#/runs' };

function viewAt([first = '', ...rest]: readonly string[]): [section: keyof typeof SECTIONS, view: ComponentChildren] {
  const outline = outlineFor(first);
  if (first === '') return ['Results', <Home />];
  if (outline) return ['Results', <ExperimentView key={first} outline={outline} />];
  if (first === 'explore') return ['Explore', <Explore tool={rest.at(0)} />];
  if (first === 'runs') return ['Runs', <Runs />];
  if (first === 'compare') return ['Runs', <Compare ids={rest} />];
  if (first === 'shared') return ['Runs', <Shared text={rest.join('/')} />];
  const lost = (
    <Heading title="There is no such page">
      <a href="#/">Go to the start.</a>
    </Heading>
  );
  return ['Results', lost];
}

function Notices() {
  const [words, trouble] = [useStore(announcement), useStore(problem)];
  return (
    <>
      <p class="unseen" role="status" id="announcement">
        {words}
      </p>
      {trouble && (
        <div class="problem">
          <Alert>{trouble}</Alert>
          <button onClick={() => problem.set(undefined)}>Dismiss</button>
        </div>
      )}
    </>
  );
}

export function App() {
  const path = useStore(route);
  const [section, view] = viewAt(path);
  const main = useRef<HTMLElement>(null);
  const landedOn = useRef(path);
  useEffect(() => {
    if (path === landedOn.current) return;
    // As after a real page load: start at the top, with the keyboard at the new content.
    main.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [path]);

  return (
    <>
      <header class="masthead">
        <a class="brand" href="#/">
          <img src="icon.svg" alt="" width="28" height="28" />
          <span>fieldcurve</span>
        </a>
        <nav aria-label="Sections">
          {Object.entries(SECTIONS).map(([name, href]) => (
            <a href={href} aria-current={name === section ? 'true' : undefined}>
              {name}
            </a>
          ))}
        </nav>
      </header>
      <main ref={main} tabIndex={-1}>
        {view}
      </main>
      <footer>
        <p>
          fieldcurve is elliptic-curve cryptography in WebAssembly. Everything here is computed on your device, and
          nothing is sent anywhere. <a href="licences.txt">Licences</a>
        </p>
      </footer>
      <aside class="dock" aria-label="Status">
        <Notices />
        <RunBar />
      </aside>
    </>
  );
}
