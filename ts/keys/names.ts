// Names for the standard curves, so that an error can name a curve without loading it.

/** Name, OID, and the low 24 bits of the order, by which explicit parameters are recognised in messages. */
export const STANDARD_CURVES: readonly (readonly [string, string, number])[] = [
  ['secp112r1', '1.3.132.0.6', 0x6561c5],
  ['secp112r2', '1.3.132.0.7', 0x20d04b],
  ['secp128r1', '1.3.132.0.28', 0x38a115],
  ['secp128r2', '1.3.132.0.29', 0x13b5a3],
  ['secp160k1', '1.3.132.0.9', 0x16b6b3],
  ['secp160r1', '1.3.132.0.8', 0x752257],
  ['secp160r2', '1.3.132.0.30', 0xa1a16b],
  ['secp192k1', '1.3.132.0.31', 0xdefd8d],
  ['secp224k1', '1.3.132.0.32', 0x9fb1f7],
  ['secp224r1', '1.3.132.0.33', 0x5c2a3d],
  ['secp256k1', '1.3.132.0.10', 0x364141],
  ['secp384r1', '1.3.132.0.34', 0xc52973],
  ['secp521r1', '1.3.132.0.35', 0x386409],
  ['secp192r1', '1.2.840.10045.3.1.1', 0xd22831],
  ['secp256r1', '1.2.840.10045.3.1.7', 0x632551],
  ['sect113r1', '1.3.132.0.4', 0x39e56f],
  ['sect113r2', '1.3.132.0.5', 0x96af93],
  ['sect131r1', '1.3.132.0.22', 0x64b54d],
  ['sect131r2', '1.3.132.0.23', 0x9ba98f],
  ['sect163k1', '1.3.132.0.1', 0xf8a5ef],
  ['sect163r1', '1.3.132.0.2', 0x10279b],
  ['sect163r2', '1.3.132.0.15', 0x234c33],
  ['sect193r1', '1.3.132.0.24', 0x0eba49],
  ['sect193r2', '1.3.132.0.25', 0xee99d5],
  ['sect233k1', '1.3.132.0.26', 0x73abdf],
  ['sect233r1', '1.3.132.0.27', 0xcfe0d7],
  ['sect239k1', '1.3.132.0.3', 0xe478a5],
  ['sect283k1', '1.3.132.0.16', 0x163c61],
  ['sect283r1', '1.3.132.0.17', 0xadb307],
  ['sect409k1', '1.3.132.0.36', 0x1e5fcf],
  ['sect409r1', '1.3.132.0.37', 0xa21173],
  ['sect571k1', '1.3.132.0.38', 0x7c1001],
  ['sect571r1', '1.3.132.0.39', 0xe84e47],
  ['brainpoolP160r1', '1.3.36.3.3.2.8.1.1.1', 0x60fc09],
  ['brainpoolP192r1', '1.3.36.3.3.2.8.1.1.3', 0xc4acc1],
  ['brainpoolP224r1', '1.3.36.3.3.2.8.1.1.5', 0xa7939f],
  ['brainpoolP256r1', '1.3.36.3.3.2.8.1.1.7', 0x4856a7],
  ['brainpoolP320r1', '1.3.36.3.3.2.8.1.1.9', 0xc59311],
  ['brainpoolP384r1', '1.3.36.3.3.2.8.1.1.11', 0x046565],
  ['brainpoolP512r1', '1.3.36.3.3.2.8.1.1.13', 0xa90069],
];

export const nameOfOid = (oid: string | undefined) => STANDARD_CURVES.find((row) => row[1] === oid)?.[0];

export const nameOfOrder = (n: bigint) => STANDARD_CURVES.find((row) => row[2] === Number(n & 0xffffffn))?.[0];

/** NIST's name for one of its prime curves; any other name is left as it is. */
export const nistName = (name: string): string => name.replace(/^secp(192|224|256|384|521)r1$/, 'P-$1');

/** The name here for a curve's OID or other name, in any letter case. An unknown name is left as it is. */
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
