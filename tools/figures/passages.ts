// The manual's tables of figures, by the names that mark their places in it.
import type { CellAddress } from '../../bench/experiment.js';
import { SIZES } from '../../bench/experiments/sizes/fields.js';
import { OVERALL } from '../../bench/experiments/smart/comparison.js';
import { known } from '../../bench/known.js';
import { CUSTOM, TUNED_CURVES } from '../../bench/peers/experiment.js';
import { ENTRIES } from '../race/cold-start.js';
import { CHEAP_CALLS } from '../race/ratios.js';
import type { TrackName } from '../race/tracks.js';
import { figuresOf, highest, joined, lowest, microseconds, range, table, type Part, type Passage } from './passage.js';
import { bundle, clients, heat, nameOf, startUp } from './sources.js';

const TITLES = {
  node26: 'Node 26',
  chromium: 'Chromium',
  firefox: 'Firefox',
  webkit: 'WebKit',
  bun: 'Bun',
  node: 'Node 20',
} satisfies Record<TrackName, string>;

const TRACKS = Object.keys(TITLES) as TrackName[];
const MAIN_TRACKS = ['node26', 'chromium'] as const;
const titlesOf = (tracks: readonly TrackName[]): string[] => tracks.map((track) => TITLES[track]);

/** The native code that comes with an engine. */
const platformOf = (track: TrackName): string => (track.startsWith('node') ? 'node:crypto' : 'WebCrypto');

const slashed = (parts: readonly Part[]): Passage => joined(parts, ' / ');

const alone = (track: TrackName, address: CellAddress, seconds?: number): Passage =>
  lowest(heat(track, [address], seconds), nameOf(address));

/** Signing, verifying and ECDH on one curve: the ratios against a peer, and our times in that same heat. */
function onCurve(track: TrackName, curve: string, peer: string): Record<'ratios' | 'times', Passage> {
  const calls = ['sign', 'verify', 'ecdh'];
  const addresses = calls.map((call): CellAddress => [`${call}-ratio`, curve, peer]);
  const source = heat(track, addresses);
  return {
    ratios: slashed(addresses.map((address) => lowest(source, nameOf(address)))),
    times: slashed(calls.map((call) => microseconds(source, nameOf([call, curve, 'fieldcurve'])))),
  };
}

const IN_WEBCRYPTO = ['P-256', 'P-384', 'P-521'];
const IN_NOBLE = [...IN_WEBCRYPTO, 'secp256k1', ...TUNED_CURVES.filter((name) => name.startsWith('brainpool')), CUSTOM];

function againstBoth(curve: string): Part[] {
  const has = (track: TrackName): boolean => (track === 'node26' ? curve !== CUSTOM : IN_WEBCRYPTO.includes(curve));
  return [
    ...MAIN_TRACKS.map((track) => onCurve(track, curve, 'noble').ratios),
    ...MAIN_TRACKS.map((track) => (has(track) ? onCurve(track, curve, platformOf(track)).ratios : 'none')),
  ];
}

const BOTH = ['noble, Node 26', 'noble, Chromium', '`node:crypto`, Node 26', 'WebCrypto, Chromium'];

/** What `against` puts under a rival's name. tiny-secp256k1 needs a bundler's plugin to load in a browser. */
function rivalOn(track: TrackName, rival: string): string | undefined {
  if (rival === 'tiny-secp256k1' && track === 'chromium') return undefined;
  return rival === 'the platform' ? platformOf(track) : rival;
}

/** One row for each piece of work and each of its rivals, with our time on Node 26 beside the first. */
function against(work: readonly (readonly [label: string, table: string, row: string, rivals: string[]])[]): Passage {
  const rows = work.flatMap(([label, id, row, rivals]) =>
    rivals.map((rival, place) => {
      const ratios = MAIN_TRACKS.map((track) => {
        const peer = rivalOn(track, rival);
        return peer ? alone(track, [`${id}-ratio`, row, peer]) : 'not run';
      });
      const source = heat('node26', [[`${id}-ratio`, row, known(rivalOn('node26', rival))]]);
      const time = microseconds(source, nameOf([id === 'plain' ? 'groups' : id, row, 'fieldcurve']));
      return [...(place === 0 ? [label, time] : ['', '']), rival, ...ratios];
    }),
  );
  return table(['Work', 'Our time, µs', 'Against', ...titlesOf(MAIN_TRACKS)], rows);
}

const ON_25519 = ['noble', 'libsodium.js', 'the platform'];
const ON_BIP_340 = ['noble', 'tiny-secp256k1'];

