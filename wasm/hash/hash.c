// Padding and buffering, the same for all five hashes, and HMAC on top.
#include "hash/compress.h"

// These are the fractional parts of the square roots of the first 16 primes. SHA-512 starts from the first eight, and
// SHA-256 from their top halves. SHA-384 starts from the last eight, and SHA-224 from their bottom halves.
static const uint64_t initial_values[16] = SHA2_INITIAL_VALUES;

static bool is_wide(hash_algorithm algorithm) {
  return algorithm >= HASH_SHA384;
}

unsigned block_bytes(hash_algorithm algorithm) {
  return is_wide(algorithm) ? 128 : 64;
}

unsigned digest_bytes(hash_algorithm algorithm) {
  static const uint8_t lengths[] = {20, 28, 32, 48, 64};
  return lengths[algorithm];
}

OUTLINED void hash_start(hash_state *state, hash_algorithm algorithm) {
  state->algorithm = algorithm;
  state->length = 0;
  if (algorithm == HASH_SHA1) {
    state->chain = (chaining_value){{0x67452301, 0xefcdab89, 0x98badcfe, 0x10325476, 0xc3d2e1f0}};
    return;
  }
  const uint64_t *initial = initial_values + (algorithm == HASH_SHA224 || algorithm == HASH_SHA384 ? 8 : 0);
  for (int i = 0; i < 8; i++) {
    if (is_wide(algorithm))
      state->chain.wide[i] = initial[i];
    else
      state->chain.narrow[i] = (uint32_t)(initial[i] >> (algorithm == HASH_SHA256 ? 32 : 0));
  }
}

static OUTLINED void compress(hash_state *state, const uint8_t *block) {
  if (is_wide(state->algorithm))
    sha512_compress(state->chain.wide, block);
  else if (state->algorithm == HASH_SHA1)
    sha1_compress(state->chain.narrow, block);
  else
    sha256_compress(state->chain.narrow, block);
}

OUTLINED void hash_absorb(hash_state *state, const uint8_t *bytes, unsigned length) {
  unsigned size = block_bytes(state->algorithm);
  while (length > 0) {
    unsigned used = (unsigned)state->length & (size - 1);
    unsigned taken = length < size - used ? length : size - used;
    if (taken < size)
      memcpy(state->block + used, bytes, taken);
    if (used + taken == size)
      compress(state, taken < size ? state->block : bytes);
    state->length += taken;
    bytes += taken;
    length -= taken;
  }
}

OUTLINED void hash_finish(hash_state *state, uint8_t *digest) {
  unsigned size = block_bytes(state->algorithm);
  unsigned used = (unsigned)state->length & (size - 1);
  state->block[used++] = 0x80;
  memset(state->block + used, 0, size - used);
  // The padding ends with the message's length, in the last eighth of a block.
  if (used > size - size / 8) {
    compress(state, state->block);
    memset(state->block, 0, size);
  }
  *(unaligned_64 *)(state->block + size - 8) = __builtin_bswap64(8 * state->length);
  compress(state, state->block);

  unsigned last_of_word = size / 16 - 1;
  for (unsigned i = 0; i < digest_bytes(state->algorithm); i++)
    digest[i] = ((const uint8_t *)&state->chain)[i ^ last_of_word];
}

static OUTLINED void start_padded(hash_state *state, hash_algorithm algorithm, const uint8_t *key, uint8_t pad) {
  uint8_t block[MAX_BLOCK_BYTES];
  memset(block, pad, sizeof block);
  for (unsigned i = 0; i < digest_bytes(algorithm); i++)
    block[i] ^= key[i];
  hash_start(state, algorithm);
  hash_absorb(state, block, block_bytes(algorithm));
}

OUTLINED void hmac_set_key(hmac_key *key, hash_algorithm algorithm, const uint8_t *bytes) {
  start_padded(&key->inner, algorithm, bytes, 0x36);
  start_padded(&key->outer, algorithm, bytes, 0x5c);
}

OUTLINED void hmac_finish(const hmac_key *key, hash_state *inner, uint8_t *tag) {
  hash_state outer = key->outer;
  hash_finish(inner, tag);
  hash_absorb(&outer, tag, digest_bytes(outer.algorithm));
  hash_finish(&outer, tag);
}
