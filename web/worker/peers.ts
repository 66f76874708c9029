import type { LazyExperiment } from '../../bench/experiment.js';
import { fetched } from '../fetched.js';

const NO_PEERS = 'The other libraries could not be fetched. The first run of this needs a connection.';

/** Seconds. They are small, and the rest of a run waits for them. */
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
  // It has about 50, but other libraries take milliseconds a call, so each counts for several.
  timedCells: 220,
  load: () => fetched(load(), NO_PEERS, PATIENCE),
};
