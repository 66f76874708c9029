import { FieldcurveError, wrongType } from './error.js';

export function requireBigint(value: unknown, name: string): bigint {
  if (typeof value === 'bigint') return value;
  throw wrongType(name, 'a bigint', value, typeof value === 'number' ? ' Write 7n or BigInt(7), not 7.' : '');
}

export function requireNumber(value: unknown, name: string, example = 7): number {
  if (typeof value === 'number') return value;
  throw wrongType(name, 'a number', value, typeof value === 'bigint' ? ` Write ${example}, not ${example}n.` : '');
}

export function requireArray(value: unknown, name: string): readonly unknown[] {
  if (Array.isArray(value)) return value;
  throw wrongType(name, 'an array', value);
}

/** An object with no member outside `allowed`. */
export function requireMembers<Key extends string>(
  value: unknown,
  name: string,
  allowed: readonly Key[],
): Partial<Record<Key, unknown>> {
  if (typeof value !== 'object' || value === null || Array.isArray(value) || ArrayBuffer.isView(value)) {
    throw wrongType(name, `an object with ${allowed.join(', ')}`, value);
  }
  for (const key in value) {
    if (!(allowed as readonly string[]).includes(key)) {
      const message = `Unknown name '${key.slice(0, 40)}' in ${name}. Use ${allowed.join(', ')}.`;
      throw new FieldcurveError('INVALID_OPTION', message);
    }
  }
  return value;
}

export function requireChoice<Choice>(value: unknown, name: string, choices: readonly Choice[]): Choice {
  if (choices.includes(value as Choice)) return value as Choice;
  const shown = choices.map((choice) => (typeof choice === 'string' ? `'${choice}'` : String(choice)));
  throw new FieldcurveError('INVALID_OPTION', `${name} must be one of ${shown.join(', ')}.`);
}

const BOOLEANS = [true, false];

export function optionalBoolean(value: unknown, name: string, fallback: boolean): boolean {
  return value === undefined ? fallback : requireChoice(value, name, BOOLEANS);
}
