import { loadNoble } from './noble.js';
import type { Peer } from './peer.js';
import { webCrypto } from './webcrypto.js';

/** The curves that a browser has a peer for, less the larger Brainpool curves, which would crowd a phone's minute. */
export const BROWSER_CURVES = ['P-256', 'P-384', 'P-521', 'secp256k1', 'brainpoolP256r1'];

export const loadBrowserPeers = async (): Promise<Peer[]> =>
  [await loadNoble(), webCrypto()].filter((peer) => peer !== undefined);
