// What the page's terms mean. Each is found in any text by its name, or by the pattern after its meaning.

type Entry = readonly [meaning: string, pattern?: RegExp];

const GLOSSARY: Readonly<Record<string, Entry>> = {
  'Prime field': ['The whole numbers modulo a large prime. Most curves in use today stand on one.', /[Pp]rime fields?/],
  'Binary field': [
    'Polynomials whose coefficients are bits, written GF(2ᵐ). Adding is one XOR, but WebAssembly has no instruction that multiplies them.',
    /[Bb]inary fields?/,
  ],
  'General prime': ['A prime with no special form, so that each product needs a full reduction.', /[Gg]eneral primes?/],
  'Special prime': [
    'A prime that is a few powers of two, such as 2²⁵⁵ − 19, so that a product reduces cheaply.',
    /[Ss]pecial primes?/,
  ],
  'Extension field': [
    'Polynomials whose coefficients are numbers modulo a smaller prime, written GF(pᵐ).',
    /[Ee]xtension fields?/,
  ],
  OEF: [
    'Optimal extension field: polynomials whose coefficients are numbers modulo a prime that fits one machine word. No carry passes between them.',
    /OEFs?/,
  ],
  GF: ['Galois field, another name for a finite field. GF(q) has q elements.'],
  Subfield: ['The small prime field that an extension field’s coefficients lie in.', /[Ss]ubfields?/],
  ω: ['The constant in xᵐ − ω, the polynomial that an OEF is built on. Reducing replaces xᵐ by it.'],
  Frobenius: ['The map that raises an element to the power p, the field’s prime. It costs far less than a product.'],
  'Type I': ['An OEF whose prime is 2ⁿ − 1, so that reducing a coefficient needs no multiplication.'],
  'Type II': ['An OEF built on xᵐ − 2, so that reducing a polynomial needs only doublings.'],
  'Tuned kernel': [
    'A kernel that has its field compiled in. A general one reads it from memory, and is slower.',
    /(?:[Tt]uned|[Gg]eneral) kernels?/,
  ],
  Kernel: ['One set of routines for a field, compiled to WebAssembly.', /[Kk]ernels?/],
  Limb: [
    'One word-sized piece of a long number. With a few bits to spare in each, carries can be put off.',
    /[Ll]imbs?/,
  ],
  'Montgomery ladder': [
    'Multiplies a point by one addition and one doubling for every bit, whatever the bit is.',
    /(?:Montgomery(?:’s)? )?ladder/,
  ],
  Montgomery: ['A way to multiply modulo any odd number with no division, by keeping every value scaled.'],
  Solinas: ['Reduction by shifts and additions alone, for a prime that is a few powers of two, such as P-192’s.'],
  FIOS: ['Finely integrated operand scanning: Montgomery multiplication that multiplies and reduces in one loop.'],
  CIOS: ['Coarsely integrated operand scanning: Montgomery multiplication with a loop for each of the two.'],
  'Product scanning': [
    'Long multiplication a column at a time, so that each word is written once.',
    /product scanning/,
  ],
  'Operand scanning': ['Long multiplication a row at a time, with a carry at every step.', /operand scanning/],
  Barrett: ['Reduction that estimates the quotient by multiplying with a stored reciprocal.'],
  'Mersenne prime': [
    'A prime 2ⁿ − 1, which makes reduction an addition. A pseudo-Mersenne prime is 2ⁿ − c for a small c, and a generalised one is a few powers of two.',
    /(?:Pseudo-|Generalised )?Mersenne/,
  ],
  'Carry-less multiplier': [
    'An instruction that multiplies binary polynomials. Processors have one, but WebAssembly does not offer it.',
    /carry-less multiplier/,
  ],
  Divsteps: ['Bernstein and Yang’s inversion, which takes the same steps for every input.', /divsteps/],
  Karatsuba: ['Makes a product from three of half the size, in place of four.'],
  'I/M': [
    'The time of one inversion (a division) in multiplications. The lower it is, the better affine coordinates do.',
  ],
  'Binary Euclid': ['Finds an inverse by halving and subtracting, one bit at a time.'],
  Affine: ['A point kept as plain x and y. Each addition then needs an inversion.', /[Aa]ffine/],
  Mixed: ['Adding a point in plain x and y to one in Jacobian coordinates, with no inversion.', /[Mm]ixed/],
  Jacobian: ['A point kept as X, Y and Z, with x = X/Z² and y = Y/Z³. It trades inversions for multiplications.'],
  Projective: ['A point kept as X, Y and Z, with x = X/Z and y = Y/Z.', /[Pp]rojective/],
  'Base point': [
    'The curve’s one public starting point. Since it never changes, its multiples can be tabled in advance.',
    /[Bb]ase point|[Ff]ixed[ -](?:point|base)/,
  ],
  'Variable base': [
    'Multiplying a point that is new each time, so that no table can be made in advance.',
    /[Vv]ariable[ -]base/,
  ],
  kP: ['A point P added to itself k times: the one operation that every protocol here rests on.'],
  'Double-and-add': [
    'Multiplies a point by doubling it for each bit of the number, and adding for each 1.',
    /[Dd]ouble-and-add/,
  ],
  'τ-NAF': ['A NAF for Koblitz curves, where squaring both coordinates takes the place of doubling the point.'],
  NAF: ['Non-adjacent form: a number in the digits −1, 0 and 1, of which only a third are not zero.', /w?NAF/],
  JSF: ['Joint sparse form: two numbers in signed digits, arranged so that half their columns are all zero.'],
  GLV: ['Gallant, Lambert and Vanstone’s method: splits a multiplier into two halves that share their doublings.'],
  Endomorphism: [
    'A cheap map on some curves that multiplies any point by one fixed, large number, called λ.',
    /endomorphisms?/,
  ],
  Automorphism: [
    'A cheap symmetry of a curve, such as negation. Each one shortens the attack by rho a little.',
    /automorphisms?/,
  ],
  Rho: [
    'Pollard’s rho, the best attack on most curves. Its steps number about the square root of the curve’s points.',
    /(?:Pollard’s )?rho/,
  ],
  Recoding: ['Writing a number in other digits, so that fewer of them cost an addition.', /[Rr]ecodings?/],
  Window: ['Several digits read at once, and looked up in a table of ready multiples.', /[Ww]indows?/],
  Comb: [
    'Multiplies binary polynomials by taking evenly spaced bits at each step, like a comb’s teeth, to share shifts.',
    /[Cc]ombs?/,
  ],
  BGMW: ['Brickell, Gordon, McCurley and Wilson’s method: multiplies a fixed point from a table, with no doubling.'],
  'Lim–Lee': ['A comb for a fixed point, with one table of its multiples.'],
  'Koyama–Tsuruoka': ['A recoding in signed digits, chosen for long runs of zeros.'],
  'Morain–Olivos': ['A recoding that reads the non-adjacent form a window at a time.'],
  'Algorithm 1': ['López and Dahab’s name for plain shift and add, which takes one bit at a time.'],
  'Algorithm 2': ['López and Dahab’s reduction of a binary polynomial, a word at a time.'],
  'Algorithm 4': ['López and Dahab’s comb, which takes one bit from every word between shifts.'],
  'Algorithm 5': ['López and Dahab’s comb with a table, which takes four bits from every word between shifts.'],
  'M, S and I': ['Counts of field multiplications, squarings and inversions.', /[MS] a bit|I in all|^M(?=,|$)/],
  'P-256': [
    'NIST’s 256-bit curve, the commonest in certificates. P-192, P-384 and P-521 are its siblings.',
    /P-(?:192|256)/,
  ],
  secp256k1: ['Bitcoin’s curve, over a prime field. It has an endomorphism.'],
  Brainpool: ['Standard curves whose primes have no special form, and so no shortcut.', /brainpoolP\d+r1/],
  Curve25519: ['Bernstein’s curve modulo 2²⁵⁵ − 19, on which X25519 and Ed25519 stand.'],
  FourQ: ['Costello and Longa’s curve over an extension of 2¹²⁷ − 1, with two endomorphisms: the OEF’s descendant.'],
  GLS254: ['A curve over the binary field GF(2²⁵⁴), with an endomorphism that costs a few XORs.'],
  'B-283 and K-283': [
    'NIST’s curves over the binary field GF(2²⁸³). K-283 is a Koblitz curve, which can do without doublings.',
    /[BK]-283/,
  ],
  ECDH: ['Elliptic-curve Diffie–Hellman: two parties reach one secret by exchanging only public keys.'],
  ECDSA: ['The standard signature on elliptic curves: made with a secret key, checked with the public one.'],
  MQV: ['Menezes, Qu and Vanstone’s key agreement, which also proves to each party who the other is.'],
  X25519: ['Diffie–Hellman on Curve25519, with 32-byte keys. TLS and SSH use it by default.'],
  Ed25519: ['Signatures on the Edwards form of Curve25519. Signing needs no random number.'],
  Schnorr: ['Bitcoin’s newer signature on secp256k1 (BIP-340). Many of them can be checked at once.'],
  ElGamal: ['Encryption to a public key, by a Diffie–Hellman exchange with a key made for the one message.'],
  KDF: ['Key derivation function, such as HKDF: hashes a shared secret into keys that are fit to use.'],
  'Bits of security': [
    'With n bits, the best known attack takes about 2ⁿ steps. Today’s standard is 128; under 112 is for study.',
    /bits of security/,
  ],
  'Constant time': [
    'Code whose time does not depend on the secret, so that timing it reveals nothing.',
    /[Cc]onstant[ -]time/,
  ],
  SIMD: ['Single instruction, multiple data: vector instructions that work on several small numbers at once.'],
  'Scalar code': [
    'Ordinary instructions, on one number at a time: no SIMD. It has nothing to do with the scalar k.',
    /[Ss]calar (?:code|kernels?)/,
  ],
  Scalar: ['The whole number k by which a point is multiplied. A secret key is one.', /[Ss]calars?/],
  Lane: ['One of the numbers that a vector instruction works on side by side.', /lanes?/],
  'Wide arithmetic': [
    'New WebAssembly instructions that multiply 64-bit words to 128 bits.',
    /[Ww]ide (?:arithmetic|kernels?)/,
  ],
  FMA: [
    'Fused multiply-add: a floating-point instruction that gives exact products of long limbs.',
    /FMA|fma|[Ff]used multiply-add/,
  ],
  Double: [
    'A floating-point number of 64 bits. It holds any whole number of up to 53 bits exactly, and processors multiply it quickly.',
    /into doubles|a double/,
  ],
  BigInt: ['JavaScript’s own integers of any size. They are convenient, but neither fast nor constant time.'],
  'Geometric mean': ['The average that suits ratios: halving any one time changes it equally.', /[Gg]eometric mean/],
  noble: ['@noble/curves, a widely used elliptic-curve library in plain JavaScript.'],
  WebCrypto: ['The cryptography built into the browser. It is native code, for a few curves.'],
};

