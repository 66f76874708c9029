import { render } from 'preact';
import { known } from '../bench/known.js';
import { App } from './app.js';
import { refresh } from './state/runs.js';
import { keepScrollPositions } from './state/scroll.js';
import './styles/base.css';
import './styles/frame.css';
import './styles/home.css';
import './styles/charts.css';
import './styles/results.css';
import './styles/library.css';
import './styles/tools.css';

// The newest features that the page needs. A browser without them keeps the notice that says so.
if ('toSorted' in Array.prototype && 'CompressionStream' in globalThis) {
  known(document.getElementById('needs')).remove();
  render(<App />, known(document.getElementById('app')));
}
keepScrollPositions();
// A page that Back restores from the browser's cache has missed any changes that other tabs made meanwhile.
addEventListener('pageshow', ({ persisted }) => persisted && void refresh());

if (import.meta.env.PROD && 'serviceWorker' in navigator) {
  // Registered after the first screen, which must not wait while the kernels are cached. If registration fails, the
  // page still works online.
  const register = (): void => void navigator.serviceWorker.register('service-worker.js').catch(() => undefined);
  addEventListener('load', () => setTimeout(register, 500));
}
