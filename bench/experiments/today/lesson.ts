import { allOf, type Lesson } from '../../lesson.js';

export const lesson: Lesson = {
  about: 'Smart’s question, on the curves of 128-bit security',
  found:
    'Below 200 bits, extension fields led and binary fields trailed, while special primes and endomorphisms each saved time.',
  since:
    'Curves of the papers’ size are no longer safe. At today’s strength, what counts is how well a field’s numbers fit the multiplier, and whether the curve has a shortcut of its own.',
  families: {
    ...allOf('general prime', ['brainpoolP256r1', 'General prime (brainpoolP256r1)']),
    ...allOf('special prime', ['P-256', 'secp256k1', 'Curve25519', 'X25519', 'Prime fields']),
    ...allOf('special prime', [
      'Generalised Mersenne (P-256)',
      'Pseudo-Mersenne (secp256k1)',
      'Pseudo-Mersenne (Curve25519)',
    ]),
    ...allOf('binary', ['B-283', 'K-283', 'GLS254', 'Binary fields', 'GF(2^283)', 'GF(2^254) (GLS254)']),
    ...allOf('extension', ['FourQ', 'Extension fields', '(2^127−1)^2 (FourQ)']),
  },
};
