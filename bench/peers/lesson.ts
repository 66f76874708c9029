import type { Lesson } from '../lesson.js';

export const lesson: Lesson = {
  about: 'This library against noble and the browser’s own',
  since:
    'A library in plain JavaScript computes with BigInt, which allocates for every result. WebCrypto is native code with 64-bit products, but pays for a promise on each call.',
  pictures: ['P-256', 'secp256k1'].map((facet) => ({
    title: `One call on ${facet}`,
    facet,
    tables: { Signing: 'sign', Verifying: 'verify', ECDH: 'ecdh' },
  })),
};
