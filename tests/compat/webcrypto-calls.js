/**
 * The outcome of some 750 calls on P-256, right and wrong, by name: a value, or the name of the error.
 * A browser gets this as text, so it may use nothing but its arguments and the platform.
 */
export async function outcomesOn(subtle, [jwk, otherJwk, p384Jwk]) {
  const platform = crypto.subtle;
  const outcomes = {};
  const hex = (buffer) => [...new Uint8Array(buffer)].map((byte) => byte.toString(16).padStart(2, '0')).join('');
  async function shown(value) {
    if (value instanceof ArrayBuffer) return hex(value);
    if (value?.privateKey) return Promise.all([value.privateKey, value.publicKey].map(shown));
    if (!(value instanceof CryptoKey)) return value;
    const { type, extractable, algorithm, usages } = value;
    const bytes = type === 'secret' && extractable ? (await platform.exportKey('jwk', value)).k : '';
    return { type, extractable, algorithm, usages: [...usages].sort(), bytes, tag: String(value) };
  }
  async function record(name, call) {
    outcomes[name] = await call().then(shown, (error) => error.name);
  }
  const on = (name, namedCurve = 'P-256') => ({ name, namedCurve });
  const publicOf = ({ kty, crv, x, y }) => ({ kty, crv, x, y });
  const data = Uint8Array.of(1, 2, 3, 4);

  const source = await platform.importKey('jwk', jwk, on('ECDSA'), true, ['sign']);
  const open = await platform.importKey('jwk', publicOf(jwk), on('ECDSA'), true, ['verify']);
  const [pkcs8, spki, raw] = await Promise.all(
    [
      ['pkcs8', source],
      ['spki', open],
      ['raw', open],
    ].map(async (args) => new Uint8Array(await platform.exportKey(...args))),
  );
  const files = [
    ['pkcs8', pkcs8],
    ['spki', spki],
    ['raw', raw],
    ['jwk', jwk],
    ['jwk', publicOf(jwk)],
  ];
  const usageLists = [[], ['sign'], ['verify'], ['verify', 'sign'], ['deriveBits'], ['deriveKey', 'sign'], ['sing'], 1];
  for (const name of ['ECDSA', 'ecdh']) {
    for (const usages of usageLists) {
      await record(`generate ${name} ${usages}`, () => subtle.generateKey(on(name), false, usages));
      for (const [i, [format, file]] of files.entries()) {
        await record(`import ${format} ${i} ${name} ${usages}`, () =>
          subtle.importKey(format, file, on(name), true, usages),
        );
      }
    }
    for (const curve of ['P-384', 'P-257', undefined]) {
      await record(`generate ${name} on ${curve}`, () =>
        subtle.generateKey({ name, namedCurve: curve }, true, ['sign']),
      );
    }
  }

  const wide = await platform.importKey('jwk', publicOf(p384Jwk), on('ECDH', 'P-384'), true, []);
  const strangers = {
    pkcs8,
    spki,
    raw,
    jwk,
    empty: new Uint8Array(0),
    text: 'key',
    cut: spki.subarray(0, 80),
    bare: raw.subarray(1),
    offCurve: raw.map((byte, i) => byte ^ (i === 64)),
    compressed: Uint8Array.of(2 + (raw[64] & 1), ...raw.subarray(1, 33)),
    p384: await platform.exportKey('spki', wide),
  };
  for (const format of ['raw', 'spki', 'pkcs8', 'pem']) {
    for (const [name, file] of Object.entries(strangers)) {
      const usages = [format === 'pkcs8' ? 'sign' : 'verify'];
      await record(`import ${name} as ${format}`, () => subtle.importKey(format, file, on('ECDSA'), true, usages));
    }
  }
  const changes = [
    ...['kty', 'crv', 'x', 'y'].map((member) => ({ [member]: undefined })),
    ...[{ kty: 'RSA' }, { crv: 'P-384' }, { use: 'enc' }, { use: 'sig' }, { alg: 'ES384' }, { alg: 'ES256' }],
    ...[{ key_ops: ['verify'] }, { key_ops: ['sign'] }, { key_ops: ['sign', 'sign'] }, { ext: false }, { kid: 'a' }],
    ...[0, null, '', 1, 'false'].map((ext) => ({ ext })),
    ...[{ y: otherJwk.y }, { x: jwk.x.slice(4) }],
  ];
  for (const change of changes) {
    const name = `import a JWK with ${Object.keys(change)} ${JSON.stringify(change)}`;
    await record(name, () => subtle.importKey('jwk', { ...jwk, ...change }, on('ECDSA'), true, ['sign']));
  }

  const load = (file, name, usages, extractable = true, by = subtle) =>
    by.importKey('jwk', file, on(name), extractable, usages);
  const keys = {
    signing: await load(jwk, 'ECDSA', ['sign']),
    locked: await load(jwk, 'ECDSA', ['sign'], false),
    verifying: await load(publicOf(jwk), 'ECDSA', ['verify']),
    useless: await load(publicOf(jwk), 'ECDSA', [], false),
    forBits: await load(jwk, 'ECDH', ['deriveBits']),
    forKeys: await load(jwk, 'ECDH', ['deriveKey']),
    peer: await load(publicOf(otherJwk), 'ECDH', []),
    platformBase: await load(jwk, 'ECDH', ['deriveBits', 'deriveKey'], false, platform),
    platformPeer: await load(publicOf(otherJwk), 'ECDH', [], true, platform),
    lockedPlatformPeer: await load(publicOf(otherJwk), 'ECDH', [], false, platform),
    p384: wide,
    none: {},
  };
  const aes = await platform.importKey('raw', new Uint8Array(16), 'AES-GCM', false, ['wrapKey', 'unwrapKey']);
  const gcm = { name: 'AES-GCM', iv: new Uint8Array(12) };
  const algorithms = [
    ...['SHA-1', 'sha-256', { name: 'SHA-512' }, 'SHA-224', 'SHA256', undefined].map((hash) => ({
      name: 'ecdsa',
      hash,
    })),
    ...['ECDSA', 'HMAC', 'ECDH'],
  ];
  for (const [name, key] of Object.entries(keys)) {
    for (const format of ['raw', 'spki', 'pkcs8', 'jwk', 'pem']) {
      await record(`export ${name} as ${format}`, () => subtle.exportKey(format, key));
      await record(`wrap ${name} as ${format}`, async () => {
        const wrapped = await subtle.wrapKey(format, key, aes, gcm);
        return subtle.exportKey(
          'jwk',
          await subtle.unwrapKey(format, wrapped, aes, gcm, key.algorithm, true, key.usages),
        );
      });
    }
    for (const algorithm of algorithms) {
      const words = `${name} and ${JSON.stringify(algorithm)}`;
      await record(`sign with ${words}`, async () =>
        platform.verify(algorithm, open, await subtle.sign(algorithm, key, data), data),
      );
      const signature = await platform.sign(algorithm, source, data).catch(() => data);
      await record(`verify with ${words}`, () => subtle.verify(algorithm, key, signature, data));
    }
    for (const [peerName, peer] of Object.entries(keys)) {
      await record(`derive from ${name} and ${peerName}`, () =>
        subtle.deriveBits({ name: 'ECDH', public: peer }, key, 256),
      );
    }
    await record(`encrypt with ${name}`, () => subtle.encrypt(gcm, key, data));
  }

  const ecdsa = { name: 'ECDSA', hash: 'SHA-256' };
  const signature = new Uint8Array(await platform.sign(ecdsa, source, data));
  const messages = [
    data.buffer,
    new DataView(data.buffer),
    new Uint16Array(data.buffer),
    data.subarray(1),
    'text',
    null,
  ];
  for (const [i, message] of messages.entries()) {
    await record(`verify message ${i}`, () => subtle.verify(ecdsa, keys.verifying, signature, message));
  }
  for (const [i, wrong] of [signature.subarray(1), new Uint8Array(64), new Uint8Array(0), 'text'].entries()) {
    await record(`verify signature ${i}`, () => subtle.verify(ecdsa, keys.verifying, wrong, data));
  }
  const ecdh = { name: 'ECDH', public: keys.peer };
  for (const length of [null, undefined, 0, 8, 13, 255, 257, NaN, Infinity, 16.5, 2 ** 32 + 8, '24', 'all']) {
    await record(`derive ${length} bits`, () => subtle.deriveBits(ecdh, keys.forBits, length));
  }
  const derived = [
    ...[128, 256, 100, undefined].map((length) => [{ name: 'AES-GCM', length }, true, ['encrypt']]),
    ...[128, undefined].map((length) => [{ name: 'HMAC', hash: 'SHA-256', length }, true, ['sign']]),
    [{ name: 'AES-KW', length: 128 }, true, ['sign']],
    ['HKDF', false, ['deriveBits']],
    ['HKDF', false, ['sign']],
    ['PBKDF2', true, ['deriveBits']],
    ['SHA-256', false, ['sign']],
    [{ name: 'AES-GCM', length: 128 }, true, []],
    [{ name: 'ECDSA', namedCurve: 'P-256' }, true, ['verify']],
    ['Ed25519', true, ['verify']],
    ['Ed25519', true, ['sign', 'verify']],
    ['X25519', true, []],
    // Only some platforms have these.
    ['ChaCha20-Poly1305', true, ['encrypt']],
    [{ name: 'AES-OCB', length: 192 }, true, ['encrypt']],
    ['KMAC128', true, ['sign']],
    ['Argon2id', false, ['deriveBits']],
  ];
  for (const rest of derived) {
    for (const base of ['forKeys', 'forBits', 'platformBase']) {
      await record(`derive ${JSON.stringify(rest)} from ${base}`, () => subtle.deriveKey(ecdh, keys[base], ...rest));
    }
  }
  await record('digest', () => subtle.digest('SHA-256', data));
  return outcomes;
}
