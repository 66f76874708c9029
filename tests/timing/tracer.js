// Rewrites a module so that it hashes what an attacker could time into the exported global `trace`: every function
// entered, and the operands that instructions.js names.
import { Reader, sized, unsigned } from './binary-format.js';
import { Type, readInstruction } from './instructions.js';

const Section = { type: 1, import: 2, function: 3, global: 6, export: 7, code: 10 };

const [GET, SET, GET_GLOBAL, SET_GLOBAL] = [0x20, 0x21, 0x23, 0x24];
const [END, I32_CONST, I64_CONST] = [0x0b, 0x41, 0x42];
const [I64_MUL, I64_XOR, I64_ROTL] = [0x7e, 0x85, 0x89];

/** Odd, so that each step of the hash is a bijection: two traces that differ in one value never collide. */
const MULTIPLIER = [0xb1, 0xf3, 0xdd, 0xf1, 0x05];

/** Each function gets three extra locals of each type, to hold operands while they are hashed. */
const SCRATCH = Object.values(Type).flatMap((type) => [type, type, type]);

/** Takes the operands off the stack, hashes what each shows, and puts them back. */
function probe(operands, firstScratch, mix) {
  const locals = operands.map(({ type }, i) => unsigned(firstScratch + SCRATCH.indexOf(type) + i));
  return [
    ...locals.toReversed().map((local) => [SET, local]),
    ...operands.map(({ shows }, i) => shows.map((view) => [GET, locals[i], view, mix])),
    ...locals.map((local) => [GET, local]),
  ].flat(3);
}

function traceFunction(body, index, parameters, mix) {
  const reader = new Reader(body);
  const locals = reader.list(() => [reader.unsigned(), reader.byte()]);
  const firstScratch = locals.reduce((sum, [count]) => sum + count, parameters);
  const declared = [...locals, ...SCRATCH.map((type) => [1, type])];
  const output = [...unsigned(declared.length), ...declared.flatMap(([count, type]) => [...unsigned(count), type])];
  output.push(I64_CONST, ...unsigned(index), ...mix);
  let followsConstant = false;
  while (!reader.done) {
    const start = reader.position;
    const operands = readInstruction(reader);
    // Most shifts are by a constant, which cannot differ.
    if (operands.length > Number(followsConstant)) output.push(...probe(operands, firstScratch, mix));
    for (let i = start; i < reader.position; i++) output.push(body[i]);
    followsConstant = body[start] === I32_CONST || body[start] === I64_CONST;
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
