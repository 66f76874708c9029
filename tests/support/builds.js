// Which build is under test: the shipped one, or the modules that tests/checked has just rebuilt in another variant.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../tools/root.js';
import { frameOf, readFrame } from '../../tools/wasm/frames.js';

export const VARIANT = process.env.FIELDCURVE_VARIANT;

export const variantFolder = (variant) => join(ROOT, '.cache', 'under-test', variant);

const rebuiltPath = (name) => join(variantFolder(VARIANT), `${name}.wasm`);

export const isUnderTest = (name) => !VARIANT || existsSync(rebuiltPath(name));

const frames = {};

export function moduleBytes(name) {
  if (VARIANT) return readFileSync(rebuiltPath(name));
  const frame = (frames[frameOf(name)] ??= readFrame(frameOf(name)));
  return Buffer.from(frame.get(name));
}

export const loadModule = (name) => new WebAssembly.Module(moduleBytes(name));
