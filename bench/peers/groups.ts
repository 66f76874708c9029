// Points, hashing to curves, and the cheap calls that a protocol makes in a loop.
import { ed25519, p256, p384, p521, ristretto255, secp256k1 } from '../../ts/index.js';
import { bigintToBytes } from '../../ts/runtime/bytes.js';
import type { Table, Workload } from '../experiment.js';
import { known } from '../known.js';
import {
  namesOf,
  ratio,
  remembered,
  seededValues,
  table,
  timed,
  type Content,
} from '../experiments/workloads/index.js';
import type { GroupLibrary, LoopPoint, NobleCurve, Peer } from './peer.js';
import { PARTIES, fieldcurve, rotating } from './workloads.js';

/** What the stand-ins' column is called. */
export const STAND_IN = 'fieldcurve’s stand-in';
export const DST = 'fieldcurve-benchmark';

const GROUPS = { p256, p384, p521, secp256k1, ed25519, ristretto255 };

const ours: GroupLibrary = {
  p256: p256.Point,
  hash: (name, message) => GROUPS[name].hashToCurve(message, { dst: DST }).toBytes(),
  multiply: (element, scalar) => ristretto255.Point.fromBytes(element).multiply(scalar).toBytes(),
};

const inputs = remembered((count: number) => {
  const values = seededValues(count, 1n << 252n);
  const messages = values.map((value) => bigintToBytes(value, 32));
  const elements = messages.map((message) => known(ours.hash)('ristretto255', message));
  const keys = values.map((value) => p256.Point.BASE.multiply(value).toBytes());
  return { values, messages, elements, keys, scalars: values.map((value) => ristretto255.scalars.from(value)) };
});

/** The calls to take in turn, or `undefined` where a library lacks the work. Making them is not timed. */
type Work = (library: GroupLibrary) => (() => (() => unknown)[]) | undefined;

const hashing =
  (name: keyof typeof GROUPS): Work =>
  ({ hash }) =>
    hash && (() => inputs(PARTIES).messages.map((message) => () => hash(name, message)));

const onPoints =
  (calls: (points: LoopPoint[], Point: NonNullable<GroupLibrary['p256']>) => (() => unknown)[]): Work =>
  ({ p256: Point }) =>
    Point &&
    (() =>
      calls(
        inputs(PARTIES).keys.map((key) => Point.fromBytes(key)),
        Point,
      ));

const onEachPoint = (call: (point: LoopPoint) => unknown): Work =>
  onPoints((points) => points.map((point) => () => call(point)));

/** For the calls that only noble's interface has. */
const onNoble =
  (make: (curve: NobleCurve, value: bigint) => () => unknown, count = PARTIES): Work =>
  ({ noble }) =>
    noble &&
    (() =>
      inputs(PARTIES)
        .values.slice(0, count)
        .map((value) => make(noble, value)));

const HEAVY = {
  'ristretto255: decode, multiply, encode': ({ multiply }) =>
    multiply &&
    (() => inputs(PARTIES).elements.map((element, i) => () => multiply(element, inputs(PARTIES).scalars[i]))),
  'Hash to P-256': hashing('p256'),
  'Hash to P-384': hashing('p384'),
  'Hash to P-521': hashing('p521'),
  'Hash to secp256k1': hashing('secp256k1'),
  'Hash to Ed25519': hashing('ed25519'),
  'Hash to ristretto255': hashing('ristretto255'),
  '64 additions': onPoints((points, { BASE }) => [() => points.reduce((sum, point) => sum.add(point), BASE).toBytes()]),
  '256 additions and normalizeZ': onNoble(({ Point, normalizeZ }, value) => {
    const step = Point.BASE.multiply(value);
    return () => {
      const sums = [step];
      while (sums.length < 256) sums.push(sums[sums.length - 1].add(step));
      return normalizeZ(sums)[255].x;
    };
  }, 4),
  'invertBatch of 256': onNoble(({ Point: { Fp } }, value) => {
    const elements = Array.from({ length: 256 }, (_, i) => value + BigInt(i));
    return () => Fp.invertBatch(elements)[100];
  }, 4),
} satisfies Record<string, Work>;

