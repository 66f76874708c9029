#!/usr/bin/env node
import { experiments } from '../experiments/index.js';
import { bench, type Offered } from './bench.js';

const peers: Offered = {
  id: 'peers',
  lesson: { about: 'fieldcurve against the other libraries that are installed' },
  timedCells: 200,
  async load() {
    const [{ peersExperiment }, { loadNodePeers }] = await Promise.all([
      import('../peers/experiment.js'),
      import('../peers/node.js'),
    ]);
    return peersExperiment(await loadNodePeers());
  },
};

const stop = new AbortController();
// Handle every Ctrl-C, not only the first. Otherwise a second one would kill the run before it is saved.
process.on('SIGINT', () => stop.abort());
// A reader such as `head` may leave early, and the files asked for must still be written.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
  });
}

process.exitCode = await bench(process.argv.slice(2), [...experiments, peers], process, { signal: stop.signal });
