// Each protocol as steps between two parties, with the code that a reader could paste to do the same.

import { seededValues } from '../../bench/experiments/workloads/seeded.js';
import { known } from '../../bench/known.js';
import { ed25519, schnorr, x25519, type Curve, type KeyPair } from '../../ts/index.js';
import { bigintToBytes, equalBytes, toHex } from '../../ts/runtime/bytes.js';
import { byteLength } from '../../ts/runtime/integers.js';
import { MAX_MESSAGE, type Protocol } from '../explore/limits.js';
import { curveNamed } from './curves.js';

interface Step {
  readonly title: string;
  readonly code: string;
  /** By the expression that gives each. */
  readonly values: Readonly<Record<string, string>>;
}

interface Play {
  readonly steps: readonly Step[];
  readonly succeeded: boolean;
  readonly conclusion: string;
}

type Party = KeyPair & { readonly step: Step };

/** The curve or scheme that a protocol is demonstrated on. */
interface Stage<Calls> {
  readonly calls: Calls;
  /** The name of its variable in the code that is shown. */
  readonly name: string;
  readonly opening: Step;
  readonly party: (who: string, title: string) => Party;
}

interface KeyMaker {
  getPublicKey(secretKey: Uint8Array): KeyPair['publicKey'];
}

/** Keys come from a seed, so that the same page address gives the same keys again. */
function stageOf<Calls extends KeyMaker>(
  stage: Omit<Stage<Calls>, 'party'>,
  bound: bigint,
  seed: number,
): Stage<Calls> {
  const secrets = seededValues(4, bound, seed);
  const party = (who: string, title: string): Party => {
    const secretKey = bigintToBytes(known(secrets.pop()), byteLength(bound - 1n));
    const publicKey = stage.calls.getPublicKey(secretKey);
    const code = `const ${who} = keyPair('${toHex(secretKey)}');`;
    return { secretKey, publicKey, step: { title, code, values: { [`${who}.publicKey`]: toHex(publicKey) } } };
  };
  const code = `${stage.opening.code}

// These keys are fixed, for show. Make real ones with ${stage.name}.keygen().
function keyPair(hex) {
  const secretKey = Uint8Array.from(hex.match(/../g), (pair) => parseInt(pair, 16));
  return { secretKey, publicKey: ${stage.name}.getPublicKey(secretKey) };
}`;
  return { ...stage, opening: { ...stage.opening, code }, party };
}

function onCurve(curveName: string, seed: number): Stage<Curve> {
  const curve = curveNamed(curveName);
  const opening: Step = {
    title: 'Both agree on a curve',
    code: `import { getCurve } from 'fieldcurve';\nconst curve = getCurve('${curve.name}');`,
    values: { 'curve.field.kind': curve.field.kind, 'curve.params.n': `0x${curve.params.n.toString(16)}` },
  };
  return stageOf({ calls: curve, name: 'curve', opening }, curve.params.n, seed);
}

/**
 * For the schemes that have a fixed curve. Secret keys are drawn below 2²⁵⁵: any 32 bytes will do for X25519 and
 * Ed25519, and Schnorr needs a number below n, which is above 2²⁵⁵.
 */
function onScheme<Calls extends KeyMaker>(calls: Calls, name: string, seed: number): Stage<Calls> {
  const opening = { title: 'The scheme fixes the curve', code: `import { ${name} } from 'fieldcurve';`, values: {} };
  return stageOf({ calls, name, opening }, 2n ** 255n, seed);
}

function agreement(steps: Step[], [ours, theirs]: readonly Uint8Array[], how: string): Play {
  const succeeded = equalBytes(ours, theirs);
  const conclusion = succeeded
    ? `Both hold the same secret, ${how}. Pass it through a KDF before use.`
    : 'The secrets differ.';
  return { steps, succeeded, conclusion };
}

function exchange({
  calls,
  name,
  opening,
  party,
}: Stage<{ ecdh(secretKey: Uint8Array, peer: Uint8Array): Uint8Array }>): Play {
  const keys = {
    alice: party('alice', 'Alice makes a key pair and sends the public half'),
    bob: party('bob', 'Bob does the same'),
  };
  const side = (title: string, own: 'alice' | 'bob', peer: 'alice' | 'bob') => {
    const secret = calls.ecdh(keys[own].secretKey, keys[peer].publicKey);
    const code = `const ${own}Secret = ${name}.ecdh(${own}.secretKey, ${peer}.publicKey);`;
    return { secret, step: { title, code, values: { [`${own}Secret`]: toHex(secret) } } };
  };
  const sides = [
    side('Alice multiplies Bob’s point by her secret', 'alice', 'bob'),
    side('Bob multiplies Alice’s point by his', 'bob', 'alice'),
  ];
  const steps = [opening, ...[...Object.values(keys), ...sides].map(({ step }) => step)];
  return agreement(
    steps,
    sides.map(({ secret }) => secret),
    'which was never sent',
  );
}

