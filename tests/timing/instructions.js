// For each instruction, what its time may show of its operands. One that is not listed here is an error.

export const Type = { i32: 0x7f, i64: 0x7e, f64: 0x7c, v128: 0x7b };

// A view is code that turns an operand into the i64 that is hashed.
const [WIDEN, DOUBLE_BITS, I32_EQZ] = [0xad, 0xbd, 0x45];
const laneBits = (lane) => [0xfd, 29, lane];
/** From a double's bits: without the sign, less one, a subnormal alone has nothing in its top 11 bits. */
const IS_SUBNORMAL = [0x42, 1, 0x86, 0x42, 1, 0x7d, 0x42, 53, 0x88, 0x50, WIDEN];

const operand = (type, ...shows) => ({ type, shows });
const CONDITION = operand(Type.i32, [I32_EQZ, WIDEN]);
const WORD = operand(Type.i32, [WIDEN]);
const LONG = operand(Type.i64, []);
const DOUBLE = operand(Type.f64, [DOUBLE_BITS]);
const DOUBLES = operand(Type.v128, laneBits(0), laneBits(1));
/** Processors add and multiply doubles in a fixed time, unless one is subnormal. */
const bySubnormals = ({ type, shows }) => ({
  ...operand(type, ...shows.map((view) => [...view, ...IS_SUBNORMAL])),
  isFactor: true,
});
const [FACTOR, FACTORS] = [DOUBLE, DOUBLES].map(bySubnormals);

const range = (low, high) => Array.from({ length: high - low + 1 }, (_, i) => low + i);
const stored = (type) => ({ numbers: 2, operands: [WORD, operand(type)] });

/** From rows of codes and what follows each: so many `numbers` and then `bytes`. A later row overrides. */
const byCode = (...rows) => new Map(rows.flatMap(([codes, form = {}]) => codes.map((code) => [code, form])));

const PLAIN = byCode(
  [[0x00, 0x01, 0x05, 0x0b, 0x0f, 0x1a]], // unreachable, nop, else, end, return, drop
  [[0x02, 0x03, 0x0c, 0x10, 0x41, 0x42, ...range(0x20, 0x24)], { numbers: 1 }], // block, loop, br, call, constants, variables
  [[0x44], { bytes: 8 }], // f64.const
  [[...range(0x45, 0x5a), ...range(0x67, 0x8a), 0xa7, 0xac, 0xad, ...range(0xc0, 0xc4)]], // integer arithmetic
  [[0x99, 0x9a, 0xa6, 0xb7, 0xb8, 0xbd, 0xbf]], // a double's sign and bits, and one made from an i32
  [[0x04, 0x0d], { numbers: 1, operands: [CONDITION] }], // if, br_if
  [[0x1b], { operands: [CONDITION] }], // select
  [[0x11], { numbers: 2, operands: [WORD] }], // call_indirect
  [range(0x28, 0x35), { numbers: 2, operands: [WORD] }], // loads
  [[0x36, 0x3a, 0x3b], stored(Type.i32)],
  [[0x37, 0x3c, 0x3d, 0x3e], stored(Type.i64)],
  [[0x39], stored(Type.f64)],
  [range(0x6d, 0x70), { operands: [WORD, WORD] }], // divisions
  [range(0x7f, 0x82), { operands: [LONG, LONG] }],
  // Shifts and rotations: on 32-bit ARM, V8 branches on whether a count is 32 or more.
  [range(0x74, 0x78), { operands: [WORD] }],
  [range(0x86, 0x8a), { operands: [LONG] }],
  [range(0xa0, 0xa2), { operands: [FACTOR, FACTOR] }], // f64.add, sub, mul
  // All else on doubles may branch or call a helper: comparing, dividing, rounding, roots and conversions.
  [[...range(0x61, 0x66), ...range(0xa3, 0xa5)], { operands: [DOUBLE, DOUBLE] }],
  [[...range(0x9b, 0x9f), 0xaa, 0xab, 0xb0, 0xb1], { operands: [DOUBLE] }],
  [[0xb9, 0xba], { operands: [LONG] }],
);

/** Bulk memory is left out on purpose: the library has no use for it. */
const NUMERIC = byCode(
  [[2, 3, 6, 7], { operands: [DOUBLE] }], // saturating conversions
  [range(19, 22)], // i64.add128, sub128, mul_wide_s, mul_wide_u
);

const VECTOR = byCode(
  // Integer and bitwise lanes, f64x2.abs and neg, doubles from i32 lanes, and the relaxed swizzle, selects and dot products.
  [
    [
      ...range(14, 64),
      ...range(77, 83),
      ...range(96, 223),
      236,
      237,
      254,
      255,
      256,
      ...range(265, 268),
      ...range(273, 275),
    ],
  ],
  [[12, 13], { bytes: 16 }], // v128.const, i8x16.shuffle
  [range(21, 34), { bytes: 1 }], // a lane by its number
  [[...range(0, 10), 92, 93], { numbers: 2, operands: [WORD] }], // loads
  [[11], stored(Type.v128)],
  [range(84, 91), { ...stored(Type.v128), bytes: 1 }], // loads and stores of one lane
  [[107, 139, 171, 203].flatMap((shl) => range(shl, shl + 2)), { operands: [WORD] }], // shifts
  [range(240, 242), { operands: [FACTORS, FACTORS] }], // f64x2.add, sub, mul
  [[263, 264], { operands: [FACTORS, FACTORS, FACTORS] }], // f64x2.relaxed_madd, relaxed_nmadd
  [[...range(71, 76), ...range(243, 247), 271, 272], { operands: [DOUBLES, DOUBLES] }], // comparing and dividing
  [[...range(103, 106), 116, 117, 122, 148, 239, 252, 253, 259, 260], { operands: [DOUBLES] }], // rounding and roots
);

const BY_PREFIX = { 0xfc: NUMERIC, 0xfd: VECTOR };
const BR_TABLE = 0x0e;

/** Reads one instruction. Gives its operands from the deepest that shows anything: each a `type` and what it `shows`. */
export function readInstruction(reader) {
  const first = reader.byte();
  const code = first in BY_PREFIX ? reader.unsigned() : first;
  const form =
    first === BR_TABLE ? { numbers: reader.unsigned() + 1, operands: [WORD] } : (BY_PREFIX[first] ?? PLAIN).get(code);
  if (!form) throw new Error(`Unknown instruction 0x${first.toString(16)}${first === code ? '' : ` ${code}`}`);
  const { numbers = 0, bytes = 0, operands = [] } = form;
  for (let i = 0; i < numbers; i++) reader.unsigned();
  reader.take(bytes);
  return operands;
}
