// Each protocol as steps between two parties, with the code that a reader could paste to do the same.

import { getCurve, type Curve } from '../../ts/index.js';
import { equalBytes, toHex } from '../../ts/runtime/bytes.js';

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

function keyPair(curve: Curve, name: string, title: string) {
  const keys = curve.keygen();
  const values = { [`${name}.secretKey`]: toHex(keys.secretKey), [`${name}.publicKey`]: toHex(keys.publicKey) };
  return { ...keys, step: { title, code: `const ${name} = curve.keygen();`, values } };
}

function agreement(steps: Step[], ours: Uint8Array, theirs: Uint8Array, how: string): Play {
  const succeeded = equalBytes(ours, theirs);
  const conclusion = succeeded
    ? `Both hold the same secret, ${how}. Pass it through a KDF before use.`
    : 'The secrets differ.';
  return { steps, succeeded, conclusion };
}

function ecdh(curve: Curve): Play {
  const alice = keyPair(curve, 'alice', 'Alice makes a key pair and sends the public half');
  const bob = keyPair(curve, 'bob', 'Bob does the same');
  const [aliceSecret, bobSecret] = [
    curve.ecdh(alice.secretKey, bob.publicKey),
    curve.ecdh(bob.secretKey, alice.publicKey),
  ];
  const step = (who: string, own: string, peer: string, secret: Uint8Array): Step => ({
    title: who,
    code: `const ${own}Secret = curve.ecdh(${own}.secretKey, ${peer}.publicKey);`,
    values: { [`${own}Secret`]: toHex(secret) },
  });
  const steps = [
    alice.step,
    bob.step,
    step('Alice multiplies Bob’s point by her secret', 'alice', 'bob', aliceSecret),
    step('Bob multiplies Alice’s point by his', 'bob', 'alice', bobSecret),
  ];
  return agreement(steps, aliceSecret, bobSecret, 'which was never sent');
}

function ecdsa(curve: Curve, text: string): Play {
  const alice = keyPair(curve, 'alice', 'Alice makes a key pair and publishes the public half');
  const message = new TextEncoder().encode(text);
  const signature = curve.sign(message, alice.secretKey);
  const genuine = curve.verify(signature, message, alice.publicKey);
  const forged = curve.verify(signature, Uint8Array.of(...message, 33), alice.publicKey);
  const steps: Step[] = [
    alice.step,
    {
      title: 'Alice signs the message',
      code: `const message = new TextEncoder().encode(${JSON.stringify(text)});\nconst signature = curve.sign(message, alice.secretKey);`,
      values: { message: toHex(message), signature: toHex(signature) },
    },
    {
      title: 'Bob checks it',
      code: 'const genuine = curve.verify(signature, message, alice.publicKey);',
      values: { genuine: `${genuine}` },
    },
    {
      title: 'Someone adds “!” to the message',
      code: 'const altered = Uint8Array.of(...message, 33);\nconst forged = curve.verify(signature, altered, alice.publicKey);',
      values: { forged: `${forged}` },
    },
  ];
  const succeeded = genuine && !forged;
  return {
    steps,
    succeeded,
    conclusion: succeeded ? 'Bob accepts Alice’s message and refuses the altered one.' : 'Verification went wrong.',
  };
}

function mqv(curve: Curve): Play {
  const keys = {
    alice: keyPair(curve, 'alice', 'Alice has a long-term key that Bob trusts'),
    bob: keyPair(curve, 'bob', 'Bob has one that Alice trusts'),
    aliceOnce: keyPair(curve, 'aliceOnce', 'Alice makes a key for this exchange alone'),
    bobOnce: keyPair(curve, 'bobOnce', 'So does Bob'),
  };
  const side = (title: string, own: 'alice' | 'bob', peer: 'alice' | 'bob') => {
    const secret = curve.mqv({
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
  const steps = [...Object.values(keys), ...sides].map(({ step }) => step);
  return agreement(
    steps,
    sides[0].secret,
    sides[1].secret,
    'which nobody could compute without one of the long-term keys',
  );
}

const PLAYS = { ECDH: ecdh, ECDSA: ecdsa, MQV: mqv };
const MAX_MESSAGE = 1000;

export function playProtocol({
  protocol,
  curve: name,
  message,
}: {
  protocol: keyof typeof PLAYS;
  curve: string;
  message: string;
}): Play {
  if (protocol === 'ECDSA' && message.length > MAX_MESSAGE) {
    throw new Error(`This page shows messages of up to ${MAX_MESSAGE} characters.`);
  }
  const curve = getCurve(name);
  const play = PLAYS[protocol](curve, message);
  const opening: Step = {
    title: 'Both agree on a curve',
    code: `import { getCurve } from 'fieldcurve';\nconst curve = getCurve('${curve.name}');`,
    values: { 'curve.field.kind': curve.field.kind, 'curve.params.n': `0x${curve.params.n.toString(16)}` },
  };
  return { ...play, steps: [opening, ...play.steps] };
}
