// k = SHA-512(random || curve || zeros || secret || digest || attempt || block) modulo n, over one block of output or
// two.
//
// The random bytes go in a block before the secret's, as in the CFRG's draft on hedged signatures, so the secret is
// never absorbed into a state that an attacker knows. The curve's digest gives each curve different nonces even if the
// random bytes never change: signing with the same key and nonce on two curves would reveal the key.
#include "protocol/hedged_nonce.h"
#include "hash/hash.h"
#include "modn/modn.h"

enum { SPARE_BITS = 64, BLOCK_BITS = 8 * MAX_DIGEST_BYTES, MAX_BLOCKS = 2, INPUT_BLOCK_BYTES = 128 };
_Static_assert(NUMBER_BITS + SPARE_BITS <= MAX_BLOCKS * BLOCK_BITS, "two blocks serve every n");

static OUTLINED void absorb_scalar(hash_state *hash, const number *value) {
  uint8_t bytes[sizeof(number)];
  number_to_bytes(bytes, order.bytes, value);
  hash_absorb(hash, bytes, order.bytes);
}

void hedged_nonce(number *k, const number *secret, const number *digest, const uint8_t *hedge, unsigned attempt) {
  hash_state prefix;
  hash_start(&prefix, HASH_SHA512);
  uint8_t first_block[INPUT_BLOCK_BYTES] = {0};
  memcpy(first_block, hedge, HEDGE_RANDOM_BYTES + HEDGE_CURVE_BYTES);
  hash_absorb(&prefix, first_block, sizeof first_block);
  absorb_scalar(&prefix, secret);
  absorb_scalar(&prefix, digest);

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
