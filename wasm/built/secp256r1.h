// Generated from the entry secp256r1 in tools/modules. Each of these sources gets it first:
//   base/invert.c
//   base/number.c
//   exports/agree.c
//   exports/hash_to_curve.c
//   exports/known_answer.c
//   exports/layout.c
//   exports/message.c
//   exports/points.c
//   exports/polynomial.c
//   exports/scalars.c
//   exports/sec1.c
//   exports/secret_sums.c
//   exports/secrets.c
//   exports/setup.c
//   exports/sign.c
//   exports/sums.c
//   exports/tables.c
//   exports/vector.c
//   exports/vector_bytes.c
//   exports/verify.c
//   exports/verify_batch.c
//   field/derived.c
//   field/odd_root.c
//   field/power.c
//   field/prime/convert.c
//   field/prime/integer.c
//   field/prime/limbwise.c
//   field/prime/products.c
//   field/ratio_root.c
//   group/affine_batch.c
//   group/guard.c
//   group/jacobian.c
//   group/normalise.c
//   group/record.c
//   group/sec1.c
//   group/swu.c
//   group/weierstrass.c
//   group/xyz.c
//   hash/hash.c
//   hash/sha1.c
//   hash/sha2.c
//   modn/modn.c
//   multiply/any_point.c
//   multiply/base_multiples.c
//   multiply/binary_method.c
//   multiply/buckets.c
//   multiply/fixed_base.c
//   multiply/fixed_window.c
//   multiply/interleaved_naf.c
//   multiply/lockstep.c
//   multiply/naf.c
//   multiply/odd_digits.c
//   multiply/scan.c
//   multiply/sum.c
//   multiply/tiny.c
//   protocol/agreement.c
//   protocol/ecdsa.c
//   protocol/expand_message.c
//   protocol/hedged_nonce.c
//   protocol/rfc6979.c
// Arrays are least significant first.
#define FIELD_REPRESENTATION "field/prime/reduced_radix.h"
#define FIELD_LANES 1
#define FIELD_BITS 256
#define NUMBER_WORDS 8
#define STACK_BYTES 16384
#define PRIME_REDUCTION "field/prime/montgomery.h"
#define LIMBS 9
#define LIMB_BITS 29
#define FOLDING 0
#define PAIRED_REDUCTION 0
#define SHIFTED_REDUCTION 1
#define LAZY_SUMS 1
#define FIELD_CONSTANTS { \
  .largest = {4294967294, 4294967295, 4294967295, 0, 0, 0, 1, 4294967295}, \
  .non_residue = {3, 0, 0, 0, 0, 0, 0, 0}, \
  .p = {4294967295, 4294967295, 4294967295, 0, 0, 0, 1, 4294967295}, \
  .bits = 256, \
  .zero_span = 9, \
  .negated_inverse = {1}, \
  .modulus = {-1, 0, 0, 512, 0, 0, 262144, -2097152, 16777216}, \
  .multiple = {-2, 0, 0, 1024, 0, 0, 524288, -4194304, 33554432}, \
  .r_squared = {3072, 0, 536805376, 534773759, 532676607, 536870911, 536870911, 536870910, 19}, \
  .quotient_factor = {8192}}
