// FIPS 180-4, sections 6.2.2 and 6.4.2. The two differ only in word size, rounds and rotations, so they share one body.
#include "hash/compress.h"

// SHA-256 takes the top halves of the first 64.
static const uint64_t round_constants[80] = SHA2_ROUND_CONSTANTS;

#define CHOOSE(x, y, z) ((z) ^ ((x) & ((y) ^ (z))))
#define MAJORITY(x, y, z) ((y) ^ (((x) ^ (y)) & ((y) ^ (z))))

// Each round also replaces its word of the message schedule by the word for 16 rounds later. That work is independent
// of the round's own, so the processor overlaps the two.
#define DEFINE_COMPRESS(name, bits, rounds, big0, big1, small0, small1)                                                \
  OUTLINED void name(uint##bits##_t chain[8], const uint8_t block[2 * (bits)]) {                                       \
    typedef uint##bits##_t word;                                                                                       \
    word w[16], v[8];                                                                                                  \
    for (int t = 0; t < 16; t++)                                                                                       \
      w[t] = __builtin_bswap##bits(((const unaligned_##bits *)block)[t]);                                              \
    UNROLLED                                                                                                           \
    for (int i = 0; i < 8; i++)                                                                                        \
      v[i] = chain[i];                                                                                                 \
    for (int first = 0; first < (rounds); first += 16) {                                                               \
      UNROLLED                                                                                                         \
      for (int t = 0; t < 16; t++) {                                                                                   \
        word sum =                                                                                                     \
            v[7] + (word)(round_constants[first + t] >> (64 - (bits))) + w[t] + CHOOSE(v[4], v[5], v[6]) + big1(v[4]); \
        if (first + 16 < (rounds))                                                                                     \
          w[t] += small1(w[(t + 14) % 16]) + w[(t + 9) % 16] + small0(w[(t + 1) % 16]);                                \
        word mixed = big0(v[0]) + MAJORITY(v[0], v[1], v[2]);                                                          \
        UNROLLED                                                                                                       \
        for (int i = 7; i > 0; i--)                                                                                    \
          v[i] = v[i - 1];                                                                                             \
        v[4] += sum;                                                                                                   \
        v[0] = sum + mixed;                                                                                            \
      }                                                                                                                \
    }                                                                                                                  \
    UNROLLED                                                                                                           \
    for (int i = 0; i < 8; i++)                                                                                        \
      chain[i] += v[i];                                                                                                \
  }

// The standard's rotations, nested so that x is copied only once.
#define ROTR32 __builtin_rotateright32
#define BIG0_32(x) ROTR32((x) ^ ROTR32((x) ^ ROTR32(x, 9), 11), 2)
#define BIG1_32(x) ROTR32((x) ^ ROTR32((x) ^ ROTR32(x, 14), 5), 6)
#define SMALL0_32(x) (ROTR32((x) ^ ROTR32(x, 11), 7) ^ (x) >> 3)
#define SMALL1_32(x) (ROTR32((x) ^ ROTR32(x, 2), 17) ^ (x) >> 10)
DEFINE_COMPRESS(sha256_compress, 32, 64, BIG0_32, BIG1_32, SMALL0_32, SMALL1_32)

#define ROTR64 __builtin_rotateright64
#define BIG0_64(x) ROTR64((x) ^ ROTR64((x) ^ ROTR64(x, 5), 6), 28)
#define BIG1_64(x) ROTR64((x) ^ ROTR64((x) ^ ROTR64(x, 23), 4), 14)
#define SMALL0_64(x) (ROTR64((x) ^ ROTR64(x, 7), 1) ^ (x) >> 7)
#define SMALL1_64(x) (ROTR64((x) ^ ROTR64(x, 42), 19) ^ (x) >> 6)
DEFINE_COMPRESS(sha512_compress, 64, 80, BIG0_64, BIG1_64, SMALL0_64, SMALL1_64)
