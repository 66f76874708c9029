import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { encodeText } from './encode.js';

/** Leaves an unchanged file alone, and never shows a reader half a file. */
export function writeIfChanged(path: string, contents: string | Uint8Array): void {
  if (existsSync(path) && readFileSync(path).equals(Buffer.from(contents))) return;
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(`${path}.${process.pid}`, contents);
  renameSync(`${path}.${process.pid}`, path);
}

/** What `#wasm/NAME` resolves to. */
export function inlineModule(bytes: Uint8Array, model = bytes): string {
  const { ranks, codes } = encodeText(bytes, model);
  return `export default "${ranks}${codes}";\n`;
}