function batches(): Passage {
  const mixes = ['All good', 'One bad', '1% bad', 'One key', 'Eight keys'];
  const rows = ['P-256', 'Ed25519', 'BIP-340'].flatMap((scheme) =>
    MAIN_TRACKS.map((track) => {
      const addresses = mixes.map((mix): CellAddress => ['batches-ratio', scheme, mix]);
      return [scheme, TITLES[track], ...addresses.map((address) => lowest(heat(track, addresses, 8), nameOf(address)))];
    }),
  );
  return table(['Scheme', 'Engine', ...mixes], rows);
}

const FIELD_WORK = [
  ['An NTT of 2¹⁶ elements', 'NTT of 2¹⁶ elements', 'ffjavascript'],
  ['256 shares of a polynomial of 64 terms', '256 shares of 64 terms', 'BigInt'],
  ['`mulMany` of 4,096 elements', 'mulMany at 254 bits', 'BigInt'],
  ['The same on Goldilocks, of 64 bits', 'mulMany on Goldilocks', 'BigInt'],
  ['The same on BabyBear, of 31 bits', 'mulMany on BabyBear', 'BigInt'],
  ['One `add`', 'One add', 'noble'],
  ['One `mul`', 'One mul', 'noble'],
];
const FIELD_TRACKS = [...MAIN_TRACKS, 'bun'] as const;

/** The packages and their calls are those that the measurement found. */
const underTheSwitch: Passage = {
  sources: MAIN_TRACKS.map(clients),
  text(measured) {
    const names = Object.keys(figuresOf(measured, clients('node26'))).map((name) => name.split(': '));
    const rows = [...new Set(names.map(([client]) => client))].sort().map((client) => {
      const calls = names.filter(([own]) => own === client).map(([, call]) => call);
      const ratios = (track: 'node26' | 'chromium') =>
        calls.map((call) => lowest(clients(track), `${client}: ${call}`));
      return [`\`${client}\``, slashed(calls), ...MAIN_TRACKS.map((track) => slashed(ratios(track)))];
    });
    return table(['Package', 'Calls', ...titlesOf(MAIN_TRACKS)], rows).text(measured);
  },
};

function families(): Passage {
  const row = (label: string, address: CellAddress, seconds: number): Part[] => [
    label,
    ...TRACKS.map((track) => range(heat(track, [address], seconds), nameOf(address))),
  ];
  return table(
    ['Field', ...titlesOf(TRACKS)],
    [
      ...SIZES.map((bits) => row(`Extension, ${bits} bits`, ['families-ratio', 'extension', String(bits)], 1.5)),
      row('General prime, 256 bits', ['families-ratio', 'general prime', '256'], 1.5),
      row('Binary, 256 bits', ['families-ratio', 'binary', '256'], 1.5),
      row('Smart’s extension', ['smart-ratio', OVERALL, 'OEF'], 3),
    ],
  );
}

/** The file of noble that has each export. */
const NOBLE_FILES = {
  p256: 'nist',
  secp256k1: 'secp256k1',
  schnorr: 'secp256k1',
  ed25519: 'ed25519',
  ristretto255: 'ed25519',
  x25519: 'ed25519',
};

const kilobytes = (member: string, from: string, isSwitched?: boolean): Passage =>
  highest(bundle(member, from, isSwitched), 'kB');

const bundles = table(
  ['Export', 'fieldcurve', 'noble', 'noble with the switch', 'The stand-in'],
  [
    ...Object.entries(NOBLE_FILES).map(([member, file]) => [
      `\`${member}\``,
      kilobytes(member, 'fieldcurve'),
      kilobytes(member, `@noble/curves/${file}.js`),
      kilobytes(member, `@noble/curves/${file}.js`, true),
      kilobytes(member, `fieldcurve/compat/noble/${file}`),
    ]),
    ...['secp160r1', 'sect193r1', 'primeField', 'defineCurve'].map((member) => [
      `\`${member}\``,
      kilobytes(member, 'fieldcurve'),
      ...['', '', ''],
    ]),
  ],
);

const NODES = ['node26', 'node'] as const;

const engines: Passage = {
  sources: [],
  text(measured) {
    const found = TRACKS.map((track) => known(measured.engines[track]));
    const rows = found.map(({ engine, kernel }) => [engine, `\`${kernel}\``]);
    return `The machine is ${measured.machine}.\n\n${table(['Engine', 'Its kernel for P-256'], rows).text(measured)}`;
  },
};