const NAMES = Object.keys(GLOSSARY);

/** If two entries match at the same place, the earlier wins. So "Montgomery ladder" must come before "Montgomery". */
const ANY_TERM = new RegExp(
  `(?<![\\p{L}\\p{N}])(?:${NAMES.map((name) => `(${GLOSSARY[name][1]?.source ?? name})`).join('|')})(?![\\p{L}\\p{N}])`,
  'gu',
);

export interface Mention {
  readonly term: string;
  readonly start: number;
  readonly end: number;
}

export function termsIn(text: string): Mention[] {
  return [...text.matchAll(ANY_TERM)].map((match) => ({
    term: NAMES[match.slice(1).findIndex(Boolean)],
    start: match.index,
    end: match.index + match[0].length,
  }));
}

/** By experiment, the terms that its paper uses in a sense of its own. */
const OWN_SENSES: Partial<Record<string, Partial<Record<string, string>>>> = {
  oef: {
    'Algorithm 1': 'Bailey and Paar’s addition, a coefficient at a time.',
    'Algorithm 2': 'Bailey and Paar’s reduction modulo 2ⁿ − c, which needs no division.',
  },
  miyaji: {
    Comb: 'Multiplies a fixed point by taking evenly spaced bits of the scalar at each step, to share doublings.',
  },
};

export const definitionOf = (term: string, experiment = ''): string =>
  OWN_SENSES[experiment]?.[term] ?? GLOSSARY[term][0];
