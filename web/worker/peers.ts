import type { LazyExperiment } from '../../bench/experiment.js';

export const peers: LazyExperiment = {
  id: 'peers',
  // It has about 55, but other libraries take milliseconds a call, so each counts for several.
  timedCells: 220,
  async load() {
    const [{ peersExperiment }, { BROWSER_CURVES, loadBrowserPeers }] = await Promise.all([
      import('../../bench/peers/experiment.js'),
      import('../../bench/peers/browser.js'),
    ]).catch((cause: unknown) => {
      throw new Error('The other libraries could not be fetched. The first run of this needs a connection.', { cause });
    });
    return peersExperiment(await loadBrowserPeers(), BROWSER_CURVES);
  },
};
