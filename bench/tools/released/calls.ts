// A program written against the released package. It runs once there, to make the fixture, and in every test after.
// It may use only what that commit exports, and looks only at what that commit's manual promises. It has taken
// the changelog's upgrade steps.
import { createHash } from 'node:crypto';
import type * as Main from '../../../ts/index.js';
import type * as Lab from '../../lab.js';
import { recoveryOptions } from '../../peers/public-calls.js';

export interface Library {
  readonly main: typeof Main;
  readonly lab: typeof Lab;
}

type Calls = Record<string, () => unknown>;

export const BACKENDS = ['simd', 'scalar'] as const;

const bytes = (label: string, outputLength: number): Buffer =>
  createHash('shake256', { outputLength }).update(label).digest();
const below = (label: string, bound: bigint): bigint =>
  1n + (BigInt(`0x${bytes(label, 96).toString('hex')}`) % (bound - 1n));
const pick = <T>(from: T, ...names: (keyof T)[]): unknown[] => names.map((name) => from[name]);

/** An error's code, a short value itself, or else a digest of the value and its types. */
export function outcomeOf(call: () => unknown): string {
  try {
    const text = JSON.stringify(call() ?? 'nothing', (_, value: unknown) => {
      if (value instanceof Uint8Array) return `bytes ${Buffer.from(value).toString('hex')}`;
      return typeof value === 'bigint' ? `${value}n` : value;
    });
    return /^\w{1,8}$/.test(text) ? text : bytes(text, 6).toString('base64url');
  } catch (error) {
    const { name, code } = error as { name: string; code: string };
    if (name === 'FieldcurveError') return code;
    throw error;
  }
}

export function fieldCalls({ main }: Library, field: Main.Field): Calls {
  const elements = ['a', 'b', 'c', 'd', 'e'].map((label) => below(label, field.order));
  const [a, b] = elements;
  const many = (name: 'addMany' | 'subMany' | 'mulMany'): bigint[] =>
    field.unpack(field[name](field.pack(elements), field.pack(elements.toReversed())));
  return {
    'field members': () => [pick(field, 'kind', 'order', 'bytes'), Object.entries(field.definition).sort()],
    'add, sub, mul, div': () => [field.add(a, b), field.sub(a, b), field.mul(a, b), field.div(a, b)],
    'neg, sqr, inv': () => [field.neg(a), field.sqr(a), field.inv(a)],
    pow: () => [field.pow(a, 65537n), field.pow(a, -3n), field.pow(0n, 0n)],
    'sqrt, squared': () => elements.map(field.sqrt).map((root) => root && field.sqr(root)),
    'element bytes': () => [field.toBytes(a), field.toBytes(1n), field.fromBytes(field.toBytes(b))],
    vectors: () => [many('addMany'), many('subMany'), many('mulMany'), field.pack(elements).length],
    invMany: () => field.unpack(field.invMany(field.pack(elements))),
    'inverse of 0': () => field.inv(0n),
    'element too large': () => field.add(field.order, a),
    'vector of another field': () => field.unpack(main.primeField(11n).pack([1n])),
  };
}

