// Names for the standard curves, so that an error can name a curve without loading it.
import { STANDARD_CURVES } from './standard-curves.js';

export const nameOfOid = (oid: string | undefined) => STANDARD_CURVES.find((row) => row[1] === oid)?.[0];

export const nameOfOrder = (n: bigint) => STANDARD_CURVES.find((row) => row[2] === Number(n & 0xffffffn))?.[0];

/** NIST's name for one of its prime curves; any other name is left as it is. */
export const nistName = (name: string): string => name.replace(/^secp(192|224|256|384|521)r1$/, 'P-$1');

/**
 * The library's name for a curve, given its OID or another name in any letter case. An unknown name is left as it is.
 */
export function canonicalName(name: string): string {
  const plain = name
    .toLowerCase()
    .replace('-', '')
    .replace(/^(p256k|k256)$/, 'secp256k1')
    .replace(/^p(\d+)$|^prime(192|256)v1$/, 'secp$1$2r1')
    .replace(/^bp(\d+)$/, 'brainpoolp$1r1')
    .replace(/^k(\d+)$/, 'sect$1k1')
    .replace(/^b163$/, 'sect163r2')
    .replace(/^b(\d+)$/, 'sect$1r1');
  return STANDARD_CURVES.find(([known, oid]) => known.toLowerCase() === plain || oid === name)?.[0] ?? name;
}
