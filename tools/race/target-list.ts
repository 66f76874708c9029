// The speed that the project aims for. Each target is the least ratio, measured within one heat.
import type { CellAddress } from '../../bench/experiment.js';
import { CHEAP, STAND_IN } from '../../bench/peers/groups.js';
import { PRIME_SIZE_CLASSES } from '../../ts/field/prime-constants.js';
import type { Heat } from './heat.js';
import type { TrackName } from './tracks.js';

export interface Target {
  readonly words: string;
  readonly address: CellAddress;
  readonly least: number;
}

/** Targets that are measured together. */
export interface TargetSet extends Omit<Heat, 'ratios'> {
  readonly track: TrackName;
  readonly targets: readonly Target[];
}

/** `floors` is by the table of times that the ratio comes from. */
function againstPeer(
  track: TrackName,
  row: string,
  peer: string,
  floors: Record<string, number>,
  seconds = 4,
): TargetSet {
  const targets = Object.entries(floors).map(([work, least]): Target => ({
    words: `${row} ${work} against ${peer}`,
    address: [`${work}-ratio`, row, peer],
    least,
  }));
  return { track, seconds, targets };
}

function ofSchemes(peer: string, floors: Record<string, number>, seconds = 4): TargetSet {
  const targets = Object.entries(floors).map(([row, least]): Target => ({
    words: `${row} against ${peer}`,
    address: ['schemes-ratio', row, peer],
    least,
  }));
  return { track: 'node26', seconds, targets };
}

function ofBatches(row: string, floors: Record<string, number>): TargetSet {
  const targets = Object.entries(floors).map(([column, least]): Target => ({
    words: `${row} batch against verify, ${column.toLowerCase()}`,
    address: ['batches-ratio', row, column],
    least,
  }));
  return { track: 'node26', seconds: 8, targets };
}

function ofGroups(peer: string, floors: Record<string, number>, seconds = 6): TargetSet {
  const targets = Object.entries(floors).map(([row, least]): Target => ({
    words: `groups: ${row} against ${peer}`,
    address: ['groups-ratio', row, peer],
    least,
  }));
  return { track: 'node26', seconds, targets };
}

/** No such call may cost over a microsecond more than noble's. Only the stand-in has those from `Signature` on. */
function ofCheapCalls(column: string, rows: readonly string[]): TargetSet {
  const targets = rows.map((row): Target => ({
    words: `groups: ${row} in ${column}, cheap`,
    address: ['cheap-ratio', row, column],
    least: 1,
  }));
  return { track: 'node26', seconds: 8, targets };
}

/** `ceilings` has, by size, how many times as long as the special prime's the extension's multiplication may take. */
function ofExtensions(ceilings: Record<number, number>): TargetSet {
  const targets = Object.entries(ceilings).map(([bits, most]): Target => ({
    words: `extension against special prime at ${bits} bits`,
    address: ['families-ratio', 'extension', bits],
    least: 1 / most,
  }));
  return { track: 'node26', seconds: 4, targets };
}

const FIELD_TRACKS = ['node26', 'bun', 'chromium'] as const;

/** The floors are for Node 26. The other engines have only to avoid a loss. */
function ofFields(peer: string, floors: Record<string, number>, seconds = 4): TargetSet[] {
  return FIELD_TRACKS.map((track) => {
    const targets = Object.entries(floors).map(([row, least]): Target => ({
      words: `fields: ${row} against ${peer}`,
      address: ['fields-ratio', row, peer],
      least: track === 'node26' ? least : Math.min(least, 1),
    }));
    return { track, seconds, targets };
  });
}

/** No size class of primes may cost twice the one before. */
const ofSizeClasses = (track: TrackName): TargetSet => ({
  track,
  seconds: 8,
  targets: PRIME_SIZE_CLASSES.slice(1).map(({ bits }) => ({
    words: `classes: ${bits} bits against the one before`,
    address: ['classes-ratio', 'mulMany', String(bits)],
    least: 0.5,
  })),
});

const CHEAP_CALLS = Object.keys(CHEAP);
const HASHED_TO = ['P-256', 'P-384', 'P-521', 'secp256k1', 'Ed25519', 'ristretto255'];

export const TARGET_SETS: readonly TargetSet[] = [
  againstPeer('node26', 'P-256', 'node:crypto', { sign: 1.05, verify: 1, ecdh: 0.85 }, 6),
  againstPeer('node26', 'P-384', 'node:crypto', { ecdh: 6 }),
  ofSchemes('node:crypto', { 'Ed25519 signer': 2 }),
  ofSchemes('libsodium.js', { 'Ed25519 sign': 1.1, 'Ed25519 verify': 2, X25519: 2 }),
  ofSchemes('tiny-secp256k1', { 'BIP-340 sign': 3, 'BIP-340 verify': 3.5 }),
  ofBatches('P-256', { 'One key': 2, 'Eight keys': 1.6, 'All good': 1.1 }),
  ofBatches('Ed25519', { 'All good': 1.8, 'One bad': 1.25, '1% bad': 0.8 }),
  ofBatches('BIP-340', { 'All good': 1.8, 'One bad': 1.25, '1% bad': 0.8 }),
  ofSchemes('noble', { 'secp256k1 sum': 12 }, 10),
  ofGroups('libsodium.js', { 'ristretto255: decode, multiply, encode': 1.8 }, 4),
  ofGroups('noble', Object.fromEntries(HASHED_TO.map((name) => [`Hash to ${name}`, 10])), 10),
  ofGroups('noble', { '64 additions': 3, '256 additions and normalizeZ': 0.9, 'invertBatch of 256': 0.9 }),
  ofCheapCalls('fieldcurve', CHEAP_CALLS.slice(0, CHEAP_CALLS.indexOf('Signature.fromBytes'))),
  ofCheapCalls(STAND_IN, CHEAP_CALLS),
  ofExtensions({ 160: 1, 192: 1.2, 256: 1.35 }),
  ...ofFields('ffjavascript', { 'NTT of 2¹⁶ elements': 3 }, 10),
  ...ofFields('BigInt', { '256 shares of 64 terms': 3, 'mulMany at 254 bits': 6 }),
  ...ofFields('BigInt', { 'mulMany on Goldilocks': 5, 'mulMany on BabyBear': 4 }),
  ...ofFields('noble', { 'One add': 0.7, 'One mul': 0.7 }),
  ...[...FIELD_TRACKS, 'node' as const, 'webkit' as const].map(ofSizeClasses),
  againstPeer('chromium', 'P-256', 'WebCrypto', { verify: 1.15 }),
];

/** From the import to the first signature. */
export const COLD_START = { words: 'P-256 cold start against noble', tracks: ['node', 'node26'], least: 1 } as const;

/** Each call that the curve bounds, in packages that are built on noble. */
export const CLIENTS = { words: 'clients of noble', tracks: ['node', 'node26'], least: 6 } as const;
