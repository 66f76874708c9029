// Every ratio that a heat can measure: those of `peers`, and a few that only the targets and the manual need.
import type { Experiment, Table } from '../../bench/experiment.js';
import { sizes } from '../../bench/experiments/sizes/index.js';
import { OVERALL, comparison } from '../../bench/experiments/smart/comparison.js';
import { ratio, table, timed } from '../../bench/experiments/workloads/index.js';
import { known } from '../../bench/known.js';
import { peersExperiment } from '../../bench/peers/experiment.js';
import { productsWorkload } from '../../bench/peers/fields.js';
import type { Peer } from '../../bench/peers/peer.js';
import { fieldcurve, partiesOn, rotating } from '../../bench/peers/workloads.js';
import { PRIME_SIZE_CLASSES } from '../../ts/field/prime-constants.js';
import { p256 } from '../../ts/index.js';
import { isPrime } from '../../ts/runtime/primality.js';

/** Nothing lays these tables out. */
const UNSHOWN = { title: '', compare: 'rows' } as const;

/** Within a class, every prime costs the same. So the step from one class to the next is what one more bit can cost. */
function sizeClassTables(): Table[] {
  const columns = PRIME_SIZE_CLASSES.map(({ bits }) => String(bits));
  const layout = { ...UNSHOWN, rows: ['mulMany'], columns };
  function largestPrime(bits: string): bigint {
    let p = (1n << BigInt(bits)) - 1n;
    while (!isPrime(p)) p -= 2n;
    return p;
  }
  return [
    table({ id: 'classes', ...layout }, (_, bits) => timed(() => productsWorkload(largestPrime(bits)))),
    table({ id: 'classes-ratio', ...layout, columns: columns.slice(1) }, (row, bits) =>
      ratio(['classes', row, columns[columns.indexOf(bits) - 1]], ['classes', row, bits]),
    ),
  ];
}

/** How many times as fast each family is as the special prime, at each size and on Smart's own fields. */
function familyTables(): Table[] {
  const [{ id, rows, columns }] = sizes.tables;
  return [
    { ...sizes.tables[0], grows: false },
    table({ id: 'families-ratio', ...UNSHOWN, rows, columns }, (row, size) =>
      ratio([id, 'special prime', size], [id, row, size]),
    ),
    ...comparison('best'),
    table({ id: 'smart-ratio', ...UNSHOWN, rows: [OVERALL], columns: ['OEF'] }, (row, field) =>
      ratio(['best-overall', row, 'Solinas'], ['best-overall', row, field]),
    ),
  ];
}

/** Signing a message of 1 MB on P-256, where nearly all the time goes to SHA-256. */
function longMessageTables(peers: readonly Peer[]): Table[] {
  const libraries = [fieldcurve, ...peers.filter((peer) => peer.has(p256))];
  const layout = { ...UNSHOWN, rows: ['1 MB'], columns: libraries.map(({ name }) => name) };
  async function workload(peer: Peer) {
    const party = { ...partiesOn(p256)[0], message: new Uint8Array(1e6).fill(7) };
    const { sign } = await known(peer.calls)(p256, party);
    return rotating(`${peer.name}'s sign`, [sign], (bytes) => p256.verify(bytes, party.message, party.publicKey));
  }
  return [
    table({ id: 'long', ...layout }, (_, name) => timed(() => workload(libraries[layout.columns.indexOf(name)]))),
    table({ id: 'long-ratio', ...layout }, (row, name) => ratio(['long', row, name], ['long', row, fieldcurve.name])),
  ];
}

export const CHEAP_CALLS = ['negate', 'equals', 'fromAffine'];

/** `peers` allows a cheap call a microsecond more than noble's. These ratios allow nothing. */
const cheapCalls = table({ id: 'plain-ratio', ...UNSHOWN, rows: CHEAP_CALLS, columns: ['noble'] }, (row, peer) =>
  ratio(['groups', row, peer], ['groups', row, fieldcurve.name]),
);

export function withRatios(peers: readonly Peer[]): Experiment {
  const experiment = peersExperiment(peers);
  const more = [...familyTables(), ...sizeClassTables(), ...longMessageTables(peers), cheapCalls];
  return { ...experiment, tables: [...experiment.tables, ...more] };
}