export function curveCalls(library: Library, curve: Main.Curve): Calls {
  const { getCurve, importKey, p256, secp256k1 } = library.main;
  const { n, gx, gy } = curve.params;
  const width = Math.ceil(n.toString(2).length / 8);
  const secretOf = (k: bigint): Buffer => Buffer.from(k.toString(16).padStart(2 * width, '0'), 'hex');
  const [secret, second, third] = ['one', 'two', 'three'].map((label) => secretOf(below(label, n)));
  const [key, peer, peerOnce] = [secret, second, third].map((each) => curve.getPublicKey(each));
  const [message, digest] = [bytes('message', 100), bytes('digest', 32)];
  const sign = (signed: Main.Bytes, by: Main.Bytes, options?: Main.SignOptions): Uint8Array =>
    curve.sign(signed, by, { extraEntropy: false, ...options });
  const signature = sign(message, secret);
  const highS = Buffer.concat([
    signature.subarray(0, width),
    secretOf(n - BigInt(`0x${Buffer.from(signature.subarray(width)).toString('hex')}`)),
  ]);
  const recovered = (): Uint8Array => sign(message, secret, { format: 'recovered' });
  const [P, Q] = [key, peer].map((each) => curve.Point.fromBytes(each));
  const encoded = (...points: Main.Point[]): Uint8Array[] => points.map((point) => point.toBytes(false));
  const jwk = (file: Main.Jwk): unknown[] => pick(file, 'kty', 'crv', 'x', 'y', 'd');
  const secretFiles = () =>
    (['pkcs8-pem', 'pkcs8-der', 'sec1-pem', 'sec1-der'] as const).map((form) => curve.exportSecretKey(secret, form));
  const publicFiles = () => (['spki-pem', 'spki-der'] as const).map((form) => curve.exportPublicKey(key, form));
  return {
    members: () => [pick(curve, 'name', 'oid', 'status'), pick(curve.params, 'a', 'b', 'gx', 'gy', 'n', 'h')],
    using: () => BACKENDS.map((backend) => [curve.using(backend).backend, curve.field.using(backend).backend]),
    getCurve: () => [curve.name, curve.oid ?? curve.name.toUpperCase()].map((name) => getCurve(name).name),
    keygen: () => [curve.keygen()].map((pair) => Buffer.compare(curve.getPublicKey(pair.secretKey), pair.publicKey)),
    getPublicKey: () => [key, curve.getPublicKey(secret, false), curve.getPublicKey(secretOf(n - 1n))],
    isValidSecretKey: () =>
      [secret, secretOf(0n), secretOf(n), secret.subarray(1)].map((k) => curve.isValidSecretKey(k)),
    isValidPublicKey: () => [key, P.toBytes(false), key.subarray(1)].map((each) => curve.isValidPublicKey(each)),
    sign: () => signature,
    'sign, by hash': () =>
      (['sha1', 'sha224', 'SHA-256', 'sha384', 'sha512'] as const).map((hash) =>
        sign(message, secret, { hash, lowS: false }),
      ),
    'sign a digest': () => sign(digest, secret, { prehash: false }),
    'sign with entropy': () => sign(message, secret, { extraEntropy: digest }),
    'sign an empty and a long message': () => [0, 40_000].map((length) => sign(bytes('long', length), secret)),
    'sign views': () => sign(new Uint8Array(message).buffer, new DataView(new Uint8Array(secret).buffer)),
    'sign in DER': () => sign(message, secret, { format: 'der' }),
    'sign recovered': recovered,
    verify: () => [key, P, P.precompute(), peer, key.subarray(1)].map((each) => curve.verify(signature, message, each)),
    'verify a high s': () => [undefined, true, false].map((lowS) => curve.verify(highS, message, key, { lowS })),
    verifyMany: () => curve.verifyMany([key, peer, P, key, Q].map((publicKey) => ({ signature, message, publicKey }))),
    verifyOrThrow: () => curve.verifyOrThrow(signature, message, key),
    recoverPublicKey: () => curve.recoverPublicKey(recovered(), message, recoveryOptions(curve)),
    convertSignature: () => curve.convertSignature(curve.convertSignature(highS, 'compact', 'der'), 'der', 'compact'),
    ecdh: () => [curve.ecdh(secret, peer), curve.ecdh(secret, Q, { cofactor: true })],
    mqv: () => curve.mqv({ staticSecret: secret, ephemeralSecret: third, peerStatic: peer, peerEphemeral: peerOnce }),
    'group law': () => encoded(P.add(Q), P.subtract(Q), P.double(), P.negate(), P.add(P), P.add(curve.Point.ZERO)),
    multiply: () =>
      encoded(P.multiply(second), P.multiply(-5n), P.multiplyUnsafe(n + 7n), P.precompute().multiply(third)),
    'point tests': () => [
      P.equals(Q),
      P.subtract(P).is0(),
      curve.Point.fromAffine({ x: gx, y: gy }).equals(curve.Point.BASE),
    ],
    'point members': () => [pick(P.toAffine(), 'x', 'y'), P.toBytes(), P.curve.name],
    exportSecretKey: secretFiles,
    exportPublicKey: publicFiles,
    'export JWK': () => [jwk(curve.exportSecretKey(secret, 'jwk')), jwk(curve.exportPublicKey(key, 'jwk'))],
    'import JWK': () => curve.importSecretKey(curve.exportSecretKey(secret, 'jwk')),
    'import files': () => [
      secretFiles().map((file) => curve.importSecretKey(file)),
      publicFiles().map((file) => curve.importPublicKey(file)),
    ],
    'import hex and raw': () => [
      curve.importSecretKey(secret.toString('hex')),
      curve.importPublicKey(P.toBytes(false)),
    ],
    importKey: () =>
      pick(importKey(curve.exportSecretKey(secret, 'sec1-pem'), { anyCurve: true }), 'publicKey', 'secretKey'),
    'text as a message': () => curve.sign('text' as never, secret),
    'unknown option': () => curve.sign(message, secret, { hsah: 'sha256' } as never),
    'secret key of n': () => curve.sign(message, secretOf(n)),
    'short digest': () => curve.sign(digest.subarray(20), secret, { prehash: false }),
    'short public key': () => curve.ecdh(secret, key.subarray(0, -1)),
    'point off the curve': () => curve.Point.fromAffine({ x: gx, y: gy - 1n }),
    'point of another curve': () => P.add((curve.name === p256.name ? secp256k1 : p256).Point.BASE),
    'bytes of the identity': () => curve.Point.ZERO.toBytes(),
    'wrong message': () => curve.verifyOrThrow(signature, digest, key),
    'short signature': () => curve.verifyOrThrow(signature.subarray(1), message, key),
    'high s refused': () => curve.verifyOrThrow(highS, message, key, { lowS: true }),
    'secret from a public file': () => curve.importSecretKey(curve.exportPublicKey(key, 'spki-pem')),
    'file cut off': () => curve.importSecretKey(curve.exportSecretKey(secret, 'pkcs8-der').subarray(0, -9)),
    ...fieldCalls(library, curve.field),
  };
}

