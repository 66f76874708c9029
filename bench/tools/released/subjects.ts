// What the released program's calls are made on.
import type { Backend, Curve, Field } from '../../../ts/index.js';
import { curveCalls, fieldCalls, methodCalls, otherCalls, outcomeOf, type Library } from './calls.js';

/** By group and then subject, a function that gives each call's outcome on a back end. */
export type Subjects = Record<string, Record<string, (backend: Backend) => Record<string, string>>>;

/** `curveNames` are the released exports. */
export function subjectsOf(library: Library, curveNames: readonly string[]): Subjects {
  const { binaryField, defineCurve, extensionField, primeField, ...main } = library.main;
  const named = (name: string) => () => (main as unknown as Record<string, Curve>)[name];
  const custom = ({ params }: Curve, field: Field): Curve => defineCurve({ ...params, field, name: 'mine' });
  const group = <Subject extends { using: (backend: Backend) => Subject }>(
    subjects: Record<string, () => Subject>,
    callsOf: (library: Library, subject: Subject) => Record<string, () => unknown>,
  ): Subjects[string] =>
    mapValues(subjects, (make) => (backend) => mapValues(callsOf(library, make().using(backend)), outcomeOf));
  const byName = (names: readonly string[]) => Object.fromEntries(names.map((name) => [name, named(name)]));

  const customCurves = {
    'custom prime': () => custom(main.secp256k1, primeField(main.secp256k1.field.order)),
    'custom binary': () => custom(main.sect163k1, binaryField([163, 7, 6, 3, 0])),
    'custom extension': () => custom(main.smartOef186, extensionField({ p: 2n ** 31n - 19n, m: 6, omega: 2n })),
  };
  const fields = {
    'GF(3)': () => primeField(3n),
    'GF(2^255 - 19)': () => primeField(2n ** 255n - 19n),
    'GF(2^607 - 1)': () => primeField(2n ** 607n - 1n),
    'GF(2^8)': () => binaryField([8, 4, 3, 1, 0]),
    'GF(2^607)': () => binaryField([607, 105, 0]),
    'GF(239^17)': () => extensionField({ p: 239n, m: 17, omega: 2n }),
    'GF((2^61 - 1)^3)': () => extensionField({ p: 2n ** 61n - 1n, m: 3, omega: 37n }),
  };
  return {
    curves: group({ ...byName(curveNames), ...customCurves }, curveCalls),
    fields: group(fields, fieldCalls),
    methods: group(byName(['glv174', 'miyaji160', 'brainpoolP256r1', 'smartBinary191', 'smartOef186']), methodCalls),
    others: { package: () => mapValues(otherCalls(library), outcomeOf) },
  };
}

export function mapValues<From, To>(record: Record<string, From>, change: (value: From) => To): Record<string, To> {
  return Object.fromEntries(Object.entries(record).map(([name, value]) => [name, change(value)]));
}
