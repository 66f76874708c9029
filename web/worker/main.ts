// Everything that computes runs in this worker, so that the page stays responsive and never loads a kernel itself.
// The entry shares no code: WebKit runs it again if another chunk imports it, and then answers every message twice.

import type { ToWorker } from './messages.js';

const handler = import('./handle.js');

self.addEventListener('message', ({ data }: MessageEvent<ToWorker>) => {
  handler.then(({ receive }) => receive(data), reportError);
});
