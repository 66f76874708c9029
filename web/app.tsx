import type { ComponentChildren } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { Explore, exploreHref } from './explore/explore.js';
import { Alert, NoSuchPage } from './parts/basics.js';
import { Fence } from './parts/fence.js';
import { later } from './parts/later.js';
import { RunBar } from './parts/run-bar.js';
import { KeptResults, OwnResults, SharedResults } from './results/pages.js';
import { Runs } from './runs/runs.js';
import { announcement, problem } from './state/notice.js';
import { route, type Route } from './state/route.js';
import { outlineFor } from './state/shown.js';
import { Meaning } from './teach/terms.js';

const Compare = later(async () => (await import('./runs/compare.js')).Compare);
const Library = later(async () => (await import('./library/library.js')).Library);
const Manual = later(async () => (await import('./library/manual.js')).Manual);

const SECTIONS = { Results: '#/', Explore: '#/explore', Runs: '#/runs', Library: '#/library' };

function viewAt({ path, query }: Route): [section: keyof typeof SECTIONS, view: ComponentChildren] {
  const [first = '', ...rest] = path;
  const [which = '', page] = rest;
  if (first === 'explore' || first === 'race') return ['Explore', <Explore tool={which} query={query} />];
  if (first === '' || outlineFor(first)) return ['Results', <OwnResults page={first} />];
  if (first === 'run') return ['Runs', <KeptResults id={which} page={page} />];
  if (first === 'shared') return ['Runs', <SharedResults key={which} text={which} page={page} />];
  if (first === 'runs') return ['Runs', <Runs query={query} />];
  if (first === 'compare') return ['Runs', <Compare ids={rest} query={query} />];
  if (first === 'manual' && which) return ['Library', <Manual page={rest.join('/')} query={query} />];
  if (first === 'library' || first === 'manual') return ['Library', <Library />];
  return ['Results', <NoSuchPage />];
}

function Notices() {
  const [words, trouble] = [announcement.value, problem.value];
  return (
    <>
      <p class="unseen" role="status" id="announcement">
        {words}
      </p>
      {trouble && (
        <div class="problem">
          <Alert>{trouble}</Alert>
          <button onClick={() => (problem.value = undefined)}>Dismiss</button>
        </div>
      )}
    </>
  );
}

export function App() {
  const here = route.value;
  const [section, view] = viewAt(here);
  const main = useRef<HTMLElement>(null);
  const path = here.path.join('/');
  const lastPath = useRef(path);
  useEffect(() => {
    // As after a real page load, the keyboard starts at the new content.
    if (path !== lastPath.current) main.current?.focus({ preventScroll: true });
    lastPath.current = path;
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
            <a href={name === 'Explore' ? exploreHref() : href} aria-current={name === section ? 'true' : undefined}>
              {name}
            </a>
          ))}
        </nav>
      </header>
      <main ref={main} tabIndex={-1}>
        <Fence at={here.hash} what="This view">
          {view}
        </Fence>
      </main>
      <footer>
        <p>
          fieldcurve is <a href="#/library">a library</a> for elliptic-curve cryptography in WebAssembly. Everything
          here is computed on your device, and nothing is sent anywhere. <a href="licences.txt">Licences</a>
        </p>
      </footer>
      <aside class="dock" aria-label="Status">
        <Notices />
        <RunBar />
      </aside>
      <Meaning />
    </>
  );
}
