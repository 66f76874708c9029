// As much of WebAssembly's binary format as the tracer needs. Anything that it does not know is an error.

export function unsigned(value) {
  return value < 128 ? [value] : [(value & 127) | 128, ...unsigned(value >>> 7)];
}

export const sized = (bytes) => Buffer.concat([Buffer.from(unsigned(bytes.length)), Buffer.from(bytes)]);

export class Reader {
  position = 0;

  constructor(bytes) {
    this.bytes = bytes;
  }

  get done() {
    return this.position >= this.bytes.length;
  }

  byte() {
    return this.bytes[this.position++];
  }

  /** Skips a signed number too, though the value is then wrong. */
  unsigned() {
    const byte = this.byte();
    return byte < 128 ? byte : byte - 128 + 128 * this.unsigned();
  }

  take(length = this.bytes.length - this.position) {
    return this.bytes.subarray(this.position, (this.position += length));
  }

  sized() {
    return this.take(this.unsigned());
  }

  list(readItem) {
    return Array.from({ length: this.unsigned() }, readItem);
  }
}

export const Type = { i32: 0x7f, i64: 0x7e, v128: 0x7b };

const within = (code, low, high) => code >= low && code <= high;

function skip(reader, numbers, bytes = 0) {
  for (let i = 0; i < numbers; i++) reader.unsigned();
  reader.take(bytes);
}

function readVectorInstruction(reader) {
  const code = reader.unsigned();
  const accessesLane = within(code, 84, 91);
  if (code <= 11 || within(code, 84, 93)) {
    skip(reader, 2, Number(accessesLane));
    return { kind: 'address', above: code === 11 || accessesLane ? Type.v128 : undefined };
  }
  if (code > 255) throw new Error(`Unknown vector instruction ${code}`);
  skip(reader, 0, code === 12 || code === 13 ? 16 : Number(within(code, 21, 34)));
  return {};
}

const STORED = { 0x36: Type.i32, 0x37: Type.i64, 0x3a: Type.i32, 0x3b: Type.i32 };
Object.assign(STORED, { 0x3c: Type.i64, 0x3d: Type.i64, 0x3e: Type.i64 });

const isIntegerArithmetic = (code) =>
  within(code, 0x45, 0x5a) || within(code, 0x67, 0x8a) || [0xa7, 0xac, 0xad].includes(code) || within(code, 0xc0, 0xc4);

/**
 * Reads one instruction, and says which of its operands must not be secret: a `condition`, a `target`, an `address`
 * with perhaps one value `above` it on the stack, or both operands of a `division` of some `type`.
 * Floating point and bulk memory are left unknown on purpose: the library has no use for them.
 */
export function readInstruction(reader) {
  const code = reader.byte();
  const after = (numbers, description = {}) => (skip(reader, numbers), description);
  if (code === 0xfd) return readVectorInstruction(reader);
  if (code === 0x04 || code === 0x0d) return after(1, { kind: 'condition' }); // if, br_if
  if (code === 0x1b) return { kind: 'condition' }; // select
  if (code === 0x0e) return after(reader.unsigned() + 1, { kind: 'target' }); // br_table
  if (code === 0x11) return after(2, { kind: 'target' }); // call_indirect
  if (within(code, 0x28, 0x35) || code in STORED) return after(2, { kind: 'address', above: STORED[code] });
  if (within(code, 0x6d, 0x70)) return { kind: 'division', type: Type.i32 };
  if (within(code, 0x7f, 0x82)) return { kind: 'division', type: Type.i64 };
  // block, loop, br, call, the two constants; locals and globals
  if ([0x02, 0x03, 0x0c, 0x10, 0x41, 0x42].includes(code) || within(code, 0x20, 0x24)) return after(1);
  // unreachable, nop, else, end, return, drop
  if ([0x00, 0x01, 0x05, 0x0b, 0x0f, 0x1a].includes(code) || isIntegerArithmetic(code)) return {};
  throw new Error(`Unknown instruction 0x${code.toString(16)}`);
}
