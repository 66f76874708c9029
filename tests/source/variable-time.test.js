// A C function whose time depends on its operands ends in `_var`, so whatever calls one must end in it too, or have a reason.
import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { ROOT } from '../../tools/root.js';

/** These call a `_var` function and keep a plain name. Each is listed under all that it passes to one. */
const PASSES_ONLY = {
  'constants of the field or the curve': [
    'equation_setup',
    'fe_roots_of_ratios',
    'group_setup',
    'map_to_curve',
    'r_and_recovery_id',
    'weighted_trace',
  ],
  'the peer’s public key': ['decode_pair', 'mqv_shared_x'],
  'a public element of an extension field, as field.h requires': ['fe_load'],
};

const DEFINITION = /^[A-Za-z][^;{}#]*?\b(\w+)\([^;{}]*\) \{( .*\}$|\n[^]*?^\})/gm;

/** `CHECK` is left out of the shipped build. */
function plainCallersIn(source) {
  const code = source.replace(/\/\/.*|\bCHECK\(.*/g, '');
  return [...code.matchAll(DEFINITION)]
    .filter(([, name, body]) => !name.endsWith('_var') && /\w_var\b/.test(body))
    .map(([, name]) => name);
}

it('a plain function that calls a variable-time one, or passes one on, is noticed', () => {
  const source = `void a(fe *r) {\n  b(r, fe_inv_var);\n}\nvoid c_var(void) { d_var(); }\nint e(void) { return d_var(); }`;
  expect(plainCallersIn(source)).toEqual(['a', 'e']);
});

it('outside the lab, only the listed functions call a variable-time one under a plain name', () => {
  const callers = readdirSync(join(ROOT, 'wasm'), { recursive: true })
    .filter((file) => /\.[ch]$/.test(file) && !/^(lab|built)\b/.test(file))
    .flatMap((file) => plainCallersIn(readFileSync(join(ROOT, 'wasm', file), 'utf8')));
  expect([...new Set(callers)].sort()).toEqual(Object.values(PASSES_ONLY).flat().sort());
});
