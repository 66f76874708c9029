// Rewrites a module so that it hashes what an attacker could time into the exported global `trace`: every function
// entered, branch and select condition, indirect target, memory address and division operand.
import { Reader, Type, readInstruction, sized, unsigned } from './binary-format.js';

const Section = { type: 1, import: 2, function: 3, global: 6, export: 7, code: 10 };

const [GET, SET, TEE, GET_GLOBAL, SET_GLOBAL] = [0x20, 0x21, 0x22, 0x23, 0x24];
const [END, I32_EQZ, I64_CONST, WIDEN] = [0x0b, 0x45, 0x42, 0xad];
const [I64_MUL, I64_XOR, I64_ROTL] = [0x7e, 0x85, 0x89];

/** Odd, so that each step of the hash is a bijection: two traces that differ in one value never collide. */
const MULTIPLIER = [0xb1, 0xf3, 0xdd, 0xf1, 0x05];

/** Each function gets these extra locals, to hold operands while they are hashed. */
const SCRATCH = [Type.i32, Type.i32, Type.i64, Type.i64, Type.v128];

function probe({ kind, above, type }, firstScratch, mix) {
  const local = (of, which = 0) => unsigned(firstScratch + SCRATCH.indexOf(of) + which);
  const hashTop = (of, ...convert) => [TEE, ...local(of), GET, ...local(of), ...convert, ...mix];
  const beneath = (of, code) => {
    const aside = local(of, of === Type.v128 ? 0 : 1);
    return [SET, ...aside, ...code, GET, ...aside];
  };
  if (kind === 'condition') return hashTop(Type.i32, I32_EQZ, WIDEN);
  if (kind !== 'division') return above ? beneath(above, hashTop(Type.i32, WIDEN)) : hashTop(Type.i32, WIDEN);
  const operand = type === Type.i32 ? hashTop(type, WIDEN) : hashTop(type);
  return [...operand, ...beneath(type, operand)];
}

function traceFunction(body, index, parameters, mix) {
  const reader = new Reader(body);
  const locals = reader.list(() => [reader.unsigned(), reader.byte()]);
  const firstScratch = locals.reduce((sum, [count]) => sum + count, parameters);
  const declared = [...locals, ...SCRATCH.map((type) => [1, type])];
  const output = [...unsigned(declared.length), ...declared.flatMap(([count, type]) => [...unsigned(count), type])];
  output.push(I64_CONST, ...unsigned(index), ...mix);
  while (!reader.done) {
    const start = reader.position;
    const instruction = readInstruction(reader);
    if (instruction.kind) output.push(...probe(instruction, firstScratch, mix));
    for (let i = start; i < reader.position; i++) output.push(body[i]);
  }
  return sized(output);
}

export function addTracing(bytes) {
  const reader = new Reader(bytes);
  const header = reader.take(8);
  const sections = new Map([[Section.global, [0]]]);
  while (!reader.done) sections.set(reader.byte(), reader.sized());
  if (sections.has(Section.import)) throw new Error('An import could not be traced');
  const read = (id, readItem) => {
    const items = new Reader(sections.get(id));
    return items.list(() => readItem(items));
  };
  /** Returns the new item's index. */
  const append = (id, item) => {
    const items = new Reader(Buffer.from(sections.get(id)));
    const count = items.unsigned();
    sections.set(id, Buffer.concat([Buffer.from(unsigned(count + 1)), items.take(), Buffer.from(item)]));
    return unsigned(count);
  };

  const arities = read(Section.type, (types) => [types.byte(), types.sized(), types.sized()][1].length);
  const parameters = read(Section.function, (functions) => arities[functions.unsigned()]);
  const trace = append(Section.global, [Type.i64, 1, I64_CONST, 0, END]);
  append(Section.export, [...sized(Buffer.from('trace')), 3, ...trace]);
  // Takes one value from the stack into the hash.
  const scramble = [I64_CONST, ...MULTIPLIER, I64_MUL, I64_CONST, 29, I64_ROTL];
  const mix = [GET_GLOBAL, ...trace, I64_XOR, ...scramble, SET_GLOBAL, ...trace];

  const bodies = read(Section.code, (code) => code.sized()).map((body, i) =>
    traceFunction(body, i, parameters[i], mix),
  );
  sections.set(Section.code, Buffer.concat([Buffer.from(unsigned(bodies.length)), ...bodies]));

  // Custom sections are dropped, and the rest go in the order of their ids.
  const ids = [...sections.keys()].filter((id) => id > 0).sort((a, b) => a - b);
  return Buffer.concat([header, ...ids.flatMap((id) => [Buffer.of(id), sized(sections.get(id))])]);
}
