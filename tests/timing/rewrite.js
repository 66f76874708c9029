// Rewrites every function of a module, with new exported globals for the new code to use.
import { Reader, sized, unsigned } from './binary-format.js';
import { Type, readInstruction } from './instructions.js';

const Section = { type: 1, import: 2, function: 3, global: 6, export: 7, code: 10 };

export const [GET, SET, TEE, GET_GLOBAL, SET_GLOBAL] = [0x20, 0x21, 0x22, 0x23, 0x24];
export const [END, I32_CONST, I64_CONST] = [0x0b, 0x41, 0x42];

export const vector = (code) => [0xfd, ...unsigned(code)];

/** Each function gets three extra locals of each type, to hold operands. */
const SCRATCH = Object.values(Type).flatMap((type) => [type, type, type]);

function rewriteFunction(body, parameters, rewriteCode) {
  const reader = new Reader(body);
  const locals = reader.list(() => [reader.unsigned(), reader.byte()]);
  const firstScratch = locals.reduce((sum, [count]) => sum + count, parameters);
  const declared = [...locals, ...SCRATCH.map((type) => [1, type])];
  const instructions = [];
  while (!reader.done) {
    const start = reader.position;
    const operands = readInstruction(reader);
    instructions.push({ code: Array.from(body.subarray(start, reader.position)), operands });
  }
  const scratch = (type, i) => unsigned(firstScratch + SCRATCH.indexOf(type) + i);
  const header = [unsigned(declared.length), declared.map(([count, type]) => [unsigned(count), type])];
  return sized([header, rewriteCode(instructions, scratch)].flat(Infinity));
}

/**
 * Each of `names` becomes an i64 that starts at 0. `rewriteCode(instructions, { index, scratch, globals })` gives a
 * function's new bytes, nested in any way. An instruction has its `code`, and the `operands` of instructions.js.
 */
export function rewriteModule(bytes, names, rewriteCode) {
  const reader = new Reader(bytes);
  const header = reader.take(8);
  const sections = new Map([[Section.global, [0]]]);
  while (!reader.done) sections.set(reader.byte(), reader.sized());
  if (sections.has(Section.import)) throw new Error('An import could not be rewritten');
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
  const globals = {};
  for (const name of names) {
    globals[name] = append(Section.global, [Type.i64, 1, I64_CONST, 0, END]);
    append(Section.export, [...sized(Buffer.from(name)), 3, ...globals[name]]);
  }
  const bodies = read(Section.code, (code) => code.sized()).map((body, index) =>
    rewriteFunction(body, parameters[index], (code, scratch) => rewriteCode(code, { index, scratch, globals })),
  );
  sections.set(Section.code, Buffer.concat([Buffer.from(unsigned(bodies.length)), ...bodies]));

  // Custom sections are dropped, and the rest go in the order of their ids.
  const ids = [...sections.keys()].filter((id) => id > 0).sort((a, b) => a - b);
  return Buffer.concat([header, ...ids.flatMap((id) => [Buffer.of(id), sized(sections.get(id))])]);
}
