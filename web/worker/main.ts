// All computation runs in this worker, so that the page stays responsive and never loads a kernel itself. This entry
// file must share no code with other chunks. If one imports it, WebKit runs it again, and then every message is
// answered twice.

import type { ToWorker } from './messages.js';

const handler = import('./handle.js');

self.addEventListener('message', ({ data }: MessageEvent<ToWorker>) => {
  handler.then(({ receive }) => receive(data), reportError);
});
