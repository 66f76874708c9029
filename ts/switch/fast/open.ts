// From version 2.2, noble freezes its classes as it makes them, so their methods cannot be replaced. Just before the
// freeze, `keepOpen` makes each expensive method forward to a table that is private to this file. The classes are still
// frozen, and the fast path replaces the entries of the table.

export type Call = (this: unknown, ...args: unknown[]) => unknown;
export type Calls = Partial<Record<string, Call>>;

const HEAVY_METHODS = [
  'fromBytes',
  'toBytes',
  'multiply',
  'multiplyUnsafe',
  'mulAddUnsafe',
  'toAffine',
  'isTorsionFree',
  'recoverPublicKey',
];

const tables = /* @__PURE__ */ new WeakMap<object, Calls>();

export const namedAs = (original: Call, call: Call): Call =>
  Object.defineProperties(call, { name: { value: original.name }, length: { value: original.length } });

/** noble's rewritten file calls this on a class or a prototype, just before it freezes it. */
export function keepOpen(holder: Calls): Calls {
  const table: Record<string, Call> = {};
  for (const name of HEAVY_METHODS) {
    const original = holder[name];
    if (!original || !Object.hasOwn(holder, name)) continue;
    table[name] = original;
    holder[name] = namedAs(original, function (...args) {
      return table[name].apply(this, args);
    });
  }
  tables.set(holder, table);
  return holder;
}

/**
 * The object on which the methods of a class or a prototype can be replaced. It is empty if the holder was frozen
 * without a call of `keepOpen`.
 */
export const methodsOf = (holder: object): Calls => tables.get(holder) ?? (Object.isFrozen(holder) ? {} : holder);
