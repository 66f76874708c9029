// k = SHA-512(n || x of G || secret || digest || random || attempt || block) modulo n, over one block of output or two.
//
// n and G keep curves apart even if the random bytes never change. One key that signs with one nonce on two curves
// gives itself away, and curves such as Brainpool's r1 and t1 share their n.
#include "protocol/hedged_nonce.h"
#include "group/group.h"
#include "hash/hash.h"
#include "modn/modn.h"

enum { SPARE_BITS = 64, BLOCK_BITS = 8 * MAX_DIGEST_BYTES, MAX_BLOCKS = 2 };
_Static_assert(NUMBER_BITS + SPARE_BITS <= MAX_BLOCKS * BLOCK_BITS, "two blocks serve every n");

static OUTLINED void absorb_number(hash_state *hash, const number *value, unsigned length) {
  uint8_t bytes[sizeof(number)];
  number_to_bytes(bytes, length, value);
  hash_absorb(hash, bytes, length);
}

void hedged_nonce(number *k, const number *secret, const number *digest, const uint8_t *random, unsigned attempt) {
  hash_state prefix;
  hash_start(&prefix, HASH_SHA512);
  absorb_number(&prefix, &order.n, order.bytes);
  absorb_number(&prefix, &curve.gx, curve.coordinate_bytes);
  absorb_number(&prefix, secret, order.bytes);
  absorb_number(&prefix, digest, order.bytes);
  hash_absorb(&prefix, random, HEDGE_BYTES);

  // The blocks make one little-endian number, with zeros above it.
  number parts[MAX_BLOCKS * BLOCK_BITS / NUMBER_BITS + 1] = {0};
  unsigned blocks = order.bits + SPARE_BITS <= BLOCK_BITS ? 1 : MAX_BLOCKS;
  for (unsigned block = 0; block < blocks; block++) {
    hash_state hash = prefix;
    uint8_t counter[] = {(uint8_t)(attempt >> 8), (uint8_t)attempt, (uint8_t)block};
    hash_absorb(&hash, counter, sizeof counter);
    hash_finish(&hash, (uint8_t *)parts + block * MAX_DIGEST_BYTES);
  }
  modn_reduce_long(k, parts, (blocks * BLOCK_BITS + NUMBER_BITS - 1) / NUMBER_BITS);
}
