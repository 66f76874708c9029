import { CURVE_ALIASES } from '../../ts/curves/aliases.js';

/** Such as P-256, by the library's name for the curve. */
export const nistNames = (): Map<string, string> =>
  new Map(
    CURVE_ALIASES.flatMap(([{ name }, ...aliases]) =>
      aliases.filter((alias) => /^[PKB]-/.test(alias)).map((alias) => [name, alias] as const),
    ),
  );
