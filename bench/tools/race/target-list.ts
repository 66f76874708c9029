// The speed that the project aims for. Each target is the least ratio, measured within one heat.
import { getCurve } from '../../../ts/index.js';
import type { CellAddress } from '../../experiment.js';
import { callsOn } from '../../peers/public-calls.js';
import type { Heat } from './heat.js';
import { LEVEL } from './readings.js';
import type { TrackName } from './tracks.js';

export interface Target {
  readonly words: string;
  readonly address: CellAddress;
  readonly least: number;
}

/** Targets that are measured together. */
export interface Group extends Omit<Heat, 'ratios'> {
  readonly track: TrackName;
  readonly targets: readonly Target[];
}

function againstReleased(track: TrackName, curves: readonly string[], floors: Record<string, number>): Group[] {
  return curves.map((curve) => {
    const calls = callsOn(getCurve(curve)).filter((call) => call in floors || 'every' in floors);
    const targets = calls.map((call): Target => ({
      words: `${curve} ${call} against released`,
      address: ['ratio', curve, call],
      least: floors[call] ?? floors.every,
    }));
    return { track, experiment: 'released', seconds: Math.max(2, calls.length / 7), targets };
  });
}

/** `floors` is by the table of times that the ratio comes from. */
function againstPeer(track: TrackName, row: string, peer: string, floors: Record<string, number>, seconds = 4): Group {
  const targets = Object.entries(floors).map(([work, least]): Target => ({
    words: `${row} ${work} against ${peer}`,
    address: [`${work}-ratio`, row, peer],
    least,
  }));
  return { track, experiment: 'peers', seconds, targets };
}

function ofSchemes(peer: string, floors: Record<string, number>, seconds = 4): Group {
  const targets = Object.entries(floors).map(([row, least]): Target => ({
    words: `${row} against ${peer}`,
    address: ['schemes-ratio', row, peer],
    least,
  }));
  return { track: 'node26', experiment: 'peers', seconds, targets };
}

const BRAINPOOL = ['brainpoolP256r1', 'brainpoolP384r1', 'brainpoolP512r1'];
/** `npm run bench:released` takes the other curves too. */
const ONE_OF_EACH_FAMILY = ['P-256', 'secp256k1', 'B-233', 'K-233', 'smartOef186'];

export const GROUPS: readonly Group[] = [
  againstPeer('node26', 'P-256', 'node:crypto', { sign: 0.8, verify: 0.85, batch: 1.2 }, 6),
  ...againstReleased('node26', ['P-256', 'P-384', 'secp256k1', ...BRAINPOOL], { verify: 1.3 }),
  ...againstReleased('node26', ['B-233', 'B-571'], { sign: 1.15, verify: 1.25, ecdh: 1.25 }),
  ofSchemes('libsodium.js', { 'Ed25519 sign': 1.1, 'Ed25519 verify': 1.5, X25519: 1.15 }),
  ofSchemes('tiny-secp256k1', { 'BIP-340 sign': 3, 'BIP-340 verify': 3.5 }),
  ofSchemes('fieldcurve', { 'Ed25519 batch': 1.7, 'BIP-340 batch': 1.5 }, 6),
  ofSchemes('noble', { 'secp256k1 sum': 12 }, 10),
  ...againstReleased('bun', ['P-256', 'P-384', 'secp256k1', 'brainpoolP512r1'], { sign: 1.2, verify: 1.4, ecdh: 1.4 }),
  againstPeer('chromium', 'P-256', 'WebCrypto', { verify: 1.15 }),
  ...(['node', 'firefox', 'webkit'] as const).flatMap((track) =>
    againstReleased(track, ONE_OF_EACH_FAMILY, { every: LEVEL }),
  ),
];

/** From the import to the first signature may take 1.2 times the released commit's time. */
export const COLD_START = {
  words: 'P-256 cold start against released',
  tracks: ['node', 'node26'],
  least: 1 / 1.2,
} as const;
