// Key files as bytes of text.
import { afterEach, expect, it, vi } from 'vitest';
import { p256 } from '../../ts/index.js';

const secretKey = new Uint8Array(32).fill(7);
const pem = p256.exportSecretKey(secretKey, 'pkcs8-pem');
const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');

afterEach(() => vi.unstubAllGlobals());

it.each([
  ['big-endian', utf16(pem).swap16()],
  ['after a comment that is not ASCII', utf16(`鍵\r\n${pem}`)],
  ['with a line end added in ASCII', Buffer.concat([utf16('07'.repeat(32)), Buffer.from('\n')])],
])('UTF-16, %s', (_, file) => {
  expect(p256.importSecretKey(file)).toEqual(secretKey);
});

it("only UTF-16 needs TextDecoder, which Jest's jsdom lacks", () => {
  vi.stubGlobal('TextDecoder', undefined);
  expect(p256.importSecretKey(Buffer.from(`\ufeff${pem}`))).toEqual(secretKey);
  const likeUtf16 = Uint8Array.of(0xfe, 0xff, ...secretKey.subarray(2));
  expect(p256.importSecretKey(likeUtf16)).toEqual(likeUtf16);
});
