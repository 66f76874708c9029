// Writes the C side of ts/runtime/binding.ts.
import { join } from 'node:path';
import { CALLS, ENUMS, IO_BYTES, SLOT_BYTES, STRUCTS } from '../../ts/runtime/binding.js';
import { WASM_ROOT } from './compile.js';
import { writeIfChanged } from './output.js';

const snakeCase = (name: string): string => name.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);

const typedef = (kind: string, name: string, members: readonly string[]): string =>
  `typedef ${kind} {\n${members.map((member) => `  ${member}\n`).join('')}} ${name};\n`;

const enums = Object.entries(ENUMS).map(([name, [prefix, values]]) =>
  typedef(
    'enum',
    name,
    Object.entries<number>(values).map(([key, value]) => `${prefix}_${snakeCase(key).toUpperCase()} = ${value},`),
  ),
);

const structs = Object.entries(STRUCTS).map(([name, members]) =>
  typedef(
    'struct',
    name,
    Object.entries<string>(members).map(([member, type]) => `${type === 'word' ? 'uint32_t' : type} ${member};`),
  ),
);

const ioArea = typedef('union', 'io_area', [
  `_Alignas(16) uint8_t bytes[${IO_BYTES}];`,
  'struct {',
  ...Object.entries(SLOT_BYTES).map(([slot, bytes]) => `  uint8_t ${snakeCase(slot)}[${bytes}];`),
  '};',
]);

const prototypes = Object.entries(CALLS).map(([file, calls]) => {
  const lines = Object.entries<readonly string[]>(calls).map(
    ([name, [result, ...parameters]]) =>
      `EXPORT ${result}${result.endsWith('*') ? '' : ' '}${name}(${parameters.join(', ') || 'void'});\n`,
  );
  return `// ${file}.c\n${lines.join('')}`;
});

function writeHeader(path: string, includes: readonly string[], parts: readonly string[]): void {
  const top =
    '// Generated from ts/runtime/binding.ts, which says what each name means.\n// clang-format off\n#pragma once\n';
  const text = [top, includes.map((header) => `#include "${header}"\n`).join(''), ...parts].join('\n');
  writeIfChanged(join(WASM_ROOT, path), text);
}

export function writeBinding(): void {
  writeHeader('base/binding.h', ['base/number.h'], [...enums, ...structs]);
  writeHeader('exports/calls.h', ['base/binding.h', 'field/field.h'], [ioArea, 'extern io_area io;\n', ...prototypes]);
}
