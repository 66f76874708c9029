import type { LazyExperiment } from '../../bench/experiment.js';
import { fetched } from '../fetched.js';

const NO_PEERS = 'The other libraries could not be fetched. The first run of this needs a connection.';

/** In seconds. It is short because these libraries are small, and the rest of a run waits for them. */
const PATIENCE = 30;

async function load() {
  const [{ peersExperiment }, { BROWSER_CURVES, loadBrowserPeers }] = await Promise.all([
    import('../../bench/peers/experiment.js'),
    import('../../bench/peers/browser.js'),
  ]);
  return peersExperiment(await loadBrowserPeers(), BROWSER_CURVES);
}

export const peers: LazyExperiment = {
  id: 'peers',
  // There are about 50 cells, but other libraries take milliseconds for a call, so each counts as several.
  timedCells: 220,
  load: () => fetched(load(), NO_PEERS, PATIENCE),
};
