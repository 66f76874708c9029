// Wraps noble's functions so that a fast call into this library is tried first. If the fast call returns `undefined` or
// throws one of the library's errors, noble's own function runs. So unusual or invalid input gets noble's own answer or
// error.
import type { Group } from '../../curve/group.js';
import { Status } from '../../runtime/binding.js';
import { FieldcurveError } from '../../runtime/error.js';
import type { Dialect } from '../served.js';
import { methodsOf, namedAs, type Call, type Calls } from './open.js';

export type FastCalls = Readonly<Record<string, Call>>;

/**
 * Turns a status into the result of `verify`. It is `false` only for a well-formed signature that does not match. Other
 * failures are left to noble, whose versions differ on whether to return `false` or to throw.
 */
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

  /** Returns a sped-up copy, because noble's objects may be frozen. `members` replace the members of the same names. */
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

/** The function that a rewritten file of noble calls on one of its exports, to get the sped-up version. */
export type SpeedUp = (original: object, dialect: Dialect) => object;

/**
 * Makes a `SpeedUp`. Every copy of noble shares `group` and its tables. An object that is exported under two names, or
 * from two files, is wrapped only once.
 */
export function speedUpWith(wrap: (front: Front, original: never) => object, group: Group): SpeedUp {
  const done = new WeakMap<object, object>();
  return (original, dialect) => {
    const fast = done.get(original) ?? wrap(new Front(group, dialect), original as never);
    done.set(original, fast).set(fast, fast);
    return fast;
  };
}
