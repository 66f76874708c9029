import { render } from 'preact';
import { known } from '../bench/known.js';
import { App } from './app.js';
import './styles/base.css';
import './styles/frame.css';
import './styles/home.css';
import './styles/results.css';
import './styles/tools.css';

render(<App />, known(document.getElementById('app')));

if (import.meta.env.PROD && 'serviceWorker' in navigator) {
  // After the first screen, which must not wait for the kernels. Without the worker the page only needs a connection.
  const register = (): void => void navigator.serviceWorker.register('service-worker.js').catch(() => undefined);
  addEventListener('load', () => setTimeout(register, 500));
}
