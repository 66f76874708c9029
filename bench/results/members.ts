// Taking a saved run's members from JSON, with an error that gives the path of one that is wrong.

import { FieldcurveError } from '../../ts/runtime/error.js';

export function refuse(message: string): never {
  throw new FieldcurveError('INVALID_RUN', message);
}

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

const isNumber = (value: unknown): value is number => Number.isFinite(value);

/** An object's members, each checked as it is taken. */
export class Members {
  private readonly source: Record<string, unknown>;
  private readonly path: string;

  constructor(source: unknown, path: string) {
    if (!isObject(source)) refuse(`This run is damaged: ${path} must be an object.`);
    this.source = source;
    this.path = path;
  }

  refuse(name: string, expected: string): never {
    return refuse(`This run is damaged: ${this.pathTo(name)} must be ${expected}.`);
  }

  readonly text = (name: string): string => {
    const value = this.source[name];
    return typeof value === 'string' ? value : this.refuse(name, 'text');
  };

  readonly number = (name: string): number => {
    const value = this.source[name];
    return isNumber(value) ? value : this.refuse(name, 'a number');
  };

  readonly flag = (name: string): boolean => {
    const value = this.source[name];
    return typeof value === 'boolean' ? value : this.refuse(name, 'true or false');
  };

  choice<T extends string>(name: string, choices: readonly T[]): T {
    return choices.find((choice) => choice === this.source[name]) ?? this.refuse(name, `one of ${choices.join(', ')}`);
  }

  object(name: string): Members {
    return new Members(this.source[name], this.pathTo(name));
  }

  texts(name: string): string[] {
    return this.array(name).map((item) => (typeof item === 'string' ? item : this.refuse(name, 'a list of text')));
  }

  readonly numbers = (name: string): number[] =>
    this.array(name).map((item) => (isNumber(item) ? item : this.refuse(name, 'a list of numbers')));

  list<T>(name: string, read: (item: Members) => T): T[] {
    return this.array(name).map((item, index) => read(new Members(item, `${this.pathTo(name)}[${index}]`)));
  }

  has(name: string): boolean {
    return this.source[name] !== undefined && this.source[name] !== null;
  }

  /** To be spread into an object: the member if it is there, and nothing otherwise. */
  optional<Name extends string, T>(name: Name, read: (name: Name) => T): { [Key in Name]?: T } {
    return this.has(name) ? ({ [name]: read(name) } as { [Key in Name]: T }) : {};
  }

  private array(name: string): unknown[] {
    const value = this.source[name];
    return Array.isArray(value) ? value : this.refuse(name, 'a list');
  }

  private pathTo(name: string): string {
    return this.path ? `${this.path}.${name}` : name;
  }
}
