#!/usr/bin/env node
import { experiments } from '../experiments/index.js';
import { bench } from './bench.js';

const stop = new AbortController();
process.once('SIGINT', () => stop.abort());
// A reader such as `head` may leave early, and the files asked for must still be written.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

process.exitCode = await bench(process.argv.slice(2), experiments, process, { signal: stop.signal });
