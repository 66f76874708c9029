import { FieldcurveError } from '../../../ts/runtime/error.js';
import type { AnyCalls, Instance, WasmFunction } from '../../../ts/runtime/instance.js';

/** Every failed check throws through here. `what` names the routine. */
export function requireAnswer(what: string, isRight: boolean): void {
  if (!isRight)
    throw new FieldcurveError('WRONG_ANSWER', `${what} gave a wrong answer, so no time is reported for it.`);
}

export const sameValues = <T>(a: readonly T[], b: readonly T[]): boolean =>
  a.length === b.length && a.every((value, i) => value === b[i]);

export function exportedLoop({ call }: Instance<unknown>, name: string): WasmFunction {
  if (name in call) return (call as unknown as AnyCalls)[name];
  throw new FieldcurveError('INVALID_ARGUMENT', `This module exports no loop named ${name}.`);
}

/** Memoises `make`, so that it is called once for each key. */
export function remembered<Key, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const made = new Map<Key, Value>();
  return (key) => {
    if (!made.has(key)) made.set(key, make(key));
    return made.get(key) as Value;
  };
}