interface Signer<Fixing> {
  sign(message: Uint8Array, secretKey: Uint8Array, fixing?: Fixing): Uint8Array;
  verify(signature: Uint8Array, message: Uint8Array, publicKey: Uint8Array): boolean;
}

/** `fixing` is the argument that makes the signature deterministic, with the source code to show for it. */
function signing<Fixing>(
  { calls, name, opening, party }: Stage<Signer<Fixing>>,
  text: string,
  fixing?: [argument: Fixing, code: string],
): Play {
  if (text.length > MAX_MESSAGE) throw new Error(`This page shows messages of up to ${MAX_MESSAGE} characters.`);
  const alice = party('alice', 'Alice makes a key pair and publishes the public half');
  const message = new TextEncoder().encode(text);
  const signature = fixing ? calls.sign(message, alice.secretKey, fixing[0]) : calls.sign(message, alice.secretKey);
  const signs = fixing
    ? `// The last argument is for show: without it, each signature is new.\nconst signature = ${name}.sign(message, alice.secretKey, ${fixing[1]});`
    : `const signature = ${name}.sign(message, alice.secretKey);`;
  const acceptsOriginal = calls.verify(signature, message, alice.publicKey);
  const acceptsAltered = calls.verify(signature, Uint8Array.of(...message, 33), alice.publicKey);
  const steps: Step[] = [
    opening,
    alice.step,
    {
      title: 'Alice signs the message',
      code: `const message = new TextEncoder().encode(${JSON.stringify(text)});\n${signs}`,
      values: { message: toHex(message), signature: toHex(signature) },
    },
    {
      title: 'Bob checks it',
      code: `const acceptsOriginal = ${name}.verify(signature, message, alice.publicKey);`,
      values: { acceptsOriginal: `${acceptsOriginal}` },
    },
    {
      title: 'Someone adds “!” to the message',
      code: `const altered = Uint8Array.of(...message, 33);\nconst acceptsAltered = ${name}.verify(signature, altered, alice.publicKey);`,
      values: { acceptsAltered: `${acceptsAltered}` },
    },
  ];
  const succeeded = acceptsOriginal && !acceptsAltered;
  return {
    steps,
    succeeded,
    conclusion: succeeded ? 'Bob accepts Alice’s message and refuses the altered one.' : 'Verification went wrong.',
  };
}

function mqv({ calls, opening, party }: Stage<Curve>): Play {
  const keys = {
    alice: party('alice', 'Alice has a long-term key that Bob trusts'),
    bob: party('bob', 'Bob has one that Alice trusts'),
    aliceOnce: party('aliceOnce', 'Alice makes a key for this exchange alone'),
    bobOnce: party('bobOnce', 'So does Bob'),
  };
  const side = (title: string, own: 'alice' | 'bob', peer: 'alice' | 'bob') => {
    const secret = calls.mqv({
      staticSecret: keys[own].secretKey,
      ephemeralSecret: keys[`${own}Once`].secretKey,
      peerStatic: keys[peer].publicKey,
      peerEphemeral: keys[`${peer}Once`].publicKey,
    });
    const code = `const ${own}Secret = curve.mqv({
  staticSecret: ${own}.secretKey,
  ephemeralSecret: ${own}Once.secretKey,
  peerStatic: ${peer}.publicKey,
  peerEphemeral: ${peer}Once.publicKey,
});`;
    return { secret, step: { title, code, values: { [`${own}Secret`]: toHex(secret) } } };
  };
  const sides = [side('Alice combines all four keys', 'alice', 'bob'), side('Bob does the same', 'bob', 'alice')];
  const steps = [opening, ...[...Object.values(keys), ...sides].map(({ step }) => step)];
  return agreement(
    steps,
    sides.map(({ secret }) => secret),
    'which nobody could compute without one of the long-term keys',
  );
}

export function playProtocol(asked: { protocol: Protocol; curve: string; message: string; seed: number }): Play {
  const { protocol, curve, message, seed } = asked;
  const plays: Record<Protocol, () => Play> = {
    ECDH: () => exchange(onCurve(curve, seed)),
    ECDSA: () => signing(onCurve(curve, seed), message, [{ extraEntropy: false }, '{ extraEntropy: false }']),
    MQV: () => mqv(onCurve(curve, seed)),
    X25519: () => exchange(onScheme(x25519, 'x25519', seed)),
    Ed25519: () => signing(onScheme(ed25519, 'ed25519', seed), message),
    Schnorr: () => signing(onScheme(schnorr, 'schnorr', seed), message, [new Uint8Array(32), 'new Uint8Array(32)']),
  };
  return plays[protocol]();
}
