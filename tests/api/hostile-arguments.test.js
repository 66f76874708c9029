// Arguments that run the caller's code while they are read: getters, proxies, and buffers that change.
import { describe, expect, test } from 'vitest';
import { p256, sect163k1, smartOef186 } from '../../ts/index.js';
import { RFC_6979 } from '../support/nonces.js';
import { expectRefusal, seededKeys, text } from './support.js';

describe.each([p256, p256.using('scalar'), sect163k1, smartOef186])('$name on $kernels.secret', (curve) => {
  const pairs = seededKeys(curve, 6);
  const signed = pairs.map(({ secretKey, publicKey }, i) => {
    const message = text(`message ${i}`);
    return { signature: curve.sign(message, secretKey, RFC_6979), message, publicKey };
  });
  const [{ secretKey, publicKey }] = pairs;

  test.each(['signature', 'message', 'publicKey'])('verifyMany reads a reused %s buffer item by item', (member) => {
    const shared = new Uint8Array(signed[0][member].length);
    // All but the last item get the last one's value, so only a late read would make them look alike.
    const items = signed.map((own, i) => ({
      ...signed.at(-1),
      get [member]() {
        shared.set(own[member]);
        return shared;
      },
      valid: i === signed.length - 1,
    }));
    expect(curve.verifyMany(items)).toEqual(items.map(({ valid }) => valid));
  });

  test('a getter may call the library', () => {
    const items = signed.map((item) => ({
      ...item,
      get message() {
        curve.sign(new Uint8Array(40_000), secretKey);
        return item.message;
      },
    }));
    expect(curve.verifyMany(items)).toEqual(items.map(() => true));
  });

  test('a key that a later getter grows is read as it was', () => {
    const growing = (bytes) => {
      const view = new Uint8Array(new ArrayBuffer(bytes.length, { maxByteLength: 2 ** 20 }));
      view.set(bytes);
      return view;
    };
    const grow = (view) => (view.buffer.resize(2 ** 20), view.fill(0xff));
    const [key, secret] = [publicKey, secretKey].map(growing);
    const later = {
      ...signed[1],
      get signature() {
        grow(key);
        return signed[1].signature;
      },
    };
    expect(curve.verifyMany([{ ...signed[0], publicKey: key }, later, ...signed])).not.toContain(false);

    const keys = {
      staticSecret: secretKey,
      ephemeralSecret: secretKey,
      peerStatic: publicKey,
      peerEphemeral: publicKey,
    };
    const changing = {
      ...keys,
      staticSecret: secret,
      get peerEphemeral() {
        grow(secret);
        return publicKey;
      },
    };
    expect(curve.mqv(changing)).toEqual(curve.mqv(keys));
    expect(curve.sign(signed[0].message, secretKey, RFC_6979)).toEqual(signed[0].signature);
  });

  test('an option that grows the key has it refused', () => {
    const secret = new Uint8Array(new ArrayBuffer(secretKey.length, { maxByteLength: 2 ** 20 }));
    const options = {
      get lowS() {
        secret.buffer.resize(2 ** 20);
        return true;
      },
    };
    expectRefusal(() => curve.sign(text('m'), secret, options), 'INVALID_SECRET_KEY', /1048576 bytes/);
  });
});

describe('what only looks like bytes', () => {
  const [{ secretKey, publicKey }] = seededKeys(p256, 1);
  const message = text('pay 5');
  const ofNothing = p256.sign(new Uint8Array(0), secretKey);

  test.each(
    Object.entries({
      'an ArrayBuffer in a Proxy': new Proxy(message.buffer, {}),
      'a Uint8Array in a Proxy': new Proxy(message, {}),
      'a DataView in a Proxy': new Proxy(new DataView(message.buffer), {}),
      'an heir of ArrayBuffer.prototype': Object.create(ArrayBuffer.prototype),
      'an object with its tag': { [Symbol.toStringTag]: 'ArrayBuffer' },
    }),
  )('is refused, not read as the empty message: %s', (_, imitation) => {
    expectRefusal(() => p256.sign(imitation, secretKey), 'INVALID_TYPE', /message/);
    expectRefusal(() => p256.verify(ofNothing, imitation, publicKey), 'INVALID_TYPE', /message/);
  });

  test('and bytes that lie about their length are read whole', () => {
    class Lying extends Uint8Array {
      get length() {
        return 0;
      }
    }
    expect(p256.verify(p256.sign(new Lying(message), secretKey), message, publicKey)).toBe(true);
  });
});
