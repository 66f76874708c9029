// The switch under real clients, and under pnpm's layout, in every way that it can be turned on.
import { describe, expect, it } from 'vitest';
import { read } from '../docs/markdown.js';
import { appOf } from './app.js';
import { tarball } from './project.js';
import { run, tool } from './run.js';
import { WATCH, waysIn } from './switch-ways.js';

const CLIENTS = read('tests/package/noble-clients.js');

describe('ten clients on noble 1 and 2', async () => {
  const app = appOf('clients');
  for (const name of new Set(CLIENTS.match(/(?<=from ')(@[\w-]+\/)?[\w.-]+/g))) app.link(name);
  app.write('src/package.json', '{ "type": "module" }');
  app.write('src/clients.js', CLIENTS);
  app.write(
    'src/index.js',
    `import { curveBoundCalls, report } from './clients.js';
    ${WATCH}
    report().then(async (outputs) => {
      const slow = [];
      for (const [name, call] of Object.entries(await curveBoundCalls())) if (!(await isFast(call))) slow.push(name);
      console.log(JSON.stringify({ outputs: JSON.parse(outputs), slow }));
    });`,
  );
  const ways = waysIn(app);
  const onNoble = JSON.parse(await app.node('src/index.js'));

  it('on noble alone they accept what is right, refuse what is wrong, and use no WebAssembly', () => {
    const { outputs, slow } = onNoble;
    const verifying = [
      'nostr-tools: verify an event',
      '@libp2p/crypto: secp256k1 verify',
      'ethereum-cryptography: verify',
    ];
    expect(new Set([...verifying, 'refusals'].flatMap((name) => outputs[name]))).toEqual(new Set([true]));
    expect(slow).toEqual(Object.keys(outputs).filter((name) => name.includes(': ')));
    // About half of the hashes are points, and send the search for an address on.
    expect(outputs['Solana’s derived addresses'].filter((each) => !each.endsWith(' 255')).length).toBeGreaterThan(16);
  });

  it.each(Object.entries(ways))('%s: the outputs are noble’s, and every call is sped up', async (_, runProgram) => {
    const { logged, report } = await runProgram();
    expect(logged).toEqual({ outputs: onNoble.outputs, slow: [] });
    expect(report.filter((line) => !line.endsWith(' is sped up.'))).toEqual([]);
    expect(new Set(report).size).toBe(report.length);
    for (const version of ['1.2.0', '1.9.1', '2.0.1', '2.5.2']) expect(report.join()).toContain(` ${version} `);
  });
});

describe('three versions under pnpm, one of them unknown', async () => {
  const app = appOf('pnpm', { isInstalled: false });
  const versions = { unknown: '1.1.0', first: '1.9.8', second: '2.5.2' };
  const packages = Object.entries(versions).map(([name, version]) => `${name}@npm:@noble/curves@${version}`);
  // With nothing hoisted, noble cannot find fieldcurve by its name.
  await run(app.folder, tool('pnpm'), 'add', '--store-dir=store', '--config.hoist=false', tarball, ...packages);
  app.write('src/package.json', '{ "type": "module" }');
  app.write('node_modules/requires-noble/index.js', "exports.required = require('first/secp256k1').secp256k1;");
  app.write('node_modules/requires-noble/package.json', '{ "name": "requires-noble", "version": "1.0.0" }');
  app.write(
    'src/index.js',
    `import { secp256k1 as first } from 'first/secp256k1.js';
    import { required } from 'requires-noble';
    import { secp256k1 as second } from 'second/secp256k1.js';
    import { ed25519 } from 'second/ed25519.js';
    import { secp256k1 as unknown } from 'unknown/secp256k1';
    ${WATCH}
    const key = new Uint8Array(32).fill(7);
    const isPoint = (i) => { try { return !!ed25519.Point.fromBytes(key.with(0, i)); } catch { return false; } };
    (async () => {
      const curves = [first, required, second, unknown];
      const fast = [];
      for (const curve of curves) fast.push(await isFast(() => (curve.Point ?? curve.ProjectivePoint).BASE.multiply(77n)));
      const verdicts = curves.map((curve) => curve.verify(curve.sign(key, key), key, curve.getPublicKey(key)));
      const outputs = [String(first.sign(key, key).r), [...second.sign(key, key)], [0, 1, 2, 3, 4, 5].map(isPoint)];
      console.log(JSON.stringify({ fast, verdicts, outputs }));
    })();`,
  );
  const ways = waysIn(app);
  const { outputs } = JSON.parse(await app.node('src/index.js'));

  it.each(Object.entries(ways))('%s', async (_, runProgram) => {
    const { logged, report } = await runProgram();
    expect(logged).toEqual({ fast: [true, true, true, false], verdicts: [true, true, true, true], outputs });
    expect(report.sort()).toEqual([
      expect.stringMatching(/ 1\.1\.0 in .*\.pnpm.* is not sped up: this version is unknown/),
      expect.stringMatching(/ 1\.9\.8 in .* is sped up\.$/),
      expect.stringMatching(/ 2\.5\.2 in .* is sped up\.$/),
    ]);
  });
});
