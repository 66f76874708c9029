// The installed tarball signs and verifies in a browser, bundled or not, and P-256 alone stays small.
import { build as esbuild } from 'esbuild';
import { X509Certificate } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build as viteBuild } from 'vite';
import { describe, expect, it } from 'vitest';
import { jwks } from '../compat/keys.js';
import { outcomesOn } from '../compat/webcrypto-calls.js';
import { commonJsProgram, esmProgram, expectRightReport, p256Program, project, write } from './project.js';
import { run } from './run.js';
import { visitorOf, withViteServer } from './visitor.js';

const P256_BUDGET = 78_000;

/** Where the package's `exports` send a browser, as a URL of the static server. */
function locate(specifier) {
  const { exports } = JSON.parse(readFileSync(join(project, 'node_modules/fieldcurve/package.json'), 'utf8'));
  const [, entry, name] = /^fieldcurve\/?([^/]*)\/?(.*)/.exec(specifier);
  const target = name
    ? exports[`./${entry}/*`].default.replace('*', name)
    : exports[entry ? `./${entry}` : '.'].default;
  return posix.join('/node_modules/fieldcurve', target);
}

const visit = visitorOf(project);

function writePage(name, program) {
  write(`${name}.js`, program);
  write(
    `${name}.html`,
    `<!doctype html><link rel="icon" href="data:,"><script type="module" src="./${name}.js"></script>`,
  );
  return `${name}.html`;
}

const startWorker = (name) =>
  `new Worker(new URL('./${name}', import.meta.url), { type: 'module' }).onmessage = ({ data }) => console.log(data);`;

const BUNDLERS = {
  async esbuild(entry, options) {
    const { outputFiles } = await esbuild({
      entryPoints: [entry],
      bundle: true,
      minify: true,
      format: 'esm',
      write: false,
      nodePaths: [join(import.meta.dirname, 'node_modules')],
      ...options,
    });
    return outputFiles[0].text;
  },
  async Vite(input) {
    const options = { write: false, rolldownOptions: { input } };
    const { output } = await viteBuild({ root: project, configFile: false, logLevel: 'error', build: options });
    expect(output).toHaveLength(1);
    return output[0].code;
  },
};

describe('with no bundler and no import map', () => {
  it('a module script', async () => {
    expectRightReport(await visit(writePage('plain', esmProgram('console.log(report());', locate))));
  });

  it('a Web Worker', async () => {
    write('plain-worker.js', esmProgram('postMessage(report());', locate));
    expectRightReport(await visit(writePage('starts-worker', startWorker('plain-worker.js'))));
  });

  it('an AudioWorklet, which has only the language and WebAssembly', async () => {
    const worklet = `import { p256, secp256k1, ed25519 } from '${locate('fieldcurve')}';
      const key = new Uint8Array(32).fill(7);
      const verdicts = [[p256, { extraEntropy: false }], [secp256k1], [ed25519]].map(([curve, options]) =>
        curve.verify(curve.sign(key, key, options), key, curve.getPublicKey(key)));
      const readsPem = p256.importSecretKey(p256.exportSecretKey(key, 'pkcs8-pem')).join() === key.join();
      registerProcessor('signer', class extends AudioWorkletProcessor {
        constructor() { super(); this.port.postMessage([typeof atob, ...verdicts, readsPem].join()); }
        process() {}
      });`;
    write('worklet.js', worklet);
    const program = `const context = new OfflineAudioContext(1, 128, 44100);
      await context.audioWorklet.addModule('./worklet.js');
      new AudioWorkletNode(context, 'signer').port.onmessage = ({ data }) => console.log(data);`;
    expect(await visit(writePage('starts-worklet', program))).toBe('undefined,true,true,true,true');
  });

  it('a CSP that forbids WebAssembly gets the directive to add, which is enough', async () => {
    const page = writePage('strict', p256Program(locate('fieldcurve/curves/p256'), 'console.log(attempt());'));
    expect(await visit(`${page}?csp=script-src 'self'`)).toMatch(/^NO_WEBASSEMBLY: .*'wasm-unsafe-eval'/);
    expect(await visit(`${page}?csp=script-src 'self' 'wasm-unsafe-eval'`)).toBe('signed');
  });
});