export const CHEAP = {
  x: onEachPoint((point) => point.x),
  toAffine: onEachPoint((point) => point.toAffine()),
  'multiplyUnsafe by 1': onEachPoint((point) => point.multiplyUnsafe(1n)),
  'multiplyUnsafe by 5': onEachPoint((point) => point.multiplyUnsafe(5n)),
  negate: onEachPoint((point) => point.negate()),
  is0: onEachPoint((point) => point.is0()),
  equals: onPoints((points) => points.map((point) => () => point.equals(points[0]))),
  fromAffine: onPoints((points, Point) =>
    points.map(
      ({ x, y }) =>
        () =>
          Point.fromAffine({ x, y }),
    ),
  ),
  'Signature.fromBytes': onNoble(({ Signature }, value) => {
    const bytes = new Signature(value, value).toBytes();
    return () => Signature.fromBytes(bytes).s;
  }),
  'Signature.toBytes': onNoble(({ Signature }, value) => {
    const signature = new Signature(value, value);
    return () => signature.toBytes();
  }),
  'Fn.fromBytes': onNoble(({ Point: { Fn } }, value) => {
    const bytes = Fn.toBytes(value);
    return () => Fn.fromBytes(bytes);
  }),
  'Fn.toBytes': onNoble(
    ({ Point: { Fn } }, value) =>
      () =>
        Fn.toBytes(value),
  ),
  'Fn.add': onNoble(
    ({ Point: { Fn } }, value) =>
      () =>
        Fn.add(value, value),
  ),
  randomSecretKey: onNoble(
    ({ utils }) =>
      () =>
        utils.randomSecretKey().length,
  ),
} satisfies Record<string, Work>;

const WORK: Record<string, Work> = { ...HEAVY, ...CHEAP };

/** The same for every library's form of one answer. */
const spelt = (answer: unknown): string =>
  typeof answer === 'object' && answer !== null && 'x' in answer && 'y' in answer
    ? String([answer.x, answer.y])
    : String(answer);

export function groupTables(peers: readonly Peer[]): Table[] {
  const libraries = new Map([[fieldcurve.name, ours]]);
  for (const { name, groups } of peers) if (groups) libraries.set(name, groups);
  const own = [fieldcurve.name, STAND_IN].filter((name) => libraries.has(name));
  const has = (row: string, name: string): boolean =>
    libraries.has(name) && WORK[row](known(libraries.get(name))) !== undefined;
  const callsOf = (row: string, name: string): (() => unknown)[] => known(WORK[row](known(libraries.get(name))))();

  /** Each library is checked against another that has the work, if there is one. */
  function workload(row: string, name: string): Workload {
    const witness = [...libraries.keys()].findLast((other) => other !== name && has(row, other)) ?? name;
    const expected = callsOf(row, witness);
    return rotating(`${name}'s ${row}`, callsOf(row, name), (answer, i) => spelt(answer) === spelt(expected[i]()));
  }

  /** Of one of our two interfaces against another library. */
  const against = (row: string, ourName: string, peer: string): Content | undefined =>
    has(row, ourName) && has(row, peer) ? ratio(['groups', row, peer], ['groups', row, ourName]) : undefined;

  const [columns, compare] = [[...libraries.keys()], 'columns' as const];
  return [
    table(
      {
        id: 'groups-ratio',
        title: 'Points and hashing to curves: fieldcurve is this many times as fast',
        note: 'Where only noble’s interface has the call, it is the stand-in’s. Below 1 is a loss.',
        rows: namesOf(HEAVY),
        columns: columns.filter((name) => !own.includes(name)),
        compare,
      },
      (row, column) => against(row, fieldcurve.name, column) ?? against(row, STAND_IN, column),
    ),
    table(
      {
        id: 'cheap-ratio',
        title: 'Cheap calls: noble’s time and one microsecond, over ours',
        note: 'Below 1, a call costs over a microsecond more than noble’s.',
        rows: namesOf(CHEAP),
        columns: own,
        compare,
      },
      (row, column) => {
        const cell = against(row, column, 'noble');
        return cell && { ...cell, derive: ([theirs, time]: readonly number[]) => (theirs + 1000) / time };
      },
    ),
    table(
      {
        id: 'groups',
        title: 'Points and hashing to curves: time of one call',
        note: 'A hash ends in the point’s bytes. The calls that name no curve are on P-256, with points already decoded.',
        rows: namesOf(WORK),
        columns,
        compare,
      },
      (row, column) => (has(row, column) ? timed(() => workload(row, column)) : undefined),
    ),
  ];
}
