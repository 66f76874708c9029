// Runs under the emulator, bundled. tracer.c writes a line at each mark, and this says what each line is of.
import { hexToBytes } from '@noble/hashes/utils.js';
import * as library from '../../ts/index.js';
import { controlsOf, variantsOf } from './calls.js';

// A module whose one function, `f`, loads a byte from the address that it is given.
const LOOKUP = '0061736d0100000001060160017f017f030201000503010001070501016600000a0901070020002d00000b';

/** That function, with a name section for tracer.c to know it by. */
function lookUpNamed(name) {
  const sized = (...bytes) => [bytes.length, ...bytes];
  const text = (string) => sized(...new TextEncoder().encode(string));
  const names = [0, ...sized(...text('name'), 1, ...sized(1, 0, ...text(name)))];
  return new WebAssembly.Instance(new WebAssembly.Module(Uint8Array.of(...hexToBytes(LOOKUP), ...names))).exports.f;
}

/** Gives a label for each mark. An empty one ends what does not count. */
export function traceAll({ curves, kernels }) {
  const labels = [];
  const endTrace = lookUpNamed('end_of_trace');
  const mark = (label) => (endTrace(0), labels.push(label));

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

  trace('control', controlsOf(library, lookUpNamed('look_up')));
  for (const name of curves) {
    for (const [variant, subject] of variantsOf(library, name, kernels)) trace(`${name} ${variant}`, subject);
  }
  return labels;
}
