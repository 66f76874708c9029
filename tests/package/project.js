// The project that installed the tarball, and the one program that every runtime must get right.
import { createECDH, verify } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, inject } from 'vitest';

export const { scratch, tarball, project } = inject('paths');

export function write(name, text) {
  writeFileSync(join(project, name), text);
  return join(project, name);
}

/** Copied into each program as text, so it may use nothing but its arguments and the language. */
function journey(main, single, tiny, noble, lab) {
  const message = Uint8Array.of(1, 2, 3);
  const signatures = [single.p256, main.sect283k1, main.secp160r1].map((curve) => {
    const { secretKey, publicKey } = curve.keygen();
    const signature = curve.sign(message, secretKey, { format: 'der', hash: 'sha256' });
    const pem = curve.exportPublicKey(publicKey, 'spki-pem');
    const item = { signature, message, publicKey: main.importKey(pem).publicKey };
    const verdicts = curve.verifyMany([item, { ...item, message: message.subarray(1) }], {
      format: 'der',
      hash: 'sha256',
    });
    return { pem, signature: [...signature], verdicts };
  });
  const pem = main.p256.exportPublicKey(main.p256.Point.BASE.toBytes(), 'spki-pem');
  const fileAsBytes = main.p256.importPublicKey(Uint8Array.from(pem, (character) => character.charCodeAt(0)));
  const isOurError = (attempt) => {
    try {
      attempt();
    } catch (error) {
      return error instanceof main.FieldcurveError;
    }
  };
  return JSON.stringify({
    signatures,
    publicKeyOfSevens: [...single.p256.getPublicKey(new Uint8Array(32).fill(7))],
    standInsWork: tiny.isPoint(noble.secp256k1.Point.BASE.multiply(7n).toBytes()),
    oneCurve: single.p256 === main.p256 && main.getCurve('P-256') === single.p256,
    oneError: [() => single.p256.sign('text'), () => (lab ? lab.searchOefs() : main.getCurve())].map(isOurError),
    readsBytes: fileAsBytes.join() === main.p256.Point.BASE.toBytes().join(),
  });
}

const EDGE_ENTRIES = {
  main: 'fieldcurve',
  single: 'fieldcurve/curves/p256',
  tiny: 'fieldcurve/compat/tiny-secp256k1',
  noble: 'fieldcurve/compat/noble/secp256k1',
};
const ENTRIES = { ...EDGE_ENTRIES, lab: 'fieldcurve/lab' };

/** An ES module that defines `report()`, which makes the journey, then runs `ending`. */
export function esmProgram(ending, locate = (specifier) => specifier, entries = ENTRIES) {
  const imports = Object.entries(entries).map(([name, from]) => `import * as ${name} from '${locate(from)}';`);
  return `${imports.join('\n')}\nconst report = () => (${journey})(${Object.keys(entries)});\n${ending}`;
}

/** The same without the lab. */
export const edgeProgram = (ending) => esmProgram(ending, undefined, EDGE_ENTRIES);

export function commonJsProgram(ending) {
  const entries = Object.values(ENTRIES).map((from) => `require('${from}')`);
  return `const report = () => (${journey})(${entries.join(', ')});\n${ending}`;
}

export function expectRightReport(text) {
  const { signatures, ...rest } = JSON.parse(text);
  const oracle = createECDH('prime256v1');
  oracle.setPrivateKey(Buffer.alloc(32, 7));
  const publicKeyOfSevens = [...oracle.getPublicKey(null, 'compressed')];
  expect(rest).toEqual({
    publicKeyOfSevens,
    standInsWork: true,
    oneCurve: true,
    oneError: [true, true],
    readsBytes: true,
  });
  expect(signatures).toHaveLength(3);
  for (const { pem, signature, verdicts } of signatures) {
    expect(verify('sha256', Buffer.of(1, 2, 3), pem, Buffer.from(signature))).toBe(true);
    expect(verdicts).toEqual([true, false]);
  }
}

/** A program that uses P-256 alone. `attempt()` gives 'signed', or the error's code and message. */
export const p256Program = (from, ending) => `
  import { p256 } from '${from}';
  function attempt() {
    try {
      const { secretKey, publicKey } = p256.keygen();
      const message = new Uint8Array(3);
      return p256.verify(p256.sign(message, secretKey), message, publicKey) ? 'signed' : 'wrong';
    } catch (error) {
      return error.code + ': ' + error.message;
    }
  }
  ${ending}`;
