// Turns the caller's curves and fields into contestants, or throws an error that says why they cannot race.
import type { Curve } from '../../../ts/curve/curve.js';
import { generalKernels } from '../../../ts/curve/define.js';
import { bitsOf, type FieldDefinition } from '../../../ts/field/definition.js';
import { isField, wantedBy, type Field } from '../../../ts/field/field.js';
import type { Kernels } from '../../../ts/field/kernel.js';
import { kernelsNamed } from '../../../ts/field/kinds.js';
import { primeField } from '../../../ts/field/prime.js';
import { requireArray } from '../../../ts/runtime/arguments.js';
import { FieldcurveError, wrongType } from '../../../ts/runtime/error.js';
import { bitLength } from '../../../ts/runtime/integers.js';
import type { Definition } from '../../experiment.js';
import { NAMED_PRIMES, nameOfPrime, primeNamed } from '../../notation/named-primes.js';
import { curveText, fieldName } from '../../notation/names.js';
import { withConstantsOf } from '../workloads/index.js';
import { sizeClassOf } from '../workloads/size-class.js';
import { contestant, type Contestant } from './contestant.js';
import { MAX_ENTRANTS } from './limits.js';
import { tunedKernels } from './tuned.js';
import raceModules from '../../../wasm/built/lab-race.js';
import sizesModules from '../../../wasm/built/lab-sizes.js';

/** The windows and tables of the timed methods need a group that is far larger than they are. */
const LEAST_BITS = 16;

export interface RaceEntrant extends Contestant {
  readonly name: string;
  readonly definition: Definition;
}

const timedGeneralKernels = (field: FieldDefinition): Kernels =>
  withConstantsOf(generalKernels(field), kernelsNamed(raceModules, `lab-race-${sizeClassOf(field).name}`));

function kernelsFor(field: FieldDefinition, curve: Curve | undefined): Kernels {
  const tuned = [...tunedKernels('lab-sizes', sizesModules, field), ...tunedKernels('lab-race', raceModules, field)];
  // A tuned module's numbers may have no room for an order that is one bit longer than the field.
  const fits = !curve || bitLength(curve.params.n) <= bitsOf(field);
  return tuned.length > 0 && fits ? tuned : timedGeneralKernels(field);
}

const isCurve = (value: unknown): value is Curve => {
  const { field, mqv } = Object(value) as Partial<Curve>;
  return isField(field) && typeof mqv === 'function';
};

function requireEntrant(value: unknown, place: number): { field: Field; curve?: Curve } {
  if (isField(value)) return { field: value };
  if (isCurve(value)) return { field: value.field, curve: value };
  const p = typeof value === 'string' && primeNamed(value);
  if (p) return { field: primeField(p) };
  const makers = 'getCurve, defineCurve, primeField, binaryField or extensionField';
  const hint = ` Make one with ${makers}, or name one of ${Object.keys(NAMED_PRIMES).join(', ')}.`;
  throw wrongType(`entrants[${place}]`, 'a Weierstrass curve or a field', value, hint);
}

function requireSize(name: string, field: FieldDefinition, curve: Curve | undefined): void {
  const bits = curve ? bitLength(curve.params.n) : bitsOf(field);
  if (bits < LEAST_BITS) {
    const fault = `${name} is too small to race: its order has ${bits} bits, and the least is ${LEAST_BITS}.`;
    throw new FieldcurveError('INVALID_ARGUMENT', fault);
  }
}

export function requireCount<Item>(list: readonly Item[]): readonly Item[] {
  if (list.length === 0) throw new FieldcurveError('INVALID_ARGUMENT', 'A race needs at least one curve or field.');
  if (list.length > MAX_ENTRANTS) {
    throw new FieldcurveError(
      'LIMIT_EXCEEDED',
      `A race takes at most ${MAX_ENTRANTS} curves or fields, not ${list.length}.`,
    );
  }
  return list;
}

const inOnePhrase = (...given: Parameters<typeof fieldName>): string => fieldName(...given).replace(', ', ' mod ');

export function readEntrants(given: unknown): RaceEntrant[] {
  const list = requireCount(requireArray(given, 'entrants'));
  const names = new Set<string>();
  return Array.from(list, requireEntrant).map(({ field, curve }) => {
    const [{ definition }, wanted] = [field, wantedBy(field)];
    const own = curve?.name || nameOfPrime(field.order) || inOnePhrase(definition, 'brief');
    requireSize(own, definition, curve);
    const asked = wanted ? `${own} on ${wanted}` : own;
    let name = asked;
    for (let copy = 2; names.has(name); copy++) name = `${asked} (${copy})`;
    names.add(name);
    return {
      name,
      definition: { name, field: inOnePhrase(definition, 'whole'), ...(curve && { curve: curveText(curve) }) },
      ...contestant(definition, kernelsFor(definition, curve), curve, wanted),
    };
  });
}
