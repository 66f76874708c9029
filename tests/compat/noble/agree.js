// Makes the same calls on noble and on a stand-in.
import fc from 'fast-check';
import { runInNewContext } from 'node:vm';
import { expect } from 'vitest';
import { sample } from '../../api/support.js';
import { among, mostly } from '../choices.js';

export const JUNK = [
  undefined,
  null,
  7,
  'ab'.repeat(32),
  new Array(32).fill(1),
  new ArrayBuffer(32),
  new DataView(new ArrayBuffer(32)),
  new Uint16Array(32),
  {},
];

const fromAnotherRealm = (bytes) => runInNewContext('Uint8Array').from(bytes);
const insideALargerBuffer = (bytes) => Uint8Array.of(1, ...bytes, 2).subarray(1, -1);

/** Random bytes, in each kind of array that programs have them in. */
export const bytesOf = (minLength, maxLength = minLength) =>
  fc
    .tuple(
      fc.uint8Array({ minLength, maxLength }),
      mostly(
        fc.constant((bytes) => bytes),
        [Buffer.from, insideALargerBuffer, fromAnotherRealm],
      ),
    )
    .map(([bytes, wrap]) => wrap(bytes));

export const wrongLengths = (length) => [0, length - 1, length + 1].map((each) => new Uint8Array(each).fill(1));

export const flag = mostly(among([undefined, true, false]), [0, 1, null, 'true']);

/** Options whose members may each be absent, and things that are no options. */
export const optionsOf = (members) =>
  mostly(
    fc.record({ ...members, hash: fc.constant('sha1') }, { requiredKeys: [], noNullPrototype: false }),
    [undefined],
    [null, [], 'der', true, new Uint8Array(1), ...Object.keys(members).map((name) => Object.create({ [name]: true }))],
  );

/** What can be compared across the two. */
function plain(value) {
  if (ArrayBuffer.isView(value)) return Buffer.from(value).toString('hex');
  if (Array.isArray(value)) return value.map(plain);
  if (!(value instanceof Object)) return value;
  if ('is0' in value) return { ...value.toAffine(), isZero: value.is0() };
  return Object.fromEntries(Object.entries(value).map(([name, member]) => [name, plain(member)]));
}

function outcomeOf(call) {
  try {
    return { value: plain(call()) };
  } catch (error) {
    return { error };
  }
}

const kindOf = ({ value, error }) => (error ? 'error' : typeof value === 'boolean' ? String(value) : 'value');

/** Where noble throws a TypeError or a RangeError, so must we. Its other errors are plain ones. */
export function expectSameOutcome(call, [ours, theirs], label) {
  const expected = outcomeOf(() => call(theirs));
  const found = outcomeOf(() => call(ours));
  if (expected.error) {
    const kind = [TypeError, RangeError].find((each) => expected.error instanceof each) ?? Error;
    expect(found.error, `${label}: noble threw ${expected.error}`).toBeInstanceOf(kind);
  } else {
    expect(found, label).toStrictEqual(expected);
  }
  return kindOf(expected);
}

/** `call` takes one of the pair, and then a case. The cases must reach each of `kinds`. */
export function expectAgreement(pair, { call, cases, kinds = 'error value', count = 150 }) {
  const reached = sample(fc.noBias(cases), count).map((args) =>
    expectSameOutcome((library) => call(library, ...args), pair, fc.stringify(args)),
  );
  expect(reached).toEqual(expect.arrayContaining(kinds.split(' ')));
}

/** The member at a path such as `utils.lift_x`, called with no `this`. */
export const calling =
  (path) =>
  (library, ...args) =>
    path.split('.').reduce((object, name) => object[name], library)(...args);