export const PASSAGES: Readonly<Record<string, Passage>> = {
  headline: table(
    ['Curve', ...BOTH],
    ['P-256', 'P-384', 'secp256k1'].map((curve) => [curve, ...againstBoth(curve)]),
  ),
  'headline-size': joined([
    ...['The price is size: a bundle of `p256` is ', kilobytes('p256', 'fieldcurve'), ' kB gzipped, where noble’s is '],
    ...[kilobytes('p256', '@noble/curves/nist.js'), ' kB.'],
  ]),
  engines,
  curves: table(
    ['Curve', 'Our time, µs', ...BOTH],
    IN_NOBLE.map((curve) => [curve, onCurve('node26', curve, 'noble').times, ...againstBoth(curve)]),
  ),
  'older-curves': table(
    ['Curve', 'Our time, µs', BOTH[2]],
    TUNED_CURVES.filter((curve) => !IN_NOBLE.includes(curve)).map((curve) => {
      const { times, ratios } = onCurve('node26', curve, 'node:crypto');
      return [curve, times, ratios];
    }),
  ),
  secp256k1: table(
    ['Against', ...titlesOf(MAIN_TRACKS)],
    ['libsecp256k1 (ox)', 'tiny-secp256k1', 'elliptic'].map((peer, place) => [
      peer,
      onCurve('node26', 'secp256k1', peer).ratios,
      place === 0 ? onCurve('chromium', 'secp256k1', peer).ratios : 'not run',
    ]),
  ),
  'other-engines': table(
    ['Engine', 'P-256, noble', 'secp256k1, noble', 'P-256, the platform'],
    TRACKS.slice(MAIN_TRACKS.length).map((track) => [
      TITLES[track],
      onCurve(track, 'P-256', 'noble').ratios,
      onCurve(track, 'secp256k1', 'noble').ratios,
      onCurve(track, 'P-256', platformOf(track)).ratios,
    ]),
  ),
  'long-message': against([['Signing 1 MB on P-256', 'long', '1 MB', ['noble', 'the platform']]]),
  schemes: against([
    ['Ed25519 `sign`', 'schemes', 'Ed25519 sign', ON_25519],
    ['Ed25519 by a signer', 'schemes', 'Ed25519 signer', ON_25519],
    ['Ed25519 `verify`', 'schemes', 'Ed25519 verify', ON_25519],
    ['X25519', 'schemes', 'X25519', ON_25519],
    ['BIP-340 `sign`', 'schemes', 'BIP-340 sign', ON_BIP_340],
    ['BIP-340 by a signer', 'schemes', 'BIP-340 signer', ON_BIP_340],
    ['BIP-340 `verify`', 'schemes', 'BIP-340 verify', ON_BIP_340],
  ]),
  points: against([
    ['Multiplying on ristretto255', 'groups', 'ristretto255: decode, multiply, encode', ['noble', 'libsodium.js']],
    ...[...IN_WEBCRYPTO, 'secp256k1', 'Ed25519', 'ristretto255'].map((group): [string, string, string, string[]] => [
      `Hashing to ${group}`,
      'groups',
      `Hash to ${group}`,
      ['noble'],
    ]),
    ['One term of 4,096 in `msmUnsafe`, on secp256k1', 'schemes', 'secp256k1 sum', ['noble']],
    ['64 additions on P-256', 'groups', '64 additions', ['noble']],
    ...CHEAP_CALLS.map((call): [string, string, string, string[]] => [
      `\`${call}\` on P-256`,
      'plain',
      call,
      ['noble'],
    ]),
  ]),
  batches: batches(),
  precomputed: table(
    ['Curve', 'Keys in turn', ...titlesOf(MAIN_TRACKS)],
    ['P-256', 'secp256k1'].flatMap((curve) =>
      Object.entries({ 1: 'One precomputed key', 64: '64 precomputed keys' }).map(([keys, column]) => [
        curve,
        keys,
        ...MAIN_TRACKS.map((track) => alone(track, ['shortcuts-ratio', curve, column])),
      ]),
    ),
  ),
  fields: table(
    ['Work', 'Against', ...titlesOf(FIELD_TRACKS)],
    FIELD_WORK.map(([label, row, peer]) => [
      label,
      peer,
      ...FIELD_TRACKS.map((track) => alone(track, ['fields-ratio', row, peer], peer === 'ffjavascript' ? 5 : 2)),
    ]),
  ),
  clients: underTheSwitch,
  families: families(),
  'start-up': table(
    ['Work', ...titlesOf(NODES)],
    [
      ...ENTRIES.map((entry) => [
        `From \`${entry}\` to a signature, in times as fast as noble`,
        ...NODES.map((track) => lowest(startUp(track), entry)),
      ]),
      ['What `fieldcurve/register` adds, in ms', ...NODES.map((track) => highest(startUp(track), 'register'))],
    ],
  ),
  bundles,
};
