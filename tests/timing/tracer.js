// Rewrites a module so that it hashes what an attacker could time into the exported global `trace`: every function
// entered, and the operands that instructions.js names.
import { unsigned } from './binary-format.js';
import { GET, GET_GLOBAL, I32_CONST, I64_CONST, SET, SET_GLOBAL, rewriteModule } from './rewrite.js';

const [I64_MUL, I64_XOR, I64_ROTL] = [0x7e, 0x85, 0x89];

/** Odd, so that each step of the hash is a bijection: two traces that differ in one value never collide. */
const MULTIPLIER = [0xb1, 0xf3, 0xdd, 0xf1, 0x05];
const SCRAMBLE = [I64_CONST, MULTIPLIER, I64_MUL, I64_CONST, 29, I64_ROTL];

/** Takes the operands off the stack, hashes what each shows, and puts them back. */
function probe(operands, scratch, mix) {
  const locals = operands.map(({ type }, i) => scratch(type, i));
  return [
    locals.toReversed().map((local) => [SET, local]),
    operands.map(({ shows }, i) => shows.map((view) => [GET, locals[i], view, mix])),
    locals.map((local) => [GET, local]),
  ];
}

export const addTracing = (bytes) =>
  rewriteModule(bytes, ['trace'], (instructions, { index, scratch, globals: { trace } }) => {
    // Takes one value from the stack into the hash.
    const mix = [GET_GLOBAL, trace, I64_XOR, SCRAMBLE, SET_GLOBAL, trace].flat(2);
    const traced = instructions.map(({ code, operands }, i) => {
      // Most shifts are by a constant, which cannot differ.
      const followsConstant = [I32_CONST, I64_CONST].includes(instructions[i - 1]?.code[0]);
      return operands.length > Number(followsConstant) ? [probe(operands, scratch, mix), code] : code;
    });
    return [I64_CONST, unsigned(index), mix, traced];
  });
