// FIPS 180-4, section 6.1.2. Kept small, not fast: SHA-1 is here to verify old signatures.
#include "hash/compress.h"

void sha1_compress(uint32_t chain[5], const uint8_t block[64]) {
  uint32_t schedule[80];
  uint32_t a = chain[0], b = chain[1], c = chain[2], d = chain[3], e = chain[4];
  for (int t = 0; t < 80; t++) {
    schedule[t] =
        t < 16 ? __builtin_bswap32(((const unaligned_32 *)block)[t])
               : __builtin_rotateleft32(schedule[t - 3] ^ schedule[t - 8] ^ schedule[t - 14] ^ schedule[t - 16], 1);
    uint32_t next = __builtin_rotateleft32(a, 5) + e + schedule[t];
    if (t < 20)
      next += (d ^ (b & (c ^ d))) + 0x5a827999;
    else if (t < 40)
      next += (b ^ c ^ d) + 0x6ed9eba1;
    else if (t < 60)
      next += ((b & c) | (d & (b | c))) + 0x8f1bbcdc;
    else
      next += (b ^ c ^ d) + 0xca62c1d6;
    e = d;
    d = c;
    c = __builtin_rotateleft32(b, 30);
    b = a;
    a = next;
  }
  chain[0] += a;
  chain[1] += b;
  chain[2] += c;
  chain[3] += d;
  chain[4] += e;
}
