// Runs each ```js block of the manual, and each example script, as its own program against the built package.
import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { ROOT } from '../../tools/root.js';
import { projectWithPackage } from '../support/installed.js';
import { describePublished, readPublished } from '../support/published.js';
import { failureOf, plainSamples } from './run-sample.js';

const project = await projectWithPackage();
for (const peer of ['@noble', 'elliptic', 'tiny-secp256k1']) {
  symlinkSync(join(ROOT, 'node_modules', peer), join(project, 'node_modules', peer), 'junction');
}

it('a sample that throws, or prints something else, is caught', () => {
  expect(failureOf(project, "import { p257 } from 'fieldcurve';")).toMatch(/p257/);
  expect(failureOf(project, 'console.log(1 + 1); // → 3')).toMatch(/'2' !== '3'/);
});

it.each(plainSamples)('%s', (_, code) => expect(failureOf(project, code)).toBe(''));

describePublished('the examples of protocols give their RFCs’ vectors', () => {
  /** Runs `check` at the end of the example, on each case. */
  function failureOn(name, check) {
    const { cases } = readPublished(`${name}.json`);
    const hex = (bytes) => Buffer.from(bytes).toString('hex');
    const bytes = (digits) => Buffer.from(digits, 'hex');
    expect(cases).not.toHaveLength(0);
    return failureOf(
      project,
      `${readFileSync(join(ROOT, `docs/examples/${name}.js`), 'utf8')}
      const [hex, bytes, { deepEqual }] = [${hex}, ${bytes}, await import('node:assert/strict')];
      const library = await import('fieldcurve');
      for (const vector of ${JSON.stringify(cases)}) { ${check} }`,
    );
  }

  it('RFC 9497', () => {
    const check = `
      const [group, hash] = vector.suite.toLowerCase().split('-');
      const suite = oprf(library[group], vector.suite, hash);
      const [input, factor] = [vector.input, vector.blind].map(bytes);
      const { blinded } = suite.blind(input, factor);
      const evaluated = suite.evaluate(bytes(vector.secretKey), blinded);
      const found = [blinded, evaluated, suite.finalize(input, factor, evaluated)];
      deepEqual(found.map(hex), [vector.blinded, vector.evaluated, vector.output]);`;
    expect(failureOn('oprf', check)).toBe('');
  });

  it('RFC 9383', () => {
    const check = `
      const secrets = { w0: bytes(vector.w0), w1: bytes(vector.w1), L: Point.fromHex(vector.L) };
      const prover = startProver(vector, secrets, bytes(vector.x));
      const verifier = answerProver(vector, secrets, prover.share, bytes(vector.y));
      const proved = prover.finish(verifier.share);
      const found = [prover.share, verifier.share, proved.keyFor(verifier.confirmation), verifier.keyFor(proved.confirmation)];
      deepEqual(found.map(hex), [vector.shareP, vector.shareV, vector.K_shared, vector.K_shared]);
      deepEqual(proved.confirmation, createHmac('sha256', bytes(vector.K_confirmP)).update(verifier.share).digest());`;
    expect(failureOn('spake2plus', check)).toBe('');
  });
});
