// Runs under the emulator: node guest.js PACKAGE CURVE... Prints a line for each call on each secret.
import { writeSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { controlsOf, variantsOf } from './calls.js';

const [folder, ...curves] = process.argv.slice(2);
const library = createRequire(join(folder, 'package.json'))('fieldcurve');

/** tracer.c sees this argument and starts the line. As a mask it means the usual 022. */
function mark(label) {
  process.umask(0x7ace1012);
  writeSync(1, `${label}\n`);
}

function trace(subject, { secrets, calls }) {
  for (const [name, call] of Object.entries(calls)) {
    // The first call compiles the code and builds the tables, which are public.
    call(secrets[0], 0);
    // WebAssembly reads its instance from the heap. Two collections leave that where later ones do not move it.
    for (let i = 0; i < 2; i++) globalThis.gc({ type: 'minor' });
    mark('');
    secrets.forEach((secret, i) => {
      call(secret, i);
      mark(`${subject} ${name}`);
    });
  }
}

trace('control', controlsOf(library));
for (const name of curves) {
  for (const [variant, subject] of variantsOf(library, name)) trace(`${name} ${variant}`, subject);
}
