// What the explorers ask of the library. Each function takes one argument, and both it and the answer are plain data.

import type { ExtensionDefinition } from '../../ts/field/definition.js';
import * as library from '../../ts/index.js';
import { multiplyBy, recode, searchOefs, splitScalar } from '../../ts/lab/index.js';
import { bitLength } from '../../ts/runtime/integers.js';

export { timeField } from './field-timing.js';
export { playProtocol } from './protocols.js';

export function listCurves(): { name: string; about: string }[] {
  const statuses = ['current', 'legacy', 'study'];
  return Object.values(library)
    .filter((member) => typeof member === 'object')
    .map(({ name, status, field, params }) => ({ name, status, kind: field.kind, bits: bitLength(params.n) }))
    .sort((a, b) => statuses.indexOf(a.status) - statuses.indexOf(b.status) || a.bits - b.bits)
    .map(({ name, status, kind, bits }) => ({ name, about: `${bits} bits, ${kind}, ${status}` }));
}

export function findOefs(range: { wordBits: number; minBits: number; maxBits: number }) {
  const { fields, complete } = searchOefs(range);
  return {
    fields: fields.map(({ p, m, omega }): ExtensionDefinition => ({ kind: 'extension', p, m, omega })),
    complete,
  };
}

const RECODINGS = [
  ['binary', 'Binary', 'Double and add. About half the digits cost an addition.'],
  [
    'naf',
    'NAF',
    'Subtracting a point is as cheap as adding one. With −1 as a digit, only a third of the digits cost anything.',
  ],
  [
    'morain-olivos',
    'Windows on the NAF',
    'Morain and Olivos: read the NAF four digits at a time, and look each window up in a small table.',
  ],
  [
    'koyama-tsuruoka',
    'Koyama–Tsuruoka windows',
    'Another signed form, chosen for longer runs of zeros between the windows.',
  ],
  ['miyaji', 'Miyaji’s windows', 'Odd digits from −15 to 15, with the windows pushed as far apart as they go.'],
] as const;

/** Digits are least significant first. The curve is one with an endomorphism, so that every method runs on it. */
export function recodeScalar(k: bigint) {
  const curve = library.glv174;
  if (k < 1n || k >= curve.params.n) {
    throw new Error(
      `k must be at least 1 and below the order of ${curve.name}, which has ${bitLength(curve.params.n)} bits.`,
    );
  }
  const point = curve.Point.BASE.double();
  const halves = splitScalar(curve, k);
  const joint = recode([halves[0] < 0n ? -halves[0] : halves[0], halves[1] < 0n ? -halves[1] : halves[1]], 'jsf');
  const split = `GLV splits k into ${halves[0]} + ${halves[1]}·λ, and the two rows share their doublings.`.replace(
    '+ -',
    '− ',
  );
  const recodings = [
    ...RECODINGS.map(([method, name, about]) => ({
      name,
      about,
      rows: [recode(k, method)],
      counts: multiplyBy(method, point, k).counts,
    })),
    {
      name: 'JSF',
      about: `The joint sparse form. ${split}${halves[1] === 0n ? ' This k is too short to gain: try a full-size one.' : ''}`,
      rows: joint.map((digits, half) => digits.map((digit) => (halves[half] < 0n ? 0 - digit : digit))),
      counts: multiplyBy('glv-jsf', point, k).counts,
    },
  ];
  return { curve: curve.name, recodings };
}