#define UNIFIED_ADDITION 1
#define GROUP_TYPES "group/xyz.h"
#define AFFINE_SUMS 1
#define FIXED_BASE_METHOD multiply_fixed_base
#define VARIABLE_BASE_METHOD multiply_fixed_window
#define PUBLIC_VARIABLE_BASE_METHOD multiply_naf_point_var
#define SIMULTANEOUS_METHOD multiply_naf_double_var
#define BASE_TABLE_WIDTH 6
#define POINT_TABLE_WIDTH 6
#define LEAST_WORKSPACE 409600
#define POINT_TABLES 1
#define SHA2_ROUND_CONSTANTS {0x428a2f98d728ae22ULL, 0x7137449123ef65cdULL, 0xb5c0fbcfec4d3b2fULL, 0xe9b5dba58189dbbcULL, 0x3956c25bf348b538ULL, 0x59f111f1b605d019ULL, 0x923f82a4af194f9bULL, 0xab1c5ed5da6d8118ULL, 0xd807aa98a3030242ULL, 0x12835b0145706fbeULL, 0x243185be4ee4b28cULL, 0x550c7dc3d5ffb4e2ULL, 0x72be5d74f27b896fULL, 0x80deb1fe3b1696b1ULL, 0x9bdc06a725c71235ULL, 0xc19bf174cf692694ULL, 0xe49b69c19ef14ad2ULL, 0xefbe4786384f25e3ULL, 0xfc19dc68b8cd5b5ULL, 0x240ca1cc77ac9c65ULL, 0x2de92c6f592b0275ULL, 0x4a7484aa6ea6e483ULL, 0x5cb0a9dcbd41fbd4ULL, 0x76f988da831153b5ULL, 0x983e5152ee66dfabULL, 0xa831c66d2db43210ULL, 0xb00327c898fb213fULL, 0xbf597fc7beef0ee4ULL, 0xc6e00bf33da88fc2ULL, 0xd5a79147930aa725ULL, 0x6ca6351e003826fULL, 0x142929670a0e6e70ULL, 0x27b70a8546d22ffcULL, 0x2e1b21385c26c926ULL, 0x4d2c6dfc5ac42aedULL, 0x53380d139d95b3dfULL, 0x650a73548baf63deULL, 0x766a0abb3c77b2a8ULL, 0x81c2c92e47edaee6ULL, 0x92722c851482353bULL, 0xa2bfe8a14cf10364ULL, 0xa81a664bbc423001ULL, 0xc24b8b70d0f89791ULL, 0xc76c51a30654be30ULL, 0xd192e819d6ef5218ULL, 0xd69906245565a910ULL, 0xf40e35855771202aULL, 0x106aa07032bbd1b8ULL, 0x19a4c116b8d2d0c8ULL, 0x1e376c085141ab53ULL, 0x2748774cdf8eeb99ULL, 0x34b0bcb5e19b48a8ULL, 0x391c0cb3c5c95a63ULL, 0x4ed8aa4ae3418acbULL, 0x5b9cca4f7763e373ULL, 0x682e6ff3d6b2b8a3ULL, 0x748f82ee5defb2fcULL, 0x78a5636f43172f60ULL, 0x84c87814a1f0ab72ULL, 0x8cc702081a6439ecULL, 0x90befffa23631e28ULL, 0xa4506cebde82bde9ULL, 0xbef9a3f7b2c67915ULL, 0xc67178f2e372532bULL, 0xca273eceea26619cULL, 0xd186b8c721c0c207ULL, 0xeada7dd6cde0eb1eULL, 0xf57d4f7fee6ed178ULL, 0x6f067aa72176fbaULL, 0xa637dc5a2c898a6ULL, 0x113f9804bef90daeULL, 0x1b710b35131c471bULL, 0x28db77f523047d84ULL, 0x32caab7b40c72493ULL, 0x3c9ebe0a15c9bebcULL, 0x431d67c49c100d4cULL, 0x4cc5d4becb3e42b6ULL, 0x597f299cfc657e2aULL, 0x5fcb6fab3ad6faecULL, 0x6c44198c4a475817ULL}
#define SHA2_INITIAL_VALUES {0x6a09e667f3bcc908ULL, 0xbb67ae8584caa73bULL, 0x3c6ef372fe94f82bULL, 0xa54ff53a5f1d36f1ULL, 0x510e527fade682d1ULL, 0x9b05688c2b3e6c1fULL, 0x1f83d9abfb41bd6bULL, 0x5be0cd19137e2179ULL, 0xcbbb9d5dc1059ed8ULL, 0x629a292a367cd507ULL, 0x9159015a3070dd17ULL, 0x152fecd8f70e5939ULL, 0x67332667ffc00b31ULL, 0x8eb44a8768581511ULL, 0xdb0c2e0d64f98fa7ULL, 0x47b5481dbefa4fa4ULL}
#define A_SHAPE A_IS_MINUS_THREE
#define SWU_A {4294967292,4294967295,4294967295,0,0,0,1,4294967295}
#define SWU_B {668098635,1003371582,3428036854,1696401072,1989707452,3018571093,2855965671,1522939352}
#define SWU_Z {4294967285,4294967295,4294967295,0,0,0,1,4294967295}
#define SWU_ROOT_OF_MINUS_Z {466369408,3543321560,3014273609,2222120968,2927580493,914817944,505898087,632058307}
