import type { Lesson } from '../lesson.js';

export const lesson: Lesson = {
  about: 'This library against noble and the browser’s own',
  since:
    'A library in plain JavaScript computes with BigInt, which allocates for every result. WebCrypto is native code with 64-bit products, but pays for a promise on each call.',
  rivals: ['fieldcurve', 'noble', 'WebCrypto'],
  pictures: ['P-256', 'secp256k1'].map((facet) => ({
    title: `One call on ${facet}`,
    facet,
    base: 'fieldcurve',
    tables: { Signing: ['sign', 'sign-ratio'], Verifying: ['verify', 'verify-ratio'], ECDH: ['ecdh', 'ecdh-ratio'] },
  })),
};