describe.each(Object.entries(BUNDLERS))('bundled by %s', (name, bundle) => {
  it('every entry', async () => {
    const code = await bundle(write('source.js', esmProgram('console.log(report());')));
    expectRightReport(await visit(writePage('bundled', code)));
  });

  it.each([
    ['binaryField', 'fieldcurve', 3],
    ['extensionField', 'fieldcurve', 5],
    ['recode', 'fieldcurve/lab', 1],
    ['fourq', 'fieldcurve/lab', 1],
  ])('%s takes only its own frames', async (member, from, frames) => {
    const code = await bundle(write('source.js', `import { ${member} } from '${from}'; console.log(${member});`));
    // Zstandard's magic number, in base64.
    expect(code.match(/KLUv\//g)).toHaveLength(frames);
  });

  it.for(['fieldcurve', 'fieldcurve/curves/p256'])(
    'p256 from %s is at most 78 kB gzipped',
    async (from, { annotate }) => {
      const code = await bundle(write('source.js', p256Program(from, 'console.log(attempt());')));
      expect(await visit(writePage('small', code))).toBe('signed');
      const size = gzipSync(code).length;
      await annotate(`${name}, ${from}: ${size} bytes`);
      expect(size).toBeLessThanOrEqual(P256_BUDGET);
    },
  );
});

it('a bundle of the CommonJS build', async () => {
  // Given any conditions, esbuild leaves out `module`.
  const code = await BUNDLERS.esbuild(write('source.cjs', commonJsProgram('console.log(report());')), {
    conditions: [],
    minify: false,
  });
  expect(code).toContain('dist/cjs/index.cjs');
  expectRightReport(await visit(writePage('common', code)));
});

it('Vite’s development server, in a Web Worker', async () => {
  write('vite-worker.js', esmProgram('postMessage(report());'));
  const page = writePage('vite-page', startWorker('vite-worker.js'));
  const settings = { root: project, configFile: false };
  expectRightReport(await withViteServer(settings, 'vite-worker.js', (origin) => visit(page, origin)));
});

describe('fieldcurve/compat/webcrypto', () => {
  const inBrowser = async (program) =>
    JSON.parse(await visit(writePage('stand-in', await BUNDLERS.esbuild(write('source.js', program)))));
  const START = `import { createCrypto } from 'fieldcurve/compat/webcrypto';
    import { brainpoolP256r1, brainpoolP384r1, brainpoolP512r1, p256 } from 'fieldcurve';
    const standIn = createCrypto([brainpoolP256r1, brainpoolP384r1, brainpoolP512r1, p256]);`;

  it('on P-256 every call ends as it does on the platform', async () => {
    const [ours, theirs] = await inBrowser(`${START}
      const on = (subtle) => (${outcomesOn})(subtle, ${JSON.stringify(jwks)});
      console.log(JSON.stringify([await on(standIn.subtle), await on(crypto.subtle)]));`);
    expect(Object.values(theirs)).toEqual(expect.arrayContaining([true, false, 'DataError', 'InvalidAccessError']));
    expect(ours).toEqual(theirs);
  });

  it('IndexedDB refuses a key, which it would keep without its bytes', async () => {
    const refusal = await inBrowser(`${START}
      const algorithm = { name: 'ECDSA', namedCurve: 'brainpoolP256r1' };
      const { privateKey } = await standIn.subtle.generateKey(algorithm, false, ['sign']);
      const request = indexedDB.open('keys');
      request.onupgradeneeded = () => {
        try {
          request.result.createObjectStore('keys').put(privateKey, 'mine');
          console.log('"stored"');
        } catch (error) {
          console.log(JSON.stringify(error.name));
        }
      };`);
    expect(refusal).toBe('DataCloneError');
  });

  /** Issues a root and a leaf, and checks the leaf and a certificate from OpenSSL. Copied into the page as text. */
  async function issue(x509, standIn, [namedCurve, size], foreign) {
    x509.cryptoProvider.set(standIn);
    x509.AsnEcSignatureFormatter.namedCurveSize.set(namedCurve, size);
    const algorithm = { name: 'ECDSA', namedCurve, hash: 'SHA-384' };
    const generate = (by) => by.subtle.generateKey(algorithm, false, ['sign', 'verify']);
    const [rootKeys, leafKeys] = [await generate(standIn), await generate(standIn)];
    const root = await x509.X509CertificateGenerator.createSelfSigned({
      name: 'CN=Root',
      keys: rootKeys,
      signingAlgorithm: algorithm,
      extensions: [new x509.BasicConstraintsExtension(true, undefined, true)],
    });
    const leaf = await x509.X509CertificateGenerator.create({
      subject: 'CN=Leaf',
      issuer: root.subject,
      publicKey: leafKeys.publicKey,
      signingKey: rootKeys.privateKey,
      signingAlgorithm: algorithm,
    });
    const theirs = new x509.X509Certificate(foreign);
    const checks = [
      [leaf, root],
      [leaf, leaf],
      [theirs, theirs],
    ];
    const verdicts = checks.map(([subject, { publicKey }]) => subject.verify({ publicKey, signatureOnly: true }));
    const alone = await generate(crypto).catch((error) => error.name);
    return { pems: [root.toString(), leaf.toString()], verdicts: await Promise.all(verdicts), alone };
  }

  const selfSigned = (name) =>
    run(
      project,
      'openssl',
      ...`req -x509 -newkey ec -pkeyopt group:${name} -nodes -keyout key.pem -subj /CN=A`.split(' '),
    );

  it.each([256, 384, 512])('@peculiar/x509 issues a brainpoolP%dr1 chain that OpenSSL accepts', async (bits) => {
    const name = `brainpoolP${bits}r1`;
    const { pems, ...rest } = await inBrowser(`import 'reflect-metadata';
      import * as x509 from '@peculiar/x509';
      ${START}
      const given = ${JSON.stringify([[name, bits / 8], await selfSigned(name)])};
      console.log(JSON.stringify(await (${issue})(x509, standIn, ...given)));`);
    expect(rest).toEqual({ verdicts: [true, false, true], alone: 'NotSupportedError' });
    const [root, leaf] = pems.map((pem, i) => write(`certificate-${i}.pem`, pem));
    expect(await run(project, 'openssl', 'verify', '-check_ss_sig', '-CAfile', root, leaf)).toMatch(/: OK/);
    expect(await run(project, 'openssl', 'x509', '-text', '-in', leaf)).toContain(name);
  });

  it('PKI.js verifies a Brainpool certificate from OpenSSL', async () => {
    const der = [...new X509Certificate(await selfSigned('brainpoolP256r1')).raw];
    const verdicts = await inBrowser(`import { Certificate, CryptoEngine, ECNamedCurves } from 'pkijs';
      ${START}
      class Engine extends CryptoEngine {
        getAlgorithmByOID = (oid, ...rest) => ECNamedCurves.find(oid) ?? super.getAlgorithmByOID(oid, ...rest);
      }
      const engine = new Engine({ crypto: standIn });
      const der = Uint8Array.from(${JSON.stringify(der)});
      const altered = der.with(-1, der.at(-1) ^ 1);
      const verdicts = [der, altered].map((bytes) => Certificate.fromBER(bytes).verify(undefined, engine));
      console.log(JSON.stringify(await Promise.all(verdicts)));`);
    expect(verdicts).toEqual([true, false]);
  });
});
