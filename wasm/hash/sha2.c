// FIPS 180-4, sections 6.2.2 and 6.4.2. The two differ only in word size, rounds and rotations, so they share one body.
#include "hash/compress.h"

// SHA-256 takes the top halves of the first 64.
static const uint64_t round_constants[80] = SHA2_ROUND_CONSTANTS;

#define DEFINE_COMPRESS(name, bits, rounds, big0, big1, small0, small1)                                                \
  OUTLINED void name(uint##bits##_t chain[8], const uint8_t block[2 * (bits)]) {                                       \
    uint##bits##_t schedule[rounds], v[8];                                                                             \
    for (int t = 0; t < 16; t++)                                                                                       \
      schedule[t] = __builtin_bswap##bits(((const unaligned_##bits *)block)[t]);                                       \
    for (int t = 16; t < (rounds); t++)                                                                                \
      schedule[t] = small1(schedule[t - 2]) + schedule[t - 7] + small0(schedule[t - 15]) + schedule[t - 16];           \
    UNROLLED                                                                                                           \
    for (int i = 0; i < 8; i++)                                                                                        \
      v[i] = chain[i];                                                                                                 \
    _Pragma("clang loop unroll_count(8)") for (int t = 0; t < (rounds); t++) {                                         \
      uint##bits##_t sum = v[7] + (uint##bits##_t)(round_constants[t] >> (64 - (bits))) + schedule[t] +                \
                           (v[6] ^ (v[4] & (v[5] ^ v[6]))) + big1(v[4]);                                               \
      uint##bits##_t mixed = big0(v[0]) + ((v[0] & v[1]) | (v[2] & (v[0] | v[1])));                                    \
      UNROLLED                                                                                                         \
      for (int i = 7; i > 0; i--)                                                                                      \
        v[i] = v[i - 1];                                                                                               \
      v[4] += sum;                                                                                                     \
      v[0] = sum + mixed;                                                                                              \
    }                                                                                                                  \
    UNROLLED                                                                                                           \
    for (int i = 0; i < 8; i++)                                                                                        \
      chain[i] += v[i];                                                                                                \
  }

#define ROTR32 __builtin_rotateright32
#define BIG0_32(x) (ROTR32(x, 2) ^ ROTR32(x, 13) ^ ROTR32(x, 22))
#define BIG1_32(x) (ROTR32(x, 6) ^ ROTR32(x, 11) ^ ROTR32(x, 25))
#define SMALL0_32(x) (ROTR32(x, 7) ^ ROTR32(x, 18) ^ (x) >> 3)
#define SMALL1_32(x) (ROTR32(x, 17) ^ ROTR32(x, 19) ^ (x) >> 10)
DEFINE_COMPRESS(sha256_compress, 32, 64, BIG0_32, BIG1_32, SMALL0_32, SMALL1_32)

#define ROTR64 __builtin_rotateright64
#define BIG0_64(x) (ROTR64(x, 28) ^ ROTR64(x, 34) ^ ROTR64(x, 39))
#define BIG1_64(x) (ROTR64(x, 14) ^ ROTR64(x, 18) ^ ROTR64(x, 41))
#define SMALL0_64(x) (ROTR64(x, 1) ^ ROTR64(x, 8) ^ (x) >> 7)
#define SMALL1_64(x) (ROTR64(x, 19) ^ ROTR64(x, 61) ^ (x) >> 6)
DEFINE_COMPRESS(sha512_compress, 64, 80, BIG0_64, BIG1_64, SMALL0_64, SMALL1_64)
