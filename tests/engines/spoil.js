// Rewrites a module so that its fused operations can be made to go wrong, one or all, while it runs.
import { unsigned } from '../timing/binary-format.js';
import { Type } from '../timing/instructions.js';
import { END, GET, GET_GLOBAL, I64_CONST, SET, rewriteModule, vector } from '../timing/rewrite.js';

const [IF, ELSE, I64_EQ, I32_OR, TO_DOUBLE] = [0x04, 0x05, 0x51, 0x72, 0xb9];
const [SPLAT_I64, SPLAT, REPLACE_LANE, BITSELECT, ADD, SUB, MUL] = [18, 20, 30, 82, 240, 241, 242].map(vector);
const [MADD, NMADD] = [263, 264].map((code) => vector(code).join());

/** For `site`, which is otherwise the number of one instruction. */
export const [EVERY_SITE, EVERY_NMADD] = [1, 2];
const FIRST_SITE = 3;

/** The last byte keeps the constant positive. */
const constant = (value) => [I64_CONST, unsigned(value).map((byte) => byte | 128), 0];

/** A spoiled site rounds its product, and adds `error`. It lists the sites' numbers in `sites`. */
export function spoilable(original, sites = []) {
  return rewriteModule(original, ['site', 'error', 'lane0', 'lane1'], (instructions, { scratch, globals }) =>
    instructions.map(({ code }) => {
      if (![MADD, NMADD].includes(code.join())) return code;
      sites.push(FIRST_SITE + sites.length);
      const isNmadd = code.join() === NMADD;
      const [x, y, z] = [0, 1, 2].map((i) => scratch(Type.v128, i));
      const read = (name) => [GET_GLOBAL, globals[name]];
      const is = (site) => [read('site'), constant(site), I64_EQ];
      const isSpoiled = [is(sites.at(-1)), is(EVERY_SITE), I32_OR, isNmadd ? [is(EVERY_NMADD), I32_OR] : []];
      const right = [GET, x, GET, y, GET, z, code];
      const wrong = [GET, z, GET, x, GET, y, MUL, isNmadd ? SUB : ADD, read('error'), TO_DOUBLE, SPLAT, ADD];
      const lanes = [read('lane0'), SPLAT_I64, read('lane1'), REPLACE_LANE, 1];
      return [SET, z, SET, y, SET, x, isSpoiled, IF, Type.v128, wrong, right, lanes, BITSELECT, ELSE, right, END];
    }),
  );
}

export function sitesIn(bytes) {
  const sites = [];
  spoilable(bytes, sites);
  return sites;
}

/** With no fault given, it mends the module. */
export function spoil(exports, { site = 0, error = 0, lanes = [0, 1] } = {}) {
  exports.site.value = BigInt(site);
  exports.error.value = BigInt(error);
  for (const lane of [0, 1]) exports[`lane${lane}`].value = lanes.includes(lane) ? -1n : 0n;
}