const METHODS = [
  ...(['binary', 'naf', 'ladder', 'glv', 'glv-jsf', 'miyaji', 'koyama-tsuruoka', 'morain-olivos'] as const),
  ...(['signed-window', 'bgmw', 'signed-bgmw', 'lim-lee', 'two-table-comb'] as const),
];

/** The counts' values are left out: they follow the formulas, which may get better. */
export function methodCalls({ lab }: Library, curve: Main.Curve): Calls {
  const k = below('scalar', curve.params.n);
  const product = (method: Lab.MethodName, options?: Lab.MultiplyOptions) => () => {
    const { point, counts } = lab.multiplyBy(method, curve.Point.BASE, k, options);
    return [point.toBytes(), pick(counts, 'M', 'S', 'I', 'additions', 'doublings').map((count) => typeof count)];
  };
  return {
    ...Object.fromEntries(METHODS.map((method) => [method, product(method)])),
    projective: product('naf', { coordinates: 'projective' }),
    splitScalar: () => lab.splitScalar(curve, k),
  };
}

export function otherCalls({ main, lab }: Library): Calls {
  const k = below('recode', 2n ** 160n);
  const recodings = ['binary', 'naf', 'wnaf', 'miyaji', 'koyama-tsuruoka', 'morain-olivos', 'signed-radix-16'] as const;
  const aliases = [
    ...['prime192v1', 'prime256v1', 'P-192', 'p224', 'P256', 'p-384', 'P-521'],
    ...[163, 233, 283, 409, 571].flatMap((degree) => [`K-${degree}`, `b${degree}`]),
  ];
  const secret = Buffer.concat([Buffer.of(0), bytes('elgamal', 20)]);
  const search = (query: Partial<Lab.OefQuery>): unknown[] => {
    const { fields, complete } = lab.searchOefs({ wordBits: 16, minBits: 160, maxBits: 192, ...query });
    return [fields.map((field) => pick(field, 'p', 'm', 'omega')), complete];
  };
  return {
    aliases: () => aliases.map((name) => main.getCurve(name).name),
    'unknown curve': () => main.getCurve('P-255'),
    'composite p': () => main.primeField(91n),
    'reducible polynomial': () => main.binaryField([8, 4, 0]),
    'reducible binomial': () => main.extensionField({ p: 7n, m: 2, omega: 2n }),
    'field too large': () => main.binaryField([1279, 216, 0]),
    'wrong order': () => main.defineCurve({ ...main.p256.params, field: main.p256.field, n: main.secp256k1.params.n }),
    'vectors of two lengths': () => main.p256.field.addMany(main.p256.field.pack([1n]), main.p256.field.pack([])),
    'error class': () =>
      [new main.FieldcurveError('IDENTITY', 'text')].map((e) => [e instanceof Error, e.name, e.code, e.message]),
    methods: () => METHODS.map((name) => lab.methods.find((method) => method.name === name)?.base),
    recode: () => [recodings.map((name) => lab.recode(k, name)), lab.recode([k, k / 3n], 'jsf')],
    'recode by width': () => [lab.recode(k, 'wnaf', { width: 3 }), lab.recode(k, 'miyaji', { width: 6 })],
    searchOefs: () => [search({}), search({ limit: 2 }), search({ omega: 2n }), search({ omega: 'primitive-2' })],
    elgamalEncrypt: () => lab.elgamalDecrypt(lab.elgamalEncrypt(secret, main.miyaji169.getPublicKey(secret)), secret),
    elgamalDecrypt: () => lab.elgamalDecrypt(Buffer.concat([main.miyaji169.Point.BASE.toBytes(), secret]), secret),
  };
}
