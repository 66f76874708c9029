// Background that no run can give. An experiment or a claim with none here is still shown whole, from its own words.

export interface Lesson {
  /** For a tab. */
  readonly short: string;
  /** The paper's answer to the experiment's question. */
  readonly found?: string;
  /** What separates this device from the paper's, or why the answer is as it is. */
  readonly since: string;
}

export const LESSONS: Partial<Record<string, Lesson>> = {
  today: {
    short: 'Today’s curves',
    found:
      'Below 200 bits, extension fields led and binary fields trailed, while special primes and endomorphisms each saved time.',
    since:
      'Curves of the papers’ size are no longer safe. At today’s strength, what counts is how well a field’s numbers fit the multiplier, and whether the curve has a shortcut of its own.',
  },
  smart: {
    short: 'Four fields',
    found: 'In 2001 the OEF was fastest, by a small margin over the two prime fields. The binary field came last.',
    since:
      'Smart’s processors multiplied 32-bit words slowly and lost little on a branch. Today a product is cheap and a mispredicted branch is dear.',
  },
  glv: {
    short: 'GLV',
    found:
      'On Java phones, 29-bit limbs beat full 32-bit words, and GLV with JSF was the fastest way to multiply a point.',
    since:
      'WebAssembly lacks a carry flag just as Java did, and counts of operations do not age, so little should change.',
  },
  oef: {
    short: 'Extension fields',
    found:
      'On a 64-bit Alpha in 1998, the largest subfield that fitted a word was fastest, and it beat the binary fields by a wide margin.',
    since:
      'The Alpha multiplied 64-bit words to 128 bits. Plain WebAssembly needs four multiplications for that, while division has become much cheaper.',
  },
  comb: {
    short: 'Combs',
    found: 'In 2000 the comb beat shift and add, and with a window of four bits it was several times as fast.',
    since:
      'The counts of XORs and shifts are the same on any machine. What has changed is their price beside a table look-up or a branch.',
  },
  miyaji: {
    short: 'Exponentiation',
    found:
      'By counting multiplications, Jacobian coordinates won overall, and the authors’ comb and recoding each saved a few percent.',
    since:
      'The paper counted only multiplications. A clock also sees additions, look-ups and the recoding itself, which can swallow a lead of a few percent.',
  },
  simd: {
    short: 'SIMD',
    since:
      'Binary kernels use a vector inside one product, so they gain either way. The others run several products side by side, so a lone product pays for the idle lanes.',
  },
  peers: {
    short: 'Other libraries',
    since:
      'A library in plain JavaScript computes with BigInt, which allocates for every result. WebCrypto is native code with 64-bit products, but pays for a promise on each call.',
  },
};

/** Why a claim's effect may be weaker or stronger than in its paper. These are likely causes: no run tests them. */
export const REASONS: Partial<Record<string, { readonly weaker?: string; readonly stronger?: string }>> = {
  'smart-oef-fastest': {
    weaker: 'Cheap multiplication has helped the prime fields most, and the OEF’s lead was small to begin with.',
    stronger: 'The OEF passes no carry between words, and WebAssembly has no carry flag to help the prime fields.',
  },
  'smart-oef-affine': {
    weaker: 'Affine coordinates need an inversion at every step, and inversion has gained less than multiplication.',
  },
  'smart-affine': {
    weaker: 'Affine coordinates need an inversion at every step, and inversion has gained less than multiplication.',
  },
  'smart-oef-inversion': {
    stronger: 'The OEF inverts mostly by multiplying. The others branch on every bit, which has become dear.',
  },
  'smart-binary-mul': {
    stronger: 'The other fields use the processor’s multiplier, which has improved far more than table look-ups.',
  },
  'smart-binary-sqr': {
    weaker: 'A binary square is a few table look-ups, which have gained less than multiplication.',
  },
  'glv-addition': {
    weaker: 'Multiplication has become nearly as quick as addition, word for word, so additions now count.',
  },
  'oef-reduction': { weaker: 'Processors now divide in hardware, and quickly. The Alpha had no instruction for it.' },
  'oef-word': {
    weaker: 'A 63-bit product takes four multiplications in plain WebAssembly, and took two on the Alpha.',
  },
  'oef-type1': {
    weaker: 'A 61-bit product takes four multiplications in plain WebAssembly, and took two on the Alpha.',
  },
  'oef-binary': {
    weaker: 'A 61-bit product takes four multiplications in plain WebAssembly, while the rivals’ tables fit the cache.',
  },
  'comb-basic': { weaker: 'Both methods branch on every bit, and a wrong guess now costs more than the shifts saved.' },
  'miyaji-random': {
    weaker: 'Here each method tables only the multiples that it uses, which takes away most of the printed lead.',
  },
};
