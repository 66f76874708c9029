import type { Plugin } from 'vite';
import { experiments } from '../../bench/experiments/index.js';
import { outlineOf } from '../../bench/results/layout.js';
import { peers } from '../worker/peers.js';

const ID = 'virtual:outlines';

/** Gives the page every experiment's words and printed figures, so that only the worker loads kernels. */
export function outlines(): Plugin {
  return {
    name: 'fieldcurve:outlines',
    resolveId: (id) => (id === ID ? `\0${ID}` : undefined),
    async load(id) {
      if (id !== `\0${ID}`) return undefined;
      const all = [...experiments, await peers.load()].map(outlineOf);
      return `export default JSON.parse(${JSON.stringify(JSON.stringify(all))});`;
    },
  };
}
