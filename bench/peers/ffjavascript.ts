import type { Peer } from './peer.js';

/** On one thread. Its transform has its own root, the power of 5 that the benchmark gives to ours. */
export async function loadFfjavascript(): Promise<Peer> {
  const { buildBn128 } = await import('ffjavascript');
  return {
    name: 'ffjavascript',
    has: () => false,
    fields: {
      async ntt(coefficients) {
        const { Fr } = await buildBn128(true);
        const packed = new Uint8Array(coefficients.length * Fr.n8);
        coefficients.forEach((value, i) => packed.set(Fr.e(value), i * Fr.n8));
        return async () => {
          const values = await Fr.fft(packed);
          return (index) => Fr.toObject(values.slice(index * Fr.n8, (index + 1) * Fr.n8));
        };
      },
    },
  };
}
