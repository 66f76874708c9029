// Puts fast calls in front of noble's. A fast call leaves the work to noble by giving `undefined`, or by letting one of
// the library's errors out. So whatever is odd or wrong gets noble's own answer, or noble's own error.
import type { Group } from '../../curve/group.js';
import { Status } from '../../runtime/binding.js';
import { FieldcurveError } from '../../runtime/error.js';
import type { Dialect } from '../served.js';
import { methodsOf, namedAs, type Call, type Calls } from './open.js';

export type FastCalls = Readonly<Record<string, Call>>;

/** `false` only where all is well formed. What else is false, and what throws, differs between noble's versions. */
export const verdictFrom = (status?: number): boolean | undefined =>
  status === Status.ok || (status === Status.mismatch ? false : undefined);

/** One curve of the library, in front of the same curve in one copy of noble. */
export class Front {
  readonly group: Group;
  readonly dialect: Dialect;
  #canLoad = true;

  constructor(group: Group, dialect: Dialect) {
    this.group = group;
    this.dialect = dialect;
  }

  /** Changes a class or a prototype in place. A method that it lacks is not added. */
  speedUpMethods(holder: object, calls: FastCalls): void {
    const methods = methodsOf(holder);
    Object.assign(methods, this.#inFrontOf(methods, calls));
  }

  /** noble's objects may be frozen, so this gives a copy, with `members` in the place of those that it has too. */
  speedUpCopy<Noble extends object>(original: Noble, calls: FastCalls, members: object = {}): Noble {
    const descriptors: PropertyDescriptorMap = Object.getOwnPropertyDescriptors<object>(original);
    for (const [name, value] of Object.entries({ ...members, ...this.#inFrontOf(original, calls) })) {
      descriptors[name] = { ...descriptors[name], value };
    }
    const copy = Object.defineProperties({}, descriptors) as Noble;
    return Object.isFrozen(original) ? Object.freeze(copy) : copy;
  }

  #inFrontOf(originals: Calls, calls: FastCalls): Calls {
    const wrapped: Calls = {};
    for (const [name, fast] of Object.entries(calls)) {
      const original = originals[name];
      if (!original) continue;
      const attempt = (self: unknown, args: unknown[]): unknown => this.#attempt(fast, self, args);
      wrapped[name] = namedAs(original, function (...args) {
        return attempt(this, args) ?? original.apply(this, args);
      });
    }
    return wrapped;
  }

  #attempt(fast: Call, self: unknown, args: unknown[]): unknown {
    try {
      return this.#canLoad ? fast.apply(self, args) : undefined;
    } catch (error) {
      // An engine that computes wrongly must not go unnoticed.
      if (!(error instanceof FieldcurveError) || error.code === 'WRONG_ANSWER') throw error;
      if (error.code === 'NO_WEBASSEMBLY') this.#canLoad = false;
      return undefined;
    }
  }
}

/** What noble's rewritten file passes one of its exports through. */
export type SpeedUp = (original: object, dialect: Dialect) => object;

/** All copies of noble share the curve and its tables. An export with two names, or in two files, is wrapped once. */
export function speedUpWith(wrap: (front: Front, original: never) => object, group: Group): SpeedUp {
  const done = new WeakMap<object, object>();
  return (original, dialect) => {
    const fast = done.get(original) ?? wrap(new Front(group, dialect), original as never);
    done.set(original, fast).set(fast, fast);
    return fast;
  };
}
