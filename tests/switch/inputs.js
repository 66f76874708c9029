// Arguments in each form that some version of noble takes, and some that none does.
import fc from 'fast-check';
import { JUNK, bytesOf } from '../compat/noble/agree.js';
import { among, mostly } from '../compat/choices.js';
import { toHex, toInteger } from '../support/draws.js';

const asIs = (value) => value;
const ifBytes = (change) => (value) => (value instanceof Uint8Array ? change(value) : value);

/** Values of `arbitrary`, of which some bytes come as hex or in another guise. */
export const spelt = (arbitrary) =>
  fc
    .tuple(
      arbitrary,
      mostly(
        fc.constant(asIs),
        [toHex, (bytes) => toHex(bytes).toUpperCase(), Buffer.from].map(ifBytes),
        [
          toInteger,
          (bytes) => `0x${toHex(bytes)}`,
          (bytes) => toHex(bytes).slice(1),
          (bytes) => `${toHex(bytes).slice(1)}g`,
        ].map(ifBytes),
      ),
    )
    .map(([value, spell]) => spell(value));

export const flag = mostly(among([undefined, true, false]), [0, null, 'true']);

export const message = spelt(
  mostly(
    bytesOf(32),
    [0, 15, 16, 66, 128, 129, 9000].map((length) => new Uint8Array(length).fill(255)),
    [new Uint8Array(32), ...JUNK],
  ),
);

/** Options whose members may each be absent, with now and then one that we do not know. */
export const optionsOf = (members) =>
  mostly(
    fc.record(members, { requiredKeys: [], noNullPrototype: false }),
    [undefined],
    [undefined, {}],
    [null, true, { canonical: true }, { strict: true }, { other: 1 }, Object.create({ prehash: true, lowS: false })],
  );

/** Cases of which some have one argument replaced, by one from the arbitrary in that place. */
export const spoiled = (cases, replacements) =>
  fc.oneof(
    { arbitrary: cases, weight: 6 },
    ...replacements.map((values, i) => fc.tuple(cases, values).map(([args, value]) => args.with(i, value))),
  );
