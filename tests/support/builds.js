// Which build is under test: the shipped one, or the modules that tests/checked has just rebuilt in another variant.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const ROOT = join(import.meta.dirname, '../..');

export const VARIANT = process.env.FIELDCURVE_VARIANT;

export const variantFolder = (variant) => join(ROOT, '.cache', 'under-test', variant);

const pathOf = (name) => join(VARIANT ? variantFolder(VARIANT) : join(ROOT, 'wasm/built'), `${name}.wasm`);

export const isUnderTest = (name) => !VARIANT || existsSync(pathOf(name));

export const loadModule = (name) => new WebAssembly.Module(readFileSync(pathOf(name)));
